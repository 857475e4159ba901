import {
  type AnimalRoll,
  type Block,
  type Button,
  block,
  button,
  type Card,
  capitalised,
  signed,
  titled,
  usualMode,
} from "../../../kit.ts";
import { attack, isSpent, recharge } from "../actions/attack.ts";
import { check, INITIATIVE, save } from "../actions/checks.ts";
import { summon } from "../actions/summoning.ts";
import { deathSave, isDying, VANISHED } from "../actions/wounds.ts";
import { ABILITIES, type Attack, type Creature } from "../creature.ts";
import { damageOf, partsIn } from "../damage-types.ts";
import { boundAs, cannotAct, creatureOf, effectsOn, everydayCreature } from "../in-play.ts";
import { MULTIATTACK, multiattackOf, partsInWords, riderText } from "../rules/attacks.ts";
import type { Test } from "../rules/conditions.ts";
import * as d20 from "../rules/d20.ts";
import { EDGES, type EdgeInput, SKILLS, type Skill } from "../rules/d20.ts";
import { type Animal, FIGURES, type World } from "../state.ts";

/** A button for each way of throwing the d20. The one that its conditions call for leads, and any other sets them aside. */
function inEachMode(animal: Animal, world: World, test: Test, make: (edge: EdgeInput) => Button): Button[] {
  const { edge: usual, because } = d20.leaningOf({}, [test, effectsOn(animal, world)]);
  return EDGES.map((edge) => {
    const chosen = {
      ...(because.length > 0 && { ignoreConditions: true }),
      ...(edge !== "straight" && { [edge]: true }),
    };
    return { ...make(edge === usual ? {} : chosen), mode: capitalised(edge), primary: edge === usual, rolls: true };
  });
}

function attackButtons(animal: Animal, world: World, name: string): Button[] {
  return inEachMode(animal, world, "attack", (edge) =>
    button(name, attack, { animal: animal.name, with: name, ...edge }),
  );
}

function attackRolls(one: Attack, animal: Animal, world: World): AnimalRoll[] {
  const { name, bonus, range } = one;
  const input = { animal: animal.name, with: name };
  const recharges = one.recharge && `Recharge ${one.recharge}${one.recharge < 6 ? "–6" : ""}`;
  if (isSpent(animal, one)) {
    const roll = button("Recharge", recharge, { animal: animal.name }, { rolls: true });
    return [{ name, short: "Recharge", detail: "spent", note: recharges || undefined, items: [roll] }];
  }
  const reach = range ? `range ${range} ft` : (one.reach ?? 5) > 5 && `reach ${one.reach} ft`;
  const toHit = bonus !== undefined && signed(bonus);
  const main: AnimalRoll = {
    name,
    short: toHit ? `${name} ${toHit}` : undefined,
    detail: [toHit, partsInWords(damageOf(one)), reach].filter(Boolean).join(" · "),
    note: [riderText(one), recharges, one.bonusAction && "A bonus action"].filter(Boolean).join(" · ") || undefined,
    items: toHit ? attackButtons(animal, world, name) : [button(name, attack, input, { rolls: !!one.damage })],
  };
  const added = partsInWords(partsIn(one.saveDamage));
  const label = `${name}, failed save`;
  const rider = {
    name: label,
    detail: added,
    items: [button(label, attack, { ...input, rider: true }, { rolls: true })],
  };
  return added ? [main, rider] : [main];
}

function multiattackRoll(creature: Creature, animal: Animal, world: World): AnimalRoll[] {
  const routine = multiattackOf(creature);
  if (routine.length === 0 || routine.some((one) => isSpent(animal, one))) return [];
  const short = [...new Set(routine)].map((one) => {
    const times = routine.filter((other) => other === one).length;
    return times > 1 ? `${one.name} ×${times}` : one.name;
  });
  const items = attackButtons(animal, world, MULTIATTACK);
  return [{ name: MULTIATTACK, short: short.join(", "), detail: short.join(", "), items }];
}

function perceptionRoll(animal: Animal, world: World): AnimalRoll[] {
  const creature = everydayCreature(animal, world);
  if (creature.wis === undefined) return [];
  const detail = signed(d20.skillBonus(creature, "perception").value);
  const input = { animal: animal.name, skill: "perception" } as const;
  const items = inEachMode(animal, world, "check", (edge) => button("Perception", check, { ...input, ...edge }));
  return [{ name: "Perception", short: `Perception ${detail}`, detail, items }];
}

function rollsFor(animal: Animal, world: World): AnimalRoll[] {
  const input = { animal: animal.name };
  if (animal.away === VANISHED) return [{ name: "Summon", detail: VANISHED, items: [button("Summon", summon, input)] }];
  if (isDying(animal, world))
    return [{ name: "Death save", detail: "10 or more", items: [button("Death save", deathSave, input)] }];
  if (cannotAct(animal, world)) return [];
  const creature = creatureOf(animal, world);
  const attacks = [
    ...multiattackRoll(creature, animal, world),
    ...(creature.attacks ?? []).flatMap((one) => attackRolls(one, animal, world)),
  ];
  // A familiar attacks only if one of its owner's features lets it.
  return boundAs(animal) === "familiar" || attacks.length === 0
    ? [...perceptionRoll(animal, world), ...attacks]
    : attacks;
}

export function rolls(animal: Animal, world: World): AnimalRoll[] {
  return rollsFor(animal, world).map((roll) => ({ ...roll, public: FIGURES }));
}

const TWISTS = { Advantage: { advantage: true }, Disadvantage: { disadvantage: true } };

/** Its checks and its saves, at one tap each. */
export function scoresCard(animal: Animal, world: World): Card {
  const creature = everydayCreature(animal, world);
  const scores = ABILITIES.filter((ability) => creature[ability] !== undefined);
  const row = (action: typeof check, suffix: string, bonusOf: typeof d20.saveBonus): Block => {
    const items = scores.map((ability) => {
      const note = signed(bonusOf(creature, ability).value);
      return button(capitalised(ability) + suffix, action, { animal: animal.name, ability }, { note, rolls: true });
    });
    return block.buttons(items, { scores: true, twists: TWISTS });
  };
  const blocks = [row(check, "", d20.abilityBonus), row(save, " save", d20.saveBonus)];
  return { title: "Checks and saves", order: -25, public: FIGURES, blocks };
}

/** The skills that it has, those that any animal is asked for, and forms for the rest. */
export function skillsCard(animal: Animal, world: World): Card {
  const creature = everydayCreature(animal, world);
  const named = { animal: animal.name };
  const trained = (creature.skills ?? []).map(({ skill }) => skill.toLowerCase().replaceAll(" ", "-"));
  const offered = (Object.keys(SKILLS) as Skill[]).filter(
    (skill) =>
      trained.includes(skill) || (["perception", "stealth"].includes(skill) && creature[SKILLS[skill]] !== undefined),
  );
  const bonuses = offered.map((skill) => [skill, d20.skillBonus(creature, skill)] as const);
  const initiative = creature.dex === undefined ? [] : [[INITIATIVE, d20.abilityBonus(creature, "dex")] as const];
  const items = [...initiative, ...bonuses].flatMap(([skill, { value }]) =>
    inEachMode(animal, world, "check", (edge) =>
      button(`${titled(skill)} ${signed(value)}`, check, { ...named, skill, ...edge }),
    ),
  );
  const mode = usualMode(items);
  const forms = [
    button("Another check", check, named, { form: true }),
    button("Another save", save, named, { form: true }),
    creature.attacks?.length && button("Attack a target", attack, named, { form: true }),
  ];
  const alike = items.map((item) => ({ ...item, primary: undefined }));
  const blocks = [block.buttons(alike, { mode }), block.buttons(items.length > 0 ? forms : [])];
  return { title: "Skills", order: 5, public: FIGURES, blocks };
}
