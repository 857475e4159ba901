import { alike } from "../../basics/alike.ts";
import { booksOf, chargeDays, post, setUpkeep } from "../state/books.ts";
import { applyPatch } from "../state/patch.ts";
import { NOW, type State } from "../state/state.ts";
import { dayOf } from "../state/time.ts";
import type { Die, ProjectStart, Step, StepRange, StepResult, UpkeepChange } from "./entries.ts";

/** Brings a state to where a step left it. No rule is run. */
export function applyStep(state: State, { at, until, patch, ledger, upkeep }: StepResult): void {
  applyPatch(state, patch);
  if (until === undefined && ledger.length === 0) return;
  const books = booksOf(state);
  for (const posting of ledger) post(books, posting);
  if (until === undefined) return;
  let charged = dayOf(at);
  for (const [day, animals, charges] of upkeep ?? []) {
    chargeDays(books, day - charged);
    setUpkeep(books, animals, charges);
    charged = day;
  }
  chargeDays(books, dayOf(until) - charged);
  state.clock.set(NOW, until);
}

/** A step leaves out the lists that most steps have no use for. */
export function unlessEmpty<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}

/** Animals whose charges become the same on the same day share one change. */
export function grouped(changes: readonly UpkeepChange[]): UpkeepChange[] {
  const groups = new Map<string, UpkeepChange>();
  for (const [day, animals, charges] of changes) {
    const key = JSON.stringify([day, charges]);
    if (!groups.has(key)) groups.set(key, [day, [], charges]);
    groups.get(key)?.[1].push(...animals);
  }
  return [...groups.values()];
}

/** The same step, had it begun so many seconds later. Times within its patch stay as they are. */
export function shifted<Played extends StepResult>(step: Played, seconds: number): Played {
  if (seconds === 0) return step;
  const { at, until, dice, events, ledger, upkeep, begun } = step;
  const days = dayOf(at + seconds) - dayOf(at);
  return {
    ...step,
    at: at + seconds,
    until: until === undefined ? undefined : until + seconds,
    dice: dice.map((die) => die.with(2, die[2] + seconds) as Die),
    events: events.map((event) => ({ ...event, at: event.at + seconds })),
    ledger: ledger.map((posting) => ({ ...posting, day: posting.day + days })),
    upkeep: upkeep?.map(([day, animals, charges]) => [day + days, animals, charges]),
    begun: begun?.map((beginning) => beginning.with(2, beginning[2] + seconds) as ProjectStart),
  };
}

/** `after`, with each stretch that `before` already holds given as a run. */
export function packed(before: readonly Step[], after: readonly Step[]): (Step | StepRange)[] {
  const places = new Map<string, number[]>();
  before.forEach(({ id }, index) => void places.set(id, [...(places.get(id) ?? []), index]));
  const parts: (Step | StepRange)[] = [];
  for (const step of after) {
    const shiftFrom = (index: number): number => step.at - (before[index] as Step).at;
    const index = places.get(step.id)?.find((one) => alike(shifted(before[one] as Step, shiftFrom(one)), step));
    const last = parts.at(-1);
    if (index === undefined) parts.push(step);
    else if (Array.isArray(last) && last[0] + last[1] === index && (last[2] ?? 0) === shiftFrom(index)) last[1]++;
    else parts.push(shiftFrom(index) === 0 ? [index, 1] : [index, 1, shiftFrom(index)]);
  }
  return parts;
}

/** Undefined if a run lies outside `before`. */
export function unpacked(before: readonly Step[], parts: readonly (Step | StepRange)[]): Step[] | undefined {
  const steps: Step[] = [];
  for (const part of parts) {
    if (!Array.isArray(part)) steps.push(part);
    else {
      const [first, count, shift = 0] = part;
      if (first < 0 || first + count > before.length) return undefined;
      for (let index = first; index < first + count; index++) steps.push(shifted(before[index] as Step, shift));
    }
  }
  return steps;
}
