import fc from "fast-check";
import { describe, test } from "vitest";
import type { Ruleset } from "../../src/campaign/contract/ruleset.ts";
import { type Fixtures, LawContext } from "../../src/laws/context.ts";
import { lawsIn } from "../../src/laws/suite.ts";
import { EXAMPLES } from "./rulesets.ts";

export type { Fixtures };

const RUNS = Number(process.env.LAW_RUNS ?? 8);

/** Each law as a test. */
export function lawSuite(ruleset: Ruleset, fixtures: Fixtures) {
  const runs = fc.sample(fc.tuple(fc.nat(), fc.nat()), RUNS);
  describe(`the laws of every ruleset: ${ruleset.id} (${Object.keys(ruleset.mix).join(", ")})`, () => {
    for (const { name, check } of lawsIn(new LawContext(ruleset, fixtures, EXAMPLES[ruleset.id]!, runs)))
      test(name, check);
  });
}
