import { doing } from "../../src/campaign/contract/commands.ts";
import { lawSuite } from "../support/laws.ts";
import { loadRuleset } from "../support/rulesets.ts";

const step = (action: string, input: Record<string, unknown>) => ({ command: doing(action, input) });

const CLOCKS = [
  { name: "Duel of wills", roll: "d12 + 2", test: "opposed", target: "d12", successes: 2, failures: 2, repeats: true },
  { name: "Drill", roll: "3d6", test: "pool", target: 5, successes: 4, failures: 2, hours: 8, cost: 1, per: "check" },
  { name: "Calm", roll: "d6", test: "at-most", target: 4, successes: 3, failing: "setback", period: 5, unit: "hours" },
  { name: "Habit", roll: "d6", target: 3, successes: 3, failures: 2, failing: "restart", cost: 2, repeats: true },
];

lawSuite(await loadRuleset("any"), {
  secretChanges: [doing("set-gm-note", { animal: "Pip", text: "A prince, once." })],
  moves: [
    ...CLOCKS.map((clock) => doing("house-clock", clock)),
    doing("add-animal", { template: "Fox", owner: "Ilse" }),
    doing("hurt", { animal: "Ember", points: 5 }),
  ],
});

lawSuite(await loadRuleset("5e", ["custom", "clocks", "aging", "journeys"]), {
  opening: [
    step("add-handler", { name: "Mira", figures: "Handling:3" }),
    ...CLOCKS.map((clock) => step("house-clock", clock)),
    step("house-clock", {
      name: "Taming",
      roll: "d20 + Handling",
      target: "8 + Wis / 2",
      successes: "Hit dice",
      failures: 3,
    }),
    step("add-animal", { name: "Dusk", creature: "Panther", figures: "Nerve:4", tracks: "Trust:1:5:1" }),
    step("set-roll", { animal: "Dusk", name: "Nerve", roll: "2d6", test: "at-most", target: "Nerve + Trust" }),
    step("start-clock", { animal: "Dusk", clock: "Taming" }),
    step("conceal", { animal: "Dusk", secret: "everything" }),
    step("add-animal", { name: "Shade", creature: "Wolf", owner: "Mira" }),
    step("start-clock", { animal: "Shade", clock: "Taming" }),
    step("conceal", { animal: "Shade", secret: "figures" }),
    step("add-animal", { name: "Fen", creature: "Wolf", owner: "Mira", rolls: "Howl:2d6:at-least:7" }),
  ],
  secretChanges: [
    doing("set", { animal: "Dusk", clockSuccesses: 2, clockFailures: 1 }),
    doing("set-figure", { animal: "Dusk", name: "Nerve", value: 9 }),
    doing("set-roll", { animal: "Dusk", name: "Pounce", damage: "2d6" }),
    doing("move-track", { animal: "Dusk", track: "Trust", by: 4 }),
    doing("set", { animal: "Shade", wis: 20, hitDice: 7 }),
  ],
});
