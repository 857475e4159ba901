import { allOptional, type Field, field, SIZES, type Size, type Values } from "../../kit.ts";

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

export const HIT_DIE: Record<Size, number> = { tiny: 4, small: 6, medium: 8, large: 10, huge: 12, gargantuan: 20 };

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

/**
 * A figure that follows the animal's owner, which takes the place of the plain figure beside it. It is a sum of whole
 * numbers and `OWNER_TERMS`, each perhaps multiplied: "13 + PB", "5 + 5 × level", "spell attack".
 */
const formula = (label: string): Field<string | undefined, string | undefined> =>
  field.text(label).optional().advanced();

/** What a formula can name. The abilities are the owner's modifiers. */
export const OWNER_TERMS = [
  ...["PB", "level", "spell attack", "spell DC", "spell modifier", "spell level"],
  ...["Str", "Dex", "Con", "Int", "Wis", "Cha"],
] as const;

/** Its wording is absent in a built-in creature, whose text is loaded when wanted. */
const featureColumns = { name: field.text("Name"), text: field.text("Text", { long: true }).optional() };

const attackColumns = {
  name: field.text("Name"),
  /** With neither this nor `bonusFormula`, there is no roll to hit: the target saves against the damage. */
  bonus: bonus.optional(),
  /** "2d4+2", "1", or with the owner's terms, "1d8+2+PB". `damageOf` lists it with the other parts. */
  damage: field.text("Damage").optional(),
  damageType: field.text("Damage type").optional(),
  saveDc: field.integer("Save DC", { min: 0, max: 999 }).optional(),
  saveAbility: ability.optional(),
  /** The further parts of every hit: "2d6 poison, 1d4 fire". */
  extraDamage: field.text("Extra damage").optional().advanced(),
  /** What a hit's failed save adds, written as `extraDamage` is. */
  saveDamage: field.text("Damage on a failed save").optional().advanced(),
  half: field.flag("A save halves the damage").optional().advanced(),
  /** In lower case: "prone". */
  condition: field.text("Condition on a failed save").optional().advanced(),
  reach: field.integer("Reach", { min: 0, max: 9_999 }).optional().advanced(),
  /** In feet: "30/120". */
  range: field.text("Range").optional().advanced(),
  /** The lowest face of a d6 that gives it back. */
  recharge: field.integer("Recharge", { min: 1, max: 6 }).optional().advanced(),
  bonusAction: field.flag("A bonus action").optional().advanced(),
  bonusFormula: formula("Bonus, by its owner"),
  saveDcFormula: formula("Save DC, by its owner"),
  text: featureColumns.text.advanced(),
};

const trainedColumns = { bonus, bonusFormula: formula("Bonus, by its owner") };

/** Modes and skills are in lower case, and a skill or a save has its whole bonus. */
const detailFields = allOptional({
  alignment: field.text("Alignment").advanced(),
  swarm: field.flag("A swarm").advanced(),
  armor: field.text("Armor").advanced(),
  /** As printed: "4d8+8". */
  hpDice: field.text("Dice for its hit points").advanced(),
  acFormula: formula("Armor class, by its owner").help("Such as 13 + PB."),
  hpFormula: formula("Hit points, by its owner").help("Such as 5 + 5 × level."),
  hitDiceFormula: formula("Hit dice, by its owner").help("Such as level."),
  speeds: field
    .rows("Speeds", { mode: field.text("Mode"), feet: field.number("Feet", { min: 0, max: 100_000 }) })
    .advanced(),
  hover: field.flag("It can hover").advanced(),
  skills: field.rows("Skills", { skill: field.text("Skill"), ...trainedColumns }).advanced(),
  saves: field.rows("Saves", { ability, ...trainedColumns }).advanced(),
  /** These four are as printed, in lower case. `damageTypesIn` reads the first three. */
  vulnerabilities: field.text("Damage vulnerabilities").advanced(),
  resistances: field.text("Damage resistances").advanced(),
  immunities: field.text("Damage immunities").advanced(),
  conditionImmunities: field.text("Condition immunities").advanced(),
  senses: field.text("Senses").advanced(),
  traits: field.rows("Traits", featureColumns).advanced(),
  /** Every action with a roll to hit or a save. */
  attacks: field.rows("Attacks", attackColumns).advanced(),
  /** Its first routine, by the attacks' names. Its wording is among `actions`. */
  multiattack: field
    .rows("Multiattack", { attack: field.text("Attack"), times: field.integer("Times", { min: 1, max: 20 }) })
    .advanced(),
  actions: field.rows("Other actions", featureColumns).advanced(),
  bonusActions: field.rows("Bonus actions", featureColumns).advanced(),
  reactions: field.rows("Reactions", featureColumns).advanced(),
  legendaryActions: field.rows("Legendary actions", featureColumns).advanced(),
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
export type Feature = Values<typeof featureColumns>;
