import {
  type Block,
  type Button,
  button,
  type Card,
  capitalised,
  count,
  healthBlocks,
  isDown,
  isWithParty,
  MINUTE,
  spanText,
  textsOf,
  type World,
} from "../../../kit.ts";
import { danger, isOnWatch, standDown } from "../actions/activities.ts";
import { command } from "../actions/commands.ts";
import { wound } from "../actions/wounds.ts";
import { abilities } from "../rules/abilities.ts";
import { lessonName } from "../rules/lessons.ts";
import { diceOf, likelyHandler, testText } from "../rules/pools.ts";
import { LEVELS } from "../rules/wounds.ts";
import type { Pet, Shadowrun } from "../state.ts";

/** Beyond this, the scene lists animals and leaves their commands to their sheets. */
const MOST_CARDS = 24;

function activityBlocks({ name: animal, shadowrun: { activity } }: Pet, world: World<Shadowrun>): Block[] {
  if (!activity) return [];
  const { ability, target, until, fighting } = activity;
  const { result, minutes } = world.entry(abilities, ability) ?? {};
  const { unit, seconds: round } = world.ruleset.timing;
  const seconds = until === undefined ? 0 : until - world.now;
  const left =
    seconds > MINUTE ? spanText(Math.ceil(seconds / MINUTE) * MINUTE) : count(Math.ceil(seconds / round), unit);
  const doing = `${ability}${fighting && result !== "attack" ? ", fighting" : ""}${target ? ` (${target})` : ""}`;
  const items = [button(standDown.label, standDown, { animal })];
  if (result === "track" || minutes)
    items.unshift(button("Found it", standDown, { animal, found: true }, { primary: true }));
  if (isOnWatch(activity, world)) items.unshift(button(danger.label, danger, { animal }, { primary: true }));
  return [
    { type: "text", text: `Now: ${doing}${seconds > 0 ? `, ${left} left` : ""}.`, tone: "warn" },
    { type: "buttons", items, public: false },
  ];
}

/** What it is doing, and a button for each command that it would take. */
export function commandBlocks(animal: Pet, world: World<Shadowrun>): Block[] {
  const handler = likelyHandler(animal, "handling", world);
  const { known } = animal.shadowrun;
  if (!handler || known.length === 0) return activityBlocks(animal, world);
  const pair = { animal: animal.name, handler: handler.name };
  const stress = world.scene !== undefined;
  const refusals = new Set<string>();
  const items = known.flatMap((lesson): Button[] => {
    const { variant } = lesson;
    const ability = world.entry(abilities, lesson.ability);
    if (!ability) return [];
    const reasons = textsOf(
      world.ifKnown(animal, (animal, seen) => command.guards?.(seen, { animal, handler, ability, variant })),
    );
    for (const reason of reasons) refusals.add(reason);
    const rolls = stress || ability.rounds !== undefined || ability.result === "track" || ability.result === "attack";
    return reasons.length > 0
      ? []
      : [button(lessonName(lesson), command, { ...pair, ability: ability.name, variant, stress }, { rolls })];
  });
  return [
    ...activityBlocks(animal, world),
    { type: "buttons", items },
    ...[...refusals].map((text): Block => ({ type: "text", text, tone: "warn" })),
    { type: "text", text: `Under stress, ${handler.name} rolls ${testText(diceOf(handler, "handling", animal))}.` },
    { type: "buttons", items: [button("Command with options…", command, pair, { form: true })] },
  ];
}

export function woundButtons(animal: Pet, world: World<Shadowrun>): Block {
  const items = LEVELS.map((level) => button(`${capitalised(level)} wound`, wound, { animal: animal.name, level }));
  return { type: "buttons", items: isDown(animal, world) ? [] : items, public: false };
}

export function sceneCards(world: World<Shadowrun>): Card[] {
  const isTrained = ({ shadowrun }: Pet): boolean => shadowrun.known.length > 0;
  const here = world.scene ? world.present() : world.animals((one) => isTrained(one) && isWithParty(one, world));
  const text = "Teach an animal an ability, and its commands appear here.";
  if (here.length === 0) return [{ title: "No trained animals yet", public: true, blocks: [{ type: "text", text }] }];
  const ordered = here.toSorted((a, b) => Number(isTrained(b)) - Number(isTrained(a)));
  const cards = ordered.slice(0, MOST_CARDS).map((animal): Card => {
    const blocks: Block[] = [
      { type: "chips", items: animal.conditions.map(({ name }) => ({ label: name, tone: "warn" })) },
      ...commandBlocks(animal, world),
      ...healthBlocks(animal, world),
      woundButtons(animal, world),
    ];
    return { title: animal.name, subtitle: animal.kind, about: [animal], public: true, blocks };
  });
  const rest: Block = { type: "group", items: ordered.slice(MOST_CARDS).map(({ name, kind }) => ({ name, kind })) };
  return [
    ...cards,
    { title: "Also here", subtitle: "command them from their sheets", wide: true, public: true, blocks: [rest] },
  ];
}
