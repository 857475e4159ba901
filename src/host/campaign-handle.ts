import { InputError, Refusal } from "../basics/errors.ts";
import { type AskingOptions, ask } from "../campaign/ask.ts";
import { type Command, doing, doneAt, type FixCommand, type Submission } from "../campaign/contract/commands.ts";
import { type Answer, adoption, type Verb } from "../campaign/contract/question.ts";
import type { Forecast, ForecastOptions } from "../campaign/forecast.ts";
import { linesOf } from "../campaign/journal/lines.ts";
import type { Merged, MergeOptions } from "../campaign/merge/merge.ts";
import type { Side } from "../campaign/merge/sides.ts";
import type { RawInput } from "../campaign/state/records.ts";
import type { Overview, Roster } from "../campaign/views/overview.ts";
import type { Report } from "../campaign/views/report.ts";
import type { SheetView } from "../campaign/views/sheet.ts";
import { worldOf } from "../campaign/views/viewer.ts";
import type { Exported } from "../formats/export.ts";
import type { ImportOptions, ImportPreview, SourceFile } from "../formats/import.ts";
import type { OpenCampaign } from "./open-campaign.ts";
import { reportOf } from "./outcome.ts";
import type { QueryArgs, QueryName, QueryResult } from "./queries.ts";

export type PlayOptions = Pick<Submission, "dice" | "seed" | "overrule" | "preview"> & Viewing;

export interface MergingOptions extends Pick<MergeOptions, "dice" | "seed" | "preview"> {
  /** The side that wins every conflict, or a function that is given each in words and names its winner. */
  prefer?: Side | ((conflict: string) => Side | undefined | Promise<Side | undefined>);
}

export interface Viewing {
  /** The handler whose player's view is wanted. */
  as?: string;
}

/**
 * A campaign as the library offers it. A method that changes it resolves once the change is stored, with its digest;
 * otherwise it rejects with a `Refusal` or an `InputError`, and nothing has changed.
 */
export class CampaignHandle {
  constructor(private readonly open: OpenCampaign) {}

  /** What there has been to tell the GM: that the file was upgraded, say, or swapped for an older copy. */
  get notices(): readonly string[] {
    return this.open.notices;
  }

  /** `on` inserts the action on an earlier day, and `before` ahead of that entry; `queue` holds it until the animal's projects end. */
  do(
    action: string,
    input: RawInput = {},
    { on, before, queue, ...options }: PlayOptions & { on?: number | string; before?: number; queue?: boolean } = {},
  ): Promise<Report> {
    const command = { ...doing(action, input), queued: queue };
    return this.submit(doneAt({ day: on, before }, command), options);
  }

  /** `span` is text such as "5d", "2 months" or a date; seconds; "next"; or "on" for the rest of one that stopped short. */
  advance(span: string | number, { through, ...options }: PlayOptions & { through?: boolean } = {}): Promise<Report> {
    return this.submit({ type: "advance", span, through }, options);
  }

  /** With `as`, that player's own last action. */
  undo(viewing?: Viewing): Promise<Report> {
    return this.submit({ type: "undo" }, viewing);
  }

  redo(): Promise<Report> {
    return this.submit({ type: "redo" });
  }

  /** Corrects the entry numbered `entry`. `options.dice` are for dice that later entries turn out to need. */
  fix(entry: number, changes: Omit<FixCommand, "type" | "entry">, options?: PlayOptions): Promise<Report> {
    return this.submit({ type: "fix", entry, ...changes }, options);
  }

  /** Brings in a parted copy's entries, and leaves the copy as it is. A conflict is a `Refusal`, unless `prefer` says which side wins. */
  async merge(other: CampaignHandle, { prefer, ...options }: MergingOptions = {}): Promise<Merged> {
    if (!(other instanceof CampaignHandle)) throw new InputError("Give the other copy as openCampaign returns it.");
    const copy = await other.open.current();
    const answers: Record<string, Side> = {};
    // An answer may bring another conflict to light.
    for (;;) {
      const choice = typeof prefer === "function" ? { answers } : { prefer };
      const merged = await this.open.merge(copy, { ...options, ...choice });
      if (merged.status !== "conflict") return merged;
      for (const { ids, conflicts } of merged.questions.filter(({ answer }) => !answer)) {
        const side = typeof prefer === "function" && (await prefer(conflicts.join(" ")));
        if (!side) throw new Refusal(merged.conflicts);
        for (const id of ids) answers[id] = side;
      }
    }
  }

  /** Starts or queues the projects of a plan that was asked of this campaign. */
  async adopt(plan: Answer, options?: PlayOptions): Promise<Report> {
    return this.submit(adoption(plan), options);
  }

  show(viewing?: Viewing): Promise<Overview & Roster>;
  show(name: string, viewing?: Viewing): Promise<SheetView>;
  async show(first?: string | Viewing, second?: Viewing): Promise<unknown> {
    if (typeof first === "string") return this.view("sheet", { name: first, ...second });
    return { ...(await this.view("overview", first)), ...(await this.view("roster", first)) };
  }

  /** Any of the app's views, such as "journal", "ledger", "agenda", "scene", "actions" or "form". */
  view<Name extends QueryName>(name: Name, options?: QueryArgs<Name> & Viewing): Promise<QueryResult<Name>> {
    const { as, ...args } = options ?? {};
    return this.open.query(name, args as QueryArgs<Name>, as);
  }

  /** A question under this campaign's house rules; its input may name the campaign's animals and handlers. */
  async ask(verb: Verb, question: string, { as, ...input }: RawInput & AskingOptions & Viewing = {}): Promise<Answer> {
    return ask(worldOf(await this.open.current(), as), verb, question, input);
  }

  async forecast(options: ForecastOptions): Promise<Forecast> {
    const { forecast } = await import("../campaign/forecast.ts");
    const { ruleset, state } = await this.open.current();
    return forecast(ruleset, state, options);
  }

  async import(
    files: readonly SourceFile[],
    { preview: dryRun, ...options }: ImportOptions & { preview?: boolean } = {},
  ): Promise<ImportPreview> {
    const { preview, outcome } = await this.open.import(files, options, !dryRun);
    if (outcome) reportOf(outcome);
    return preview;
  }

  export(format: string, options: Omit<QueryArgs<"export">, "format"> & Viewing = {}): Promise<Exported> {
    return this.view("export", { format, ...options });
  }

  /** The campaign file's text. */
  async text(): Promise<string> {
    return [...linesOf(await this.open.current())].join("");
  }

  private async submit(command: Command, { as, ...options }: PlayOptions = {}): Promise<Report> {
    return reportOf(await this.open.submit({ ...options, command }, as));
  }
}
