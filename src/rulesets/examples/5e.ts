import type { Example } from "../../kit.ts";
import { act } from "./steps.ts";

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
    act("income", { amount: 120, what: "The party's savings" }),
    act("add-handler", { name: "Kestrel", level: 5, wisMod: 3 }),
    act("add-handler", { name: "Odo", level: 4 }),
    act("house-creature", RIDGE_HOUND),
    act("add-animal", { name: "Fen", creature: "Wolf", owner: "Kestrel", age: 3 }),
    act("add-animal", { name: "Bramble", creature: "Ridge Hound", owner: "Kestrel", age: 4 }),
    act("add-animal", { name: "Quill", creature: "Owl", owner: "Odo", bound: "familiar" }),
    act("add-animal", { name: "Old Grim", creature: "Brown Bear", owner: "party", age: 14 }),
    act("add-animal", { name: "Clover", creature: "Riding Horse", owner: "Odo", age: 7, place: "Pasture" }),
    act("add-animal", { name: "Grit", creature: "Mule", owner: "party", age: 12 }),
    act("add-animal", { name: "Dusk", creature: "Panther", gmNote: "She has followed the party since the ford." }),
    act("conceal", { animal: "Dusk", secret: "figures" }),
    act("attack", { animal: "Bramble", against: 13 }, "14,4"),
    act("attack", { animal: "Old Grim", with: "Bite", against: 13 }, "20,6,3"),
    act("hurt", { animal: "Fen", points: 4, type: "piercing", how: "a goblin's arrow" }),
    act("hurt", { animal: "Bramble", points: 9, type: "poison", how: "a spider's bite" }),
    act("save", { animal: "Bramble", ability: "con", dc: 11 }, "6"),
    act("add-condition", { animal: "Bramble", condition: "Poisoned", lasts: "2 rounds" }),
    act("heal", { animal: "Old Grim", points: 5, temporary: true }),
  ],
};
