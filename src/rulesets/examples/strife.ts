import { doing, type Example, type RawInput, type Submission } from "../../kit.ts";

const step = (action: string, input: RawInput): Submission => ({ command: doing(action, input) });

export const example: Example = {
  name: "Thornwall Keep",
  script: (): Submission[] => [
    step("income", { amount: 180, what: "Bounty on the marsh raiders" }),
    step("add-handler", { name: "Bran", strength: 11, stamina: 12, resolve: 9, charm: 13, intellect: 8 }),
    step("add-handler", { name: "Isolde", strength: 7, resolve: 14, intellect: 12, wisdom: 13, rank: 2 }),
    ...["Rook", "Wren", "Moss", "Tansy"].map((name) =>
      step("add-animal", {
        name,
        species: "hunting dog",
        owner: "Bran",
        trained: "Hunting",
        control: "affection",
        keep: 0.1,
      }),
    ),
    step("add-animal", { name: "Needle", species: "hawk", owner: "Isolde", trained: "Hunting", control: "cunning" }),
    step("add-animal", { name: "Juniper", species: "horse", owner: "Isolde", price: 45, keep: 0.5 }),
    step("break", { animal: "Juniper", method: "will" }),
    { command: { type: "advance", span: "1d" }, dice: "7,4,9,11" },
    step("train", { animal: "Juniper", method: "will", set: "Riding" }),
    { command: { type: "advance", span: "8d 9h" }, dice: "8,6" },
    step("add-animal", {
      name: "Old Grim",
      species: "bear",
      penned: true,
      gmNote: "The raiders' dancing bear. It knows their chief's whistle.",
    }),
    step("tame", { animal: "Old Grim", handler: "Bran", method: "dominance" }),
    { command: { type: "advance", span: "2h" }, dice: "9,4,6,5" },
  ],
};
