import { doing } from "../../src/campaign/contract/commands.ts";
import { pigeons } from "../../src/rulesets/pigeons/index.ts";
import { lawSuite } from "../support/laws.ts";

lawSuite(pigeons, {
  secretChanges: [
    doing("set", { animal: "Slate", instinct: -3 }),
    doing("set-gm-note", { animal: "Ember", text: "A spy's bird." }),
  ],
  moves: [doing("add-animal", { owner: "Wren" }), doing("buy-supplies", { supply: "seed", quantity: "7.5" })],
});
