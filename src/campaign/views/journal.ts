import { alike } from "../../basics/alike.ts";
import type { Amount } from "../../basics/exact.ts";
import { addTo } from "../../basics/grouping.ts";
import type { Campaign } from "../campaign.ts";
import { type AdvanceCommand, callsIn, type PlayCommand } from "../contract/commands.ts";
import type { JournalEntry, JournalEvent, Step } from "../journal/entries.ts";
import { withNames } from "../play/lookup.ts";
import { timePasses } from "../play/step.ts";
import type { WorldView } from "../play/world-view.ts";
import type { Id } from "../state/records.ts";
import { dayOf } from "../state/time.ts";
import { type Answered, answersIn, fullTitle } from "./amendments.ts";
import type { FigureChange } from "./changes.ts";
import { type EventView, isSeen } from "./events.ts";
import { coinsText, upkeepMeter } from "./ledger.ts";
import { digest } from "./report.ts";
import { entriesNaming, originsIn, stepsSeen, upkeepStepsIn } from "./step-index.ts";
import { commandTitle, entryTitle } from "./titles.ts";
import { coinsIn } from "./totals.ts";

const MOST_DICE = 1_000;

export interface EntryView {
  /** For the GM, its number in the journal. Players have a numbering of their own, with no gaps. */
  n: number;
  type: JournalEntry["type"];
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
  /** All that it overrules is figures, with no reason given, so it is shown as a plain change. */
  edit?: boolean;
  /** For one that can be corrected: what was asked for, by name, and its dice in order. 0 sides marks a typed total. */
  command?: PlayCommand;
  day?: number;
  dice?: { label: string; about?: string; date: string; sides: number; face: number; typed: boolean }[];
  /** What it first said, where a correction has changed that. */
  original?: EventView[];
  /** For a correction: the first figures that it changed, and how many more. */
  changes?: FigureChange[];
  moreChanges?: number;
}

export interface JournalFilter {
  /** Only what concerns this animal or handler. */
  about?: Id;
  /** Only these days. */
  from?: number;
  to?: number;
  /** Only entries numbered below `before` or no higher than `upTo`, and only the last so many. */
  before?: number;
  upTo?: number;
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
  const labels: string[] = [];
  for (const { rolls = [] } of events) {
    if (labels.length >= MOST_DICE) break;
    for (const { label, faces } of rolls) labels.push(...Array<string>(faces.length || 1).fill(label));
  }
  return dice.slice(0, MOST_DICE).map(([rule, subject, at, , sides, face, typed], index) => ({
    label: labels[index] ?? rule,
    about: world.nameOf(subject),
    date: world.date(at),
    sides,
    face,
    typed: typed === 1,
  }));
}

export function isWanted({ at, text, about: also }: JournalEvent, { about, from, to }: JournalFilter): boolean {
  if ((from !== undefined && dayOf(at) < from) || (to !== undefined && dayOf(at) > to)) return false;
  if (about) for (const piece of text) if (typeof piece !== "string" && piece[0] === about) return true;
  return !about || also?.includes(about) === true;
}

/** Whether the filter lets anything of a step through. It may be asked of every step, so it builds nothing. */
function matches(step: Step | undefined, world: WorldView, filter: JournalFilter): boolean {
  const { about, from, to } = filter;
  if (about === undefined && from === undefined && to === undefined) return true;
  const [first, last] = [from ?? 0, to ?? Number.POSITIVE_INFINITY];
  if (!step || dayOf(step.at) > last || dayOf(step.until ?? step.at) < first) return false;
  for (const event of step.events) if (isWanted(event, filter) && isSeen(event, world)) return true;
  // Days on which an animal only ate are in its ledger, and not its journal.
  if (about)
    for (const { animal, day } of step.ledger) if (animal === about && day >= first && day <= last) return true;
  return false;
}

/** What the filter lets through of a step. */
function contentOf(
  step: Step | undefined,
  world: WorldView,
  filter: JournalFilter,
  upkeep: Amount = 0,
): Pick<EntryView, "events" | "more" | "coins"> {
  const events = step?.events.filter((event) => isWanted(event, filter)) ?? [];
  const postings = step?.ledger.filter(({ animal }) => !filter.about || animal === filter.about) ?? [];
  return { ...digest(events, world, filter.mostEvents), coins: coinsText(coinsIn(postings).add(upkeep), world) };
}

function lastOf(
  count: number,
  { before = Number.POSITIVE_INFINITY, upTo = count, last = count }: JournalFilter,
  view: (n: number) => EntryView | undefined,
): JournalView {
  const entries: EntryView[] = [];
  let n = Math.min(count, before - 1, upTo);
  for (; n > 0 && entries.length < last; n--) {
    const entry = view(n);
    if (entry) entries.push(entry);
  }
  return { entries: entries.reverse(), earlier: n > 0 };
}

/** Players get the story as it stands: no undone step, no correction, and no step of which they see nothing. */
function playersJournal(campaign: Campaign, world: WorldView, filter: JournalFilter): JournalView {
  const { steps } = campaign;
  // An advance that was split for a secret action is told as the one advance that it was.
  const seen: Step[] = [];
  const laterParts = new Map<number, Step[]>();
  for (const step of stepsSeen(steps, world)) {
    if (seen.at(-1)?.origin === step.origin) addTo(laterParts, seen.length, step);
    else seen.push(step);
  }
  const upkeepOf = upkeepMeter(upkeepStepsIn(campaign.steps), filter.about);
  const naming = filter.about && entriesNaming(filter.about, steps);
  return lastOf(seen.length, filter, (n) => {
    if (naming && !naming.has((seen[n - 1] as Step).origin)) return undefined;
    const step = joined(seen[n - 1] as Step, laterParts.get(n), world);
    if (!matches(step, world, filter)) return undefined;
    const content = contentOf(step, world, filter, upkeepOf(step));
    const answered = answersIn(steps, step, world);
    const title = step.command.type === "advance" ? commandTitle(step.command, world, step.at) : "";
    const by = step.by && world.subject(step.by)?.name;
    return { n, type: "step", date: world.date(step.at), title, by, answered, ...content };
  });
}

/** The parts of a split advance as one step. */
function joined(first: Step, later: readonly Step[] | undefined, { calendar }: WorldView): Step {
  if (!later || first.command.type !== "advance") return first;
  const parts = [first, ...later];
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

/** Finds what an entry has become in the story. Nearly every one is a single step, which a plain array finds far sooner than a map. */
function stepsByEntry(campaign: Campaign, world: WorldView): (n: number) => Step | undefined {
  const { steps, entries } = campaign;
  const places = new Int32Array(entries.length + 1).fill(-1);
  const others = new Map<number, Step[]>();
  originsIn(steps).forEach((origin, place) => {
    // One that a merge brought in has a number such as 12.3, and so no place.
    if (places[origin] === -1) places[origin] = place;
    else addTo(others, origin, steps[place] as Step);
  });
  return (n) => {
    const [own, more] = [steps[places[n] ?? -1], others.get(n)];
    return own
      ? joined(own, more, world)
      : more && joined(more[0] as Step, more.length > 1 ? more.slice(1) : undefined, world);
  };
}

function isEdit({ overrule, command }: Step, { ruleset }: WorldView): boolean {
  if (!overrule || overrule.note || overrule.reasons.length > 0) return false;
  return callsIn(command).some(({ action }) => ruleset.actions[action]?.overrules);
}

function gmsJournal(campaign: Campaign, world: WorldView, filter: JournalFilter): JournalView {
  let inForce: Set<number> | undefined;
  const isInForce = (n: number): boolean => {
    inForce ??= campaign.inForce();
    return inForce.has(n);
  };
  const stepFrom = stepsByEntry(campaign, world);
  const upkeepOf = upkeepMeter(upkeepStepsIn(campaign.steps), filter.about);
  const { listed } = campaign;
  const { before = Number.POSITIVE_INFINITY, upTo = before } = filter;
  const count = listed.findLastIndex(({ n }) => n < before && n <= upTo) + 1;
  const naming = filter.about && entriesNaming(filter.about, campaign.steps);
  return lastOf(count, { last: filter.last }, (place) => {
    const entry = listed[place - 1] as JournalEntry;
    const { n } = entry;
    if (naming && !naming.has(n)) return undefined;
    const first = entry.type === "step" ? entry.step : undefined;
    const step = stepFrom(n);
    if (!matches(step ?? (filter.about ? undefined : first), world, filter)) return undefined;
    const content = contentOf(step ?? first, world, filter, step && upkeepOf(step));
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
      edit: isEdit(step, world) || undefined,
      answered: answersIn(campaign.steps, step, world),
      command: command.type === "batch" ? { ...command, commands: [] } : withNames(command, world),
      day: dayOf(step.at),
      dice: diceOf(step, world),
      original: corrected ? contentOf(first, world, filter).events : undefined,
      ...content,
    };
  });
}

export function journalView(campaign: Campaign, world: WorldView, filter: JournalFilter): JournalView {
  return (world.player ? playersJournal : gmsJournal)(campaign, world, filter);
}
