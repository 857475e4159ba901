import { example } from "../../examples/pigeons/example.ts";
import { pigeons as pigeonsModule } from "../../examples/pigeons/index.ts";
import type { Example } from "../../src/campaign/contract/ruleset.ts";
import { MODULES, RULESET_IDS } from "../../src/rulesets/list.ts";
import { Registry, registry } from "../../src/rulesets/registry.ts";

export const loadRuleset = (id: string, added?: string[]) => registry.ruleset(id, added);

/** A registry whose one ruleset is this module, called "pigeons". */
export function registryWith(module: any) {
  const about = { name: "Pigeons", summary: "" };
  return new Registry(
    { pigeons: { ...about, coin: "cp", modules: ["pigeons"], example: async () => example } },
    { pigeons: { ...about, role: "training", load: async () => module }, ...MODULES },
  );
}

// All are loaded, so that any test can switch one on.
await registry.load(Object.keys(MODULES));

/** The pigeons, with some of their module's parts replaced. */
export const pigeonsWith = (changes: (module: any) => object) =>
  registryWith({ ...pigeonsModule, ...changes(pigeonsModule) }).ruleset("pigeons");

export const pigeons = await pigeonsWith(() => ({}));
export const fifth = await loadRuleset("5e");
export const valenor = await loadRuleset("valenor");
export const strife = await loadRuleset("strife");
export const shadowrun = await loadRuleset("shadowrun");
export const osr = await loadRuleset("osr");
export const ninja = await loadRuleset("ninja");

export const EXAMPLES: Record<string, Example> = { pigeons: example };
for (const id of RULESET_IDS) EXAMPLES[id] = await registry.listing(id).example();
