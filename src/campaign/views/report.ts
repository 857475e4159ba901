import type { Fraction } from "../../basics/exact.ts";
import type { Correction } from "../correction/correct.ts";
import type { JournalEvent, Step } from "../journal/entries.ts";
import type { Unfinished } from "../long-advance.ts";
import { WorldView } from "../play/world-view.ts";
import { Draft } from "../state/draft.ts";
import type { State } from "../state/state.ts";
import { type Change, changesBetween } from "./changes.ts";
import { type EventView, isSeen, shownEvents } from "./events.ts";
import { coinsText } from "./ledger.ts";
import { commandTitle } from "./titles.ts";

const MOST_EVENTS = 100;
const CHANGES_KEPT = 4;
const LONGEST_KEPT = 80;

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
  /** In a preview or a correction: every figure that differs. */
  changes?: Change[];
  /** In a correction: events that no longer happen, and later actions that are no longer legal. */
  lost?: EventView[];
  lapsed?: { entry: number; title: string; reason: string }[];
  /** Entries that a correction had to play again under rules that have changed since, with what that alone changes. */
  ruleChanges?: { entry: number; title: string; changes: Change[] }[];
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
  const kept = new Set(
    seen
      .toReversed()
      .toSorted((a, b) => weight(b) - weight(a))
      .slice(0, most),
  );
  return {
    events: shownEvents(
      seen.filter((event) => kept.has(event)),
      world,
    ),
    more: seen.length - most,
  };
}

export function stepReport(step: Step, coins: Fraction, world: WorldView): Report {
  return {
    title: commandTitle(step.command, world, step.at),
    date: world.date(world.now),
    ...digest(step.events, world),
    coins: coinsText(coins, world),
  };
}

/** What a correction's entry keeps of its preview, for the journal to say what it did. The entry must stay short. */
export function keptChanges({ changes = [] }: Report): { changes?: Change[]; moreChanges?: number } {
  const isShort = ({ label, before = "", after = "" }: Change): boolean =>
    (label + before + after).length <= LONGEST_KEPT;
  const kept = changes.filter(isShort).slice(0, CHANGES_KEPT);
  return { changes: kept.length > 0 ? kept : undefined, moreChanges: changes.length - kept.length || undefined };
}

export function correctionReport(correction: Correction, was: WorldView): Report {
  const { body, before, after, ruleChanges } = correction;
  const readingOf = (state: State): WorldView => new WorldView(was.ruleset, new Draft(state));
  const now = readingOf(correction.state);
  // A step that is in both stories tells the same in both.
  const [stoodBefore, standsAfter] = [new Set(before), new Set(after)];
  const eventsOf = (steps: Step[]): Map<string, JournalEvent> =>
    new Map(
      steps.flatMap(({ events }) =>
        events.flatMap((event) =>
          event.kind === "time" || event.kind === "debt" ? [] : [[JSON.stringify(event), event] as const],
        ),
      ),
    );
  const [old, fresh] = [
    eventsOf(before.filter((step) => !standsAfter.has(step))),
    eventsOf(after.filter((step) => !stoodBefore.has(step))),
  ];
  const onlyIn = (these: typeof old, others: typeof old): JournalEvent[] =>
    [...these].flatMap(([key, event]) => (others.has(key) ? [] : event));
  const lapsedBefore = new Set(before.flatMap(({ lapsed, origin }) => (lapsed ? origin : [])));
  return {
    title: body.title,
    date: now.date(now.now),
    ...digest(onlyIn(fresh, old), now),
    lost: digest(onlyIn(old, fresh), was).events,
    changes: changesBetween(was, now),
    lapsed: after.flatMap(({ lapsed, origin, command }) =>
      lapsed && !lapsedBefore.has(origin) ? { entry: origin, title: commandTitle(command, was), reason: lapsed } : [],
    ),
    ruleChanges: ruleChanges.map(({ step, states }) => ({
      entry: step.origin,
      title: commandTitle(step.command, was),
      changes: states ? changesBetween(readingOf(states[0]), readingOf(states[1])) : [],
    })),
  };
}
