import type { OldRuleset } from "./ruleset.ts";

export const valenor: OldRuleset = {
  modules: ["fifth-edition", "valenor"],
  animal: () => undefined,
  handler: () => undefined,
  world: () => ({}),
};
