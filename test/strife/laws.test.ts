import { describe } from "vitest";
import { type Command, type DoCommand, doing } from "../../src/campaign/contract/commands.ts";
import type { Game } from "../support/game.ts";
import { lawSuite } from "../support/laws.ts";
import { fifth, loadRuleset, strife } from "../support/rulesets.ts";

const mix = await loadRuleset("5e", ["strife"]);

const TIMELY = ["hurt", "lockedOut"];

lawSuite(strife, {
  secretChanges: [
    doing("set", { animal: "Old Grim", methods: "cunning" }),
    doing("set", { animal: "Old Grim", resolve: 40 }),
    doing("set", { animal: "Old Grim", intellect: 9, temper: "flee", untameable: true }),
    doing("set", { animal: "Juniper", methods: "force", intellect: 8 }),
    doing("set", { animal: "Rook", methods: "force", resolve: 2 }),
    doing("set-gm-note", { animal: "Needle", text: "A spy's bird." }),
    doing("add-animal", { name: "Lurker", species: "warg", hidden: true }),
    doing("add-animal", { name: "Ghost", species: "hunting dog", owner: "Bran", control: "affection", hidden: true }),
  ],
  moves: [
    doing("add-animal", { species: "warg" }),
    doing("add-animal", { species: "fey stag" }),
    doing("add-animal", { species: "horse", owner: "party", trained: "Riding" }),
    doing("surroundings", { animal: "Rook" }),
    doing("transfer", { animal: "Moss", to: "Isolde" }),
    doing("call-control", { handler: "Bran" }),
    doing("advantage", { handler: "Bran", label: "Exhaustion", value: -3 }),
    doing("rule", { name: "trainer-ranks", value: "full" }),
    doing("rule", { name: "blind-methods", value: "off" }),
  ],
  timely: TIMELY,
});

const step = (action: string, input: Record<string, unknown> = {}) => ({ command: doing(action, input) });
const DOG = { owner: "Bran", trained: "Hunting" };

/** Late in the evening, so that a first attempt may run past midnight. */
const EVENING = { command: { type: "advance", span: "21h 30min" } } as const;

const plans = [
  {
    question: "tame",
    input: { animal: "Fang", within: 3 },
    playOut(game: Game, seed: number) {
      game.advance("2d 2h 29min", { seed, through: true });
      return game.record("Fang").strife.tamed ? "ready" : "late";
    },
  },
  {
    question: "control",
    input: { handler: "Bran" },
    playOut(game: Game, seed: number) {
      const { events } = game.do("call-control", { now: true }, { seed });
      return events.some(({ badge }) => badge === "lost") ? "lost" : "held";
    },
  },
];

const FIGURES = { threat: 1, resolve: 6, methods: "affection,force" };
const party = [
  step("add-animal", { name: "Rook", creature: "mastiff", ...FIGURES, ...DOG, control: "affection" }),
  step("add-animal", { name: "Wren", creature: "mastiff", ...FIGURES, threat: 5, ...DOG }),
  step("add-animal", { name: "Fang", creature: "dire wolf", threat: 2, resolve: 8, methods: "force" }),
  step("add-animal", { name: "Elk", creature: "elk" }),
];
const BRAN = { strength: 11, charm: 9, rank: 2 };
const mixed = {
  secretChanges: [
    doing("set", { animal: "Fang", methods: "cunning", resolve: 3 }),
    doing("set", { animal: "Wren", methods: "will", intellect: 9 }),
  ],
  moves: [
    doing("hurt", { animal: "Rook", points: 2 }),
    doing("hurt", { animal: "Fang", points: 40 }),
    doing("heal", { animal: "Fang" }),
    doing("add-animal", { creature: "wolf", ...FIGURES }),
    doing("surroundings", { animal: "Rook" }),
  ],
  timely: TIMELY,
  plans,
};

/** The GM may give a roll at any time, and a second may be owed. Changing hands gives none. */
function dodges({ action, input: { handler, method } }: DoCommand, game: Game): Command[][] {
  const animals = game.world().animals();
  if (action !== "control-roll" || animals.some(({ strife }: any) => strife.owed)) return [];
  const animal = animals.filter(({ strife }: any) => strife.control).map(({ name }) => name);
  const takenAgain = doing("take-control", { animal, handler, method });
  return [
    [],
    [doing("transfer", { animal, to: "nobody" }), doing("transfer", { animal, to: handler }), takenAgain],
    [doing("sell", { animal, price: 1 }), doing("bring-back", { animal }), takenAgain],
  ];
}

describe("fifth edition with these rules from the start", () =>
  lawSuite(mix, {
    ...mixed,
    opening: [step("add-handler", { name: "Bran", ...BRAN }), ...party, EVENING],
  }));

describe("fifth edition with these rules switched on later", () =>
  lawSuite(fifth, {
    ...mixed,
    standingRolls: ["control-affection"],
    dodges,
    opening: [
      step("add-handler", { name: "Bran" }),
      step("add-animal", { name: "Mule", creature: "mule", owner: "Bran" }),
      step("use-rules", { add: "strife" }),
      step("set-handler", { handler: "Bran", ...BRAN }),
      ...party,
      EVENING,
      step("call-control"),
    ],
  }));
