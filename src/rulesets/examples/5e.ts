import { doing, type Example } from "../../kit.ts";

export const example: Example = {
  name: "The North Road",
  script: () =>
    [
      doing("income", { amount: 120, what: "The party's savings" }),
      doing("add-handler", { name: "Kestrel", level: 5 }),
      doing("add-handler", { name: "Odo", level: 4 }),
      doing("add-animal", { name: "Fen", creature: "Wolf", owner: "Kestrel", age: 3 }),
      doing("add-animal", { name: "Clover", creature: "Riding Horse", owner: "Odo", age: 7, place: "Pasture" }),
      doing("add-animal", { name: "Grit", creature: "Mule", owner: "party", age: 12 }),
      doing("add-animal", { name: "Dusk", creature: "Panther", gmNote: "She has followed the party since the ford." }),
      doing("conceal", { animal: "Dusk", secret: "figures" }),
      doing("hurt", { animal: "Fen", points: 4 }),
    ].map((command) => ({ command })),
};
