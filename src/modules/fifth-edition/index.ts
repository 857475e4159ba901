import { onDemand, SIZES } from "../../kit.ts";
import { attack, recharge, rechargeAll } from "./actions/attack.ts";
import { check, save } from "./actions/checks.ts";
import { revived, withExhaustionByLevel, withKnownConditions } from "./actions/conditions.ts";
import { recoveryDues, rest, restParty } from "./actions/rests.ts";
import { sendAway, summon } from "./actions/summoning.ts";
import { deathSave, mended, stabilize, withDamageTypes, withTemporaryPoints, wounded } from "./actions/wounds.ts";
import { creatures } from "./bestiary.ts";
import { conditionsCard, recoveryCard, restCards, standing } from "./cards/health.ts";
import { rolls, scoresCard, skillsCard } from "./cards/rolls.ts";
import { figureFields } from "./creature.ts";
import { addAnimal, editAnimal } from "./editing.ts";
import { setDiet } from "./feeding.ts";
import { capacityOf, figuresLine, hasKeenSmell } from "./figures.ts";
import { formats } from "./formats/index.ts";
import { creatureOf, hitPointsOf, ownStatBlock, speedOf } from "./in-play.ts";
import { statBlockCards } from "./sheet.ts";
import { daysRations, feedSupply, PACE, roadReference, stablingOf, stablingRulings } from "./stabling.ts";
import { animalPart, FIGURES, kit, ownerFields, rulings } from "./state.ts";
import { EQUIPMENT, roleOf, tackReference } from "./tack.ts";

const asking = onDemand(() => import("./odds.ts"));
const rulesText = onDemand(() => import("./reference.ts"));

/** Anyone can see how large it is, and what it is fed. */
const SECRET_FIGURES = Object.keys(figureFields).filter((key) => key !== "size" && key !== "diet");

export const fifthEdition = kit.module({
  id: "fifth-edition",
  version: 1,
  standsApart: () => true,
  credit: "Creatures and their rules are from the SRD 5.1.",
  rulings: { ...rulings, ...stablingRulings },
  catalogs: [creatures],
  secrets: {
    figures: {
      label: "Its figures",
      hides: [...SECRET_FIGURES.map((key) => `fifthEdition.creature.${key}`), "fifthEdition.spent"],
      revealedAtFirst: true,
    },
  },
  health: { label: "Hit points", temporary: true, public: FIGURES },
  gear: { equipment: EQUIPMENT },
  supplies: (rules) => [
    ...feedSupply(rules),
    { name: "hay", unit: "lb", price: rules.rulings.hayPrice, grazed: true },
    { name: "meat", unit: "lb", price: rules.rulings.meatPrice },
    { name: "water", unit: "gallon", price: rules.rulings.waterPrice },
  ],

  animal: {
    schema: animalPart,
    add: addAnimal,
    edit: editAnimal,
    line(animal, world) {
      const { creature } = animal.fifthEdition;
      return figuresLine(world.sees(animal, "figures") ? creature : { size: creature.size });
    },
    standing,
    rolls,
    sheet: (animal, world) => [
      recoveryCard(animal, world),
      scoresCard(animal, world),
      conditionsCard(animal),
      skillsCard(animal, world),
      ...statBlockCards(animal, world),
    ],
    due: recoveryDues,
    hurt: wounded,
    healed: mended,
    returned: revived,
    upkeep: stablingOf,
    young: ({ fifthEdition: { creature } }) => ({
      size: creature.size && SIZES[Math.max(0, SIZES.indexOf(creature.size) - 1)],
      hp: creature.hp && Math.ceil(creature.hp / 2),
    }),
    figures: {
      statBlock: ownStatBlock,
      health: hitPointsOf,
      defence(animal, world) {
        const { ac, acFormula } = animal.fifthEdition.creature;
        const value = acFormula ? creatureOf(animal, world).ac : ac;
        return value === undefined ? undefined : { label: "AC", value };
      },
      speed: speedOf,
      creatureType: ({ fifthEdition }) => fifthEdition.creature.type,
      size: ({ fifthEdition }) => fifthEdition.creature.size,
      keenSmell: ({ fifthEdition }) => hasKeenSmell(fifthEdition.creature),
      capacity: ({ fifthEdition }) => capacityOf(fifthEdition.creature),
      pace: () => PACE,
      role: roleOf,
      rations: daysRations,
    },
  },

  handler: {
    ...kit.plainPart("fifth-edition", ownerFields),
    line: ({ fifthEdition }) => `Level ${fifthEdition.level}`,
    figures: { pace: () => PACE },
  },

  actions: [attack, check, save, rest, restParty, deathSave, stabilize, recharge, summon, sendAway, setDiet],
  wraps: {
    hurt: withDamageTypes,
    heal: withTemporaryPoints,
    "add-condition": withKnownConditions,
    "remove-condition": withExhaustionByLevel,
  },
  get questions() {
    return { odds: { attack: asking().attackOdds } };
  },
  scene: { cards: restCards, ended: rechargeAll },
  reference: (rules) => [...rulesText().reference(rules), tackReference(rules), roadReference(rules)],
  formats,
});
