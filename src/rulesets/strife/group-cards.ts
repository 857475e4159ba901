import { capitalised, percent } from "../../basics/words.ts";
import { type Block, type Button, button, type Card, chipsOf } from "../../campaign/contract/sheet.ts";
import type { World } from "../../campaign/contract/world.ts";
import { dueRoll } from "./control.ts";
import { chanceToHold, type Group, groupTitle, isLoose, joining } from "./groups.ts";
import { METHODS, statName } from "./methods.ts";
import { cannotBeLost } from "./roll-offs.ts";
import { type Beast, type Keeper, methodsAudience, type Strife } from "./shape.ts";

/** Past this, a form picks among the members. */
const MOST_MEMBERS_SHOWN = 12;

const namesOf = (animals: readonly Beast[]): string[] => animals.map(({ name }) => name);

function membersBlock({ members }: Group): Block {
  const troubled = ({ data }: Beast): number => Number(data.hurt === true);
  const shown = members.length > MOST_MEMBERS_SHOWN ? members.toSorted((a, b) => troubled(b) - troubled(a)) : members;
  return {
    type: "group",
    items: shown.slice(0, MOST_MEMBERS_SHOWN).map(({ name, kind, hidden, data }) => ({
      name,
      kind,
      badge: data.loose ? "Loose" : data.hurt ? "Hurt" : data.unnatural ? "Uneasy" : undefined,
      tone: data.loose ? "bad" : data.hurt || data.unnatural ? "warn" : undefined,
      public: !hidden,
    })),
  };
}

function rollButtons(group: Group, chance: number, world: World<Strife>): Button[] {
  const which = { handler: group.handler.name, method: group.method };
  const dice = cannotBeLost(group) ? {} : { rolls: true, chance: { value: chance } };
  const loose = group.members.filter(({ data }) => data.loose);
  if (dueRoll(group, world)) return [button("Roll for control", "control-roll", which, { ...dice, primary: true })];
  if (loose.length === 0)
    return cannotBeLost(group)
      ? []
      : [button("Call for a roll", "call-control", { ...which, now: true }, { ...dice, public: false })];
  return [
    button("Roll to regain control", "regain-control", which, { ...dice, public: false }),
    button("Back in hand, no roll", "set", { animal: namesOf(loose), loose: false }, { public: false }),
  ];
}

function hurtButtons(present: readonly Beast[]): Button[] {
  const unhurt = present.filter(({ data }) => !data.hurt);
  if (unhurt.length > MOST_MEMBERS_SHOWN) return [button("One is hurt", "hurt", {}, { form: true })];
  return unhurt.map(({ name, hidden }) => button(`${name} is hurt`, "hurt", { animal: name }, { public: !hidden }));
}

function commandButtons(present: readonly Beast[]): Button[] {
  const obedient = present.filter(({ data, hidden }) => !data.loose && !hidden);
  return [...new Set(obedient.flatMap(({ data }) => data.sets))].map((set) =>
    button(`Command: ${set}`, "command", {
      animal: namesOf(obedient.filter(({ data }) => data.sets.includes(set))),
      set,
    }),
  );
}

/** `present` are the members that are in the combat. */
export function groupCard(group: Group, present: readonly Beast[], world: World<Strife>): Card {
  const { handler, method, members, requirement, threshold, ours } = group;
  const chance = chanceToHold(group);
  const stat = statName(method);
  const loose = isLoose(group);
  const state = dueRoll(group, world)
    ? "A control roll is due"
    : loose
      ? `Out of control${present.length > 0 ? ": roll again next round" : ""}`
      : members.some(({ data }) => data.hurt) && !cannotBeLost(group)
        ? "A roll comes next round"
        : "Under control";
  const odds: Block = {
    type: "stats",
    items: [
      cannotBeLost(group)
        ? { label: "To hold", value: "No roll", note: "The animals cannot win", tone: "good" }
        : { label: "To hold", value: percent(chance), note: "A tie holds", tone: chance < 0.5 ? "bad" : undefined },
      { label: "Requirement", value: requirement, note: "Threat + 1 for each animal" },
      { label: "Threshold", value: `${stat} ${threshold}`, note: `With that, ${handler.name} would never roll` },
    ],
  };
  return {
    title: groupTitle(group),
    subtitle: members.length > MOST_MEMBERS_SHOWN ? `${state} · ${members.length} animals` : state,
    public: true,
    blocks: [
      membersBlock(group),
      odds,
      chipsOf(ours, `${handler.name} rolls, against ${members.length > 1 ? "the pack's" : "its"} d12 +${requirement}`),
      { type: "buttons", items: rollButtons(group, chance, world) },
      { type: "buttons", items: hurtButtons(present) },
      { type: "buttons", items: dueRoll(group, world) ? [] : commandButtons(present) },
    ],
  };
}

/** For a trained animal that nobody controls yet. All six methods stand alike, so the choice gives nothing away. */
export function declaringCard(animal: Beast, handler: Keeper | undefined, world: World<Strife>): Card {
  const input = { animal: animal.name, handler: handler?.name };
  const card = { title: `Controlling ${animal.name}`, subtitle: "Its owner declares a method, and keeps to it" };
  const secret = methodsAudience(world);
  const picks = handler ? METHODS.map((method) => ({ method, ...joining(animal, handler, method, world) })) : [];
  const warnings = picks
    .filter(({ method }) => animal.data.methods.includes(method))
    .flatMap(({ obstacles }) => obstacles);
  const buttons = picks.map(({ method, group }) => {
    const answers = animal.data.methods.includes(method);
    const others = group.members.length - 1;
    return button(
      capitalised(method),
      "take-control",
      { ...input, method },
      {
        note: others > 0 ? `Joins ${others} more` : undefined,
        chance: answers ? { value: chanceToHold(group), public: secret } : undefined,
      },
    );
  });
  return {
    ...card,
    public: true,
    about: [animal],
    blocks: [
      ...[...new Set(warnings)].map((text): Block => ({ type: "text", text, tone: "warn", public: secret })),
      { type: "buttons", items: handler ? buttons : [button("Take control", "take-control", input, { form: true })] },
    ],
  };
}
