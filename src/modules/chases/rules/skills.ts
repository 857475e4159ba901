import type { Check, Roller } from "../../../kit.ts";

/** Feet a minute for each level of a skill. */
export const SKILL_FEET = { sneak: 20, swim: 30, climb: 10 } as const;
export type Skill = keyof typeof SKILL_FEET;
export const SKILLS = Object.keys(SKILL_FEET) as Skill[];

const CATCH_EVERY = 10;
const HASTE = { rule: "haste", label: "Fatigue from double time", dice: "d4", public: true };

/** One minute of a skill. A sneak who fails the DEX check of double time covers the ground, but is heard. */
export function skillMinute(
  skill: Skill,
  speed: number,
  doubled: boolean,
  dexterity: Check,
  roller: Roller,
): { feet: number; fatigue: number; heard: boolean } {
  const heard = doubled && skill === "sneak" && !roller.check(dexterity);
  const fatigue = (skill === "climb" ? 1 : 0) + (doubled ? roller.total(HASTE) : 0);
  return { feet: doubled ? 2 * speed : speed, fatigue, heard };
}

export function catchAttempts(feet: number, climbLevel: number): number {
  return Math.floor(Math.min(feet, climbLevel * SKILL_FEET.climb) / CATCH_EVERY);
}

export const FALLS = ["caught", "fell"] as const;

/** With how far the climber drops before catching hold. */
export function falling(
  attempts: number,
  dexterity: Check,
  roller: Roller,
): { outcome: (typeof FALLS)[number]; feet?: number } {
  for (let attempt = 1; attempt <= attempts; attempt++)
    if (roller.check(dexterity)) return { outcome: "caught", feet: attempt * CATCH_EVERY };
  return { outcome: "fell" };
}
