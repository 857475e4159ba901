import { loadAllParts } from "../basics/on-demand.ts";
import { Campaign, newHeader } from "../campaign/campaign.ts";
import { type Command, doing, type Submission } from "../campaign/contract/commands.ts";
import type { Ruleset } from "../campaign/contract/ruleset.ts";
import { readEntry, readHeader, toLine } from "../campaign/journal/lines.ts";
import { CampaignLookup } from "../campaign/play/lookup.ts";
import type { WorldView } from "../campaign/play/world-view.ts";
import { queries, type Source } from "../campaign/queries.ts";
import type { Animal, Handler, RawInput } from "../campaign/state/records.ts";
import { type Outcome, prepare } from "../campaign/submit.ts";
import { worldOf } from "../campaign/views/viewer.ts";

// A game is played synchronously, and its rules may have been loaded before the views were.
await loadAllParts();

type Options = Omit<Submission, "command"> & { as?: string };
type Queries = typeof queries;
type View<Name extends keyof Queries> = ReturnType<Queries[Name]>;
type Done = Extract<Outcome, { status: "done" | "preview" }>;

/** A campaign as it stands, with nothing of how it got there. */
interface Standing extends View<"roster"> {
  overview: View<"overview">;
  sheets: View<"sheet">[];
  scene: object;
  pages: View<"page">[];
  agenda: View<"agenda">;
  ledger: View<"ledger">;
}

function freeze(value: unknown): void {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return;
  Object.freeze(value);
  for (const part of Object.values(value)) freeze(part);
}

/** A campaign in memory, for tests. Stored records are frozen, so a view that changes one fails loudly. */
export class Game {
  readonly campaign: Campaign;

  constructor(from: Ruleset | Campaign) {
    this.campaign = from instanceof Campaign ? from : new Campaign(newHeader(from, "Test", "test"), from);
  }

  /** A copy that has been through the file format. */
  reopened(): Game {
    const { header, ruleset, entries } = this.campaign;
    const read = entries.map((entry) => readEntry(toLine(entry), header.version, entry.n));
    return new Game(new Campaign(readHeader(toLine(header)), ruleset, read));
  }

  /** Returns the outcome, whatever it is. */
  attempt(command: Command, { as, ...options }: Options = {}): Outcome {
    const { outcome, entry } = prepare(
      this.campaign,
      { command, ...options },
      { as, privateSeed: `luck ${this.campaign.entries.length}` },
    );
    if (entry) this.campaign.append(entry);
    for (const records of Object.values(this.campaign.state)) for (const record of records.values()) freeze(record);
    return outcome;
  }

  /** Throws, with the reason or the message, unless it is done or previewed. */
  submit(command: Command, options?: Options): Done {
    const outcome = this.attempt(command, options);
    if (outcome.status === "done" || outcome.status === "preview") return outcome;
    const why = "reasons" in outcome ? outcome.reasons.join(" ") : "message" in outcome ? outcome.message : "";
    throw new Error(`${outcome.status}: ${why}`);
  }

  do(action: string, input: RawInput = {}, options?: Options): Done {
    return this.submit(doing(action, input), options);
  }

  advance(span: string | number, { through, ...options }: Options & { through?: boolean } = {}): Done {
    return this.submit({ type: "advance", span, through }, options);
  }

  undo(): Done {
    return this.submit({ type: "undo" });
  }

  redo(): Done {
    return this.submit({ type: "redo" });
  }

  world(as?: string): WorldView {
    return worldOf(this.campaign, as);
  }

  query<Name extends keyof Queries>(name: Name, args: object = {}, as?: string): View<Name> {
    const run = queries[name] as (source: Source, args: object) => View<Name>;
    return run({ campaign: this.campaign, world: this.world(as) }, args);
  }

  sheet(name: string, as?: string): View<"sheet"> {
    return this.query("sheet", { name }, as);
  }

  /** The stored record of an animal or a handler. */
  record(name: string): Animal | Handler {
    return new CampaignLookup(this.world()).subject(name);
  }

  standing(as?: string): Standing {
    const { animals, handlers } = this.query("roster", {}, as);
    const overview = this.query("overview", {}, as);
    return plain({
      overview: { ...overview, decisions: overview.decisions.toSorted((a, b) => a.question.localeCompare(b.question)) },
      animals,
      handlers,
      sheets: [...animals, ...handlers].map(({ name }) => this.sheet(name, as)),
      scene: { ...this.query("scene", {}, as), decisions: undefined },
      pages: overview.pages.map(({ id }) => this.query("page", { id }, as)),
      agenda: this.query("agenda", {}, as),
      ledger: this.query("ledger", {}, as),
    });
  }
}

/** As it would arrive over the wire. */
export function plain<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}
