import type { OldRuleset } from "./ruleset.ts";

export const osr: OldRuleset = {
  modules: ["breeds", "chases", "aging", "journeys"],
  animal: () => undefined,
  handler: () => undefined,
  world: () => ({}),
};
