import { addTo } from "../../basics/grouping.ts";
import { count, listed } from "../../basics/words.ts";
import type { Campaign } from "../campaign.ts";
import type { CorrectionOptions } from "../correction/plan.ts";
import type { Revision, Step } from "../journal/entries.ts";
import type { WorldView } from "../play/world-view.ts";
import { commandTitle } from "../views/titles.ts";
import type { Ancestry } from "./ancestry.ts";
import { Clashes } from "./clashes.ts";
import { Conflicts, type MergeQuestion, type Preferences } from "./conflicts.ts";
import { type Interleaved, Interleaving } from "./interleaving.ts";
import { following } from "./revisions.ts";
import { RivalDice, type RivalRoll } from "./rival-dice.ts";
import { madeRoomFor } from "./settling.ts";
import { type Both, lengthOf, SIDES, type Side, WHERE } from "./sides.ts";
import { type Settlement, Versions } from "./versions.ts";

/** Two stories that have both gone on, from the first `keep` steps that they share. */
interface Parted {
  keep: number;
  tails: Both<Step[]>;
  worlds: Both<WorldView>;
  ancestry: Ancestry;
  /** Names this merge in the revisions that it makes. */
  by: string;
}

export type Joined = Interleaved & {
  conflicts: string[];
  questions: MergeQuestion[];
  notes: string[];
  revisions: Revision[];
};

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

/** The dice that stand, once any that both sides typed have been asked about. */
function settledDice({ tails, ancestry, worlds }: Parted, conflicts: Conflicts, prefer?: Side): RivalDice {
  const dice = new RivalDice(tails, ancestry, prefer);
  const typed = dice.rivals.flatMap((roll) => (roll.bothTyped ? { ...roll, stands: "here" as const } : []));
  const [text] = rollsInWords(typed, worlds.here, (rolls) => `Different dice were typed in the two copies: ${rolls}.`);
  return text ? new RivalDice(tails, ancestry, prefer, conflicts.winnerOf(text)) : dice;
}

export function joined(
  campaign: Campaign,
  parted: Parted,
  options: CorrectionOptions,
  preferences: Preferences,
): Joined {
  const { keep, tails, worlds, ancestry, by } = parted;
  const { prefer } = preferences;
  const conflicts = new Conflicts(preferences);
  const versions = new Versions(tails, ancestry);
  const rivalDice = settledDice(parted, conflicts, prefer);
  const settlement: Settlement = {
    lead: prefer ?? "here",
    winners: new Map(),
    setAside: new Set(),
    commands: new Map(),
  };
  const clashes = new Clashes(versions, worlds, settlement, conflicts);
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
  const questions = conflicts.questions();
  if (questions.every(({ answer }) => answer))
    told = madeRoomFor({ lapsed, won: clashes.won }, told, meeting, settlement);
  if (options.missing !== options.rolled) told = new Interleaving({ ...meeting, options }, settlement).tell();

  const rolled = rivalDice.rivals.filter(({ bothTyped }) => !bothTyped);
  const titleOf = (side: Side, { command }: Step): string => commandTitle(command, worlds[side]);
  const old = new Set(ancestry.steps.map(({ id }) => id));
  const timePassed = SIDES.every((side) => tails[side].some((step) => lengthOf(step) > 0 && !old.has(step.id)));
  return {
    ...told,
    conflicts: conflicts.texts,
    questions,
    revisions: following(ancestry.heard, [...versions.changesIn(told.steps, settlement, by), ...rivalDice.changes(by)]),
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
            ? `“${titleOf(side, step)}”, done ${WHERE[side]}, is struck out. Fix can restore it.`
            : [],
        ),
      ),
    ],
  };
}
