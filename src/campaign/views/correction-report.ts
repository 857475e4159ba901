import type { Correction } from "../correction/correct.ts";
import type { JournalEvent, Step } from "../journal/entries.ts";
import { WorldView } from "../play/world-view.ts";
import { Draft } from "../state/draft.ts";
import type { State } from "../state/state.ts";
import { changesBetween, type FigureChange } from "./changes.ts";
import { digest, type Report } from "./report.ts";
import { commandTitle } from "./titles.ts";

const CHANGES_KEPT = 4;
const LONGEST_KEPT = 80;

/** What a correction's entry keeps of its preview, for the journal to say what it did. The entry must stay short. */
export function keptChanges({ changes = [] }: Report): { changes?: FigureChange[]; moreChanges?: number } {
  const isShort = ({ label, before = "", after = "" }: FigureChange): boolean =>
    (label + before + after).length <= LONGEST_KEPT;
  const kept = changes.filter(isShort).slice(0, CHANGES_KEPT);
  return { changes: kept.length > 0 ? kept : undefined, moreChanges: changes.length - kept.length || undefined };
}

/** By what they say, the events of these steps, less those that are the very same in the other story. */
function eventsApart(steps: readonly Step[], others: readonly Step[]): Map<string, JournalEvent> {
  const shared = new Set(others);
  // The parts of a split advance share an id.
  const keyOf = ({ id, at }: Step): string => `${id} ${at}`;
  const own = new Set(steps);
  const twins = new Map(others.flatMap((step) => (own.has(step) ? [] : [[keyOf(step), step.events]])));
  const apart = new Map<string, JournalEvent>();
  for (const step of steps) {
    if (shared.has(step)) continue;
    const twin = twins.get(keyOf(step));
    step.events.forEach((event, place) => {
      if (event === twin?.[place] || event.kind === "time" || event.kind === "debt") return;
      // Whose journals an event is in does not show, so it makes no other event of it.
      apart.set(JSON.stringify({ ...event, about: undefined }), event);
    });
  }
  return apart;
}

export function correctionReport(correction: Correction, was: WorldView): Report {
  const { body, before, after, ruleChanges } = correction;
  const readingOf = (state: State): WorldView => new WorldView(was.ruleset, new Draft(state));
  const now = readingOf(correction.state);
  const [old, fresh] = [eventsApart(before, after), eventsApart(after, before)];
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
