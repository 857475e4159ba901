import type { Rules } from "../../campaign/contract/world.ts";
import type { Modifier } from "../../dice/roller.ts";
import { METHODS } from "./methods.ts";
import type { Strife } from "./shape.ts";

// What the Animal Trainer skill allows, under either reading of its ranks.

const inFull = (rules: Rules<Strife>): boolean => rules.rulings.trainerRanks === "full";

export function rankNeededFor(threat: number, rules: Rules<Strife>): number {
  return inFull(rules) ? Math.max(1, threat) : 1;
}

export function methodsAllowed(rank: number, rules: Rules<Strife>): number {
  if (inFull(rules)) return Math.max(1, rank);
  return rank >= 2 ? METHODS.length : 1;
}

export function rankNeededForMethods(methods: number, rules: Rules<Strife>): number {
  return inFull(rules) ? methods : 2;
}

/** For a question's working. */
export function ranksRuling(rules: Rules<Strife>): string[] {
  return inFull(rules) ? ["Our ruling: Animal Trainer ranks count as on the game's site."] : [];
}

/** It counts in taming, breaking and training, and in control while only one method is in use. */
export function rankBonus(rank: number, rules: Rules<Strife>, methodsInUse: number = 1): Modifier[] {
  return rank > 1 && methodsInUse === 1 && inFull(rules) ? [{ label: "Animal Trainer", value: rank - 1 }] : [];
}
