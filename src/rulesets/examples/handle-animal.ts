import type { Example } from "../../kit.ts";
import { act, advance } from "./steps.ts";

/** Ends on day 2, with a wolf at its lessons. */
export const example: Example = {
  name: "The Ranger's Lodge",
  script: () => [
    act("income", { amount: 150, what: "The party's savings" }),
    act("add-handler", { name: "Rowan", bonus: 4 }),
    act("add-handler", { name: "Bertil", bonus: 1, untrained: true }),
    act("house-template", {
      name: "Wolf",
      hp: 13,
      figures: "AC:14, Speed:50 ft., Hit dice:2, Size:Medium, Type:Animal, Int:2, Senses:Scent",
      rolls: [
        { name: "Bite", roll: "d20+3", damage: "1d6+1", note: "Plus trip" },
        { name: "Fortitude", roll: "d20+5" },
        { name: "Reflex", roll: "d20+5" },
        { name: "Will", roll: "d20+1" },
      ],
    }),
    act("add-animal", {
      name: "Sorrel",
      template: "Wolf",
      owner: "Rowan",
      companion: true,
      tricks: "Attack, Come, Down",
    }),
    act("bonus-trick", { animal: "Sorrel", trick: "Track" }),
    act("add-animal", {
      name: "Tansy",
      kind: "Heavy horse",
      owner: "Bertil",
      hp: 19,
      int: 2,
      purpose: "Riding",
      figures: "AC:13, Speed:50 ft., Size:Large, Carries:600 lb",
      rolls: [{ name: "Hoof", roll: "d20-1", damage: "1d6+1" }],
      upkeep: "Feed:0.05",
    }),
    act("add-animal", {
      name: "Burr",
      template: "Wolf",
      kind: "Wolf cub",
      hp: 4,
      wild: true,
      gmNote: "His dam still lives.",
    }),
    act("train", { animal: "Sorrel", trick: "Guard" }),
    advance("2d"),
  ],
};
