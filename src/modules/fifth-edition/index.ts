import { creatures } from "./bestiary.ts";
import { figureFields } from "./creature.ts";
import { addAnimal, addHandler, editAnimal, editHandler } from "./editing.ts";
import { rationsOf, setDiet } from "./feeding.ts";
import { capacityOf, figuresLine, hasKeenSmell } from "./figures.ts";
import { formats } from "./formats/index.ts";
import { reference } from "./reference.ts";
import { statBlockCard, statBlockOf } from "./sheet.ts";
import { animalPart, FIGURES, handlerPart, kit, rulings } from "./state.ts";

/** Miles a day at a normal pace, whatever the traveller's speed. */
const PACE = 24;

/** Anyone can see how large it is, and what it is fed. */
const SECRET_FIGURES = Object.keys(figureFields).filter((key) => key !== "size" && key !== "diet");

export const fifthEdition = kit.module({
  id: "fifth-edition",
  version: 1,
  credit: "Creatures and their rules are from the SRD 5.1.",
  rulings,
  catalogs: [creatures],
  secrets: {
    figures: {
      label: "Its figures",
      hides: SECRET_FIGURES.map((key) => `fifthEdition.creature.${key}`),
      revealedAtFirst: true,
    },
  },
  health: { label: "Hit points", public: FIGURES },
  supplies: ({ rulings }) => [
    { name: "hay", unit: "lb", price: rulings.hayPrice, grazed: true },
    { name: "meat", unit: "lb", price: rulings.meatPrice },
    { name: "water", unit: "gallon", price: rulings.waterPrice },
  ],

  animal: {
    schema: animalPart,
    add: addAnimal,
    edit: editAnimal,
    line(animal, world) {
      const { creature } = animal.fifthEdition;
      return figuresLine(world.sees(animal, "figures") ? creature : { size: creature.size });
    },
    sheet: (animal, world) => [statBlockCard(statBlockOf(animal, world))],
    figures: {
      statBlock: ({ fifthEdition }) => ({ creature: fifthEdition.creature, notes: [] }),
      health: ({ fifthEdition }) => fifthEdition.creature.hp,
      creatureType: ({ fifthEdition }) => fifthEdition.creature.type,
      size: ({ fifthEdition }) => fifthEdition.creature.size,
      keenSmell: ({ fifthEdition }) => hasKeenSmell(fifthEdition.creature),
      capacity: ({ fifthEdition }) => capacityOf(fifthEdition.creature),
      pace: () => PACE,
      rations: ({ fifthEdition: own }, world) => own.creature.size && own.creature.diet && rationsOf(own, world),
    },
  },

  handler: {
    schema: handlerPart,
    add: addHandler,
    edit: editHandler,
    line: ({ fifthEdition }) => `Level ${fifthEdition.level}`,
    figures: { pace: () => PACE },
  },

  actions: [setDiet],
  reference,
  formats,
});
