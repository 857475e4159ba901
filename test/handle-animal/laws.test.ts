import { doing } from "../../src/campaign/contract/commands.ts";
import { type Fixtures, lawSuite } from "../support/laws.ts";
import { loadRuleset } from "../support/rulesets.ts";

const step = (action: string, input: Record<string, unknown>) => ({ command: doing(action, input) });

const plan = { animal: "Tansy", handler: "Rowan", want: "Attack, Guard, Down", within: 30 };
const plans: Fixtures["plans"] = [
  {
    question: "tricks",
    input: plan,
    playOut(game, seed) {
      game.advance("30d", { seed, through: true });
      return game.world().animals(({ name, projects }) => name === "Tansy" && projects.length > 0)[0]
        ? "late"
        : "ready";
    },
  },
];

lawSuite(await loadRuleset("handle-animal"), {
  secretChanges: [doing("set-gm-note", { animal: "Burr", text: "A winter wolf." })],
  moves: [
    doing("rear", { animal: "Burr", handler: "Rowan", days: 20 }),
    doing("hurt", { animal: "Sorrel", points: 2 }),
  ],
  plans,
});

lawSuite(await loadRuleset("5e", ["handle-animal", "aging", "journeys"]), {
  opening: [
    step("add-handler", { name: "Rowan", bonus: 6 }),
    step("add-animal", { name: "Dusk", creature: "Panther", tricks: "Come" }),
    step("conceal", { animal: "Dusk", secret: "figures" }),
    step("add-animal", { name: "Fen", creature: "Wolf", owner: "Rowan", companion: true, tricks: "Heel" }),
  ],
  secretChanges: [doing("set", { animal: "Dusk", int: 1, hitDice: 9 })],
  moves: ["Stay", "Down", "Seek"].map((trick) => doing("train", { animal: "Fen", trick, again: true })),
});
