import { InputError } from "../../basics/errors.ts";
import { count, fold } from "../../basics/words.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { Action } from "../../campaign/contract/ruleset.ts";
import type { Play, World } from "../../campaign/contract/world.ts";
import { say } from "../../campaign/state/phrase.ts";
import { PARTY } from "../../campaign/state/records.ts";
import { exert, isDown, staminaLeft } from "./body.ts";
import { skills } from "./catalogs.ts";
import { bondOf, CALLS, type Call, isTrained, pointsAfterCommand, sparePoints } from "./obedience.ts";
import { type Character, kit, type Ninja, type Pet, TURN_SECONDS } from "./shape.ts";

export const MOST_TURNS = 10_000;

const pair = { animal: kit.animal("Pet"), handler: kit.handler("Owner").optional() };
const call = field.choice("Call", CALLS).or("odd").help("For the Odds & Evens roll.");

/** Those who may command a pet: its owner, or every character if it is the party's. */
export function keepersOf(pet: Pet, world: World<Ninja>): Character[] {
  const owner = world.ownerOf(pet);
  if (owner) return [owner];
  return pet.owner === PARTY ? world.handlers() : [];
}

export function knows(pet: Pet, skill: string): boolean {
  return pet.data.skills.some((known) => fold(known) === fold(skill));
}

function notTheirs(pet: Pet, character: Character): string[] {
  if (pet.owner === character.id || pet.owner === PARTY) return [];
  return [
    pet.owner ? `${pet.name} is not ${character.name}'s pet.` : `${pet.name} is nobody's pet yet. Claim it first.`,
  ];
}

/** Why no command can be given, in this turn or a later one. */
export function obstacles(pet: Pet, character: Character): string[] {
  const down = [pet, character].filter(({ data }) => isDown(data));
  return [...notTheirs(pet, character), ...down.map(({ name }) => `${name} has no Health left.`)];
}

/** Spends the Stamina, and returns whether the pet obeyed. */
function giveCommand(play: Play<Ninja>, pet: Pet, character: Character, called: Call): boolean {
  const bond = bondOf(pet, character);
  exert(character.data, 1, play);
  const earned = pointsAfterCommand(bond.earned, pet.data.obedience, called, play.roller);
  pet.data.bonds[character.id] = { ...bond, earned };
  return earned > bond.earned;
}

function announceTrained(play: Play<Ninja>, pet: Pet, character: Character): void {
  // The points that did it are public, so the score can no longer be a secret.
  pet.revealed.obedience = true;
  play.tell("trained", say`${pet} is fully trained, and now obeys ${character} without a roll.`, {
    public: true,
    tone: "good",
    badge: "trained",
  });
}

function passTurn(play: Play<Ninja>): void {
  if (play.scene) play.run("next-round", {});
  else play.pass(TURN_SECONDS);
}

export const commandActions: Record<string, Action<Ninja>> = {
  command: kit.action({
    label: "Command",
    summary: "Costs the owner 1 Stamina. Until the pet is trained, it obeys only on an Odds & Evens roll.",
    players: true,
    offered: (pet) => pet.owner !== undefined,
    fields: { ...pair, order: field.text("Order").optional().help("What it is told to do, for the journal."), call },
    run(play, { animal: pet, handler, order, call: called }) {
      const character = play.handlerFor(pet, handler);
      const tired = staminaLeft(character.data, play) === 0;
      const reasons = tired ? [`${character.name} has no Stamina left this turn.`] : [];
      play.refuse([...obstacles(pet, character), ...reasons], { public: true });
      const wasTrained = isTrained(pet, character);
      const obeyed = giveCommand(play, pet, character, called);
      const points = count(bondOf(pet, character).earned, "Obedience point");
      play.tell(
        "command",
        say`${pet} ${obeyed ? "obeys" : "ignores"} ${character}${order ? ` (${order})` : ""}. ${points} earned, ${staminaLeft(character.data, play)} Stamina left.`,
        { public: true, tone: obeyed ? "good" : "bad", badge: obeyed ? "obeys" : "refuses" },
      );
      if (!wasTrained && isTrained(pet, character)) announceTrained(play, pet, character);
    },
  }),

  train: kit.action({
    label: "Train turn after turn",
    summary: "The owner spends their Stamina on commands each turn, until the pet is trained or the turns run out.",
    offered: (pet, world) => keepersOf(pet, world).some((keeper) => !isTrained(pet, keeper)),
    fields: {
      ...pair,
      turns: field.integer("Turns at most", { min: 1, max: MOST_TURNS }).or(MOST_TURNS),
      perTurn: field
        .integer("Commands a turn", { min: 1, max: 100 })
        .optional()
        .help("Left empty, all that Stamina allows."),
      call,
    },
    run(play, { animal: pet, handler, turns, perTurn = Number.POSITIVE_INFINITY, call: called }) {
      const character = play.handlerFor(pet, handler);
      if (isTrained(pet, character)) throw new InputError(`${pet.name} is already fully trained.`, "animal");
      if (character.data.stamina === 0) throw new InputError(`${character.name} has no Stamina to spend.`, "handler");
      play.refuse(obstacles(pet, character), { public: true });
      if (staminaLeft(character.data, play) === 0) passTurn(play);
      for (let turn = 1; turn <= turns && !isTrained(pet, character); turn++) {
        if (turn > 1) passTurn(play);
        const allowed = Math.min(perTurn, staminaLeft(character.data, play));
        let given = 0;
        let obeyed = 0;
        for (; given < allowed && !isTrained(pet, character); given++) {
          if (giveCommand(play, pet, character, called)) obeyed++;
        }
        const points = count(bondOf(pet, character).earned, "Obedience point");
        play.tell(
          "training",
          say`${pet} obeys ${obeyed} of ${count(given, "command")} from ${character}. ${points} earned.`,
          {
            public: true,
          },
        );
      }
      if (isTrained(pet, character)) announceTrained(play, pet, character);
    },
  }),

  "next-turn": kit.action({
    label: "Let a turn pass",
    summary: "Everyone's Stamina refills.",
    available: (world) => !world.scene,
    fields: {},
    run(play) {
      passTurn(play);
      if (!play.scene) play.tell("turn", say`A turn passes, and Stamina refills.`, { public: true });
    },
  }),

  "buy-skill": kit.action({
    label: "Buy a skill",
    summary: "Points earned beyond a pet's Obedience buy the skills that the GM defines.",
    players: true,
    offered: (pet, world) => keepersOf(pet, world).some((keeper) => isTrained(pet, keeper)),
    fields: { ...pair, skill: skills.field("Skill") },
    run(play, { animal: pet, handler, skill }) {
      const character = play.handlerFor(pet, handler);
      if (knows(pet, skill.name)) throw new InputError(`${pet.name} already has the skill ${skill.name}.`, "skill");
      const spare = sparePoints(pet, character);
      const reasons = notTheirs(pet, character);
      if (!isTrained(pet, character)) reasons.push(`${pet.name} must be fully trained first.`);
      else if (spare < skill.cost) {
        reasons.push(`${skill.name} costs ${count(skill.cost, "point")}, and ${character.name} has ${spare} to spend.`);
      }
      // The points left to spend would give its Obedience away.
      play.refuse(reasons, { public: !isTrained(pet, character) || pet.revealed.obedience === true });
      const bond = bondOf(pet, character);
      const paid = Math.min(spare, skill.cost);
      pet.data.bonds[character.id] = { ...bond, spent: bond.spent + paid };
      pet.data.skills.push(skill.name);
      play.tell("skill", say`${pet} learns ${skill.name} from ${character}, for ${count(paid, "Obedience point")}.`, {
        public: true,
        tone: "good",
      });
    },
  }),
};
