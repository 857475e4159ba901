import { doing, type Example } from "menagerie-rpg/kit";

export const example: Example = {
  name: "The Loft",
  script: () => [
    { command: doing("add-handler", { name: "Wren", skill: 2 }) },
    { command: doing("add-animal", { name: "Slate", owner: "Wren", instinct: 1 }) },
    { command: doing("add-animal", { name: "Ember", owner: "Wren" }), dice: "1" },
    { command: doing("buy-supplies", { supply: "seed", quantity: 21 }) },
    { command: doing("train", { animal: "Slate" }) },
    { command: { type: "advance", span: "2d" }, dice: "4,5,1,2" },
  ],
};
