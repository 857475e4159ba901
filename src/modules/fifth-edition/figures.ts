import { capitalised, count, InputError, kebab, listed, number, remembered, SIZES } from "../../kit.ts";
import { ABILITY_NAMES, type Creature, type Figure, figureFields, MENTAL } from "./creature.ts";

/** A beast with no language, for figures typed in by hand. */
export function unlisted(name: string): Creature {
  return { name, type: "beast", languages: "none" };
}

/** Bestiaries put every word in capitals: "Dire Wolf" is shown as "Dire wolf". */
export function kindOf({ name, source }: Creature): string {
  return source?.startsWith("SRD") ? capitalised(name.toLowerCase()) : name;
}

/** A figure and its formula stand in each other's place. */
const rivalOf = remembered((key: string): string =>
  key.endsWith("Formula") ? key.slice(0, -"Formula".length) : `${key}Formula`,
);

/** The creature with whichever figures `input` gives in place of its own. */
export function withFigures(creature: Creature, input: Partial<Pick<Creature, Figure>>): Creature {
  let changed: Record<string, unknown> | undefined;
  for (const key in input) {
    const value = input[key as Figure];
    if (value === undefined || !Object.hasOwn(figureFields, key)) continue;
    // Adding to a spread copy is several times slower, and so is every later reading of it.
    changed ??= Object.assign({}, creature);
    changed[key] = value;
    const rival = rivalOf(key);
    if (rival in changed && input[rival as Figure] === undefined) delete changed[rival];
  }
  return (changed ?? creature) as Creature;
}

export function figureNames(keys: readonly Figure[]): string {
  const labelOf = (key: Figure): string => figureFields[key].spec.label;
  return listed(keys.map((key) => (key in ABILITY_NAMES ? labelOf(key) : labelOf(key).toLowerCase())));
}

export function notKnown({ name }: Creature, keys: readonly Figure[]): InputError {
  const mend = `Enter ${keys.length > 1 ? "them" : "it"} (${keys.map(kebab).join(", ")}).`;
  return new InputError(`${name}: the rules need its ${figureNames(keys)}. ${mend}`, keys[0]);
}

/** A figure that a rule cannot do without. */
export function needed<Key extends Figure>(creature: Creature, key: Key): NonNullable<Creature[Key]> {
  const value = creature[key];
  if (value === undefined) throw notKnown(creature, [key]);
  return value as NonNullable<Creature[Key]>;
}

export function modifierOf(score: number): number {
  return Math.floor((score - 10) / 2);
}

/** By a handler's level or an animal's challenge rating: +2 up to 4, and 1 more for each further four. */
export function proficiencyAt(levelOrCr: number): number {
  return Math.max(2, 1 + Math.ceil(levelOrCr / 4));
}

export function hasTrait({ traits = [] }: Creature, name: RegExp): boolean {
  return traits.some((trait) => name.test(trait.name));
}

/** Pounds for each point of Strength, from Tiny up to a Gargantuan beast of burden, which counts as a size larger. */
const CARRIED = [7.5, 15, 15, 30, 60, 120, 240];

export function capacityOf(creature: Creature): number | undefined {
  const { str, size } = creature;
  if (str === undefined || !size) return undefined;
  return str * (CARRIED[SIZES.indexOf(size) + Number(hasTrait(creature, /beast of burden/i))] as number);
}

export function challengeText(cr: number): string {
  return [0.125, 0.25, 0.5].includes(cr) ? `1/${1 / cr}` : number(cr);
}

/** "Large beast · CR 1 · 5 hit dice · Int 3, Wis 12, Cha 7", less whatever is not known. */
export function figuresLine(creature: Omit<Creature, "name">): string {
  const { size, type, cr, hitDice } = creature;
  const parts = [
    capitalised([size, type].filter(Boolean).join(" ")),
    cr !== undefined && `CR ${challengeText(cr)}`,
    hitDice !== undefined && count(hitDice, "hit die", "hit dice"),
    MENTAL.flatMap((key) => (creature[key] === undefined ? [] : `${capitalised(key)} ${creature[key]}`)).join(", "),
  ];
  return parts.filter(Boolean).join(" · ");
}

export function hasKeenSmell(creature: Creature): boolean {
  return hasTrait(creature, /\bkeen\b.*\b(smell|senses|scent)\b/i);
}
