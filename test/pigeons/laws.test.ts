import { doing } from "../../src/campaign/contract/commands.ts";
import { lawSuite } from "../support/laws.ts";
import { pigeons } from "../support/rulesets.ts";

lawSuite(pigeons, {
  secretChanges: [
    doing("set", { animal: "Slate", instinct: -3 }),
    doing("set-gm-note", { animal: "Ember", text: "A spy's bird." }),
  ],
  moves: [doing("add-animal", { owner: "Wren" }), doing("buy-supplies", { supply: "seed", quantity: "7.5" })],
});
