import { doing } from "../../src/campaign/contract/commands.ts";
import { lawSuite } from "../support/laws.ts";
import { shadowrun } from "../support/rulesets.ts";

lawSuite(shadowrun, {
  secretChanges: [
    doing("set", { animal: "Bolt", sharedSlots: 2 }),
    doing("set", { animal: "Static", reactionSlots: 0, trickSlots: 1 }),
    doing("set", { animal: "Bolt", courseDays: 56, learns: false }),
    doing("set", { animal: "Jinx", courseDays: 9, learns: true }),
    doing("set-gm-note", { animal: "Bolt", text: "Chipped by a corporation." }),
  ],
  moves: [
    doing("add-animal", { species: "horse", owner: "party" }),
    doing("add-animal", { species: "ape", abilities: "stay, lookout, sit:play dead, retrieve:food, weapon use:club" }),
    doing("rule", { name: "slot-rounding", value: "down" }),
    doing("rule", { name: "attack-test", value: "target-4" }),
    doing("heal", { animal: "Bolt" }),
    doing("wound", { animal: "Jinx", level: "light" }),
    doing("abandon", { animal: "Bolt" }),
    doing("train", { animal: "Cinder", ability: "stay" }),
  ],
  standingRolls: ["weeks", "training"],
  timely: ["daysWorked"],
  // Asked of an animal that is on a course, it answers for the next one.
  notForetold: (question, { projects }) => question === "train" && projects.length > 0,
  plans: [
    {
      question: "curriculum",
      input: { animal: "Jinx", want: "stay, speak", within: 40 },
      playOut(game, seed) {
        game.advance("40d", { seed });
        const inTime = game.record("Jinx").projects.length === 0;
        game.advance("60d", { seed });
        const failed = game.record("Jinx").shadowrun.never.some(({ ability }: any) => ability !== "Complex Chore");
        return failed ? "never" : inTime ? "ready" : "late";
      },
    },
  ],
});
