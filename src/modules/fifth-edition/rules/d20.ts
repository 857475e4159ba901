import { capitalised, field, type Modifier, type Roll, type Values } from "../../../kit.ts";
import { ABILITY_NAMES, type Ability, type Creature } from "../creature.ts";
import { modifierOf, needed } from "../figures.ts";
import { FIGURES } from "../state.ts";
import type { Affliction, Test } from "./conditions.ts";

export const EDGES = ["disadvantage", "straight", "advantage"] as const;
export type Edge = (typeof EDGES)[number];

const DICE: Record<Edge, string> = { disadvantage: "2d20kl1", straight: "d20", advantage: "2d20kh1" };

export const edgeFields = {
  advantage: field.flag("Advantage"),
  disadvantage: field.flag("Disadvantage"),
  ignoreConditions: field
    .flag("Conditions give no advantage or disadvantage")
    .advanced()
    .help("As when what frightens it is out of sight."),
};
export type EdgeInput = Partial<Values<typeof edgeFields>>;

/** How the d20 is thrown, and the conditions that had a say in it. */
export interface Leaning {
  edge: Edge;
  because: string[];
}

/** Any advantage and any disadvantage cancel, however many there are of each. */
export function leaningOf(input: EdgeInput, ...tests: [Test, readonly Affliction[]][]): Leaning {
  const sources = (side: "advantage" | "disadvantage"): string[] =>
    (input.ignoreConditions ? [] : tests).flatMap(([test, effects]) => {
      const whose = test.endsWith("Against") ? "target " : "";
      return effects.flatMap((effect) => (effect[side]?.includes(test) ? whose + effect.name : []));
    });
  const [helps, hinders] = [sources("advantage"), sources("disadvantage")];
  const [up, down] = [!!input.advantage || helps.length > 0, !!input.disadvantage || hinders.length > 0];
  return {
    edge: up === down ? "straight" : up ? "advantage" : "disadvantage",
    because: [...new Set([...helps, ...hinders])],
  };
}

export function d20(rule: string, label: string, { edge, because }: Leaning, modifiers: Modifier[] = []): Roll {
  const why = because.length > 0 ? ` (${because.join(", ")})` : "";
  return { rule, label: label + why, dice: DICE[edge], modifiers, public: FIGURES };
}

/** The ability behind each. */
export const SKILLS = {
  acrobatics: "dex",
  "animal-handling": "wis",
  arcana: "int",
  athletics: "str",
  deception: "cha",
  history: "int",
  insight: "wis",
  intimidation: "cha",
  investigation: "int",
  medicine: "wis",
  nature: "int",
  perception: "wis",
  performance: "cha",
  persuasion: "cha",
  religion: "int",
  "sleight-of-hand": "dex",
  stealth: "dex",
  survival: "wis",
} as const satisfies Record<string, Ability>;
export type Skill = keyof typeof SKILLS;

export function abilityBonus(creature: Creature, ability: Ability): Modifier {
  return { label: capitalised(ability), value: modifierOf(needed(creature, ability)) };
}

export function saveBonus(creature: Creature, ability: Ability): Modifier {
  const listed = creature.saves?.find((save) => save.ability === ability);
  return listed ? { label: `${ABILITY_NAMES[ability]} save`, value: listed.bonus } : abilityBonus(creature, ability);
}

/** With another ability than its own, a skill keeps its training and changes its modifier. */
export function skillBonus(creature: Creature, skill: Skill, ability: Ability = SKILLS[skill]): Modifier {
  const listed = creature.skills?.find((one) => one.skill.toLowerCase().replaceAll(" ", "-") === skill);
  if (!listed) return abilityBonus(creature, ability);
  const own = SKILLS[skill];
  const change = ability === own ? 0 : abilityBonus(creature, ability).value - abilityBonus(creature, own).value;
  return { label: capitalised(listed.skill), value: listed.bonus + change };
}
