import type { Fraction } from "../../basics/exact.ts";
import type { JournalEvent, Step } from "../journal/entries.ts";
import { partsSoFar, type Unfinished } from "../long-advance.ts";
import type { WorldView } from "../play/world-view.ts";
import type { FigureChange } from "./changes.ts";
import { type EventView, isSeen, shownEvents } from "./events.ts";
import { coinsText, upkeepMeter } from "./ledger.ts";
import { commandTitle } from "./titles.ts";
import { coinsIn } from "./totals.ts";

const MOST_EVENTS = 100;

/** The digest of what a command did, or would do. */
export interface Report {
  title: string;
  /** The date after it; empty after an undo or a redo. */
  date: string;
  events: EventView[];
  /** How many more there were; the journal has them all. */
  more?: number;
  /** What the purse gained or lost. */
  coins?: string;
  /** A decision stopped the advance early. */
  stopped?: boolean;
  /** What is left of the advance, which a span of "on" takes up. */
  unfinished?: Unfinished;
  /** For a part that took one up: the title and coins of all its parts so far. */
  whole?: Pick<Report, "title" | "coins">;
  /** In a preview or a correction: every figure that differs. */
  changes?: FigureChange[];
  /** In a correction: events that no longer happen, and later actions that are no longer legal. */
  lost?: EventView[];
  lapsed?: { entry: number; title: string; reason: string }[];
  /** Entries that a correction had to play again under rules that have changed since, with what that alone changes. */
  ruleChanges?: { entry: number; title: string; changes: FigureChange[] }[];
}

/** Where there are too many to read, those that came out well or badly go before the routine ones. */
export function digest(
  events: readonly JournalEvent[],
  world: WorldView,
  most: number = MOST_EVENTS,
): Pick<Report, "events" | "more"> {
  const seen = events.filter((event) => isSeen(event, world));
  if (seen.length <= most) return { events: shownEvents(seen, world) };
  const weight = ({ tone = "plain", rolls, kind }: JournalEvent): number =>
    kind === "time" ? 3 : Number(tone !== "plain") + Number(tone !== "plain" && (!rolls || world.player !== undefined));
  // There may be a million, so they are counted and not sorted.
  const weights = seen.map(weight);
  const counts = [0, 0, 0, 0];
  for (const one of weights) (counts[one] as number)++;
  const heavier = (than: number): number => counts.slice(than + 1).reduce((sum, count) => sum + count, 0);
  const room = counts.map((_, one) => most - heavier(one));
  const kept: JournalEvent[] = [];
  for (let place = seen.length - 1; place >= 0 && kept.length < most; place--)
    if ((room[weights[place] as number] as number)-- > 0) kept.push(seen[place] as JournalEvent);
  return { events: shownEvents(kept.reverse(), world), more: seen.length - most };
}

export function stepReport(step: Step, coins: Fraction, world: WorldView): Report {
  return {
    title: commandTitle(step.command, world, step.at),
    date: world.date(world.now),
    ...digest(step.events, world),
    coins: coinsText(coins, world),
  };
}

/** What some of the campaign's `steps` did to the purses, with the upkeep of their days. */
export function coinsOf(some: readonly Step[], steps: readonly Step[]): Fraction {
  const upkeepOf = upkeepMeter(steps);
  return some.reduce((sum, step) => sum.add(upkeepOf(step)), coinsIn(some.flatMap(({ ledger }) => ledger)));
}

/** An advance from its beginning until now. `coins` are those of its last part, which is not yet among the `steps`. */
export function wholeAdvance(steps: readonly Step[], coins: Fraction, world: WorldView): Report["whole"] {
  const parts = partsSoFar(steps);
  const from = parts[0]?.at ?? world.now;
  return {
    title: commandTitle({ type: "advance", span: world.now - from }, world, from),
    coins: coinsText(coinsOf(parts, steps).add(coins), world),
  };
}
