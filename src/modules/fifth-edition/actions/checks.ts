import { field, InputError, type Roll, type Roller, say, titled } from "../../../kit.ts";
import { ABILITY_NAMES, type Ability, type Creature } from "../creature.ts";
import { effectsOn, everydayCreature } from "../in-play.ts";
import type { Affliction } from "../rules/conditions.ts";
import * as rules from "../rules/d20.ts";
import { d20, type EdgeInput, edgeFields, leaningOf, SKILLS, type Skill } from "../rules/d20.ts";
import { type Animal, FIGURES, kit, type Play, type World } from "../state.ts";

export const INITIATIVE = "initiative";

const ability = field.choice("Ability", ABILITY_NAMES);
const dc = field.integer("DC", { min: 0, max: 99 }).optional().help("Left empty, the GM judges the total.");

type Checking = EdgeInput & { ability?: Ability; skill?: Skill | typeof INITIATIVE };

/** An ability check, with a skill if one is named. */
export function checkRoll(creature: Creature, effects: readonly Affliction[], input: Checking): Roll {
  const { skill, ability = skill === INITIATIVE ? "dex" : skill && SKILLS[skill] } = input;
  if (!ability) throw new InputError("Name an ability or a skill.", "skill");
  const bonus =
    skill && skill !== INITIATIVE ? rules.skillBonus(creature, skill, ability) : rules.abilityBonus(creature, ability);
  const label = skill ? titled(skill) : `${ABILITY_NAMES[ability]} check`;
  return d20("check", label, leaningOf(input, ["check", effects]), [bonus]);
}

function saveRoll(creature: Creature, effects: readonly Affliction[], input: EdgeInput & { ability: Ability }): Roll {
  const leaning = leaningOf(input, [input.ability === "dex" ? "dexSave" : "save", effects]);
  return d20("save", `${ABILITY_NAMES[input.ability]} save`, leaning, [rules.saveBonus(creature, input.ability)]);
}

/** With no DC, whatever it rolls counts as a success, and the table judges the total. */
interface Rolled {
  outcome: "success" | "failure";
  label: string;
  total?: number;
  /** The condition for which it fails with no roll. */
  because?: string;
}

function thrown(roll: Roll, against: number | undefined, roller: Roller): Rolled {
  const total = roller.total(roll);
  return { outcome: total >= (against ?? total) ? "success" : "failure", label: roll.label, total };
}

function tell(play: Play, { animal, dc }: { animal: Animal; dc?: number }, rolled: Rolled): void {
  const { outcome, label, total, because } = rolled;
  const judged = dc !== undefined || because !== undefined;
  const result = because ? `it is ${because}, and fails` : `${total}${judged ? ` against DC ${dc}` : ""}`;
  const verdict = judged ? ({ tone: outcome === "success" ? "good" : "bad", badge: outcome } as const) : {};
  play.tell("check", say`${animal}'s ${label}: ${result}.`, { public: FIGURES, ...verdict });
}

/** Nothing forbids one. Reading its figures makes it the GM's to confirm where those are secret. */
function readsFigures(world: World, { animal }: { animal: Animal }): [] {
  everydayCreature(animal, world);
  return [];
}

const shared = { players: true, guards: readsFigures, outcomes: ["success", "failure"], run: tell };

export const check = kit.action({
  name: "check",
  label: "Roll a check",
  summary: "An ability check, a skill or its initiative.",
  fields: {
    animal: kit.animal(),
    skill: field.choice("Skill", [...(Object.keys(SKILLS) as Skill[]), INITIATIVE]).optional(),
    ability: ability.optional().help("Left empty, the skill's own."),
    dc,
    ...edgeFields,
  },
  ...shared,
  roll: (world, input, roller) =>
    thrown(checkRoll(everydayCreature(input.animal, world), effectsOn(input.animal, world), input), input.dc, roller),
});

export const save = kit.action({
  name: "save",
  label: "Roll a save",
  summary: "A saving throw, with whatever its conditions do to it.",
  fields: { animal: kit.animal(), ability, dc, ...edgeFields },
  ...shared,
  roll(world, input, roller): Rolled {
    const effects = effectsOn(input.animal, world);
    const roll = saveRoll(everydayCreature(input.animal, world), effects, input);
    const held = ["str", "dex"].includes(input.ability) && effects.find(({ helpless }) => helpless);
    return held ? { outcome: "failure", label: roll.label, because: held.name } : thrown(roll, input.dc, roller);
  },
});
