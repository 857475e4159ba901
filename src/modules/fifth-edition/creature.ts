import { allOptional, type Field, field, SIZES, type Values } from "../../kit.ts";

export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];

export const MENTAL = ["int", "wis", "cha"] as const;

export const ABILITY_NAMES: Record<Ability, string> = {
  str: "Strength",
  dex: "Dexterity",
  con: "Constitution",
  int: "Intelligence",
  wis: "Wisdom",
  cha: "Charisma",
};

export const DIETS = ["hay", "meat"] as const;

const score = (ability: Ability): Field<number, number> => field.integer(ABILITY_NAMES[ability], { min: 0, max: 100 });
const bonus = field.integer("Bonus", { min: -999, max: 999 });
const ability = field.choice("Ability", ABILITY_NAMES);

/** What sort of animal it is, which is what ways of training go by. */
export const natureFields = allOptional({
  diet: field.choice("Diet", DIETS).help("Hay for a grazer. If its creature does not say, you are asked."),
  size: field.choice("Size", SIZES),
  hitDice: field.integer("Hit dice", { min: 0, max: 9_999 }).help("An adult's, as are all its figures."),
  cr: field.number("Challenge rating", { min: 0, max: 100 }),
  int: score("int"),
  wis: score("wis"),
  cha: score("cha"),
  type: field.text("Type", { suggestions: ["beast", "dragon", "monstrosity", "plant"] }).advanced(),
  /** What it speaks or understands; "none" when it has no language. */
  languages: field.text("Languages", { suggestions: ["none"] }).advanced(),
});

export const bodyFields = allOptional({
  str: score("str").advanced(),
  dex: score("dex").advanced(),
  con: score("con").advanced(),
  ac: field.integer("Armor class", { min: 0, max: 999 }).advanced(),
  hp: field.integer("Hit points", { min: 0, max: 1_000_000 }),
});

/** Modes and skills are in lower case, a skill has its whole bonus, and a trait is only its name. */
const detailFields = allOptional({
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

export const figureFields = { ...natureFields, ...bodyFields, ...detailFields };
export type Figure = keyof typeof figureFields;

export const creatureFields = {
  name: field.name(),
  ...figureFields,
  source: field.text("Source").optional().advanced(),
};

/** What its source does not say is absent, and is asked for when a rule needs it. */
export type Creature = Values<typeof creatureFields>;
export type Attack = NonNullable<Creature["attacks"]>[number];
