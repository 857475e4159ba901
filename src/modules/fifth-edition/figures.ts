import { InputError } from "../../basics/errors.ts";
import { capitalised, kebab, listed, number } from "../../basics/words.ts";
import { allOptional } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import { ABILITIES, type Ability, type Creature, SIZES } from "./creature.ts";

export const ABILITY_NAMES: Record<Ability, string> = {
  str: "Strength",
  dex: "Dexterity",
  con: "Constitution",
  int: "Intelligence",
  wis: "Wisdom",
  cha: "Charisma",
};

export const MENTAL = ["int", "wis", "cha"] as const;

const score = (ability: Ability): ReturnType<typeof field.integer> =>
  field.integer(ABILITY_NAMES[ability], { min: 0, max: 100 });
const bonus = field.integer("Bonus", { min: -999, max: 999 });
const ability = field.choice("Ability", ABILITY_NAMES);

/** The few numbers that taming turns on. */
export const tamingFigures = allOptional({
  size: field.choice("Size", SIZES),
  hitDice: field.integer("Hit dice", { min: 0, max: 9_999 }).help("An adult's, as are all its figures."),
  cr: field.number("Challenge rating", { min: 0, max: 100 }),
  int: score("int"),
  wis: score("wis"),
  cha: score("cha"),
  type: field.text("Type", { suggestions: ["beast", "dragon", "monstrosity", "plant"] }).advanced(),
  languages: field.text("Languages", { suggestions: ["none"] }).advanced(),
});

export const otherFigures = allOptional({
  str: score("str").advanced(),
  dex: score("dex").advanced(),
  con: score("con").advanced(),
  ac: field.integer("Armor class", { min: 0, max: 999 }).advanced(),
  hp: field.integer("Hit points", { min: 0, max: 1_000_000 }).advanced(),
  alignment: field.text("Alignment").advanced(),
  swarm: field.flag("A swarm").advanced(),
  speeds: field
    .rows("Speeds", { mode: field.text("Mode"), feet: field.number("Feet", { min: 0, max: 100_000 }) })
    .advanced(),
  skills: field.rows("Skills", { skill: field.text("Skill"), bonus }).advanced(),
  saves: field.rows("Saves", { ability, bonus }).advanced(),
  senses: field.text("Senses").advanced(),
  traits: field.list(field.text("Trait"), "Traits").advanced(),
  attacks: field
    .rows("Attacks", {
      name: field.text("Name"),
      bonus: bonus.optional(),
      damage: field.text("Damage").optional(),
      damageType: field.text("Damage type").optional(),
      saveDc: field.integer("Save DC", { min: 0, max: 999 }).optional(),
      saveAbility: ability.optional(),
    })
    .advanced(),
});

const FIGURE_FIELDS = { ...tamingFigures, ...otherFigures };
type Figure = keyof typeof FIGURE_FIELDS;
const FIGURE_KEYS = Object.keys(FIGURE_FIELDS) as Figure[];

/** The creature with whichever figures `input` gives in place of its own. */
export function withFigures(creature: Creature, input: Partial<Creature>): Creature {
  let changed: Record<string, unknown> | undefined;
  for (const key in input) {
    const value = input[key as Figure];
    if (value === undefined || !Object.hasOwn(FIGURE_FIELDS, key)) continue;
    // Adding to a spread copy is several times slower, and so is every later reading of it.
    changed ??= Object.assign({}, creature);
    changed[key] = value;
  }
  return (changed ?? creature) as Creature;
}

export function figuresOf(creature: Creature): Omit<Creature, "name" | "source"> {
  return Object.fromEntries(FIGURE_KEYS.map((key) => [key, creature[key]]));
}

export function figureNames(keys: readonly Figure[]): string {
  const name = (key: Figure): string => FIGURE_FIELDS[key].spec.label;
  return listed(keys.map((key) => (ABILITIES.includes(key as Ability) ? name(key) : name(key).toLowerCase())));
}

export function notKnown(creature: Creature, keys: readonly Figure[]): InputError {
  const them = keys.length > 1 ? "them" : "it";
  const flags = keys.map(kebab).join(", ");
  return new InputError(
    `${creature.name}: the rules need its ${figureNames(keys)}. Enter ${them} (${flags}).`,
    keys[0],
  );
}

/** A figure that a rule cannot do without. */
export function needed<Key extends Figure>(creature: Creature, key: Key): NonNullable<Creature[Key]> {
  const value = creature[key];
  if (value === undefined) throw notKnown(creature, [key]);
  return value as NonNullable<Creature[Key]>;
}

export function modifierOf(abilityScore: number): number {
  return Math.floor((abilityScore - 10) / 2);
}

/** By a handler's level or an animal's challenge rating: +2 up to 4, and 1 more for each further four. */
export function proficiencyAt(levelOrCr: number): number {
  return Math.max(2, 1 + Math.ceil(levelOrCr / 4));
}

export function challengeText(cr: number): string {
  return [0.125, 0.25, 0.5].includes(cr) ? `1/${1 / cr}` : number(cr);
}

/** "Large beast · CR 1 · 5 hit dice · Int 3, Wis 12, Cha 7", less whatever is not known. */
export function figuresLine(creature: Creature): string {
  const { size, type, cr, hitDice } = creature;
  return [
    capitalised([size, type].filter(Boolean).join(" ")),
    cr !== undefined && `CR ${challengeText(cr)}`,
    hitDice !== undefined && `${hitDice} hit ${hitDice === 1 ? "die" : "dice"}`,
    MENTAL.flatMap((key) => (creature[key] === undefined ? [] : `${capitalised(key)} ${creature[key]}`)).join(", "),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function hasKeenNose({ traits }: Creature): boolean {
  return traits?.some((trait) => /\bkeen\b.*\b(smell|senses|scent)\b/i.test(trait)) ?? false;
}
