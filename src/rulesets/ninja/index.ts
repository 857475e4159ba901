import { skills, species } from "./catalogs.ts";
import { commandActions } from "./commands.ts";
import { exampleScript } from "./example.ts";
import { harmActions } from "./harm.ts";
import { addCharacter, addPet, changeHands, claim, editCharacter, editPet, upkeep } from "./pets.ts";
import { questions } from "./questions.ts";
import { reference } from "./reference.ts";
import { kit, rulings, TURN_SECONDS } from "./shape.ts";
import { characterLine, characterSheet, petSheet, sceneCards, standing } from "./sheets.ts";
import { stored } from "./stored.ts";

export const ninja = kit.ruleset({
  id: "ninja",
  coin: "mon",
  credit: "Ninja vs. Samurai RPG, the rules for falling and for pets in chapter 2 of the player's book.",
  rulings,
  catalogs: [species, skills],
  secrets: { attributes: { label: "Its attributes" }, obedience: { label: "Its Obedience" } },
  stored,
  world: () => ({}),
  animal: { add: addPet, edit: editPet, standing, sheet: petSheet, upkeep, transferred: changeHands },
  handler: { add: addCharacter, edit: editCharacter, line: characterLine, sheet: characterSheet },
  projects: {},
  actions: { claim, ...commandActions, ...harmActions },
  questions,
  scene: { unit: "turn", seconds: TURN_SECONDS, startLabel: "Start a scene", cards: sceneCards },
  reference,
  example: { name: "Rooftops of the castle town", script: exampleScript },
});
