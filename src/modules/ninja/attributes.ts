import { type Field, field, titled } from "../../kit.ts";

/** The source has attributes rolled but names no dice, so these are our placeholders. */
export const ATTRIBUTES = {
  health: { short: "HEA", dice: "3d6", min: 1, max: 100_000 },
  stamina: { short: "STA", dice: "1d4", min: 0, max: 100 },
  defense: { short: "DEF", dice: "1d6", min: 0, max: 100_000 },
  movement: { short: "MOV", dice: "2d6", min: 0, max: 100_000 },
  carry: { short: "CAR", dice: "1d6", min: 0, max: 100_000 },
  stealth: { short: "STE", dice: "1d6", min: 0, max: 100_000 },
  strength: { short: "STR", dice: "1d6", min: 0, max: 100_000 },
  awareness: { short: "AWA", dice: "1d6", min: 0, max: 100_000 },
  obedience: { short: "OBD", dice: "2d6", min: 1, max: 500 },
};

export type Attribute = keyof typeof ATTRIBUTES;
export const ATTRIBUTE_NAMES = Object.keys(ATTRIBUTES) as Attribute[];

export function eachAttribute<Value>(make: (name: Attribute) => Value): Record<Attribute, Value> {
  return Object.fromEntries(ATTRIBUTE_NAMES.map((name) => [name, make(name)])) as Record<Attribute, Value>;
}

export function scoreField(name: Attribute): Field<number, number> {
  const { min, max } = ATTRIBUTES[name];
  return field.integer(titled(name), { min, max });
}

export function secretOf(name: Attribute): string {
  return name === "obedience" ? name : "attributes";
}
