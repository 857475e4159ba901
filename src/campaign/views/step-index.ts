import type { Step } from "../journal/entries.ts";
import type { WorldView } from "../play/world-view.ts";
import type { Id, Posting } from "../state/records.ts";
import { isSeen } from "./events.ts";

// To look inside each of a long campaign's steps is slow, so what the journal and the ledger need of them all is noted once.

/** How many of the steps once read still stand. An undo or a correction puts others in the place of the last so many. */
export function stillStanding(read: readonly Step[], steps: readonly Step[]): number {
  let standing = 0;
  while (standing < read.length && read[standing] === steps[standing]) standing++;
  return standing;
}

/** What `note` finds in each step, in order. It is asked only of the steps that it has not seen. */
class Notes<Item> {
  readonly items: Item[] = [];
  private readonly read: Step[] = [];
  /** How many items there were before each step. */
  private readonly starts: number[] = [];

  of(steps: readonly Step[], note: (step: Step, items: Item[]) => void): readonly Item[] {
    const standing = stillStanding(this.read, steps);
    this.items.length = this.starts[standing] ?? this.items.length;
    this.read.length = this.starts.length = standing;
    for (let place = standing; place < steps.length; place++) {
      const step = steps[place] as Step;
      this.read.push(step);
      this.starts.push(this.items.length);
      note(step, this.items);
    }
    return this.items;
  }
}

/** A story is known by its list of steps, which is changed in place. */
function noted<Item>(note: (step: Step, items: Item[]) => void): (steps: readonly Step[]) => readonly Item[] {
  const known = new WeakMap<readonly Step[], Notes<Item>>();
  return (steps) => {
    if (!known.has(steps)) known.set(steps, new Notes());
    return (known.get(steps) as Notes<Item>).of(steps, note);
  };
}

/** Each step's `origin`, by its place. */
export const originsIn = noted<number>(({ origin }, origins) => origins.push(origin));

/** The steps that change what an animal costs a day. */
export const upkeepStepsIn = noted<Step>((step, steps) => step.upkeep && steps.push(step));

/** The charges that were made once. */
export const dealingsIn = noted<Posting>(({ ledger }, postings) => {
  for (const posting of ledger) postings.push(posting);
});

/** Whom each step names in its events or its ledger: ids, each run of them followed by that step's `origin`. */
const mentionsIn = noted<Id | number>(({ events, ledger, origin }, mentions) => {
  const before = mentions.length;
  const add = (id: Id | undefined): void => {
    if (id !== undefined && id !== mentions.at(-1)) mentions.push(id);
  };
  for (const { text, about } of events) {
    for (const piece of text) if (typeof piece !== "string") add(piece[0]);
    about?.forEach(add);
  }
  for (const { animal } of ledger) add(animal);
  if (mentions.length > before) mentions.push(origin);
});

/** The entries that have anything to do with an animal or a handler. */
export function entriesNaming(id: Id, steps: readonly Step[]): Set<number> {
  const origins = new Set<number>();
  let named = false;
  for (const mention of mentionsIn(steps)) {
    if (typeof mention === "string") named ||= mention === id;
    else if (named) {
      origins.add(mention);
      named = false;
    }
  }
  return origins;
}

const sights = new WeakMap<readonly Step[], { secrecy: string; seen: Notes<Step> }>();

/** The steps of which players see anything. All are judged again whenever anything is revealed or concealed. */
export function stepsSeen(steps: readonly Step[], world: WorldView): readonly Step[] {
  const open = Object.entries(world.ruleset.secrets).map(([secret, rules]) => [secret, rules.open?.(world)]);
  const secrecy = JSON.stringify([open, world.everyone().map(({ id, revealed }) => [id, revealed])]);
  const sight = sights.get(steps);
  const seen = sight?.secrecy === secrecy ? sight.seen : new Notes<Step>();
  sights.set(steps, { secrecy, seen });
  return seen.of(steps, (step, found) => step.events.some((event) => isSeen(event, world)) && found.push(step));
}
