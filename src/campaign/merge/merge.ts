import { alike } from "../../basics/alike.ts";
import { InputError } from "../../basics/errors.ts";
import { needAllParts } from "../../basics/on-demand.ts";
import { count } from "../../basics/words.ts";
import { TypedDice } from "../../dice/typed.ts";
import type { Campaign } from "../campaign.ts";
import type { Submission } from "../contract/commands.ts";
import type { JournalEntry, Step } from "../journal/entries.ts";
import { familyOf, namingsOf } from "../journal/family.ts";
import { broughtNumbers } from "../journal/ids.ts";
import { packed, unlessEmpty } from "../journal/steps.ts";
import { dieKey, rolledDice, seededDice, spareDice, typedDice } from "../play/dice-supply.ts";
import { checkState, rulesetIn } from "../play/stored-records.ts";
import type { State } from "../state/state.ts";
import { correctionReport, keptChanges } from "../views/correction-report.ts";
import type { Report } from "../views/report.ts";
import { commandTitle } from "../views/titles.ts";
import { worldOf } from "../views/viewer.ts";
import { type Ancestry, ancestryOf, headsOf } from "./ancestry.ts";
import type { MergeQuestion, Preferences } from "./conflicts.ts";
import { byId, digestOf, intentOf, rollsIn } from "./digests.ts";
import { type Joined, joined } from "./joining.ts";
import { BY_MERGE } from "./revisions.ts";
import { type Both, both, SIDES, type Side } from "./sides.ts";

export interface MergeOptions extends Pick<Submission, "dice" | "seed" | "preview" | "asOf" | "id">, Preferences {}

/** What came of a merge. Only `done` has changed anything. */
export interface Merged extends Report {
  /** `same`: the other copy has nothing new. `conflict`: a question has no answer. */
  status: "done" | "preview" | "same" | "conflict";
  /** What cannot both stand, in words. */
  conflicts: string[];
  /** The same, as they are to be answered. */
  questions: MergeQuestion[];
  /** The entries that come in. */
  brought: { title: string; date: string }[];
  /** What was settled without asking, and what gave way. */
  notes: string[];
  asOf?: number;
  stale?: boolean;
}

const sameStep = (one: Step, other: Step | undefined): boolean => alike({ ...one, origin: other?.origin }, other);
const sameStory = (one: readonly Step[], other: readonly Step[]): boolean =>
  one.length === other.length && one.every((step, index) => sameStep(step, other[index]));

/** How many steps two stories begin with alike, stopping short of an advance whose later parts differ. */
function commonStart(here: readonly Step[], other: readonly Step[]): number {
  let keep = here.findIndex((step, index) => !sameStep(step, other[index]));
  if (keep < 0) keep = here.length;
  const later = new Set([...here.slice(keep), ...other.slice(keep)].map(({ id }) => id));
  const split = here.findIndex(({ id }, index) => index < keep && later.has(id));
  return split < 0 ? keep : split;
}

/** Steps that this journal has held keep their numbers; the rest are numbered within the merge's. */
function renumbered(steps: readonly Step[], campaign: Campaign): Step[] {
  const held = campaign.listed.flatMap(({ n }) => campaign.stepOf(n) ?? []);
  const numbers = new Map(held.map(({ id, origin }) => [id, origin]));
  const strangers = [...new Set(steps.map(({ id }) => id))].filter((id) => !numbers.has(id));
  broughtNumbers(campaign.entries.length + 1, strangers.length).forEach(
    (n, index) => void numbers.set(strangers[index] as string, n),
  );
  return steps.map((step) => ({ ...step, origin: numbers.get(step.id) as number }));
}

/** The other's state, as it is when its story is told under this campaign's header. */
function underName({ state, header }: Campaign, campaign: Campaign): State {
  const renamed = state.campaign.get("name") !== header.name;
  return renamed ? state : { ...state, campaign: new Map(state.campaign).set("name", campaign.header.name) };
}

function asItStands(steps: Step[], state: State): Joined {
  return { steps, state, leftOver: [], ruleChanges: [], conflicts: [], questions: [], notes: [], revisions: [] };
}

/** The sides that have news of a step or a roll on which the two stories differ. */
function revisers(tails: Both<Step[]>, { news }: Ancestry): Side[] {
  const [steps, rolls] = [both((side) => byId(tails[side])), both((side) => rollsIn(tails[side]))];
  const differs = (key: string): boolean =>
    intentOf(steps.here.get(key)) !== intentOf(steps.other.get(key)) ||
    !alike(rolls.here.get(key), rolls.other.get(key));
  return SIDES.filter((side) => [...news[side].keys()].some(differs));
}

/** Works out the one entry that brings a parted copy's story into a campaign, changing neither. */
export function prepareMerge(
  campaign: Campaign,
  other: Campaign,
  { prefer, answers, dice, seed, ...request }: MergeOptions,
): { outcome: Merged; entry?: JournalEntry } {
  needAllParts();
  if (familyOf(campaign.header.id) !== familyOf(other.header.id))
    throw new InputError(
      `That file holds "${other.header.name}", which is not a copy of this campaign. Nothing was changed.`,
    );
  if ([prefer, ...Object.values(answers ?? {})].some((side) => side !== undefined && !SIDES.includes(side)))
    throw new InputError('The side that wins is "here" or "other".', "prefer");
  const copies = { here: campaign, other };
  const worlds = both((side) => worldOf(copies[side]));
  const nothing = {
    date: worlds.here.date(worlds.here.now),
    events: [],
    conflicts: [],
    questions: [],
    brought: [],
    notes: [],
  };
  const same: Merged = { ...nothing, status: "same", title: "The other copy has nothing new" };
  // The name that a copy was given is its own.
  const namings = new Set(
    other.header.id === campaign.header.id ? [] : SIDES.flatMap((side) => namingsOf(copies[side])),
  );
  const unnamed = (steps: Step[]): Step[] => steps.filter(({ id }) => !namings.has(id));
  const common = ancestryOf(copies);
  const [theirs, ancestry] = [unnamed(other.steps), { ...common, steps: unnamed(common.steps) }];
  const keep = commonStart(campaign.steps, theirs);
  const tails = { here: campaign.steps.slice(keep), other: renumbered(theirs.slice(keep), campaign) };
  const merged = headsOf(other);
  // Dice that neither side had are drawn from the two journals, so a preview shows the very ones that will be kept.
  const spare = new Map([...other.spareDice, ...campaign.spareDice]);
  const numberOf = (id: string): string =>
    worlds.here.subject(id) ? campaign.numberOf(id) : `other ${other.numberOf(id)}`;
  const rolled =
    seed === undefined ? spareDice(spare, rolledDice(`${headsOf(campaign)} ${merged}`)) : seededDice(seed, numberOf);
  const typed = dice === undefined ? undefined : new TypedDice(dice);
  const options = { id: "", rolled, missing: typed ? typedDice(typed, rolled, "roll", false) : rolled };
  const revised = revisers(tails, ancestry);
  const stoodStill = (side: Side, story: Step[]): boolean =>
    !revised.includes(side) && sameStory(story, ancestry.steps);
  const by = BY_MERGE + digestOf([headsOf(campaign), merged]);
  // If only one side has gone on, its story is taken as it stands.
  const { steps, state, leftOver, ruleChanges, conflicts, questions, notes, revisions } =
    stoodStill("other", theirs) || sameStory(theirs, campaign.steps)
      ? asItStands(tails.here, campaign.state)
      : namings.size === 0 && stoodStill("here", campaign.steps)
        ? asItStands(tails.other, underName(other, campaign))
        : joined(campaign, { keep, tails, worlds, ancestry, by }, options, { prefer, answers });
  if (questions.some(({ answer }) => !answer))
    return { outcome: { ...nothing, status: "conflict", title: "The two copies conflict", conflicts, questions } };
  if (conflicts.length === 0 && sameStory(steps, tails.here)) {
    // An undo that changes nothing here must still be kept, to be handed on to a copy that has the entry.
    if ([...ancestry.news.other.values()].flat().every((news) => news.by.startsWith(BY_MERGE)))
      return { outcome: same };
    notes.push(
      "The other copy undid or fixed something, which changes nothing here. It is noted, for any further copy.",
    );
  }
  typed?.finish();
  checkState(campaign.ruleset, state);

  const old = new Set(ancestry.steps.map(({ id }) => id));
  const had = new Set(tails.here.map(({ id }) => id));
  const told = new Set(steps.map(({ id }) => id));
  // An advance whose time had passed here comes in, though no step is left of it.
  const isNew = ({ id }: Step): boolean => told.has(id) || !(old.has(id) || ancestry.news.here.has(id));
  const brought = [
    ...new Map(tails.other.filter((step) => !had.has(step.id) && isNew(step)).map((step) => [step.id, step])).values(),
  ];
  const used = new Set(steps.flatMap((step) => step.dice.map(dieKey)));
  const unused = [...leftOver, ...other.spareDice.values()].filter((die) => !used.has(dieKey(die)));
  const title =
    brought.length > 0
      ? `Merged ${count(brought.length, "entry", "entries")} from another copy`
      : "Merged changes from another copy";
  const body = {
    type: "fix" as const,
    title,
    keep,
    steps: packed(tails.here, steps),
    spare: unlessEmpty(unused),
    merged,
    revisions: [...ancestry.toRecord, ...revisions],
  };
  const report = correctionReport({ body, state, before: tails.here, after: steps, ruleChanges }, worlds.here);
  const inOther = ({ command, at }: Step): Merged["brought"][number] => ({
    title: commandTitle(command, worlds.other),
    date: worlds.other.date(at),
  });
  const lapsed = report.lapsed?.map((one) => {
    const step = brought.find(({ origin }) => origin === one.entry);
    return step ? { ...one, title: inOther(step).title } : one;
  });
  const outcome = { ...report, lapsed, conflicts, questions, notes, brought: brought.map(inOther) };

  const asOf = campaign.entries.length;
  const stale = (request.asOf ?? asOf) !== asOf || undefined;
  if (request.preview || stale) return { outcome: { ...outcome, status: "preview", asOf, stale } };
  return {
    outcome: { ...outcome, status: "done" },
    entry: campaign.nextEntry({ ...body, ...keptChanges(report) }, request.id, rulesetIn(campaign.ruleset, state)),
  };
}
