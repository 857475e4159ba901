import { capitalised, count } from "../../basics/words.ts";
import type { Ruleset } from "../../campaign/contract/ruleset.ts";
import { type Block, type Button, button, type Card } from "../../campaign/contract/sheet.ts";
import type { World } from "../../campaign/contract/world.ts";
import { abilities, lessonName } from "./abilities.ts";
import { activityText, isFighting, isOnWatch, resultOf } from "./activities.ts";
import { barsByWounds, testFor } from "./commands.ts";
import { chanceToObey, diceOf, kindsOf, targetOf } from "./pools.ts";
import { type Critter, ROUND_SECONDS, type Shadowrun, type Trainer, WILLPOWER } from "./shape.ts";
import { DEADLY, LEVELS, WOUND_BOXES } from "./wound-levels.ts";

/** Beyond this, the scene lists animals and leaves their commands to their sheets. */
const MOST_CARDS = 24;

/** Its owner, else whoever has the most dice for it. */
export function likelyHandler(
  animal: Critter,
  work: "handling" | "training",
  world: World<Shadowrun>,
): Trainer | undefined {
  const strength = ({ data }: Trainer): number => {
    const { size, modifiers } = diceOf(data, work, kindsOf(animal));
    return modifiers.length > 0 ? 0 : size;
  };
  return world.ownerOf(animal) ?? world.handlers().sort((a, b) => strength(b) - strength(a))[0];
}

function commandButtons(animal: Critter, handler: Trainer, world: World<Shadowrun>): Button[] {
  const stress = world.scene !== undefined;
  return animal.data.known.flatMap((lesson) => {
    const ability = world.entry(abilities, lesson.ability);
    if (!ability || barsByWounds(animal, ability).length > 0) return [];
    const test = testFor({ animal, handler, ability, stress }, world);
    const input = {
      animal: animal.name,
      handler: handler.name,
      ability: ability.name,
      variant: lesson.variant,
      stress,
    };
    return button(lessonName(lesson), "command", input, {
      rolls: test !== undefined || ability.rounds !== undefined || ability.result === "track",
      chance: test && { value: chanceToObey(test), public: ability.result === "attack" ? WILLPOWER : true },
    });
  });
}

function activityBlocks({ name, data: { activity } }: Critter, world: World<Shadowrun>): Block[] {
  if (!activity) return [];
  const seeks =
    resultOf(activity, world) === "track" || world.entry(abilities, activity.ability)?.minutes !== undefined;
  const items = [
    ...(isOnWatch(activity, world) ? [button("It senses danger", "danger", { animal: name }, { primary: true })] : []),
    ...(seeks ? [button("Found it", "stand-down", { animal: name, found: true }, { primary: true })] : []),
    button("Stand down", "stand-down", { animal: name }),
  ];
  return [
    { type: "text", text: `Now: ${activityText(activity, world)}.`, tone: "warn" },
    { type: "buttons", items, public: false },
  ];
}

export function commandBlocks(animal: Critter, world: World<Shadowrun>): Block[] {
  const handler = likelyHandler(animal, "handling", world);
  const doing = activityBlocks(animal, world);
  if (!handler || animal.data.known.length === 0 || animal.data.boxes >= DEADLY) return doing;
  const dice = diceOf(handler.data, "handling", kindsOf(animal));
  const working = [count(dice.size, "die", "dice"), capitalised(dice.source), `target ${targetOf(dice)}`];
  const other = { animal: animal.name, handler: handler.name };
  return [
    ...doing,
    { type: "buttons", items: commandButtons(animal, handler, world) },
    { type: "chips", caption: `Under stress, ${handler.name} rolls`, items: working.map((label) => ({ label })) },
    {
      type: "buttons",
      items: [button("Command with options…", "command", other, { form: true })],
    },
  ];
}

export function woundBlocks({ name, data: { boxes } }: Critter): Block[] {
  const marks = LEVELS.map((level) => ({ at: WOUND_BOXES[level], label: capitalised(level) }));
  const wounds =
    boxes >= DEADLY
      ? []
      : LEVELS.map((level) => button(`${capitalised(level)} wound`, "wound", { animal: name, level }));
  return [
    { type: "tracks", items: [{ label: "Wounds", filled: boxes, of: DEADLY, tone: "bad", marks }] },
    {
      type: "buttons",
      public: false,
      items: [...wounds, ...(boxes > 0 ? [button("Heal", "heal", { animal: name }, { form: true })] : [])],
    },
  ];
}

function cards(world: World<Shadowrun>): Card[] {
  const animals = world.scene
    ? world.present()
    : world.animals((animal) => animal.data.known.length > 0 && world.placeOf(animal).routine === "party");
  if (animals.length === 0)
    return [
      {
        title: "No trained animals yet",
        public: true,
        blocks: [{ type: "text", text: "Teach an animal an ability, and its commands appear here." }],
      },
    ];
  const ordered = animals.toSorted((a, b) => Math.sign(b.data.known.length) - Math.sign(a.data.known.length));
  const rest = ordered.slice(MOST_CARDS).map(({ name, kind }) => ({ name, kind }));
  return [
    ...ordered.slice(0, MOST_CARDS).map(
      (animal): Card => ({
        title: animal.name,
        subtitle: animal.kind,
        about: [animal],
        public: true,
        blocks: [
          { type: "chips", items: animal.conditions.map((label) => ({ label, tone: "warn" })) },
          ...commandBlocks(animal, world),
          ...woundBlocks(animal),
        ],
      }),
    ),
    {
      title: "Also here",
      subtitle: "command them from their sheets",
      wide: true,
      public: true,
      blocks: [{ type: "group", items: rest }],
    },
  ];
}

export const scene: Ruleset<Shadowrun>["scene"] = {
  unit: "turn",
  seconds: ROUND_SECONDS,
  startLabel: "Start combat",
  cards,
  ended(play) {
    // Turns are counted only in combat, so whatever is measured in them ends with it.
    const over = ({ data: { activity } }: Critter): boolean =>
      isFighting(activity) || (activity !== undefined && play.entry(abilities, activity.ability)?.rounds !== undefined);
    for (const animal of play.animals(over)) animal.data.activity = undefined;
  },
};
