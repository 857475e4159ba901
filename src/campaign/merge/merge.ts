import { alike } from "../../basics/alike.ts";
import { InputError } from "../../basics/errors.ts";
import { addTo } from "../../basics/grouping.ts";
import { count, listed } from "../../basics/words.ts";
import { parseTypedDice, TypedDice } from "../../dice/typed.ts";
import type { Campaign } from "../campaign.ts";
import type { Submission } from "../contract/commands.ts";
import type { CorrectionOptions } from "../correction/plan.ts";
import type { Entry, Step } from "../journal/entries.ts";
import { familyOf } from "../journal/family.ts";
import { broughtNumbers } from "../journal/ids.ts";
import { packed, unlessEmpty } from "../journal/steps.ts";
import { dieKey, rolledDice, seededDice, spareDice, typedDice } from "../play/dice-supply.ts";
import { checkState, rulesetIn } from "../play/stored-records.ts";
import type { WorldView } from "../play/world-view.ts";
import { correctionReport, type Report } from "../views/report.ts";
import { commandTitle } from "../views/titles.ts";
import { worldOf } from "../views/viewer.ts";
import { type Ancestor, ancestorOf, headsOf } from "./ancestry.ts";
import { Clashes } from "./clashes.ts";
import { Interleaving, type Told } from "./interleaving.ts";
import { RivalDice, type RivalRoll } from "./rival-dice.ts";
import { madeRoomFor } from "./settling.ts";
import { type Both, both, lengthOf, SIDES, type Side } from "./sides.ts";
import { type Settlement, Versions } from "./versions.ts";

export interface MergeOptions extends Pick<Submission, "dice" | "seed" | "preview" | "asOf" | "id"> {
  /** The side that wins wherever the two conflict. */
  prefer?: Side;
}

/** What came of a merge. Only `done` has changed anything. */
export interface Merged extends Report {
  /** `same`: the other copy has nothing new. `conflict`: a side must be preferred. */
  status: "done" | "preview" | "same" | "conflict";
  /** What cannot both stand, in words. */
  conflicts: string[];
  /** The entries that come in. */
  brought: { title: string; date: string }[];
  /** What was settled without asking, and what gave way. */
  notes: string[];
  asOf?: number;
  stale?: boolean;
}

type Joined = Told & Pick<Merged, "conflicts" | "notes">;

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

function rollsInWords(
  rolls: readonly RivalRoll[],
  world: WorldView,
  sentence: (rolls: string, stands: Side) => string,
): string[] {
  const groups = new Map<string, RivalRoll[]>();
  for (const roll of rolls) addTo(groups, roll.stands, roll);
  return [...groups.values()].map((group) => {
    const names = [...new Set(group.map(({ die }) => world.nameOf(die[1]) ?? "the party"))];
    const [{ die, stands }] = group as [RivalRoll];
    const whose = names.length > 5 ? count(names.length, "animal") : listed(names);
    return sentence(`${count(group.length, "roll")} for ${whose}, from ${world.date(die[2])}`, stands);
  });
}

function joined(
  campaign: Campaign,
  keep: number,
  tails: Both<Step[]>,
  worlds: Both<WorldView>,
  ancestor: Ancestor,
  options: CorrectionOptions,
  prefer?: Side,
): Joined {
  const versions = new Versions(tails, ancestor);
  const rivalDice = new RivalDice(tails, ancestor.steps, prefer);
  const settlement: Settlement = { lead: prefer ?? "here", setAside: new Set(), commands: new Map() };
  const clashes = new Clashes(versions, worlds, settlement);
  // While the story is told again and again, typed dice would be used up.
  const meeting = {
    campaign,
    start: campaign.stateAfter(keep),
    versions,
    rivalDice,
    options: { ...options, missing: options.rolled },
  };
  let told = new Interleaving(meeting, settlement).tell();
  const setAside = settlement.setAside.size;
  clashes.findOverwritten(told.steps);
  if (settlement.setAside.size > setAside) told = new Interleaving(meeting, settlement).tell();
  const lapsed = clashes.findLapsed(told.steps);
  if (prefer) told = madeRoomFor(lapsed[prefer], told, meeting, settlement);
  if (options.missing !== options.rolled) told = new Interleaving({ ...meeting, options }, settlement).tell();

  const typed = rivalDice.rivals.filter(({ bothTyped }) => bothTyped);
  const rolled = rivalDice.rivals.filter(({ bothTyped }) => !bothTyped);
  const titleOf = (side: Side, { command }: Step): string => commandTitle(command, worlds[side]);
  const timePassed = SIDES.every((side) =>
    tails[side].some((step) => lengthOf(step) > 0 && !ancestor.steps.some(({ id }) => id === step.id)),
  );
  return {
    ...told,
    conflicts: [
      ...clashes.found,
      ...rollsInWords(typed, worlds.here, (rolls) => `Different dice were typed in the two copies: ${rolls}.`),
    ],
    notes: [
      ...(timePassed ? ["Time passed in both copies. The days that they share pass once."] : []),
      ...rollsInWords(
        rolled,
        worlds.here,
        (rolls, stands) => `Both copies made ${rolls}. ${stands === "here" ? "This" : "The other"} copy's dice stand.`,
      ),
      ...SIDES.flatMap((side) =>
        versions.own[side].flatMap((step) =>
          settlement.setAside.has(step.id)
            ? `“${titleOf(side, step)}”, done ${side === "here" ? "here" : "in the other copy"}, is struck out. Fix can restore it.`
            : [],
        ),
      ),
    ],
  };
}

/** Works out the one entry that brings a parted copy's story into a campaign, changing neither. */
export function prepareMerge(
  campaign: Campaign,
  other: Campaign,
  { prefer, dice, seed, ...request }: MergeOptions,
): { outcome: Merged; entry?: Entry } {
  if (familyOf(campaign.header.id) !== familyOf(other.header.id))
    throw new InputError(
      `That file holds "${other.header.name}", which is not a copy of this campaign. Nothing was changed.`,
    );
  if (prefer !== undefined && !SIDES.includes(prefer))
    throw new InputError('The side that wins is "here" or "other".', "prefer");
  const copies = { here: campaign, other };
  const worlds = both((side) => worldOf(copies[side]));
  const nothing = { date: worlds.here.date(worlds.here.now), events: [], conflicts: [], brought: [], notes: [] };
  const same: Merged = { ...nothing, status: "same", title: "The other copy has nothing new" };
  const ancestor = ancestorOf(copies);
  if (sameStory(other.steps, ancestor.steps) || sameStory(other.steps, campaign.steps)) return { outcome: same };

  const keep = commonStart(campaign.steps, other.steps);
  const tails = { here: campaign.steps.slice(keep), other: renumbered(other.steps.slice(keep), campaign) };
  const merged = headsOf(other);
  // Dice that neither side had are drawn from the two journals, so a preview shows the very ones that will be kept.
  const spare = new Map([...other.spareDice, ...campaign.spareDice]);
  const numberOf = (id: string): string =>
    worlds.here.subject(id) ? campaign.numberOf(id) : `other ${other.numberOf(id)}`;
  const rolled =
    seed === undefined ? spareDice(spare, rolledDice(`${headsOf(campaign)} ${merged}`)) : seededDice(seed, numberOf);
  const typed = dice === undefined ? undefined : new TypedDice(typeof dice === "string" ? parseTypedDice(dice) : dice);
  const options = { id: "", rolled, missing: typed ? typedDice(typed, rolled, "roll", false) : rolled };
  const { steps, state, leftOver, ruleChanges, conflicts, notes }: Joined = sameStory(campaign.steps, ancestor.steps)
    ? { steps: tails.other, state: other.state, leftOver: [], ruleChanges: [], conflicts: [], notes: [] }
    : joined(campaign, keep, tails, worlds, ancestor, options, prefer);
  if (conflicts.length > 0 && !prefer)
    return { outcome: { ...nothing, status: "conflict", title: "The two copies conflict", conflicts } };
  if (conflicts.length === 0 && sameStory(steps, tails.here)) return { outcome: same };
  typed?.finish();
  checkState(campaign.ruleset, state);

  const had = new Set([...ancestor.steps, ...tails.here].map(({ id }) => id));
  const brought = [...new Map(tails.other.filter(({ id }) => !had.has(id)).map((step) => [step.id, step])).values()];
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
  const outcome = { ...report, lapsed, conflicts, notes, brought: brought.map(inOther) };

  const asOf = campaign.entries.length;
  const stale = (request.asOf ?? asOf) !== asOf || undefined;
  if (request.preview || stale) return { outcome: { ...outcome, status: "preview", asOf, stale } };
  return {
    outcome: { ...outcome, status: "done" },
    entry: campaign.nextEntry(body, request.id, rulesetIn(campaign.ruleset, state)),
  };
}
