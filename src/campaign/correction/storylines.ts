import { alike } from "../../basics/alike.ts";
import type { JournalEvent, Step, StepResult } from "../journal/entries.ts";
import { grouped, unlessEmpty } from "../journal/steps.ts";
import type { PatchOperation } from "../state/patch.ts";
import { idsIn } from "../state/phrase.ts";
import type { Id } from "../state/records.ts";
import type { State } from "../state/state.ts";

// A month's advance tells many animals' stories at once. Pulled apart into threads, it can take a correction in one
// and keep the others as they were played, under whatever the rules then were.

type Thread = string;
type Share = Required<Omit<StepResult, "at" | "until">>;

const WHOLE: Thread = "";

function recordOf([[collection, key]]: PatchOperation): string {
  if (collection === "animals" || collection === "handlers") return key;
  return (collection === "decisions" && key.slice(0, key.indexOf("/"))) || `${collection}/${key}`;
}

function isOneDeed({ command }: Step): boolean {
  return command.type === "do" && !Array.isArray(command.input.animal) && !(Number(command.input.count) > 1);
}

/** The threads that run through several tellings of one step. */
export class Storylines {
  private readonly joined = new Map<string, string>();
  private readonly whole: boolean;
  /** Handlers who are only named, and who would otherwise tie all their animals into one thread. */
  private readonly isBystander: (id: Id) => boolean;

  constructor(tellings: readonly Step[], { handlers }: State) {
    this.whole = tellings.some(isOneDeed);
    const active = new Set(
      tellings.flatMap(({ dice, patch }) => [...dice.map((die) => die[1]), ...patch.map(recordOf)]),
    );
    this.isBystander = (id) => handlers.has(id) && !active.has(id);
    for (const { events, patch } of tellings) {
      for (const event of events) this.join(this.actorsIn(event));
      for (const change of patch)
        if (change[0][0] === "names" && change.length > 1) this.join([recordOf(change), change[1] as Id]);
    }
  }

  of(subject: string): Thread {
    if (this.whole) return WHOLE;
    let root = subject;
    while (this.joined.has(root)) root = this.joined.get(root) as string;
    if (root !== subject) this.joined.set(subject, root);
    return root;
  }

  /** Those in which two tellings differ: at all, in what they do, or in anything but wording and upkeep. */
  differing(one: StepResult, other: StepResult, way: "all" | "effect" | "story"): Set<Thread> {
    const [ours, theirs] = [this.shares(one), this.shares(other)];
    const compared = ({ patch, ledger, upkeep, dice, begun, events }: Share = emptyShare()): unknown[] => [
      // Its order follows that of a record's keys, which means nothing.
      Object.fromEntries(patch.map(([path, ...value]) => [path.join("/"), value])),
      ledger,
      way !== "story" && upkeep,
      way !== "effect" && [dice, begun, way === "all" ? events : events.map((event) => ({ ...event, text: [] }))],
    ];
    const all = new Set([...ours.keys(), ...theirs.keys()]);
    return new Set([...all].filter((thread) => !alike(compared(ours.get(thread)), compared(theirs.get(thread)))));
  }

  /** Those of which something is told at such a time. */
  toldOf(result: StepResult, when: (at: number) => boolean): Set<Thread> {
    return new Set(
      [...this.shares(result)].flatMap(([thread, { events }]) => (events.some(({ at }) => when(at)) ? thread : [])),
    );
  }

  /** These threads as `fresh` tells them, and the rest as `kept` does. */
  woven(kept: StepResult, fresh: Step, threads: ReadonlySet<Thread>): Step {
    const shares = [
      ...[...this.shares(kept)].filter(([thread]) => !threads.has(thread)),
      ...[...this.shares(fresh)].filter(([thread]) => threads.has(thread)),
    ].map(([, share]) => share);
    const upkeep = shares.flatMap((share) => share.upkeep).sort((a, b) => a[0] - b[0]);
    const begun = shares.flatMap((share) => share.begun).sort((a, b) => a[2] - b[2]);
    const events = shares.flatMap((share) => share.events).sort((a, b) => a.at - b.at);
    return {
      ...fresh,
      dice: shares.flatMap(({ dice }) => dice).sort((a, b) => a[2] - b[2]),
      events: [...fresh.events.filter(({ kind }) => kind === "time"), ...events],
      ledger: shares.flatMap(({ ledger }) => ledger).sort((a, b) => a.day - b.day),
      upkeep: unlessEmpty(grouped(upkeep)),
      begun: unlessEmpty(begun),
      patch: shares.flatMap(({ patch }) => patch),
    };
  }

  private actorsIn({ text }: JournalEvent): Id[] {
    const ids = idsIn(text);
    const actors = ids.filter((id) => !this.isBystander(id));
    return actors.length > 0 ? actors : ids.slice(0, 1);
  }

  private join(subjects: readonly string[]): void {
    const [first, ...others] = subjects.map((subject) => this.of(subject));
    for (const other of others) if (other !== first) this.joined.set(other, first as string);
  }

  private shares({ dice, events, ledger, upkeep = [], begun = [], patch }: StepResult): Map<Thread, Share> {
    const shares = new Map<Thread, Share>();
    const shareOf = (subject: string = WHOLE): Share => {
      const thread = this.of(subject);
      if (!shares.has(thread)) shares.set(thread, emptyShare());
      return shares.get(thread) as Share;
    };
    for (const die of dice) shareOf(die[1]).dice.push(die);
    for (const event of events)
      if (event.kind !== "time" && event.kind !== "debt") shareOf(this.actorsIn(event)[0]).events.push(event);
    for (const posting of ledger) shareOf(posting.animal).ledger.push(posting);
    for (const [day, animals, charges] of upkeep)
      for (const id of animals) shareOf(id).upkeep.push([day, [id], charges]);
    for (const beginning of begun) shareOf(beginning[0]).begun.push(beginning);
    for (const change of patch) shareOf(recordOf(change)).patch.push(change);
    return shares;
  }
}

function emptyShare(): Share {
  return { dice: [], events: [], ledger: [], upkeep: [], begun: [], patch: [] };
}
