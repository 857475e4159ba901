import { capitalised, count, figure, healthOf } from "../../kit.ts";
import { ATTRIBUTE_NAMES, secretOf } from "./attributes.ts";
import { petRolls, petSheet, sceneCards, staminaBlocks, standing } from "./cards.ts";
import { skills, species } from "./catalogs.ts";
import { changeHands, claim } from "./claiming.ts";
import { buySkill, command, nextTurn, train } from "./commands.ts";
import { askFateIfDown, fall, fallingObject, pointsAlsoAs, spendStamina } from "./harm.ts";
import { fallDamage, fallingObjectOdds, trainingOdds, trainingPlan } from "./questions.ts";
import { reference } from "./reference.ts";
import { addCharacter, addPet, editCharacter, editPet } from "./scores.ts";
import { TURN_SECONDS } from "./stamina.ts";
import { characterPart, kit, petPart, rulings } from "./state.ts";

const scoresUnder = (secret: string): string[] =>
  ATTRIBUTE_NAMES.filter((name) => secretOf(name) === secret).map((name) => `ninja.${name}`);

export const ninja = kit.module({
  id: "ninja",
  version: 1,
  standsApart: () => true,
  credit: "Ninja vs. Samurai RPG, the rules for falling and for pets in chapter 2 of the player's book.",
  rulings,
  catalogs: [species, skills],
  secrets: {
    attributes: { label: "Its attributes", hides: scoresUnder("attributes") },
    obedience: { label: "Its Obedience", hides: scoresUnder("obedience") },
  },
  health: { label: "Health", public: ["attributes"] },
  bond: { earned: figure, spent: figure },

  animal: {
    schema: petPart,
    add: addPet,
    edit: editPet,
    standing,
    line: ({ kind, ninja: { acquired = "", skills: known } }) =>
      [kind, capitalised(acquired), known.length > 0 && count(known.length, "skill")].filter(Boolean).join(" · "),
    sheet: petSheet,
    rolls: petRolls,
    figures: {
      // A pet that is being added has no part yet, when it asks whether other rules give it hit points.
      health: (pet, _, hitPoints) => hitPoints ?? pet.ninja?.health,
      defence: ({ ninja: { defense } }, _, armour) =>
        armour ?? (defense === undefined ? undefined : { label: "DEF", value: defense }),
    },
    upkeep: ({ owner, ninja: { carePerDay } }) => (owner ? [{ fee: "Care", coins: carePerDay }] : []),
    hurt: askFateIfDown,
    transferred: changeHands,
  },

  handler: {
    schema: characterPart,
    add: addCharacter,
    edit: editCharacter,
    line: (one, world) =>
      `Stamina ${one.ninja.stamina} · Health ${healthOf(one, world)?.current} of ${one.ninja.health}`,
    sheet: (character, world) => [{ title: "Stamina", public: true, blocks: staminaBlocks(character, world) }],
    figures: { health: (character) => character.ninja.health },
  },

  actions: [claim, command, train, nextTurn, buySkill, fall, fallingObject, spendStamina],
  wraps: { hurt: pointsAlsoAs("damage", "Damage"), heal: pointsAlsoAs("health", "Health restored") },
  questions: {
    odds: { train: trainingOdds, "falling-object": fallingObjectOdds },
    calc: { fall: fallDamage },
    plan: { train: trainingPlan },
  },
  scene: { timing: { unit: "turn", seconds: TURN_SECONDS, startLabel: "Start a scene" }, cards: sceneCards },
  reference,
  milestones: { claimed: "tamed" },
});
