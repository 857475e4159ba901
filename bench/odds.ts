import { odds } from "../src/index.ts";
import { measure, type Row } from "./measure.ts";

/** How many different inputs each question is asked with. */
const INPUTS = 24;
const WARMING_ROUNDS = 20;

interface OddsCase {
  readonly ruleset: string;
  readonly question: string;
  input(turn: number): Record<string, unknown>;
}

function pick<Item>(turn: number, ...items: Item[]): Item {
  return items[turn % items.length] as Item;
}

/** Beasts from a mastiff's hit dice to a dire wolf's, and handlers who pass a check between 45% and 70% of the time. */
function beast(turn: number): Record<string, unknown> {
  const scores = { int: 3, wis: 12, cha: 7 };
  return { ...scores, hitDice: pick(turn, 1, 2, 4, 5), cr: 1, size: "large", diet: "meat", bonus: 5 + (turn >> 2) };
}

function contest(turn: number): Record<string, unknown> {
  return { stat: 8 + (turn >> 2), resolve: 8, threat: pick(turn, 1, 2, 3, 4) };
}

/** Every `odds` question that takes more than one step, with inputs of the size that come up in play. */
const ODDS_CASES: readonly OddsCase[] = [
  { ruleset: "valenor", question: "tame", input: beast },
  { ruleset: "valenor", question: "train", input: beast },
  { ruleset: "strife", question: "tame", input: contest },
  { ruleset: "strife", question: "train", input: contest },
  {
    ruleset: "shadowrun",
    question: "train",
    input: (turn) => ({
      pool: 3 + (turn >> 2),
      target: pick(turn, 4, 5, 6, 8),
      trainability: "medium",
      ability: "fetch",
    }),
  },
  {
    ruleset: "osr",
    question: "lifespan",
    input: (turn) => ({ breed: pick(turn, "hound", "rouncey"), hp: pick(turn, 1, 12) + (turn >> 1) }),
  },
  {
    ruleset: "osr",
    question: "move",
    input: (turn) => ({ gait: pick(turn, "run", "sprint"), feet: 220 * (turn + 1) }),
  },
  {
    ruleset: "osr",
    question: "sprint",
    input: (turn) => ({ feet: 220 * (turn + 1), encumbrance: pick(turn, 5, 6, 8), load: turn % 2 }),
  },
  { ruleset: "osr", question: "fight", input: (turn) => ({ encumbrance: 4 + (turn >> 2), load: turn % 4 }) },
  {
    ruleset: "osr",
    question: "chase",
    input: (turn) => ({
      pursuer: "person",
      quarry: "person",
      pursuerGait: "sprint",
      quarryGait: pick(turn, "run", "sprint"),
      lead: pick(turn, 40, 80, 120),
      refuge: pick(turn >> 1, 120, 160, 200, 240),
    }),
  },
  { ruleset: "ninja", question: "train", input: (turn) => ({ obedience: turn + 1 }) },
];

export function oddsRows(): Row[] {
  const ask = odds as (ruleset: string, question: string, input: object) => unknown;
  const turns = Array.from({ length: INPUTS }, (_, turn) => turn);
  const warms = (turn: number): boolean => turn % 5 === 0;
  for (let round = 0; round < WARMING_ROUNDS; round++)
    for (const turn of turns.filter(warms))
      for (const { ruleset, question, input } of ODDS_CASES) ask(ruleset, question, input(turn));
  // The questions take turns, and each input is met once, as a user meets it.
  const times = turns
    .filter((turn) => !warms(turn))
    .map((turn) =>
      ODDS_CASES.map(({ ruleset, question, input }) => {
        const [given, start] = [input(turn), performance.now()];
        ask(ruleset, question, given);
        return (performance.now() - start) * 1000;
      }),
    );
  const rows = ODDS_CASES.map(({ ruleset, question }, index): Row => {
    const sorted = times.map((row) => row[index] as number).sort((a, b) => a - b);
    return { name: `odds ${ruleset} ${question}`, ours: sorted[sorted.length >> 1] as number };
  });
  const dice = ["100d6", "4d6kh3", "10d6!"].map((expression): Row => {
    const [ours] = measure([(call) => odds("dice", `${expression}+${call % 100}`)]);
    return { name: `odds dice ${expression}+N`, ours };
  });
  return [...rows, ...dice];
}
