import { addTo } from "../../basics/grouping.ts";
import { count, listed } from "../../basics/words.ts";
import type { Campaign } from "../campaign.ts";
import type { CorrectionOptions } from "../correction/plan.ts";
import type { Step } from "../journal/entries.ts";
import type { WorldView } from "../play/world-view.ts";
import { commandTitle } from "../views/titles.ts";
import type { Ancestor } from "./ancestry.ts";
import { Clashes } from "./clashes.ts";
import { Interleaving, type Told } from "./interleaving.ts";
import { RivalDice, type RivalRoll } from "./rival-dice.ts";
import { madeRoomFor } from "./settling.ts";
import { type Both, lengthOf, SIDES, type Side, WHERE } from "./sides.ts";
import { type Settlement, Versions } from "./versions.ts";

/** Two stories that have both gone on, from the first `keep` steps that they share. */
interface Parted {
  keep: number;
  tails: Both<Step[]>;
  worlds: Both<WorldView>;
  ancestor: Ancestor;
}

export type Joined = Told & { conflicts: string[]; notes: string[] };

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

/** With no side preferred, it is told as if this one were, to find what conflicts. */
export function joined(
  campaign: Campaign,
  { keep, tails, worlds, ancestor }: Parted,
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
  const old = new Set(ancestor.steps.map(({ id }) => id));
  const timePassed = SIDES.every((side) => tails[side].some((step) => lengthOf(step) > 0 && !old.has(step.id)));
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
            ? `“${titleOf(side, step)}”, done ${WHERE[side]}, is struck out. Fix can restore it.`
            : [],
        ),
      ),
    ],
  };
}
