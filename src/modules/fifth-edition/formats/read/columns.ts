import type { Slot } from "../../../../kit.ts";
import { capitalised } from "../../../../kit.ts";
import { ABILITIES, ABILITY_NAMES } from "../../creature.ts";
import type { RawCreature } from "./draft.ts";
import { type Paragraph, SECTIONS, type Sections } from "./features.ts";
import { keyed, withoutZeros } from "./mapping.ts";
import { sectionsIn } from "./prose.ts";
import { MODES, SKILL_NAMES, stated } from "./terms.ts";

/** What a spreadsheet's columns can say about a creature. */
export const CREATURE_SLOTS: readonly Slot[] = [
  { key: "name", label: "Name", aliases: ["creature", "monster", "creature name", "monster name", "beast", "animal"] },
  { key: "size", label: "Size", aliases: ["creature size"] },
  { key: "type", label: "Type", aliases: ["monster type", "creature type", "mtype", "race", "kind"] },
  { key: "tags", label: "Tags", aliases: ["subtype", "descriptive tags"] },
  {
    key: "heading",
    label: "Size, type and alignment",
    aliases: ["meta", "race alignment", "type alignment", "size type", "size type alignment"],
  },
  { key: "alignment", label: "Alignment", aliases: ["align", "al", "creature alignment"] },
  { key: "diet", label: "Diet", aliases: ["eats"] },
  { key: "cr", label: "Challenge rating", aliases: ["challenge", "creature cr"] },
  {
    key: "hitDice",
    label: "Hit dice",
    aliases: [
      "hd",
      "#",
      "hit dice count",
      "hd count",
      "number of hit dice",
      "hit die",
      "hp dice",
      "hp formula",
      "hit points roll",
    ],
  },
  { key: "hitDie", label: "Size of its hit die", aliases: ["d", "die", "die size", "hit die size", "hd size"] },
  { key: "hp", label: "Hit points", aliases: ["average hp", "avg hp", "max hp"] },
  { key: "ac", label: "Armour class", aliases: ["armor class", "armor", "armour"] },
  ...ABILITIES.map((key) => ({
    key,
    label: ABILITY_NAMES[key],
    aliases: [`${key} score`, `${ABILITY_NAMES[key]} score`, ...(key === "int" ? ["intel"] : [])],
  })),
  { key: "languages", label: "Languages", aliases: ["language", "lang"] },
  { key: "speed", label: "Speed", aliases: ["speeds", "walk", "walk speed", "speed walk", "movement"] },
  ...MODES.slice(1).map((mode) => ({
    key: `speed.${mode}`,
    label: `${capitalised(mode)} speed`,
    aliases: [mode],
  })),
  { key: "skills", label: "Skills" },
  ...SKILL_NAMES.map(({ name }) => ({ key: `skill.${name}`, label: capitalised(name) })),
  { key: "saves", label: "Saving throws", aliases: ["sav throws"] },
  ...ABILITIES.map((key) => ({ key: `save.${key}`, label: `${ABILITY_NAMES[key]} save`, aliases: [`${key} save`] })),
  { key: "senses", label: "Senses" },
  { key: "traits", label: "Traits", aliases: ["special abilities", "features"] },
  { key: "actions", label: "Actions", aliases: ["attacks", "attack"] },
  { key: "bonusActions", label: "Bonus actions" },
  { key: "reactions", label: "Reactions" },
  { key: "legendaryActions", label: "Legendary actions" },
  { key: "vulnerabilities", label: "Damage vulnerabilities" },
  { key: "resistances", label: "Damage resistances" },
  { key: "immunities", label: "Damage immunities" },
  { key: "conditionImmunities", label: "Condition immunities" },
  { key: "block", label: "Whole stat block", aliases: ["full text", "stat block"] },
  { key: "source", label: "Source", aliases: ["book", "creature source"] },
];

export function draftOfRow(values: Record<string, string>): RawCreature {
  const block = values.block ? sectionsIn(values.block, "traits") : {};
  const paragraphs = (section: keyof Sections): Paragraph[] | undefined => {
    const cell = stated(values[section]) && values[section];
    if (!cell) return block[section];
    if (cell.includes(".")) return sectionsIn(cell, section)[section];
    // With no sentence in it, it is a list of names, or only says that there are some.
    const isFlag = /^(?:\d+|yes|no|true|false|x)$/i.test(cell);
    return block[section] ?? (isFlag ? [] : cell.split(/[,;\n]/).map((name) => ({ name })));
  };
  const { hitDice, hitDie } = values;
  return {
    ...values,
    ...Object.fromEntries(SECTIONS.map((section) => [section, paragraphs(section)])),
    hitDice: /^\d+ d?\d+$/.test(`${hitDice} ${hitDie}`) ? `${hitDice}d${hitDie?.replace("d", "")}` : hitDice,
    speed: [values.speed, keyed(values, /^speed\.(.+)/)],
    skills: [values.skills, withoutZeros(keyed(values, /^skill\.(.+)/))],
    saves: [values.saves, withoutZeros(keyed(values, /^save\.(.+)/))],
  };
}
