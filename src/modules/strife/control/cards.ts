import {
  type AnimalRoll,
  type Block,
  type Button,
  block,
  button,
  type Card,
  capitalised,
  chipsOf,
  healthOf,
  percent,
  SHARED,
  textsOf,
  type World,
} from "../../../kit.ts";
import { METHODS, statName } from "../rules/methods.ts";
import { cannotBeLost, thresholdOf } from "../rules/roll-offs.ts";
import type { Animal, Strife } from "../state.ts";
import { chanceToHold, type Group, groupOf, isHurt, isLoose, isPresent } from "./groups.ts";
import { againstJoining, command, groupsAfter, takeControl } from "./holding.ts";
import { isDue } from "./owed.ts";
import { callControl, controlRoll, inputFor, regainControl } from "./rolling.ts";

/** Past this, a form picks among the members. */
const MOST_MEMBERS_SHOWN = 12;

const namesOf = (animals: readonly Animal[]): string[] => animals.map(({ name }) => name);

function membersBlock({ members }: Group): Block {
  const many = members.length > MOST_MEMBERS_SHOWN;
  const shown = many ? members.toSorted((a, b) => Number(isHurt(b)) - Number(isHurt(a))) : members;
  const items = shown.slice(0, MOST_MEMBERS_SHOWN).map(({ name, kind, strife: { loose, hurt, unnatural } }) => {
    const badge = loose ? "Loose" : hurt ? "Hurt" : unnatural ? "Uneasy" : undefined;
    return { name, kind, badge, tone: badge && (loose ? ("bad" as const) : ("warn" as const)) };
  });
  return { type: "group", items };
}

function rollButtons(group: Group, value: number, world: World<Strife>): Button[] {
  const which = inputFor(group);
  if (isDue(group, world)) return [button("Roll for control", controlRoll, which, { primary: true })];
  const dice = cannotBeLost(group) ? undefined : { rolls: true, chance: { value, outcome: "held" } };
  const loose = namesOf(group.members.filter(isLoose));
  if (loose.length === 0)
    return dice ? [button("Call for a roll", callControl, { ...which, now: true }, { ...dice, public: false })] : [];
  return [
    button("Roll to regain control", regainControl, which, { ...dice, public: false }),
    button("Back in hand, no roll", SHARED.set, { animal: loose, loose: false }, { public: false }),
  ];
}

function hurtButtons(present: readonly Animal[], world: World<Strife>): Button[] {
  const unhurt = present.filter(({ strife }) => !strife.hurt);
  if (unhurt.length > MOST_MEMBERS_SHOWN) return [button("One is hurt", SHARED.hurt, {}, { form: true })];
  return unhurt.map((animal) => {
    const asksDamage = healthOf(animal, world) && { form: true };
    return button(`${animal.name} is hurt`, SHARED.hurt, { animal: animal.name }, { ...asksDamage });
  });
}

function commandButtons(present: readonly Animal[]): Button[] {
  const obedient = present.filter((animal) => !isLoose(animal));
  return [...new Set(obedient.flatMap(({ strife }) => strife.sets))].map((set) => {
    const animal = namesOf(obedient.filter(({ strife }) => strife.sets.includes(set)));
    return button(`Command: ${set}`, command, { animal, set });
  });
}

function stateOf(group: Group, inCombat: boolean, world: World<Strife>): string {
  if (isDue(group, world)) return "A control roll is due";
  if (group.members.some(isLoose)) return `Out of control${inCombat ? ": roll again next round" : ""}`;
  const shaken = group.members.some(isHurt) && !cannotBeLost(group);
  return shaken ? "A roll comes next round" : "Under control";
}

export function groupCard(group: Group, world: World<Strife>): Card {
  const { handler, method, hidden, members, requirement } = group;
  const present = members.filter(isPresent(world));
  const chance = chanceToHold(group);
  const state = stateOf(group, present.length > 0, world);
  const threshold = `${statName(method)} ${thresholdOf(group)}`;
  const odds = block.stats([
    cannotBeLost(group)
      ? { label: "To hold", value: "No roll", note: "The animals cannot win", tone: "good" }
      : { label: "To hold", value: percent(chance), note: "A tie holds", tone: chance < 0.5 ? "bad" : undefined },
    { label: "Requirement", value: requirement, note: "Threat + 1 for each animal" },
    { label: "Threshold", value: threshold, note: `With that, ${handler.name} would never roll` },
  ]);
  const [what, whose] = members.length > 1 ? ["pack", "the pack's"] : [members[0]?.kind.toLowerCase(), "its"];
  return {
    title: `${handler.name}'s ${hidden ? "hidden " : ""}${what}, by ${capitalised(method)}`,
    subtitle: members.length > MOST_MEMBERS_SHOWN ? `${state} · ${members.length} animals` : state,
    public: !hidden,
    blocks: [
      membersBlock(group),
      odds,
      chipsOf(group.ours, `${handler.name} rolls, against ${whose} d12 +${requirement}`),
      block.buttons(rollButtons(group, chance, world)),
      block.buttons(hurtButtons(present, world)),
      block.buttons(isDue(group, world) ? [] : commandButtons(present)),
    ],
  };
}

/** Its group's control roll where one is wanted, and then the commands that it knows. */
export function controlRolls(animal: Animal, world: World<Strife>): AnimalRoll[] {
  const group = groupOf(animal, world);
  if (!group) return [];
  const name = `${group.handler.name}'s control`;
  if (isDue(group, world) || isLoose(animal))
    return [{ name, short: "Control", items: rollButtons(group, chanceToHold(group), world).slice(0, 1) }];
  return [
    {
      name: "Commands",
      short: animal.strife.sets[0],
      detail: "obeyed without a roll",
      items: commandButtons([animal]),
    },
  ];
}

/** For a trained animal that nobody controls yet. To a player who picks blind, all six methods stand alike. */
export function declaringCard(animal: Animal, world: World<Strife>): Card {
  const { name, strife } = animal;
  const card = { title: `Controlling ${name}`, subtitle: "Its owner declares a method, and keeps to it", public: true };
  const handlers = world.handlers();
  const handler = world.ownerOf(animal) ?? (handlers.length === 1 ? handlers[0] : undefined);
  const asking = button("Take control", takeControl, { animal: name }, { form: true });
  if (!handler) return { ...card, blocks: [block.buttons([asking])] };

  const answersTo = world.sees(animal, "methods") ? strife.methods : [];
  const items = METHODS.map((method) => {
    const [group] = groupsAfter({ animal, handler, method }, world);
    const joins = group.members.length > 1 && `Joins ${group.members.length - 1} more`;
    const odds = answersTo.includes(method) && `${percent(chanceToHold(group))} to hold`;
    const note = [joins, odds].filter(Boolean).join(" · ") || undefined;
    return button(capitalised(method), takeControl, { animal: name, handler: handler.name, method }, { note });
  });
  const warnings = textsOf(answersTo.flatMap((method) => againstJoining({ animal, handler, method }, world)));
  const notes = block.paragraphs(warnings, { tone: "warn", public: ["methods"] });
  return { ...card, blocks: [...notes, block.buttons(items)] };
}
