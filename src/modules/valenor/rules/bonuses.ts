import { listed, signed, titled } from "../../../kit.ts";
import { ABILITY_NAMES, type Creature } from "../../fifth-edition/creature.ts";
import { modifierOf, proficiencyAt } from "../../fifth-edition/figures.ts";
import { SKILLS } from "../../fifth-edition/rules/d20.ts";
import type { StatBlock } from "../../fifth-edition/state.ts";
import type { Lesson, Rules } from "../state.ts";
import { lessonName, trickOf } from "./lessons.ts";
import type { Trick } from "./tricks.ts";

/** Its own proficiency bonus or the one borrowed from its trainer, whichever is higher. */
function proficiencyIn(lesson: Lesson, creature: Creature): number {
  return Math.max(proficiencyAt(creature.cr ?? 0), lesson.proficiency ?? 0);
}

/** A bonus that it already had keeps whatever else went into it. */
function proficientBonus(had: number | undefined, score: number | undefined, own: number, used: number): number[] {
  return [...(had === undefined ? [] : [had + used - own]), ...(score === undefined ? [] : [modifierOf(score) + used])];
}

/** The creature's figures with the bonuses of these tricks. A bonus that rests on an unknown figure is left out. */
export function trained(creature: Creature, lessons: readonly Lesson[], rules: Rules): Creature {
  if (creature.cr === undefined) return creature;
  const own = proficiencyAt(creature.cr);
  const skills = new Map(creature.skills?.map(({ skill, bonus }) => [skill.toLowerCase(), bonus]));
  const saves = new Map(creature.saves?.map(({ ability, bonus }) => [ability, bonus]));
  const untrained = { skills: new Map(skills), saves: new Map(saves) };
  const raise = <Key>(bonuses: Map<Key, number>, key: Key, offers: number[]): void => {
    if (offers.length > 0) bonuses.set(key, Math.max(...offers, bonuses.get(key) ?? Number.NEGATIVE_INFINITY));
  };

  let attackGain = 0;
  for (const lesson of lessons) {
    const trick = trickOf(rules, lesson.trick);
    const used = proficiencyIn(lesson, creature);
    if (trick.attacks) attackGain = Math.max(attackGain, used - own);
    for (const skill of trick.skills ?? []) {
      const name = skill.replaceAll("-", " ");
      raise(skills, name, proficientBonus(untrained.skills.get(name), creature[SKILLS[skill]], own, used));
    }
    for (const ability of trick.saves ?? [])
      raise(saves, ability, proficientBonus(untrained.saves.get(ability), creature[ability], own, used));
  }

  const result = { ...creature };
  if (skills.size > 0)
    result.skills = [...skills].sort(([a], [b]) => (a < b ? -1 : 1)).map(([skill, bonus]) => ({ skill, bonus }));
  if (saves.size > 0) result.saves = [...saves].map(([ability, bonus]) => ({ ability, bonus }));
  // A save with no attack roll, such as a breath's, is no rider.
  if (attackGain > 0 && creature.attacks)
    result.attacks = creature.attacks.map((attack) =>
      attack.bonus === undefined
        ? attack
        : { ...attack, bonus: attack.bonus + attackGain, saveDc: attack.saveDc && attack.saveDc + attackGain },
    );
  return result;
}

/** "Athletics and Constitution saves", or nothing for a trick that changes no figure. */
export function grantsOf({ attacks, skills = [], saves = [], only }: Trick): string {
  const parts = [
    ...(attacks ? ["attacks", "their riders' DCs"] : []),
    ...skills.map(titled),
    ...saves.map((ability) => `${ABILITY_NAMES[ability]} saves`),
  ];
  return parts.length > 0 && only ? `${listed(parts)} ${only}` : listed(parts);
}

/** A stat block with these tricks' bonuses, and a paragraph on each. */
export function withTricks(block: StatBlock, lessons: readonly Lesson[], rules: Rules): StatBlock {
  const [notes, working] = [[...block.notes], [...(block.working ?? [])]];
  for (const lesson of lessons) {
    const trick = trickOf(rules, lesson.trick);
    const grants = grantsOf(trick);
    const gain = grants && `Proficiency ${signed(proficiencyIn(lesson, block.creature))} in ${grants}.`;
    notes.push({ name: lessonName(lesson), text: [trick.effect, gain].filter(Boolean).join(" ") });
    if (gain) working.push(`${lesson.trick}: ${gain}`);
  }
  const always = lessons.filter(({ trick }) => !trickOf(rules, trick).only);
  const everydaySkills =
    always.length < lessons.length ? (trained(block.creature, always, rules).skills ?? []) : undefined;
  return { creature: trained(block.creature, lessons, rules), notes, working, everydaySkills };
}
