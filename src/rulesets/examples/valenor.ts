import type { Example } from "../../kit.ts";
import { act, advance } from "./steps.ts";

/** Ends on day 15, with a dire wolf half won and a horse on a course. */
export const example: Example = {
  name: "Salt Marsh",
  script: () => [
    act("income", { amount: 185, what: "The party's savings" }),
    act("add-handler", { name: "Mira", bonus: 7, level: 5 }),
    act("add-handler", { name: "Tobin", bonus: 4, nature: true, level: 4 }),
    act("add-animal", { name: "Ash", creature: "Dire Wolf", gmNote: "Her old pack still ranges the northern dunes." }),
    act("add-animal", {
      name: "Biscuit",
      creature: "Mastiff",
      owner: "Tobin",
      pet: true,
      tricks: "Non-aggression, Stay:sit, Heel, Attack",
    }),
    act("add-animal", { name: "Juniper", creature: "Riding Horse", pet: true, tricks: "Non-aggression, Ride" }),
    act("add-animal", { name: "Needle", creature: "Blood Hawk", place: "Own property" }),
    act("add-animal", { name: "Old Grim", creature: "Brown Bear" }),
    act("conceal", { animal: "Old Grim", secret: "figures" }),
    act("tame", { animal: "Ash", handler: "Mira", tricks: "Non-aggression" }),
    act("tame", { animal: "Needle", handler: "Tobin", tricks: "Hunt" }),
    advance("5d", "14,16,5"),
    advance("5d", "4,12,15"),
    act("move", { animal: "Needle", place: "With the party" }),
    advance("3d", ""),
    act("train", { animal: "Juniper", handler: "Tobin", tricks: "Stay" }),
    advance("2d", "6,15,17,3,9"),
  ],
};
