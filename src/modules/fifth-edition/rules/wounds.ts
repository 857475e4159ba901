import type { Creature } from "../creature.ts";
import { damageTypesIn } from "../damage-types.ts";
import type { Fallen } from "../state.ts";
import type { Damage } from "./attacks.ts";
import type { Affliction } from "./conditions.ts";

export interface Taken extends Damage {
  /** How its defences changed it: "resists poison". */
  because: string[];
}

/** What is left of each type of damage. Resistance halves it, rounding down, and then vulnerability doubles it. */
export function afterDefences(
  damage: readonly Damage[],
  creature: Creature,
  effects: readonly Affliction[],
  magical: boolean = false,
): Taken[] {
  const byType = new Map<string | undefined, number>();
  for (const { type, points } of damage) byType.set(type, (byType.get(type) ?? 0) + points);
  const stone = effects.some(({ name }) => name === "petrified");
  return [...byType].map(([type, whole]) => {
    // Any other limit than "nonmagical" is for the GM to judge.
    const isIn = (line: string | undefined): boolean =>
      damageTypesIn(line).some(
        (one) => one.type === type && (!one.only || (!magical && /non-?magical/.test(one.only))),
      );
    if (isIn(creature.immunities) || (stone && type === "poison"))
      return { type, points: 0, because: [`is immune to ${type}`] };
    const [resists, suffers] = [stone || isIn(creature.resistances), isIn(creature.vulnerabilities)];
    const because = [
      ...(resists ? [`resists ${type ?? "damage"}`] : []),
      ...(suffers ? [`is vulnerable to ${type}`] : []),
    ];
    return { type, points: Math.floor(whole / (resists ? 2 : 1)) * (suffers ? 2 : 1), because };
  });
}

/** So many successes make it stable, and as many failures kill it. */
export const DEATH_SAVES = 3;
export const DEATH_DC = 10;
export const JUST_FALLEN: Fallen = { successes: 0, failures: 0 };

/** A natural 1 is two failures. A natural 20 is no part of the tally: it gives a hit point. */
export function afterDeathSave({ successes, failures }: Fallen, face: number): Fallen {
  if (face >= DEATH_DC) return { successes: successes + 1, failures };
  return { successes, failures: failures + (face === 1 ? 2 : 1) };
}
