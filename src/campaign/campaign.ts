import { addTo } from "../basics/grouping.ts";
import { camel } from "../basics/words.ts";
import { freshSeed } from "../dice/random.ts";
import type { Ruleset } from "./contract/ruleset.ts";
import {
  type Die,
  type EntryBody,
  FORMAT_VERSION,
  type JournalEntry,
  type JournalHeader,
  type Step,
  stepsIn,
} from "./journal/entries.ts";
import { untagged } from "./journal/ids.ts";
import { DamagedLine } from "./journal/lines.ts";
import { applyStep, unpacked } from "./journal/steps.ts";
import { dieKey } from "./play/dice-supply.ts";
import { defaultRulings } from "./play/rule-book.ts";
import { rulesetIn } from "./play/stored-records.ts";
import { applyPatch } from "./state/patch.ts";
import type { Id, Subject } from "./state/records.ts";
import { emptyState, type State } from "./state/state.ts";

/** An entry in force, with what it takes to undo and redo it. */
interface Done {
  entry: JournalEntry;
  keep: number;
  added: Step[];
  replaced: Step[];
}

const NONE: Step[] = [];

function versionsOf({ modules, mix }: Ruleset): JournalHeader["modules"] {
  return Object.fromEntries(modules.filter(({ id }) => id in mix).map(({ id, version }) => [id, version]));
}

export function newHeader(ruleset: Ruleset, name: string, id: string): JournalHeader {
  return {
    format: "menagerie",
    version: FORMAT_VERSION,
    id,
    name,
    ruleset: ruleset.id,
    modules: versionsOf(ruleset),
    start: [
      [["campaign", "modules"], ruleset.mix],
      [["campaign", "rulings"], defaultRulings(ruleset)],
      [
        ["campaign", "data"],
        Object.fromEntries(ruleset.modules.flatMap(({ id, world }) => (world ? [[camel(id), world.create()]] : []))),
      ],
    ],
  };
}

function startingState({ name, start }: JournalHeader): State {
  const state = emptyState();
  state.campaign.set("name", name);
  try {
    applyPatch(state, start);
  } catch {
    throw new DamagedLine(1, "the records that it begins with cannot be read");
  }
  return state;
}

/** A journal in memory. Its state is the results of the steps in force, applied in order; no rule is ever re-run to open it. */
export class Campaign {
  readonly entries: JournalEntry[] = [];
  /** The entries, with one more after each merge for every step that it brought in, in the order of their numbers. */
  readonly listed: JournalEntry[] = [];
  /** The story as it now stands, after every undo and correction. */
  readonly steps: Step[] = [];
  /** Dice that the product rolled for steps since undone, and any that a correction left over. They come up again rather than being rolled again. */
  readonly spareDice = new Map<string, Die>();
  /** Every module that has had a part in it. */
  readonly modules: Set<string>;
  /** The steps that merges brought in, as they came: by number, and by id. */
  private readonly brought = new Map<number | string, Step>();
  private readonly done: Done[] = [];
  private undone: Done[] = [];
  private folded?: { state: State; steps: number };

  constructor(
    readonly header: JournalHeader,
    private readonly base: Ruleset,
    entries: readonly JournalEntry[] = [],
  ) {
    this.modules = new Set(Object.keys(header.modules));
    for (const entry of entries) this.append(entry);
  }

  /** With the modules that it has now. */
  get ruleset(): Ruleset {
    return rulesetIn(this.base, this.state);
  }

  get name(): string {
    return this.state.campaign.get("name") as string;
  }

  get undoable(): JournalEntry | undefined {
    return this.done.at(-1)?.entry;
  }

  get redoable(): JournalEntry | undefined {
    return this.undone.at(-1)?.entry;
  }

  /** Valid until the next `append`. */
  get state(): State {
    this.folded ??= { state: this.stateAfter(0), steps: 0 };
    const { state, steps } = this.folded;
    this.folded = undefined;
    this.apply(state, steps, this.steps.length);
    this.folded = { state, steps: this.steps.length };
    return state;
  }

  /** A state of its own, as it was after the first `count` steps. */
  stateAfter(count: number): State {
    const state = startingState(this.header);
    this.apply(state, 0, count);
    return state;
  }

  /** The numbers of the entries that have not been undone. */
  inForce(): Set<number> {
    return new Set(this.done.map(({ entry }) => entry.n));
  }

  append(entry: JournalEntry): void {
    if (entry.type === "undo") {
      const last = this.take(this.done, entry);
      this.replaceTail(last.keep, last.replaced);
      for (const { dice } of last.added) for (const die of dice) if (!die[6]) this.spareDice.set(dieKey(die), die);
      this.claimSpareDice(last.replaced);
      this.undone.push(last);
    } else if (entry.type === "redo") {
      this.enact(this.take(this.undone, entry));
    } else {
      this.enact(this.describe(entry));
      if (this.undone.length > 0) this.undone = [];
    }
    for (const id in entry.modules) this.modules.add(id);
    this.entries.push(entry);
    this.listed.push(entry);
    if (entry.type === "fix" && entry.merged) this.listBrought(entry);
  }

  /** The entry that would come next, with the version of any module of `ruleset` that is new to the campaign. */
  nextEntry(body: EntryBody, id: string = freshSeed(), ruleset?: Ruleset): JournalEntry {
    const added = Object.entries(ruleset ? versionsOf(ruleset) : {}).filter(([module]) => !this.modules.has(module));
    const modules = added.length > 0 ? { modules: Object.fromEntries(added) } : {};
    return { n: this.entries.length + 1, id, time: new Date().toISOString(), ...modules, ...body };
  }

  private listBrought(merge: JournalEntry): void {
    const brought = stepsIn(merge).filter(({ origin }) => origin > merge.n);
    const parts = new Map<number, Step[]>();
    for (const step of brought.sort((a, b) => a.origin - b.origin)) addTo(parts, step.origin, step);
    for (const [origin, same] of parts) {
      const step = { ...(same[0] as Step), events: same.flatMap(({ events }) => events) };
      this.brought.set(origin, step).set(step.id, step);
      this.listed.push({ n: origin, id: step.id, time: merge.time, type: "step", step });
    }
  }

  /** A record's id as any campaign that is played and merged the same way has it: "7.2", or "12.1.2" for one brought in. */
  readonly numberOf = (id: Id): string => {
    const [step = "", ordinal] = id.split(".");
    const origin = this.brought.get(step)?.origin;
    return origin ? `${origin}.${ordinal}` : untagged(id);
  };

  private describe(entry: JournalEntry & { type: "step" | "fix" }): Done {
    if (entry.type === "step") return { entry, keep: this.steps.length, added: [entry.step], replaced: NONE };
    const replaced = this.steps.slice(entry.keep);
    const added = unpacked(replaced, entry.steps);
    if (entry.keep < 0 || entry.keep > this.steps.length || !added)
      throw new DamagedLine(entry.n + 1, "it corrects steps that are not there");
    return { entry, keep: entry.keep, added, replaced };
  }

  private take(stack: Done[], entry: JournalEntry): Done {
    const last = stack.pop();
    if (!last) throw new DamagedLine(entry.n + 1, `there is nothing for it to ${entry.type}`);
    return last;
  }

  private enact(done: Done): void {
    this.replaceTail(done.keep, done.added);
    this.claimSpareDice(done.added);
    if (done.entry.type === "fix") for (const die of done.entry.spare ?? []) this.spareDice.set(dieKey(die), die);
    this.done.push(done);
  }

  private claimSpareDice(steps: readonly Step[]): void {
    if (this.spareDice.size > 0)
      for (const { dice } of steps) for (const die of dice) this.spareDice.delete(dieKey(die));
  }

  /** The step that an entry first gave, even if it is no longer in force. */
  stepOf(n: number): Step | undefined {
    const entry = this.entries[n - 1];
    return entry ? stepsIn(entry).find(({ origin }) => origin === n) : this.brought.get(n);
  }

  /** The name with which a record was made, even if that step is no longer in force. */
  firstNameOf(id: Id): string | undefined {
    const step = this.brought.get(id.split(".")[0] as string) ?? this.stepOf(Number.parseInt(id, 10));
    const made = step?.patch.find(([path]) => path.length === 2 && path[1] === id);
    return (made?.[1] as Subject | undefined)?.name;
  }

  private replaceTail(keep: number, tail: Step[]): void {
    if (this.folded && this.folded.steps > keep) this.folded = undefined;
    if (keep < this.steps.length) this.steps.length = keep;
    for (const step of tail) this.steps.push(step);
  }

  private apply(state: State, from: number, to: number): void {
    for (let index = from; index < to; index++) {
      const step = this.steps[index] as Step;
      try {
        applyStep(state, step);
      } catch {
        throw new DamagedLine(Math.floor(step.origin) + 1, "its changes do not fit the campaign");
      }
    }
  }
}
