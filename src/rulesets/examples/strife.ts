import type { Example, Submission } from "../../kit.ts";
import { act, advance } from "./steps.ts";

export const example: Example = {
  name: "Thornwall Keep",
  script: (): Submission[] => [
    act("income", { amount: 180, what: "Bounty on the marsh raiders" }),
    act("add-handler", { name: "Bran", strength: 11, stamina: 12, resolve: 9, charm: 13, intellect: 8 }),
    act("add-handler", { name: "Isolde", strength: 7, resolve: 14, intellect: 12, wisdom: 13, rank: 2 }),
    ...["Rook", "Wren", "Moss", "Tansy"].map((name) =>
      act("add-animal", {
        name,
        species: "hunting dog",
        owner: "Bran",
        trained: "Hunting",
        control: "affection",
        keep: 0.1,
      }),
    ),
    act("add-animal", { name: "Needle", species: "hawk", owner: "Isolde", trained: "Hunting", control: "cunning" }),
    act("add-animal", { name: "Juniper", species: "horse", owner: "Isolde", price: 45, keep: 0.5 }),
    act("break", { animal: "Juniper", method: "will" }),
    advance("1d", "7,4,9,11"),
    act("train", { animal: "Juniper", method: "will", set: "Riding" }),
    advance("8d 9h", "8,6"),
    act("add-animal", {
      name: "Old Grim",
      species: "bear",
      penned: true,
      gmNote: "The raiders' dancing bear. It knows their chief's whistle.",
    }),
    act("tame", { animal: "Old Grim", handler: "Bran", method: "dominance" }),
    advance("2h", "9,4,6,5"),
  ],
};
