import type { Attack } from "./creature.ts";

export const DAMAGE_TYPES = [
  ...["acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic"],
  ...["piercing", "poison", "psychic", "radiant", "slashing", "thunder"],
] as const;

/** `dice` is "2d4+2", "1" or "1d8+2+PB". */
export type DamagePart = { dice: string; type?: string };

const TYPE = new RegExp(String.raw`\b(?:${DAMAGE_TYPES.join("|")})\b`, "g");

/** "2d6 poison, 1d4 fire". */
export function partsIn(text: string = ""): DamagePart[] {
  return text.split(",").flatMap((written) => {
    const part = written.trim();
    // The last word is a type, unless it is one of the owner's terms, as in "1d6+spell level".
    const [, dice = part, type] = /^(.*[^ +×-]) (?<!spell )([a-z]+)$/.exec(part) ?? [];
    return dice ? [type ? { dice, type } : { dice }] : [];
  });
}

export function partsText(parts: readonly DamagePart[]): string | undefined {
  return parts.map(({ dice, type }) => (type ? `${dice} ${type}` : dice)).join(", ") || undefined;
}

/** Every part of a hit, in the order printed. */
export function damageOf({ damage, damageType: type, extraDamage }: Attack): DamagePart[] {
  return [...(damage ? [type ? { dice: damage, type } : { dice: damage }] : []), ...partsIn(extraDamage)];
}

/** The types in a line of resistances. `only` is a limit on one, such as "from nonmagical attacks". */
export function damageTypesIn(text: string = ""): { type: string; only?: string }[] {
  return text
    .toLowerCase()
    .split(/;|(?<!;\s*)(?=bludgeoning,? (?:and )?piercing)/)
    .flatMap((group) => {
      const only = /\b(?:from|that|while|except|not)\b.*|\bnon-?magical\b/.exec(group)?.[0];
      return [...group.matchAll(TYPE)].map(([type]) => (only ? { type, only } : { type }));
    });
}
