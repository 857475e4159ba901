import type { Slot } from "../../../../kit.ts";
import { capitalised } from "../../../../kit.ts";
import { ABILITIES, ABILITY_NAMES } from "../../creature.ts";
import { keyed, withoutZeros } from "./mapping.ts";
import type { Draft } from "./normalise.ts";
import { featuresIn } from "./prose.ts";
import { MODES, SKILLS } from "./terms.ts";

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
      "hit dice count",
      "hd count",
      "number of hit dice",
      "hit die",
      "hp dice",
      "hp formula",
      "hit points roll",
    ],
  },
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
  ...SKILLS.map(({ name }) => ({ key: `skill.${name}`, label: capitalised(name) })),
  { key: "saves", label: "Saving throws", aliases: ["sav throws"] },
  ...ABILITIES.map((key) => ({ key: `save.${key}`, label: `${ABILITY_NAMES[key]} save`, aliases: [`${key} save`] })),
  { key: "senses", label: "Senses" },
  { key: "traits", label: "Traits", aliases: ["special abilities", "features"] },
  { key: "actions", label: "Actions", aliases: ["attacks", "attack"] },
  { key: "block", label: "Whole stat block", aliases: ["full text", "stat block"] },
  { key: "source", label: "Source", aliases: ["book", "creature source"] },
];

export function draftOfRow(values: Record<string, string>): Draft {
  const block = values.block ? featuresIn(values.block, "traits") : {};
  const { traits = "", actions } = values;
  const listedTraits = traits === "NA" ? [] : traits.split(/[,;\n]/);
  return {
    ...values,
    speed: [values.speed, keyed(values, /^speed\.(.+)/)],
    skills: [values.skills, withoutZeros(keyed(values, /^skill\.(.+)/))],
    saves: [values.saves, withoutZeros(keyed(values, /^save\.(.+)/))],
    traits: block.traits ?? (traits.includes(".") ? featuresIn(traits, "traits").traits : listedTraits),
    actions: actions ? featuresIn(actions, "actions").actions : block.actions,
  };
}
