import { block, type Card, count, type SceneRules, say } from "../../../kit.ts";
import { isTame } from "../bonds.ts";
import { COMMAND_COSTS } from "../rules/obedience.ts";
import type { Play, Valenor, World } from "../state.ts";
import { isUnruly } from "./commands.ts";

const MOST_NAMED = 4;

function turnCard(world: World): Card {
  const [of, { commands }] = [COMMAND_COSTS.length, world.data.valenor];
  const items = world.handlers().map(({ id, name }) => ({ label: name, filled: Math.min(of, commands[id] ?? 0), of }));
  const blocks = [
    block.tracks(items),
    block.text(`One is free, two take ${COMMAND_COSTS[1]}, and three take ${COMMAND_COSTS[2]}.`),
  ];
  return { title: "Commands this round", public: true, blocks };
}

function newRound(play: Play): void {
  play.data.valenor.commands = {};
}

export const scene: SceneRules<Valenor> = {
  cards: (world) => (world.scene ? [turnCard(world)] : []),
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
