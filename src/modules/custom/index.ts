import { referenceCard } from "../../kit.ts";
import {
  addAnimal,
  addHandler,
  applyTemplate,
  editAnimal,
  editHandler,
  saveTemplate,
  setFigure,
  setRoll,
  setTrack,
  setUpkeep,
} from "./editing.ts";
import { figures, upkeep } from "./figures.ts";
import { checkLists } from "./lists.ts";
import { leadingRolls, makeRoll } from "./rolls.ts";
import { animalSheet, handlerSheet, printed } from "./sheet.ts";
import { animalPart, FIGURES, handlerPart, kit, rulings, type Template, TRACKS, templates } from "./state.ts";
import { drift, moveTrack } from "./tracks.ts";

const checkedTemplate = kit.wrap({
  run(play, input, save) {
    checkLists(input, play);
    save();
  },
});

/** Figures, tracks, rolls and upkeep that the GM makes up, for one animal or as a template for a kind. */
export const custom = kit.module({
  id: "custom",
  version: 1,
  standsApart: () => true,
  rulings,
  catalogs: [templates],
  secrets: {
    [FIGURES[0]]: {
      label: "Its own figures and rolls",
      hides: ["custom.hp", "custom.figures", "custom.rolls"],
      revealedAtFirst: true,
    },
    [TRACKS[0]]: { label: "Its tracks", hides: ["custom.tracks.*.value", "custom.driftedOn"], revealedAtFirst: true },
  },
  health: { label: "Hit points", public: FIGURES },
  supplies: ({ rulings: prices }) => [
    { name: "food", unit: "ration", price: prices.foodRation, weight: 1 },
    { name: "fodder", unit: "ration", price: prices.fodderRation, weight: 10, grazed: true },
    { name: "water", unit: "ration", price: prices.waterRation, weight: 8 },
  ],

  animal: {
    schema: animalPart,
    add: addAnimal,
    edit: editAnimal,
    sheet: animalSheet,
    rolls: leadingRolls,
    figures,
    upkeep,
    due: drift,
  },
  handler: {
    schema: handlerPart,
    add: addHandler,
    edit: editHandler,
    line: ({ custom: own }) =>
      own.figures
        .slice(0, 3)
        .map(({ name, value }) => `${name} ${value}`)
        .join(" · "),
    sheet: handlerSheet,
  },

  actions: [makeRoll, moveTrack, setFigure, setTrack, setRoll, setUpkeep, applyTemplate, saveTemplate],
  wraps: { [templates.action.name]: checkedTemplate },
  formats: {
    reader: {
      catalog: templates,
      sources: "as text: an old-school stat line, or a 3.5 or Pathfinder stat block. Each becomes a template.",
      load: async () => (await import("./formats/read.ts")).reader,
      print: async (entry) => printed(entry as Template),
    },
  },
  reference: () => [
    referenceCard("Your own figures", [
      "An animal needs only a name. On its card, add figures, tracks, rolls and upkeep, and save them as a template for its kind.",
      "A roll can use a figure or a track by name: d20 + Str, 2d6 for Morale or less, (Charm + 2)d6. The animal's counts, or else its handler's; \"handler's Will\" is always the handler's. Fractions round down.",
      "The card shows AC and Speed at its top. Journeys use Size, Carries and Pace; aging uses Lifespan; a sale uses Price.",
    ]),
  ],
});
