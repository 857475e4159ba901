import { alike } from "../../basics/alike.ts";
import type { Fraction } from "../../basics/exact.ts";
import { addTo } from "../../basics/grouping.ts";
import type { Campaign } from "../campaign.ts";
import type { AdvanceCommand, PlayCommand } from "../contract/commands.ts";
import type { Entry, JournalEvent, Step } from "../journal/entries.ts";
import { withNames } from "../play/lookup.ts";
import { timePasses } from "../play/step.ts";
import type { WorldView } from "../play/world-view.ts";
import type { Id } from "../state/records.ts";
import { dayOf } from "../state/time.ts";
import { type Answered, answersIn, fullTitle } from "./amendments.ts";
import type { Change } from "./changes.ts";
import { type EventView, isSeen } from "./events.ts";
import { coinsText, upkeepMeter } from "./ledger.ts";
import { digest } from "./report.ts";
import { commandTitle, entryTitle } from "./titles.ts";
import { coinsIn } from "./totals.ts";

const MOST_DICE = 1_000;

export interface EntryView {
  /** For the GM, its number in the journal. Players have a numbering of their own, with no gaps. */
  n: number;
  type: Entry["type"];
  date: string;
  title: string;
  events: EventView[];
  /** How many more events it has than are given. */
  more?: number;
  coins?: string;
  /** The decisions that it answered. */
  answered?: Answered[];
  /** The player who did it. */
  by?: string;
  /** The rest is the GM's alone. */
  standing?: "current" | "corrected" | "undone" | "struck" | "lapsed";
  /** Why a correction left it illegal. */
  lapsed?: string;
  overrule?: { note: string; reasons: string[] };
  /** For one that can be corrected: what was asked for, by name, and its dice in order. 0 sides marks a typed total. */
  command?: PlayCommand;
  day?: number;
  dice?: { label: string; about?: string; date: string; sides: number; face: number; typed: boolean }[];
  /** What it first said, where a correction has changed that. */
  original?: EventView[];
  /** For a correction: the first figures that it changed, and how many more. */
  changes?: Change[];
  moreChanges?: number;
}

export interface JournalFilter {
  /** Only what concerns this animal or handler. */
  about?: Id;
  /** Only these days. */
  from?: number;
  to?: number;
  /** Only entries numbered below this, and only the last so many. */
  before?: number;
  last?: number;
  /** For each entry. */
  mostEvents?: number;
}

export interface JournalView {
  /** Oldest first. */
  entries: EntryView[];
  /** There are earlier ones. */
  earlier: boolean;
}

function diceOf({ dice, events }: Step, world: WorldView): NonNullable<EntryView["dice"]> {
  const labels = events.flatMap(({ rolls = [] }) =>
    rolls.flatMap(({ label, faces }) => Array<string>(faces.length || 1).fill(label)),
  );
  return dice.slice(0, MOST_DICE).map(([rule, subject, at, , sides, face, typed], index) => ({
    label: labels[index] ?? rule,
    about: world.nameOf(subject),
    date: world.date(at),
    sides,
    face,
    typed: typed === 1,
  }));
}

/** What the filter lets through of a step, or undefined if that is nothing. */
function contentOf(
  step: Step | undefined,
  world: WorldView,
  filter: JournalFilter,
  upkeepOf?: (step: Step) => Fraction,
): Pick<EntryView, "events" | "more" | "coins"> | undefined {
  const { about, from = 0, to = Number.POSITIVE_INFINITY, mostEvents } = filter;
  const within = (at: number): boolean => dayOf(at) >= from && dayOf(at) <= to;
  const wanted = ({ at, text, about: also }: JournalEvent): boolean =>
    within(at) &&
    (!about || also?.includes(about) || text.some((piece) => typeof piece !== "string" && piece[0] === about));
  const events = step?.events.filter(wanted) ?? [];
  const postings = step?.ledger.filter(({ animal }) => !about || animal === about) ?? [];
  const narrowed = about !== undefined || filter.from !== undefined || filter.to !== undefined;
  // Days on which an animal only ate are in its ledger, and not its journal.
  const paid = about !== undefined && postings.some(({ day }) => day >= from && day <= to);
  if (narrowed && !paid && !events.some((event) => isSeen(event, world))) return undefined;
  const upkeep = step && upkeepOf ? upkeepOf(step) : 0;
  return { ...digest(events, world, mostEvents), coins: coinsText(coinsIn(postings).add(upkeep), world) };
}

function lastOf(
  count: number,
  { before = Number.POSITIVE_INFINITY, last = count }: JournalFilter,
  view: (n: number) => EntryView | undefined,
): JournalView {
  const entries: EntryView[] = [];
  let n = Math.min(count, before - 1);
  for (; n > 0 && entries.length < last; n--) {
    const entry = view(n);
    if (entry) entries.push(entry);
  }
  return { entries: entries.reverse(), earlier: n > 0 };
}

/** Players get the story as it stands: no undone step, no correction, and no step of which they see nothing. */
function playersJournal({ steps }: Campaign, world: WorldView, filter: JournalFilter): JournalView {
  // An advance that was split for a secret action is told as the one advance that it was.
  const seen: Step[][] = [];
  for (const step of steps) {
    if (!step.events.some((event) => isSeen(event, world))) continue;
    const last = seen.at(-1);
    if (last?.[0]?.origin === step.origin) last.push(step);
    else seen.push([step]);
  }
  const upkeepOf = upkeepMeter(steps, filter.about);
  return lastOf(seen.length, filter, (n) => {
    const step = joined(seen[n - 1] as Step[], world);
    const content = contentOf(step, world, filter, upkeepOf);
    if (!content) return undefined;
    const answered = answersIn(steps, step, world);
    const title = step.command.type === "advance" ? commandTitle(step.command, world, step.at) : "";
    const by = step.by && world.subject(step.by)?.name;
    return { n, type: "step", date: world.date(step.at), title, by, answered, ...content };
  });
}

/** The parts of a split advance as one step. */
function joined(parts: readonly Step[], { calendar }: WorldView): Step {
  const first = parts[0] as Step;
  if (parts.length === 1 || first.command.type !== "advance") return first;
  const span = parts.reduce((sum, { command }) => sum + Number((command as AdvanceCommand).span), 0);
  const events = parts.flatMap((part) => part.events.filter(({ kind }) => kind !== "time"));
  return {
    ...first,
    until: first.until === undefined ? undefined : first.at + span,
    command: { ...first.command, span },
    dice: parts.flatMap(({ dice }) => dice),
    events: first.until === undefined ? events : [timePasses({ now: first.at, calendar }, span), ...events],
    ledger: parts.flatMap(({ ledger }) => ledger),
  };
}

function gmsJournal(campaign: Campaign, world: WorldView, filter: JournalFilter): JournalView {
  let inForce: Set<number> | undefined;
  const isInForce = (n: number): boolean => {
    inForce ??= campaign.inForce();
    return inForce.has(n);
  };
  const stepsFrom = new Map<number, Step[]>();
  for (const step of campaign.steps) addTo(stepsFrom, step.origin, step);

  const upkeepOf = upkeepMeter(campaign.steps, filter.about);
  const { listed } = campaign;
  const count = listed.findLastIndex(({ n }) => n < (filter.before ?? Number.POSITIVE_INFINITY)) + 1;
  return lastOf(count, { last: filter.last }, (place) => {
    const entry = listed[place - 1] as Entry;
    const { n } = entry;
    const first = entry.type === "step" ? entry.step : undefined;
    const parts = stepsFrom.get(n);
    const step = parts && joined(parts, world);
    const content = step
      ? contentOf(step, world, filter, upkeepOf)
      : contentOf(filter.about ? undefined : first, world, filter);
    if (!content) return undefined;
    const { changes, moreChanges } = entry.type === "fix" ? entry : {};
    const head = { n, type: entry.type, title: fullTitle(campaign, entry, world), changes, moreChanges };
    if (!step) {
      // A step that is in force and not in the story is time that a correction or a merge took back, or was undone in another copy.
      const standing =
        entry.type === "undo" || entry.type === "redo" || (!first && isInForce(n)) ? "current" : "undone";
      // What its days would have cost went with it.
      const coins = first?.until === undefined ? content.coins : undefined;
      return { ...head, date: first ? world.date(first.at) : "", standing, ...content, coins };
    }

    const told = ({ events }: Step): JournalEvent[] => events.filter(({ kind }) => kind !== "time");
    const corrected = first !== undefined && first !== step && !alike(told(first), told(step));
    const { command } = step;
    return {
      ...head,
      title: `${first ? "" : `${entryTitle(entry, world)}: `}${commandTitle(command, world, step.at)}`,
      date: world.date(step.at),
      standing: step.struck ? "struck" : step.lapsed ? "lapsed" : corrected ? "corrected" : "current",
      lapsed: step.lapsed,
      by: step.by && world.subject(step.by)?.name,
      overrule: step.overrule,
      answered: answersIn(campaign.steps, step, world),
      command: command.type === "batch" ? { ...command, commands: [] } : withNames(command, world),
      day: dayOf(step.at),
      dice: diceOf(step, world),
      original: corrected ? contentOf(first, world, filter)?.events : undefined,
      ...content,
    };
  });
}

export function journalView(campaign: Campaign, world: WorldView, filter: JournalFilter): JournalView {
  return (world.player ? playersJournal : gmsJournal)(campaign, world, filter);
}
