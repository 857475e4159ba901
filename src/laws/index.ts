import { seededRandom } from "../dice/random.ts";
import { registry } from "../rulesets/registry.ts";
import { type Fixtures, type Law, LawContext, type RunSeeds } from "./context.ts";
import { lawsIn } from "./suite.ts";

export type { Game } from "./game.ts";
export type { Fixtures, Law };

export interface LawOptions {
  /** Further modules, for the laws of a mix. */
  with?: readonly string[];
  /** How many runs of random play each law is checked on; 8 by default. */
  runs?: number;
  /** The same seed gives the same runs. */
  seed?: string | number;
}

/** What must hold of every ruleset, for one that is built in or registered. Any test runner can make a test of each. */
export async function lawsOf(ruleset: string, fixtures: Fixtures = {}, options: LawOptions = {}): Promise<Law[]> {
  const random = seededRandom(options.seed ?? "laws");
  const runs = Array.from({ length: options.runs ?? 8 }, (): RunSeeds => [random.face(1e6), random.face(1e6)]);
  const example = await registry.listing(ruleset).example();
  return lawsIn(new LawContext(await registry.ruleset(ruleset, options.with), fixtures, example, runs, true));
}

/** Checks every law, and resolves to their names. It rejects with an `AggregateError` that names those that are broken. */
export async function checkLaws(ruleset: string, fixtures?: Fixtures, options?: LawOptions): Promise<string[]> {
  const laws = await lawsOf(ruleset, fixtures, options);
  const broken = laws.flatMap(({ name, check }) => {
    try {
      check();
      return [];
    } catch (cause) {
      return new Error(name, { cause });
    }
  });
  if (broken.length > 0)
    throw new AggregateError(broken, `Broken laws:\n${broken.map(({ message }) => `- ${message}`).join("\n")}`);
  return laws.map(({ name }) => name);
}
