import { type Check, type Roller, sumOf } from "../../dice/roller.ts";
import type { Suffering } from "./shape.ts";
import type { Trick } from "./tricks.ts";

export const RISKS = { none: "No risk", minor: "Minor risk", major: "Major risk" } as const;
export type Risk = keyof typeof RISKS;
export const RISK_DCS: Record<Risk, number> = { none: 0, minor: 10, major: 20 };

/** What the first, second and third commands of a turn cost in all. */
export const COMMAND_COSTS = ["free", "a bonus action or an action", "a bonus action and an action"] as const;

export interface Situation {
  risk: Risk;
  suffering: Suffering;
  attacking: boolean;
  trick?: Trick;
}

export function commandDc({ risk, suffering, attacking, trick }: Situation): number {
  const felt = suffering === "none" ? risk : risk === "none" ? "minor" : "major";
  return (attacking ? trick?.dcAttacking : undefined) ?? trick?.dc ?? RISK_DCS[felt];
}

/** Plain Animal Handling: neither the animal's mind nor Nature comes into it. */
export function commandCheck(bonus: number, dc: number): Check & { atLeast: number } {
  const modifiers = [{ label: "Animal Handling", value: bonus }];
  return { rule: "command", label: "Command", dice: "d20", modifiers, atLeast: dc, public: true };
}

export function cannotFail({ modifiers, atLeast }: Check & { atLeast: number }): boolean {
  return 1 + sumOf(modifiers) >= atLeast;
}

/** Nobody is asked for a die that cannot fail. */
export function obeys(check: Check & { atLeast: number }, roller: Roller): boolean {
  return cannotFail(check) || roller.check(check);
}
