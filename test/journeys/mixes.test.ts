import { describe, expect, test } from "vitest";
import { doing } from "../../src/campaign/contract/commands.ts";
import type { Ruleset } from "../../src/campaign/contract/ruleset.ts";
import { withNames } from "../../src/campaign/play/lookup.ts";
import { Game } from "../support/game.ts";
import { lawSuite } from "../support/laws.ts";
import { EXAMPLES, fifth, loadRuleset, ninja, shadowrun, strife, valenor } from "../support/rulesets.ts";

const BOTH = ["aging", "journeys"];

/** For each ruleset: a secret of its example's that a journey or a birthday might give away, and figures that time changes. */
const MIXES = [
  { ruleset: fifth, secret: { animal: "Dusk", str: 20 }, timely: [] },
  { ruleset: valenor, secret: { animal: "Old Grim", str: 20 }, timely: ["daysToCheck"] },
  { ruleset: ninja, secret: { animal: "Temple cat", health: 99 }, timely: [] },
  { ruleset: shadowrun, secret: { animal: "Bolt", sharedSlots: 2 }, timely: ["daysWorked"] },
  { ruleset: strife, secret: { animal: "Old Grim", resolve: 40 }, timely: ["hurt", "lockedOut"] },
];

/** Fifth edition shows a chance only on a dying animal's button. These are in town, so that the party can march. */
const DYING = [
  doing("rule", { name: "nights-heal", value: "off" }),
  doing("add-animal", { name: "Hound", creature: "mastiff", owner: "Odo", count: 2, place: "Stables" }),
  doing("hurt", { animal: "Hound", points: 5 }),
];

/** What adds an animal like the last of the example's. */
function addingOf(ruleset: Ruleset) {
  const game = Game.example(ruleset);
  const adding: any = game.campaign.steps.findLast(({ command }: any) => command.action === "add-animal")!.command;
  return { ...withNames(adding.input, game.world()), count: 1 };
}

for (const { ruleset, secret, timely } of MIXES) {
  const [first, second] = Game.example(ruleset)
    .query("roster")
    .animals.map(({ name }) => name);
  lawSuite(ruleset, {
    opening: [
      ...EXAMPLES[ruleset.id]!.script(),
      ...[
        doing("use-rules", { add: BOTH }),
        doing("set", { animal: first, age: 40, birthdayIn: 3 }),
        doing("set-lifespan", { animal: first, years: 8 }),
        doing("set", { animal: second, age: 70, birthdayIn: 9 }),
        doing("plan-journey", { days: 6, cargo: 5 }),
        ...(ruleset === fifth ? DYING : []),
      ].map((command) => ({ command })),
    ],
    secretChanges: [doing("set", secret), doing("set-gm-note", { animal: first, text: "Not what it seems." })],
    timely: ["birthdayIn", ...timely],
    // These two games' question can be about a later course than the one that the action would start.
    notForetold: (question) => question === "train" && (ruleset === shadowrun || ruleset === valenor),
    moves: [
      doing("set-out"),
      doing("set-out"),
      doing("travel"),
      doing("add-animal", { ...addingOf(ruleset), name: undefined, kind: "Stray", age: 12 }),
      doing("plan-journey", { days: 2, animals: second }),
      doing("plan-journey", { miles: 60, animals: first, grazing: 1, dry: true }),
      ...["Stables", "With the party"].map((place) => doing("move", { animal: "all", place })),
      doing("travel", { miles: 6, terrain: "forest" }),
      doing("add-item", { animal: first, item: "Rope", quantity: 3, weight: 4 }),
      doing("move-item", { animal: first, item: "Rope", quantity: 1, to: second }),
      doing("set-travel", { animal: second, pace: 12, capacity: 30 }),
    ],
  });
}

describe.each(MIXES)("switched off and on under $ruleset.id", ({ ruleset }) => {
  test("an animal added meanwhile ages and travels with the rest, and all of it can be undone", () => {
    const game = Game.example(ruleset);
    const [before, from] = [game.standing(), game.campaign.entries.length];
    game.do("use-rules", { add: BOTH });
    game.do("use-rules", { remove: BOTH });
    game.do("add-animal", { ...addingOf(ruleset), name: "Latecomer", age: 3 });
    game.do("use-rules", { add: BOTH });
    for (const action of ["set-out", "travel"]) game.do(action);
    expect(game.query("overview").journey).toMatchObject({ miles: 24 });
    game.do("end-journey");
    game.advance("1y", { through: true });
    expect(game.reopened().sheet("Latecomer").age).toBe(4);
    for (let left = game.campaign.entries.length - from; left > 0; left--) game.undo();
    expect(game.standing()).toEqual(before);
  });
});

test("a fifth-edition mule carries by its Strength, which a player learns only if it is revealed", async () => {
  const game = new Game(await loadRuleset("5e", BOTH));
  game.do("add-handler", { name: "Mira" });
  game.do("add-animal", { name: "Burdock", creature: "mule" });
  game.do("plan-journey", { days: 10, cargo: 415 });
  const page = (as?: string) => JSON.stringify(game.query("page", { id: "journey" }, as));
  expect(page()).toContain("The limit for Burdock is 420 lb, so the feed will not last today");
  game.do("conceal", { animal: "Burdock", secret: "figures" });
  expect(page("Mira")).not.toMatch(/\d lb/);
});
