import type { OldRuleset } from "./ruleset.ts";

export const strife: OldRuleset = {
  modules: ["strife"],
  animal: () => undefined,
  handler: () => undefined,
  world: () => ({}),
};
