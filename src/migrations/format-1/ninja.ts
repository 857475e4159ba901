import type { OldRuleset } from "./ruleset.ts";

export const ninja: OldRuleset = {
  modules: ["ninja"],
  animal: () => undefined,
  handler: () => undefined,
  world: () => ({}),
};
