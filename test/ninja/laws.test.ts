import { doing } from "../../src/campaign/contract/commands.ts";
import { lawSuite } from "../support/laws.ts";
import { ninja } from "../support/rulesets.ts";

lawSuite(ninja, {
  secretChanges: [
    doing("set", { animal: "Hayate", obedience: 14 }),
    doing("set", { animal: "Temple cat", health: 99, stamina: 9, stealth: 40, obedience: 1 }),
    doing("set-gm-note", { animal: "Kuro", text: "A spy's dog." }),
  ],
  moves: [
    doing("add-animal", { species: "Wolf", owner: "party" }),
    doing("claim", { animal: "Temple cat", handler: "Jiro", price: 3 }),
    doing("train", { animal: "Saru", turns: 3 }),
    doing("fall", { animal: "Hayate", feet: 4 }),
    doing("falling-object", { handler: "Jiro", feet: 9, weight: 55 }),
    doing("heal", { animal: "Hayate", health: "1d4" }),
    doing("transfer", { animal: "Kuro", to: "Kaede" }),
    doing("rule", { name: "stamina-refills", value: "day" }),
  ],
  // The question supposes that a stray has been claimed.
  notForetold: (_, { owner }) => !owner,
  plans: [
    {
      question: "train",
      input: { animal: "Hayate", within: 2 },
      playOut: (game, seed) => {
        // Adopting it has already thrown the dice.
        game.undo();
        game.do("train", { animal: "Hayate", turns: 2 }, { seed });
        return game.sheet("Hayate").status === "trained" ? "ready" : "late";
      },
    },
  ],
});
