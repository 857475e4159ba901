import {
  type AnimalRoll,
  type Block,
  type Button,
  block,
  button,
  type Card,
  capitalised,
  count,
  isDown,
  isWithParty,
  MINUTE,
  spanText,
  textsOf,
  type World,
} from "../../../kit.ts";
import { danger, isOnWatch, standDown } from "../actions/activities.ts";
import { command, test } from "../actions/commands.ts";
import { wound } from "../actions/wounds.ts";
import { type Ability, abilities } from "../rules/abilities.ts";
import { lessonName } from "../rules/lessons.ts";
import { diceOf, likelyHandler, testText, USUAL_TARGET } from "../rules/pools.ts";
import { LEVELS } from "../rules/wounds.ts";
import type { Pet, Shadowrun, Trainer } from "../state.ts";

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
  return [block.text(`Now: ${doing}${seconds > 0 ? `, ${left} left` : ""}.`, { tone: "warn" }), block.gmButtons(items)];
}

interface Commands {
  handler?: Trainer;
  /** One for each command that it would take. */
  buttons: { ability: Ability; tap: Button }[];
  /** Why it would not take the others. */
  refusals: string[];
}

function commandsOf(animal: Pet, world: World<Shadowrun>): Commands {
  const handler = likelyHandler(animal, "handling", world);
  const stress = world.scene !== undefined;
  const refusals: string[] = [];
  const buttons = animal.shadowrun.known.flatMap((lesson) => {
    const { variant } = lesson;
    const ability = world.entry(abilities, lesson.ability);
    if (!ability || !handler) return [];
    const reasons = textsOf(
      world.ifKnown(animal, (animal, seen) => command.guards?.(seen, { animal, handler, ability, variant })),
    );
    refusals.push(...reasons);
    const rolls = stress || ability.rounds !== undefined || ability.result === "track" || ability.result === "attack";
    const input = { animal: animal.name, handler: handler.name, ability: ability.name, variant, stress };
    return reasons.length > 0 ? [] : { ability, tap: button(lessonName(lesson), command, input, { rolls }) };
  });
  return { handler, buttons, refusals: textsOf(refusals) };
}

/** What it is doing, and its commands. The order to attack stands among its rolls. */
export function commandBlocks(animal: Pet, world: World<Shadowrun>): Block[] {
  const { handler, buttons, refusals } = commandsOf(animal, world);
  if (!handler || animal.shadowrun.known.length === 0) return activityBlocks(animal, world);
  const more = button("With options…", command, { animal: animal.name, handler: handler.name }, { form: true });
  return [
    ...activityBlocks(animal, world),
    block.buttons([...buttons.flatMap(({ ability, tap }) => (ability.result === "attack" ? [] : tap)), more]),
    ...block.paragraphs(refusals, { tone: "warn" }),
    block.text(`Under stress, ${handler.name} rolls ${testText(diceOf(handler, "handling", animal))}.`),
  ];
}

export function woundButtons(animal: Pet, world: World<Shadowrun>): Block {
  const items = LEVELS.map((level) => button(`${capitalised(level)} wound`, wound, { animal: animal.name, level }));
  return block.buttons(isDown(animal, world) ? [] : items);
}

/** The order to attack, where it would take one, and then its own pools. */
export function rollsOf(animal: Pet, world: World<Shadowrun>): AnimalRoll[] {
  const { handler, buttons } = commandsOf(animal, world);
  const orders = buttons.flatMap(({ ability, tap }): AnimalRoll[] => {
    if (!handler || ability.result !== "attack") return [];
    const dice = count(diceOf(handler, "handling", animal).size, "die", "dice");
    return [{ name: tap.label, detail: `${dice} against its Willpower`, items: [tap] }];
  });
  const pools = (["perception", "body"] as const).flatMap((pool): AnimalRoll[] => {
    const [size, name] = [animal.shadowrun[pool], capitalised(pool)];
    const tap = button(name, test, { animal: animal.name, pool }, { rolls: true });
    return size ? [{ name, detail: `${count(size, "die", "dice")} against ${USUAL_TARGET}`, items: [tap] }] : [];
  });
  return [...orders, ...(isDown(animal, world) ? [] : pools)];
}

/** At the Table, what each is doing on command. */
export function sceneCards(world: World<Shadowrun>): Card[] {
  const here = world.scene ? world.present() : world.animals((one) => isWithParty(one, world));
  return here.map((animal) => ({
    title: animal.name,
    about: [animal],
    public: true,
    blocks: activityBlocks(animal, world),
  }));
}
