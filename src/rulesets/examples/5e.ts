import { doing, type Example } from "../../kit.ts";

/** A companion of our own making, whose figures follow its owner. */
const RIDGE_HOUND = {
  name: "Ridge Hound",
  size: "medium",
  type: "beast",
  languages: "none",
  diet: "meat",
  acFormula: "12 + PB",
  hpFormula: "6 + 4 × level",
  hitDiceFormula: "level",
  speeds: "walk:40",
  ...{ str: 14, dex: 15, con: 13, int: 5, wis: 14, cha: 8 },
  skills: [{ skill: "perception", bonus: 2, bonusFormula: "2 + PB" }],
  traits: [{ name: "Keen Smell", text: "It has advantage on Perception checks that go by scent." }],
  attacks: [
    {
      name: "Bite",
      bonusFormula: "spell attack",
      damage: "1d6+2+PB",
      damageType: "piercing",
      saveDcFormula: "spell DC",
      saveAbility: "str",
      condition: "prone",
    },
  ],
};

/** Ends just after an ambush, with its marks still on the animals. */
export const example: Example = {
  name: "The North Road",
  script: () => [
    ...[
      doing("income", { amount: 120, what: "The party's savings" }),
      doing("add-handler", { name: "Kestrel", level: 5, wisMod: 3 }),
      doing("add-handler", { name: "Odo", level: 4 }),
      doing("house-creature", RIDGE_HOUND),
      doing("add-animal", { name: "Fen", creature: "Wolf", owner: "Kestrel", age: 3 }),
      doing("add-animal", { name: "Bramble", creature: "Ridge Hound", owner: "Kestrel", age: 4 }),
      doing("add-animal", { name: "Quill", creature: "Owl", owner: "Odo", bound: "familiar" }),
      doing("add-animal", { name: "Old Grim", creature: "Brown Bear", owner: "party", age: 14 }),
      doing("add-animal", { name: "Clover", creature: "Riding Horse", owner: "Odo", age: 7, place: "Pasture" }),
      doing("add-animal", { name: "Grit", creature: "Mule", owner: "party", age: 12 }),
      doing("add-animal", { name: "Dusk", creature: "Panther", gmNote: "She has followed the party since the ford." }),
      doing("conceal", { animal: "Dusk", secret: "figures" }),
    ].map((command) => ({ command })),
    { command: doing("attack", { animal: "Bramble", against: 13 }), dice: "14,4" },
    { command: doing("attack", { animal: "Old Grim", with: "Bite", against: 13 }), dice: "20,6,3" },
    { command: doing("hurt", { animal: "Fen", points: 4, type: "piercing", how: "a goblin's arrow" }) },
    { command: doing("hurt", { animal: "Bramble", points: 9, type: "poison", how: "a spider's bite" }) },
    { command: doing("save", { animal: "Bramble", ability: "con", dc: 11 }), dice: "6" },
    { command: doing("add-condition", { animal: "Bramble", condition: "Poisoned", lasts: "2 rounds" }) },
    { command: doing("heal", { animal: "Old Grim", points: 5, temporary: true }) },
  ],
};
