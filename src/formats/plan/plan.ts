import { InputError, Refusal } from "../../basics/errors.ts";
import { LIMITS } from "../../basics/limits.ts";
import { fold } from "../../basics/words.ts";
import { houseActionName } from "../../campaign/actions/house-rules.ts";
import type { Campaign } from "../../campaign/campaign.ts";
import type { Catalog, Entry } from "../../campaign/contract/catalog.ts";
import { type BatchCommand, type DoCommand, doing } from "../../campaign/contract/commands.ts";
import { readFields } from "../../campaign/contract/field.ts";
import { callAction } from "../../campaign/play/calls.ts";
import { rolledDice } from "../../campaign/play/dice-supply.ts";
import { CampaignLookup } from "../../campaign/play/lookup.ts";
import { Session } from "../../campaign/play/session.ts";
import type { RawInput } from "../../campaign/state/records.ts";
import { isRecord } from "../loose.ts";
import { Namesakes } from "../namesakes.ts";

export interface ImportRow {
  /** The name it will have. */
  name: string;
  /** "creature", "animal", "ruling". */
  kind: string;
  /** `beside` is a namesake with other figures, kept under a name of its own. `left-out` was not chosen. */
  standing: "new" | "beside" | "changed" | "present" | "left-out";
  /** Its figures in a line, or why the rules would turn it down. */
  note?: string;
  /** The rules would turn it down: a creature that cannot be trained. */
  barred?: boolean;
}

/** The commands of an import. Each is tried on a draft of the campaign, so that one at fault is found before any is done. */
export class Plan {
  readonly rows: ImportRow[] = [];
  readonly commands: BatchCommand["commands"] = [];
  readonly problems: string[] = [];
  readonly world: Session;
  private readonly lookup: CampaignLookup;
  private readonly held = new Map<Catalog, Namesakes<Entry>>();
  private readonly tried = new Map<string, number>();

  /** `isWanted` is asked about each row that would change something, with its place among the rows. */
  constructor(
    { ruleset, state, entries }: Campaign,
    private readonly isWanted: (row: ImportRow, index: number) => boolean = () => true,
  ) {
    const options = { dice: rolledDice("trial"), id: "0", origin: entries.length + 1 };
    this.world = new Session(ruleset, state, options);
    this.lookup = new CampaignLookup(this.world);
  }

  /** The entry of this name as a command would leave it. Throws what the command would. */
  entryAfter(command: DoCommand, catalog: Catalog, name: string): Entry | undefined {
    const before = this.world.houseEntry(catalog, name);
    callAction(this.world, command, this.lookup);
    const after = this.world.entry(catalog, name);
    this.world.draft.put("house", catalog.keyOf(name), before);
    return after;
  }

  /** Lists a row and, unless it is there already or not wanted, tries its command and keeps it. */
  offer(row: ImportRow, command: DoCommand, where: string): void {
    if (row.standing !== "present" && !this.isWanted(row, this.rows.length)) row.standing = "left-out";
    if (row.standing !== "present" && row.standing !== "left-out") {
      callAction(this.world, command, this.lookup);
      this.commands.push({ ...command, where });
    }
    this.rows.push(row);
  }

  /** Does some work on one thing of many: if that is at fault, it is reported and the rest go on. */
  attempt(where: string, name: string | undefined, work: () => void): void {
    try {
      work();
    } catch (fault) {
      if (!(fault instanceof InputError || fault instanceof Refusal)) throw fault;
      this.problems.push(`${where}: ${name?.slice(0, 60) || "A row"} was left out. ${fault.message}`);
    }
  }

  /** Adds to a table. A namesake with other figures is never replaced: the new one takes `origin` into its name. */
  offerEntry(catalog: Catalog, input: RawInput, origin: string, where: string): void {
    const entry = readFields(catalog.definition.fields, input, this.lookup) as unknown as Entry;
    const held = this.heldIn(catalog);

    const isPresent = held.has(entry.name, entry);
    const name = isPresent ? entry.name : this.freeName(catalog, entry.name, origin);
    const standing = isPresent ? "present" : name === entry.name ? "new" : "beside";
    const row: ImportRow = { name, kind: kindOf(catalog), standing, ...this.world.describe(catalog, entry) };
    this.offer(row, doing(houseActionName(catalog), { ...input, name }), where);
    if (!isPresent && row.standing !== "left-out") held.add(entry.name, entry);
  }

  /** Each entry under its name, and under the name it had before it was told from a namesake. */
  private heldIn(catalog: Catalog): Namesakes<Entry> {
    const known = this.held.get(catalog);
    if (known) return known;
    const held = new Namesakes<Entry>((entry) => figuresOf(catalog, entry));
    for (const entry of this.world.entries(catalog)) {
      for (const name of new Set([entry.name, entry.name.replace(/ \([^()]*\)$/, "")])) held.add(name, entry);
    }
    this.held.set(catalog, held);
    return held;
  }

  private freeName(catalog: Catalog, name: string, origin: string): string {
    const label = origin.replace(/\.\w{1,8}$|[()]/g, "").slice(0, 40);
    let candidate = name;
    while (this.world.entry(catalog, candidate)) {
      const nth = (this.tried.get(name + label) ?? 0) + 1;
      this.tried.set(name + label, nth);
      const suffix = ` (${nth === 1 ? label : `${label} ${nth}`})`;
      candidate = name.slice(0, LIMITS.nameLength - suffix.length) + suffix;
    }
    return candidate;
  }
}

export function kindOf(catalog: Catalog): string {
  return catalog.definition.id.replaceAll("-", " ");
}

/** Punctuation, and remarks that one copy of a book has and another lacks. */
const WORDING = /\((?:recharge|\d\/day)[^()]*\)|[,;'’ ]|\.(?!\d)/g;

/** Equal for the same figures, whatever their source, order, punctuation or letter case. */
function figuresOf(catalog: Catalog, entry: Entry): string {
  const canonical = (value: unknown): string => {
    if (Array.isArray(value)) return value.map(canonical).sort().join(" ");
    if (isRecord(value)) return `{${pairs(value, Object.keys(value).sort())}}`;
    return value === undefined || value === false ? "" : fold(String(value)).replace(WORDING, "");
  };
  const pairs = (values: RawInput, keys: string[]): string =>
    keys
      .map((key) => canonical(values[key]).replace(/^./, `${key}:$&`))
      .filter(Boolean)
      .join();
  const keys = Object.keys(catalog.definition.fields).filter((key) => key !== "name" && key !== "source");
  return pairs({ ...entry }, keys);
}
