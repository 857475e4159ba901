import { type Command, doing } from "../../src/campaign/contract/commands.ts";
import type { Game } from "../support/game.ts";
import type { Fixtures } from "../support/laws.ts";
import { lawSuite } from "../support/laws.ts";
import { EXAMPLES, fifth, loadRuleset, valenor } from "../support/rulesets.ts";

const scout = { name: "Scout", creature: "wolf", pet: true, owner: "Mira" };

const moves: Command[] = [
  doing("add-animal", { creature: "ape" }),
  doing("add-animal", { name: "Blank" }),
  doing("add-animal", { kind: "Bison", size: "large", hitDice: 2, cr: 1, int: 3, wis: 10, cha: 5 }),
  doing("buy-supplies", { supply: "meat", quantity: 30 }),
  doing("rule", { name: "taming-successes", value: "ten" }),
  doing("rule", { name: "taming-successes", value: "hit-dice" }),
  doing("rule", { name: "most-failures", value: 2 }),
  doing("rule", { name: "feed-idle-pets", value: "on" }),
  doing("suffer", { animal: "Scout" }),
  doing("transfer", { animal: "Scout", to: "nobody" }),
  doing("hurt", { animal: "Scout", points: 6 }),
  doing("hunt", { animal: "Scout" }),
  doing("deliver", { animal: "Scout", stays: true }),
  doing("perform", { animal: "Scout", helped: true }),
];

/** Whether it knows the trick in time, once the clock has run. */
const within = (days: number, animal: string, trick: string) => (game: Game, seed: number) => {
  game.advance(`${days}d`, { seed });
  if (game.record(animal).valenor.tricks.some((lesson: any) => lesson.trick === trick)) return "ready";
  while (game.record(animal).projects[0]?.kind === "taming") game.advance("next", { seed });
  return game.sheet(animal).status === "hostile" ? "hostile" : "late";
};

const shared = {
  moves,
  standingRolls: ["hunt"],
  timely: ["daysToCheck"],
  // Of a wild animal, it is about the course that would follow its taming.
  notForetold: (question: string, { bonds, owner, valenor }: any) =>
    question === "train" && (bonds[owner]?.attitude ?? (valenor.partyPet && "friendly")) !== "friendly",
} satisfies Partial<Fixtures>;

const addScout = { command: doing("add-animal", { ...scout, tricks: "stay, deliver:Mill road:2, hunt, perform:bow" }) };

const onTheExample: Fixtures = {
  ...shared,
  opening: [...EXAMPLES.valenor!.script(), addScout],
  secretChanges: [
    doing("set", { animal: "Old Grim", int: 5, hitDice: 9, cr: 3 }),
    doing("mark-reared", { animal: "Old Grim" }),
    doing("set-gm-note", { animal: "Ash", text: "A druid's spy." }),
  ],
  plans: [
    { question: "tricks", input: { animal: "Ash", want: "heel", within: 30 }, playOut: within(30, "Ash", "Heel") },
    // Mira must first finish with Ash.
    { question: "tricks", input: { animal: "Scout", want: "heel", within: 17 }, playOut: within(17, "Scout", "Heel") },
  ],
};

lawSuite(valenor, onTheExample);
lawSuite(await loadRuleset("valenor", ["aging", "journeys"]), { ...onTheExample, plans: [] });

lawSuite(fifth, {
  ...shared,
  opening: [
    ...EXAMPLES["5e"]!.script(),
    ...[
      doing("use-rules", { add: "valenor" }),
      doing("add-handler", { name: "Mira", bonus: 7 }),
      doing("add-animal", { name: "Ash", creature: "dire wolf" }),
      doing("conceal", { animal: "Ash", secret: "progress" }),
      doing("tame", { animal: "Ash", handler: "Mira" }),
    ].map((command) => ({ command })),
    addScout,
  ],
  secretChanges: [
    doing("set", { animal: "Dusk", int: 5, cr: 3 }),
    doing("set", { animal: "Ash", successes: 1, failures: 2 }),
  ],
});
