import { type Check, type Roller, sumOf } from "../../../kit.ts";
import type { Suffering } from "../state.ts";
import type { Trick } from "./tricks.ts";

export const RISKS = { none: "No risk", minor: "Minor risk", major: "Major risk" } as const;
export type Risk = keyof typeof RISKS;
const RISK_DCS: Record<Risk, number> = { none: 0, minor: 10, major: 20 };

/** What the first, second and third commands of a turn cost in all. */
export const COMMAND_COSTS = ["free", "a bonus action or an action", "a bonus action and an action"] as const;

export const OBEDIENCE = ["obeys", "refuses"] as const;

export interface Situation {
  risk: Risk;
  suffering?: Suffering;
  attacking?: boolean;
  trick?: Trick;
}

/** Plain Animal Handling: neither the animal's mind nor Nature comes into it. */
export function commandCheck(bonus: number, situation: Situation): Check & { atLeast: number } {
  const { risk, suffering = "none", attacking, trick } = situation;
  const felt = suffering === "none" ? risk : risk === "none" ? "minor" : "major";
  const atLeast = (attacking ? trick?.dcAttacking : undefined) ?? trick?.dc ?? RISK_DCS[felt];
  const modifiers = [{ label: "Animal Handling", value: bonus }];
  return { rule: "command", label: "Command", dice: "d20", modifiers, atLeast, public: true };
}

/** Nobody is asked for a die that cannot fail. */
export function obedience(check: Check & { atLeast: number }, roller: Roller): (typeof OBEDIENCE)[number] {
  return 1 + sumOf(check.modifiers) >= check.atLeast || roller.check(check) ? "obeys" : "refuses";
}
