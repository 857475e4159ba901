import type * as core from "../../../kit.ts";
import { field, forNow, InputError, listed, notReady, notWithParty, say, verdict } from "../../../kit.ts";
import { cannotAct } from "../../fifth-edition/in-play.ts";
import { commanderOf, feelings, friendIn, isTame, notFriendly, type Pair } from "../bonds.ts";
import { lessonName, sameName, trickOf } from "../rules/lessons.ts";
import { COMMAND_COSTS, commandCheck, OBEDIENCE, obedience, RISKS, type Risk } from "../rules/obedience.ts";
import { type Trick, tricks } from "../rules/tricks.ts";
import { type Animal, kit, type Lesson, type Play, pair, type Valenor, type World } from "../state.ts";
import { type ErrandInput, errandFields, RESULTS } from "./errands.ts";

export const risk = field
  .choice("Risk, as the animal sees it", RISKS)
  .or("none")
  .help("Arrows mean little to most animals; leaving a treat is a major sacrifice.");
const which = field.name("Which act or route").optional().help("Left empty, the first that it knows.");
const orderFields = { ...pair, risk };

/** A question may ask about no trick in particular. */
type Order = Required<Pair> & ErrandInput & { risk: Risk; trick?: Trick; which?: string };

export function checkFor({ animal, handler: { id, valenor }, risk, trick }: Order): ReturnType<typeof commandCheck> {
  const attacking = animal.valenor.attacking !== undefined;
  return commandCheck(valenor.bonus, { risk, trick, attacking, suffering: feelings.of(animal, id).suffering });
}

function lessonFor({ animal, trick, which: detail }: Order): Lesson | undefined {
  const known = animal.valenor.tricks.filter((lesson) => sameName(lesson.trick, trick?.name));
  const lesson = detail ? known.find((one) => sameName(one.detail, detail)) : known[0];
  if (lesson || known.length === 0) return lesson;
  throw new InputError(`${animal.name} knows ${listed(known.map(lessonName))}, and none called "${detail}".`, "which");
}

/** How much of the handler's turn would be gone after it; nothing if it takes none. Helping takes the action. */
function turnAfter(world: World, order: Order): number {
  const taken = Number(order.trick?.command !== "free") + Number(order.helped === true);
  return world.scene && taken > 0 ? (world.data.valenor.commands[order.handler.id] ?? 0) + taken : 0;
}

function guards(world: World, order: Order): core.Reasons {
  const { animal, handler, trick } = order;
  const { name } = animal;
  const [hindrances, unable] = [notReady(animal, handler, world), cannotAct(animal, world)];
  const hunts = trick?.result === "hunt";
  return [
    notFriendly(animal, handler),
    trick && !lessonFor(order) && `${name} has not learned ${trick.name}.`,
    trick?.command === "none" && `${trick.name} is always on, and needs no command.`,
    feelings.of(animal, handler.id).suffering === "refusing" &&
      `${name} has suffered too much, and no longer listens to ${handler.name}.`,
    ...hindrances,
    hindrances.length === 0 && unable && forNow(unable),
    ...(!animal.away && (hunts || trick?.result === "attack" || trick?.ridden) ? notWithParty(animal, world) : []),
    hunts && world.scene && forNow("A hunt takes hours, so it cannot be made within a scene."),
    hunts && animal.valenor.huntedOn === world.today && forNow(`${name} has already hunted today.`),
    turnAfter(world, order) > COMMAND_COSTS.length &&
      forNow(`${handler.name} has too little of this turn left. It holds three commands, and helping counts as one.`),
  ];
}

function give(play: Play, order: Order, outcome: string): void {
  const { animal, handler, helped } = order;
  const trick = order.trick as Trick;
  const [lesson, turn] = [lessonFor(order), turnAfter(play, order)];
  if (turn > 0) play.data.valenor.commands[handler.id] = turn;
  const cost = helped && turn === 2 ? "an action" : COMMAND_COSTS[Math.min(turn, COMMAND_COSTS.length) - 1];
  const call = say`${handler} calls for ${lesson ? lessonName(lesson) : trick.name}, and ${animal} ${outcome}.`;
  const text = turn > 1 ? say`${{ phrase: call }} This turn has now cost ${cost as string}.` : call;
  play.tell("command", text, verdict(outcome === "obeys", outcome));
  if (outcome !== "obeys") return;
  const { attacking } = animal.valenor;
  if (attacking && trick.result !== "attack" && trick.result !== "recall") {
    const text = say`${animal} is attacking ${attacking}, and seldom leaves off for anything but Heel. That is the GM's call.`;
    play.tell("caution", text, { public: true, tone: "warn" });
  }
  if (trick.result) RESULTS[trick.result](play, { ...order, trick, lesson });
}

/** The part that every command shares. `complete` fills in what its input leaves out. */
function commanding(complete: (world: World, order: Order) => Order) {
  return {
    players: true,
    handlerOf: friendIn,
    outcomes: OBEDIENCE,
    guards: (world: World, order: Order) => guards(world, complete(world, order)),
    roll: (world: World, order: Order, roller: core.Roller) => obedience(checkFor(complete(world, order)), roller),
    run: (play: Play, order: Order, outcome: string) => give(play, complete(play, order), outcome),
  };
}

/** Those that it knows, and that are given as commands. */
function commandsOf(animal: Animal, world: World): Trick[] {
  const names = new Set(animal.valenor.tricks.map(({ trick }) => trick));
  return [...names].map((name) => trickOf(world, name)).filter((trick) => trick.command !== "none");
}

export const command = kit.handledAction({
  name: "command",
  label: "Command",
  summary: "Ask it for a trick that it knows.",
  fields: { ...orderFields, trick: tricks.field("Trick"), target: errandFields.target, which: which.advanced() },
  offered: (animal) => isTame(animal) && animal.valenor.tricks.length > 0,
  form(world, { animal, handler }) {
    if (!animal) return {};
    const trick = commandsOf(animal, world).map(({ name, effect }) => ({ value: name, label: name, note: effect }));
    return { options: { trick }, values: { handler: (handler ?? commanderOf(animal, world))?.name } };
  },
  ...commanding((_, order) => order),
});

type ErrandAction = Omit<core.Action<Valenor>, "takes"> & core.ActionRef<core.Input<typeof orderFields>>;

/** A command with a form of its own, for a trick whose result is rolled or timed. */
function errand(label: string, summary: string, fields: core.Fields): ErrandAction {
  const name = label.toLowerCase();
  const trickFor = (animal: Animal, world: World): Trick | undefined =>
    commandsOf(animal, world).find(({ result }) => result === name);
  return kit.handledAction({
    name,
    label,
    summary,
    fields: { ...orderFields, ...fields, trick: tricks.field("Trick").optional().advanced() },
    offered: (animal, world) => trickFor(animal, world) !== undefined,
    ...commanding((world, order) => ({
      ...order,
      trick: order.trick ?? trickFor(order.animal, world) ?? trickOf(world, label),
    })),
  });
}

const { terrain, helped, dc, skill, stays } = errandFields;

/** By the result that each brings. */
export const errands: Partial<Record<NonNullable<Trick["result"]>, ErrandAction>> = {
  hunt: errand("Hunt", "Once a day it forages alone, and its catch goes into the stores.", { terrain }),
  perform: errand("Perform", "A Performance check for one of its acts.", { which, helped, dc }),
  track: errand("Track", "It follows a scent that you give it.", { skill, dc }),
  deliver: errand("Deliver", "It runs a route that it has learned.", { which, stays }),
};

export const endAttack = kit.action({
  name: "end-attack",
  label: "Its target is down",
  summary: "It stops attacking, with no command needed.",
  players: true,
  fields: { animal: kit.animal() },
  offered: ({ valenor }) => valenor.attacking !== undefined,
  run(play, { animal }) {
    if (!animal.valenor.attacking) throw new InputError(`${animal.name} is not attacking anything.`, "animal");
    play.tell("attack-ended", say`${animal} leaves off attacking ${animal.valenor.attacking}.`, { public: true });
    animal.valenor.attacking = undefined;
  },
});
