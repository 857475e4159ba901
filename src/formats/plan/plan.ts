import { InputError, Refusal } from "../../basics/errors.ts";
import { LIMITS } from "../../basics/limits.ts";
import { fold, listed } from "../../basics/words.ts";
import type { Campaign } from "../../campaign/campaign.ts";
import type { Catalog, Entry } from "../../campaign/contract/catalog.ts";
import { type BatchCommand, type DoCommand, doing } from "../../campaign/contract/commands.ts";
import {
  type Field,
  type FieldSpec,
  type Fields,
  isBlank,
  keyed,
  readField,
  readFields,
} from "../../campaign/contract/field.ts";
import type { Printed, Reader, Remark } from "../../campaign/contract/formats.ts";
import { callAction } from "../../campaign/play/calls.ts";
import { rolledDice } from "../../campaign/play/dice-supply.ts";
import { CampaignLookup } from "../../campaign/play/lookup.ts";
import { Session } from "../../campaign/play/session.ts";
import type { RawInput } from "../../campaign/state/records.ts";
import { isRecord } from "../loose.ts";
import { Namesakes } from "../namesakes.ts";

export interface ImportRow {
  /** Stays the same for the same files, whichever rows are chosen. */
  key: string;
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
  /** The key of a row without which it is left out: an animal's new owner, or a pack's modules. */
  needs?: string;
  remarks?: Remark[];
  /** It has figures to show and correct. */
  canShow?: boolean;
  /** Its figures as they were read, for a row that was asked to be shown. */
  printed?: Printed[];
  /** With `printed`: what a correction can change, and the present values. */
  form?: { fields: Record<string, FieldSpec>; values: RawInput };
}

/** A row that was left out for a fault, which a correction may mend. */
export interface FaultyRow extends ImportRow {
  /** As it stands among the problems. */
  problem: string;
}

/** A row before it has its key. */
type Offer = Omit<ImportRow, "key"> & { key?: string };

interface Choices {
  isWanted?(row: ImportRow): boolean;
  /** Figures to put in place of those read, by a row's key or name. */
  corrections?: Record<string, RawInput>;
}

/** Where an entry came from, and what its reader says of it. */
interface Provenance extends Pick<Reader, "essence"> {
  origin: string;
  where: string;
  remarks?: Remark[];
}

/** A correction at fault stops the whole import, where a row at fault is only left out. */
class BadCorrection extends Error {
  constructor(readonly fault: InputError) {
    super(fault.message);
  }
}

/** The commands of an import. Each is tried on a draft of the campaign, so that one at fault is found before any is done. */
export class ImportPlan {
  readonly rows: ImportRow[] = [];
  readonly commands: BatchCommand["commands"] = [];
  readonly problems: string[] = [];
  readonly faulty: FaultyRow[] = [];
  readonly notes: string[] = [];
  /** What each row was made from, by its key. */
  readonly inputs = new Map<string, { fields: Fields; values: RawInput; catalog?: Catalog }>();
  /** The corrections that have found their rows. */
  readonly corrected = new Set<string>();
  readonly world: Session;
  private readonly lookup: CampaignLookup;
  private readonly held = new Map<Catalog, Namesakes<Entry>>();
  private readonly keys = new Map<string, number>();
  private readonly leftOut = new Set<string>();
  private readonly tried = new Map<string, number>();
  /** The key of the row in hand. */
  private current?: string;

  constructor(
    { ruleset, state, entries }: Campaign,
    private readonly choices: Choices = {},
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

  /** A key of its own for the next thing of this kind from this place. */
  keyFor(kind: string, where: string): string {
    const stem = `${kind}: ${where}`;
    const nth = (this.keys.get(stem) ?? 0) + 1;
    this.keys.set(stem, nth);
    return nth === 1 ? stem : `${stem} #${nth}`;
  }

  /** The input with the user's corrections, and a remark if there are any. An empty one takes a figure away. */
  correct(key: string, fields: Fields, read: RawInput): { input: RawInput; remarks: Remark[] } {
    const row = this.withCorrections(key, fields, read);
    this.current = key;
    this.inputs.set(key, { fields, values: { ...row.input } });
    return row;
  }

  private withCorrections(key: string, fields: Fields, input: RawInput): { input: RawInput; remarks: Remark[] } {
    const all = this.choices.corrections ?? {};
    const named = Object.keys(all).find(
      (one) => one === key || fold(one) === fold(String(input.name ?? input.item ?? "")),
    );
    if (named === undefined) return { input, remarks: [] };
    this.corrected.add(named);
    try {
      const changes = keyed(fields, all[named] as RawInput);
      for (const [name, value] of Object.entries(changes)) {
        const field = fields[name] as Field;
        // A new owner is not a handler yet.
        if (field.spec.kind !== "handler") readField(name, field, value, this.lookup);
      }
      const labels = Object.keys(changes).map((name) => fields[name]?.spec.label ?? name);
      const kept = Object.entries({ ...input, ...changes }).filter(([, value]) => !isBlank(value));
      return {
        input: Object.fromEntries(kept),
        remarks: [{ kind: "mended", text: `Corrected by you: ${listed(labels)}.` }],
      };
    } catch (fault) {
      throw fault instanceof InputError ? new BadCorrection(fault) : fault;
    }
  }

  /** Lists a row and, unless it is there already or not wanted, tries its command and keeps it. */
  offer(offer: Offer, command: DoCommand, where: string): ImportRow {
    const row: ImportRow = { ...offer, key: offer.key ?? this.keyFor(offer.kind, where) };
    const isWanted = (this.choices.isWanted?.(row) ?? true) && !this.leftOut.has(row.needs ?? "");
    if (row.standing !== "present" && !isWanted) {
      row.standing = "left-out";
      this.leftOut.add(row.key);
    }
    if (row.standing !== "present" && row.standing !== "left-out") {
      const told = this.world.events.length;
      callAction(this.world, command, this.lookup);
      this.commands.push({ ...command, where });
      const rolled = new Set(
        this.world.events.slice(told).flatMap(({ rolls = [] }) => rolls.map(({ label }) => label)),
      );
      const remark: Remark = {
        kind: "guessed",
        text: `The file leaves these out, so they are rolled: ${listed([...rolled])}.`,
      };
      if (rolled.size > 0) row.remarks = [...(row.remarks ?? []), remark];
    }
    if (row.remarks?.length === 0) delete row.remarks;
    this.rows.push(row);
    return row;
  }

  /** Does some work on one thing of many: if that is at fault, it is reported and the rest go on. */
  attempt(where: string, name: string | undefined, work: () => void): void {
    this.current = undefined;
    try {
      work();
    } catch (fault) {
      if (fault instanceof BadCorrection) throw fault.fault;
      if (!(fault instanceof InputError || fault instanceof Refusal)) throw fault;
      const called = name?.slice(0, 60) || "A row";
      const problem = `${where}: ${called} was left out. ${fault.message}`;
      this.problems.push(problem);
      if (this.current)
        this.faulty.push({
          key: this.current,
          name: called,
          kind: "row",
          standing: "left-out",
          note: fault.message,
          problem,
        });
    }
  }

  /**
   * Adds to a table, and returns the entry as it was read and corrected. A namesake with other figures is never
   * replaced: the new one takes `origin` into its name.
   */
  offerEntry(catalog: Catalog, read: RawInput, { origin, where, remarks = [], essence }: Provenance): Entry {
    const { fields } = catalog.definition;
    const key = this.keyFor(kindOf(catalog), where);
    const { input, remarks: corrections } = this.correct(key, fields, read);
    const entry = readFields(fields, input, this.lookup) as unknown as Entry;
    const held = this.heldIn(catalog, essence);

    const isPresent = held.has(entry.name, entry);
    const name = isPresent ? entry.name : this.freeName(catalog, entry.name, origin);
    const standing = isPresent ? "present" : name === entry.name ? "new" : "beside";
    const own = isPresent ? this.world.houseEntry(catalog, name) : undefined;
    const isAlike = (other: Entry): boolean =>
      essence !== undefined && figuresOf(catalog, essence(other)) === figuresOf(catalog, essence(entry));
    const reworded: Remark[] =
      own && figuresOf(catalog, own) !== figuresOf(catalog, entry) && isAlike(own)
        ? [{ kind: "guessed", text: "Only its wording differs from yours, which is kept. Rename it to have both." }]
        : [];
    const row = { key, name, kind: kindOf(catalog), canShow: true, ...this.world.describe(catalog, entry) };
    // Whoever has corrected it has seen its doubts, which are then no longer problems.
    const seen = ({ kind, text }: Remark): Remark =>
      kind === "doubt" && corrections.length > 0
        ? { kind: "mended", text: `Before your correction: ${text}` }
        : { kind, text };
    const all = [...remarks.map(seen), ...corrections, ...reworded];
    const offered = this.offer(
      { ...row, standing, remarks: all },
      doing(catalog.action.name, { ...input, name }),
      where,
    );
    this.inputs.set(key, { fields, values: entry as Entry & RawInput, catalog });
    if (!isPresent && offered.standing !== "left-out") held.add(entry.name, entry);
    return entry;
  }

  /** Each entry under its name, and under the name it had before it was told from a namesake. */
  private heldIn(catalog: Catalog, essence: Provenance["essence"] = (entry) => entry): Namesakes<Entry> {
    const known = this.held.get(catalog);
    if (known) return known;
    const held = new Namesakes<Entry>((entry) => figuresOf(catalog, essence(entry)));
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
