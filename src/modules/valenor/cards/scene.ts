import {
  type Block,
  button,
  type Card,
  count,
  healthBlocks,
  isWithParty,
  type SceneRules,
  SHARED,
  say,
} from "../../../kit.ts";
import { commanderOf, isTame } from "../bonds.ts";
import { COMMAND_COSTS } from "../rules/obedience.ts";
import type { Animal, Play, Valenor, World } from "../state.ts";
import { commandBlocks, isUnruly } from "./commands.ts";

/** Beyond this, the scene lists animals and leaves their commands to their sheets. */
const MOST_CARDS = 24;
const MOST_NAMED = 4;

function animalCard(animal: Animal, world: World): Card {
  const { name, kind, conditions } = animal;
  const handler = commanderOf(animal, world);
  const health = healthBlocks(animal, world);
  const taps = health.flatMap((block) => (block.type === "buttons" ? block.items : []));
  taps.push(button("Condition", SHARED.addCondition, { animal: name }, { form: true }));
  const blocks: Block[] = [
    ...health.filter(({ type }) => type !== "buttons"),
    { type: "chips", items: conditions.map((condition) => ({ label: condition.name, tone: "warn" })) },
    ...(handler ? commandBlocks(animal, handler, world) : [{ type: "text", text: "It takes no commands." } as const]),
    { type: "buttons", items: taps, public: false },
  ];
  return { title: name, subtitle: handler ? `${kind} · ${handler.name}` : kind, about: [animal], public: true, blocks };
}

function turnCard(world: World): Card {
  const [of, { commands }] = [COMMAND_COSTS.length, world.data.valenor];
  const items = world.handlers().map(({ id, name }) => ({ label: name, filled: Math.min(of, commands[id] ?? 0), of }));
  const blocks: Block[] = [
    { type: "tracks", items },
    { type: "text", text: `One is free, two take ${COMMAND_COSTS[1]}, and three take ${COMMAND_COSTS[2]}.` },
  ];
  return { title: "Commands this round", public: true, blocks };
}

function newRound(play: Play): void {
  play.data.valenor.commands = {};
}

export const scene: SceneRules<Valenor> = {
  cards(world) {
    const animals = world.scene ? world.present() : world.animals((one) => isTame(one) && isWithParty(one, world));
    const ordered = [...animals.filter(isTame), ...animals.filter((animal) => !isTame(animal))];
    const rest: Block = { type: "group", items: ordered.slice(MOST_CARDS).map(({ name, kind }) => ({ name, kind })) };
    const empty: Block = { type: "text", text: "Tame an animal or add a pet, and its commands appear here." };
    return [
      ...(world.scene ? [turnCard(world)] : []),
      ...ordered.slice(0, MOST_CARDS).map((animal) => animalCard(animal, world)),
      { title: "Also here", subtitle: "command them from their sheets", wide: true, public: true, blocks: [rest] },
      { title: "No companions yet", public: true, blocks: animals.length > 0 ? [] : [empty] },
    ];
  },
  started(play) {
    const unruly = play.present().filter((animal) => isTame(animal) && isUnruly(animal));
    const others = unruly.length > MOST_NAMED + 1 ? `, with ${count(unruly.splice(MOST_NAMED).length, "other")},` : "";
    const text = say`Without Non-aggression, ${unruly}${others} may flee or attack unbidden. That is the GM's call.`;
    if (unruly.length > 0) play.tell("unruly", text, { tone: "warn" });
  },
  nextRound: newRound,
  ended(play) {
    newRound(play);
    for (const { valenor } of play.animals((one) => one.valenor.attacking !== undefined)) valenor.attacking = undefined;
  },
};
