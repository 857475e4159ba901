import type { OldRuleset } from "./ruleset.ts";

export const shadowrun: OldRuleset = {
  modules: ["shadowrun"],
  animal: () => undefined,
  handler: () => undefined,
  world: () => ({}),
};
