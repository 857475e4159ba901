import {
  count,
  field,
  fold,
  forNow,
  InputError,
  notReady,
  PARTY,
  type Play,
  type Reasons,
  SHARED,
  say,
  verdict,
  type World,
} from "../../kit.ts";
import { skills } from "./catalogs.ts";
import { CALLS, earnedBy, isTrained, keepersOf, obeys, points, sparePoints } from "./obedience.ts";
import { exert, refillAfter, staminaLeft, untilRefill } from "./stamina.ts";
import { type Character, kit, type Ninja, type Pet } from "./state.ts";

export const MOST_TURNS = 10_000;

const pair = { animal: kit.animal("Pet"), handler: kit.handler("Owner").optional() };
const call = field.choice("Call", CALLS).or("odd").help("For the Odds & Evens roll.");

const pointsText = (earned: number): string => count(earned, "Obedience point");

export function knows(pet: Pet, skill: string): boolean {
  return pet.ninja.skills.some((known) => fold(known) === fold(skill));
}

function barsToWork(pet: Pet, character: Character, world: World<Ninja>): Reasons {
  const theirs = pet.owner === character.id || pet.owner === PARTY;
  const whose = pet.owner ? `is not ${character.name}'s pet.` : "is nobody's pet yet. Claim it first.";
  return [!theirs && `${pet.name} ${whose}`, ...notReady(pet, character, world)];
}

/** What any command costs and earns. Returns the points earned so far. */
function settleCommand(play: Play<Ninja>, pet: Pet, character: Character, obeyed: boolean): number {
  const earned = earnedBy(character, pet) + Number(obeyed);
  exert(character, 1, play);
  points.change(pet, character.id, { earned });
  return earned;
}

function announceTrained(play: Play<Ninja>, pet: Pet, character: Character): void {
  // The points that did it are public, so the score can no longer be a secret.
  pet.revealed.obedience = true;
  const text = say`${pet} is fully trained, and now obeys ${character} without a roll.`;
  play.tell("trained", text, { public: true, tone: "good", badge: "trained" });
}

export const command = kit.handledAction({
  name: "command",
  label: "Command",
  summary: "Costs the owner 1 Stamina. Until the pet is trained, it obeys only on an Odds & Evens roll.",
  players: true,
  offered: (pet) => pet.owner !== undefined,
  fields: { ...pair, order: field.text("Order").optional().help("What it is told to do, for the journal."), call },
  guards(world, { animal: pet, handler: character }) {
    const tired = staminaLeft(character, world) === 0 && `${character.name} has no Stamina left ${untilRefill(world)}.`;
    return [...barsToWork(pet, character, world), tired && forNow(tired)];
  },
  outcomes: ["obeys", "refuses"],
  roll: (_, { animal: pet, handler: character, call }, roller) =>
    obeys(earnedBy(character, pet), pet.ninja.obedience, call, roller) ? "obeys" : "refuses",
  run(play, { animal: pet, handler: character, order }, badge) {
    const obeyed = badge === "obeys";
    const earned = settleCommand(play, pet, character, obeyed);
    const tally = `${pointsText(earned)} earned, ${staminaLeft(character, play)} Stamina left.`;
    const text = say`${pet} ${obeyed ? "obeys" : "ignores"} ${character}${order ? ` (${order})` : ""}. ${tally}`;
    play.tell("command", text, verdict(obeyed, badge));
    if (obeyed && earned === pet.ninja.obedience) announceTrained(play, pet, character);
  },
});

/** Whether the scene's own turns are those in which this pet is trained. */
function trainsInScene({ id }: Pet, { scene, rulings }: World<Ninja>): boolean {
  return rulings.staminaRefills === "turn" && scene?.present.includes(id) === true;
}

export const train = kit.handledAction({
  name: "train",
  label: "Train turn after turn",
  summary: "The owner spends their Stamina on commands each time it refills, until the pet is trained.",
  offered: (pet, world) => keepersOf(pet, world).some((keeper) => !isTrained(pet, keeper)),
  fields: {
    ...pair,
    turns: field
      .integer("Turns at most", { min: 1, max: MOST_TURNS })
      .or(MOST_TURNS)
      .help("Days, if Stamina refills daily."),
    perTurn: field.integer("Commands a turn", { min: 1, max: 100 }).optional().help("Left empty, all that it can."),
    call,
  },
  guards(world, { animal: pet, handler: character }) {
    if (isTrained(pet, character)) throw new InputError(`${pet.name} is already fully trained.`, "animal");
    if (character.ninja.stamina === 0) throw new InputError(`${character.name} has no Stamina to spend.`, "handler");
    const outside = `Training ${pet.name} would take time outside the scene. End the scene first.`;
    return [...barsToWork(pet, character, world), world.scene && !trainsInScene(pet, world) && forNow(outside)];
  },
  run(play, { animal: pet, handler: character, turns, perTurn = Number.POSITIVE_INFINITY, call }) {
    const hindered = (): boolean => pet.gone !== undefined || notReady(pet, character, play).length > 0;
    const overruled = hindered();
    for (let turn = 1; turn <= turns && !isTrained(pet, character); turn++) {
      if (turn > 1 || staminaLeft(character, play) === 0) {
        if (trainsInScene(pet, play)) play.run(SHARED.nextRound, {});
        else play.pass(refillAfter(play.now, play) - play.now);
        // The days that pass can bring hunger, or worse.
        if (hindered() && !overruled) return;
      }
      const [before, allowed] = [earnedBy(character, pet), Math.min(perTurn, staminaLeft(character, play))];
      let [earned, given] = [before, 0];
      for (; given < allowed && earned < pet.ninja.obedience; given++)
        earned = settleCommand(play, pet, character, obeys(earned, pet.ninja.obedience, call, play.roller));
      const text = say`${pet} obeys ${earned - before} of ${count(given, "command")} from ${character}. ${pointsText(earned)} earned.`;
      play.tell("training", text, { public: true });
    }
    if (!isTrained(pet, character)) return;
    announceTrained(play, pet, character);
    play.conclude(pet, "trained");
  },
});

export const nextTurn = kit.action({
  name: "next-turn",
  label: "Let a turn pass",
  summary: "Everyone's Stamina refills.",
  available: ({ scene, rulings }) => !scene && rulings.staminaRefills === "turn",
  fields: {},
  run(play) {
    if (play.scene) return play.run(SHARED.nextRound, {});
    play.pass(play.ruleset.timing.seconds);
    play.tell("turn", say`A turn passes.`, { public: true });
  },
});

export const buySkill = kit.handledAction({
  name: "buy-skill",
  label: "Buy a skill",
  summary: "Points earned beyond a pet's Obedience buy the skills that the GM defines.",
  players: true,
  offered: (pet, world) => keepersOf(pet, world).some((keeper) => isTrained(pet, keeper)),
  fields: { ...pair, skill: skills.field("Skill") },
  guards(world, { animal: pet, handler: character, skill: { name, cost } }) {
    if (knows(pet, name)) throw new InputError(`${pet.name} already has the skill ${name}.`, "skill");
    const spare = sparePoints(pet, character);
    const short = spare < cost && `${name} costs ${count(cost, "point")}, and ${character.name} has ${spare} to spend.`;
    return [
      ...barsToWork(pet, character, world),
      isTrained(pet, character) ? short : `${pet.name} must be fully trained first.`,
    ];
  },
  run(play, { animal: pet, handler: character, skill }) {
    const paid = Math.min(sparePoints(pet, character), skill.cost);
    points.change(pet, character.id, { spent: points.of(pet, character.id).spent + paid });
    pet.ninja.skills.push(skill.name);
    const text = say`${pet} learns ${skill.name} from ${character}, for ${pointsText(paid)}.`;
    play.tell("skill", text, { public: true, tone: "good" });
  },
});
