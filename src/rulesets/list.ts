import { InputError } from "../basics/errors.ts";
import { didYouMean, listed, slug } from "../basics/words.ts";
import type { Ruleset } from "../campaign/contract/ruleset.ts";

/** Every ruleset. Each is loaded when first wanted, so that a command or a page pays only for its own. */
export const RULESETS = {
  valenor: {
    name: "Scourged Lands of Valenor",
    summary: "Tame fifth-edition beasts week by week, and teach them tricks.",
    load: async () => (await import("./valenor/index.ts")).valenor,
  },
  strife: {
    name: "Realm of Strife",
    summary: "Tame, train and control beasts by six methods, with d12 roll-offs.",
    load: async () => (await import("./strife/index.ts")).strife,
  },
  shadowrun: {
    name: "Shadowrun",
    summary: "Teach reactions, tricks and tasks with pools of six-sided dice.",
    load: async () => (await import("./shadowrun/index.ts")).shadowrun,
  },
  osr: {
    name: "Horses, Dogs and Falcons",
    summary: "Old-school horses, dogs and birds: a market, aging, journeys and chases.",
    load: async () => (await import("./osr/index.ts")).osr,
  },
  ninja: {
    name: "Ninja vs. Samurai",
    summary: "Pets commanded with Stamina and trained by Odds & Evens.",
    load: async () => (await import("./ninja/index.ts")).ninja,
  },
} satisfies Record<string, { name: string; summary: string; load(): Promise<Ruleset> }>;

export type RulesetId = keyof typeof RULESETS;

export const RULESET_IDS = Object.keys(RULESETS) as RulesetId[];

export function rulesetId(name: string): RulesetId {
  const id = RULESET_IDS.find((one) => one === name) ?? RULESET_IDS.find((one) => one === slug(name));
  if (id) return id;
  const mend = didYouMean(name, RULESET_IDS) || ` The choices are ${listed(RULESET_IDS)}.`;
  throw new InputError(`There is no ruleset called "${name}".${mend}`);
}

export function loadRuleset(name: string): Promise<Ruleset> {
  return RULESETS[rulesetId(name)].load();
}
