import { match, ok } from "node:assert";
import { ask } from "../campaign/ask.ts";
import { VERBS, type Verb } from "../campaign/contract/question.ts";
import type { Ruleset } from "../campaign/contract/ruleset.ts";
import type { RawInput } from "../campaign/state/records.ts";
import { type Law, type LawContext, same } from "./context.ts";

const TRIALS = 20_000;

function near(actual: number, expected: number, slack: number, what: string): void {
  ok(Math.abs(actual - expected) < slack, `${what} is ${actual}, and should be within ${slack} of ${expected}.`);
}

function checkExample(ruleset: Ruleset, verb: Verb, name: string, example: RawInput): void {
  const exact = ask(ruleset, verb, name, example);
  match(exact.summary, /\.$/);
  const chances = Object.entries(exact.outcomes ?? {});
  const total = chances.reduce((sum, [, chance]) => sum + chance, 0);
  if (chances.length > 0) near(total, 1, 5e-10, "The sum of the chances");
  if (verb !== "odds") return;

  const played = ask(ruleset, verb, name, { ...example, simulate: TRIALS });
  same([exact.method, played.method], ["exact", "simulated"]);
  for (const [outcome, chance] of chances) {
    const slack = 5 * Math.sqrt(Math.abs(chance * (1 - chance)) / TRIALS) + 1e-4;
    near(played.outcomes?.[outcome] ?? 0, chance, slack, `In play, "${outcome}"`);
  }
  for (const [value, { mean, distribution }] of Object.entries(exact.values ?? {})) {
    const variance = Object.entries(distribution).reduce((sum, [at, chance]) => sum + chance * (+at - mean) ** 2, 0);
    const slack = 6 * Math.sqrt(variance / TRIALS) + Math.abs(mean) * 1e-3 + 1e-9;
    near(played.values?.[value]?.mean ?? Number.NaN, mean, slack, `In play, the mean of "${value}"`);
  }
}

export function solverLaws({ ruleset }: LawContext): Law[] {
  return VERBS.flatMap((verb) =>
    Object.entries(ruleset.questions[verb]).map(([name, { example }]) => ({
      name: `odds sum to 1 and agree with seeded play: ${verb} ${name}`,
      check: () => checkExample(ruleset, verb, name, example),
    })),
  );
}
