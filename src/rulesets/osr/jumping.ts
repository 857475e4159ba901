import type { Check, Roller } from "../../dice/roller.ts";
import { save } from "./checks.ts";
import type { Rulings } from "./rulings.ts";

const FOUR_FEET = 48;
export const JUMPS = ["cleared", "shied", "crashed"] as const;

const SHIES: Check = { rule: "shying", label: "Shies, or else crashes", dice: "d6", atMost: 3, public: true };

/** Undefined for an obstacle too low to need a roll. */
export function jumpSave(inches: number, will: number, rulings: Rulings): Check | undefined {
  if (inches < FOUR_FEET) return undefined;
  const bonuses = [
    { label: "Will bonus", value: will },
    { label: "for height", value: -Math.ceil((inches - FOUR_FEET) / 6) },
  ];
  return save("jump", "Will", bonuses, rulings);
}

export function jump(check: Check | undefined, roller: Roller): (typeof JUMPS)[number] {
  if (!check || roller.check(check)) return "cleared";
  return roller.check(SHIES) ? "shied" : "crashed";
}

/** "4 ft 6 in". */
export function heightText(inches: number): string {
  const rest = Math.round((inches % 12) * 10) / 10;
  return (
    [inches >= 12 && `${Math.floor(inches / 12)} ft`, rest > 0 && `${rest} in`].filter(Boolean).join(" ") || "0 in"
  );
}
