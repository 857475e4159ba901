import {
  type Block,
  block,
  button,
  type Card,
  capitalised,
  chanceOf,
  count,
  percent,
  projectBadge,
  type Standing,
  signed,
} from "../../../kit.ts";
import { boundAs } from "../../fifth-edition/in-play.ts";
import { setAttitude } from "../actions/attitudes.ts";
import { proficiencyOf } from "../actions/picks.ts";
import { attitudeOf, commanderOf, feelings, isTame, statusOf, trainingOf } from "../bonds.ts";
import { eligibilityOf } from "../rules/eligibility.ts";
import { mostTricks } from "../rules/lessons.ts";
import { commandCheck, RISKS, type Risk } from "../rules/obedience.ts";
import { type Animal, type Handler, SUFFERINGS, type World } from "../state.ts";
import { commandBlocks } from "./commands.ts";
import { obstacleCards, prospectCards, workCards } from "./training.ts";
import { tricksCard } from "./tricks.ts";

export function standing(animal: Animal, world: World, soFar: Standing): Standing {
  const status = statusOf(animal);
  const { tricks, picks } = animal.valenor;
  const seesFigures = world.sees(animal, "figures");
  const project = trainingOf(animal) ?? animal.projects[0];
  if (project) return { status, ...projectBadge(project) };
  // That it is dying matters more than how it is trained.
  if (soFar.tone === "bad") return { ...soFar, status };
  if (status === "hostile") return { status, badge: "Hostile", tone: "bad" };
  if (status === "wild") {
    const objection = seesFigures ? eligibilityOf(animal).objections[0] : undefined;
    return { status, badge: objection?.brief ?? "Wild", tone: objection ? "bad" : "plain" };
  }
  if (picks) return { status, badge: "Choose tricks", tone: "warn" };
  if (boundAs(animal)) return { ...soFar, status };
  const int = seesFigures && animal.fifthEdition.creature.int;
  const known = int ? `${tricks.length} of ${mostTricks(int)} tricks` : count(tricks.length, "trick");
  return { status, badge: tricks.length < 2 ? "Tamed" : known, tone: "good" };
}

function commandsCard(animal: Animal, world: World): Card[] {
  const handler = !animal.gone && commanderOf(animal, world);
  if (!handler) return [];
  const blocks = commandBlocks(animal, handler, world);
  // While it trains, its tricks come first.
  const order = trainingOf(animal) ? 1 : -20;
  return [{ title: "Commands", subtitle: `from ${handler.name}`, wide: true, order, public: true, blocks }];
}

function attitudesCard(animal: Animal, world: World): Card {
  const items = world.handlers().map(({ id, name }) => {
    const { attitude, suffering } = feelings.of(animal, id);
    const mood = suffering === "none" ? "" : `, ${SUFFERINGS[suffering].toLowerCase()}`;
    const input = { animal: animal.name, handler: name, attitude };
    const change = button("Change", setAttitude, input, { form: true, public: false });
    return { cells: [name, capitalised(attitude) + mood], button: change };
  });
  const table: Block = { type: "table", columns: ["Toward", "It is"], items };
  return { title: "Attitudes", order: 30, public: true, blocks: [table] };
}

export function animalSheet(animal: Animal, world: World): Card[] {
  const bound = boundAs(animal) !== undefined;
  const idle = !animal.gone && !trainingOf(animal);
  const obstacles = idle ? obstacleCards(animal) : [];
  const trainable = !animal.gone && obstacles.length === 0;
  return [
    ...workCards(animal, world),
    ...(bound ? [] : obstacles),
    ...(idle && trainable && !isTame(animal) ? prospectCards(animal, world) : []),
    ...commandsCard(animal, world),
    ...(bound && !trainable && animal.valenor.tricks.length === 0 ? [] : [tricksCard(animal, trainable, world)]),
    ...(bound ? [] : [attitudesCard(animal, world)]),
  ];
}

export function handlerSheet(handler: Handler, world: World): Card[] {
  const { bonus, nature } = handler.valenor;
  const figures = [
    { label: "Animal Handling", value: signed(bonus) },
    { label: "Nature", value: nature ? "Advantage" : "Not proficient" },
    { label: "Proficiency", value: signed(proficiencyOf(handler)), note: "Some tricks borrow it" },
  ];
  const obeyed = (Object.keys(RISKS) as Risk[]).map((risk) => {
    const check = commandCheck(bonus, { risk });
    return { label: RISKS[risk], value: percent(chanceOf(check)), note: `DC ${check.atLeast}` };
  });
  const others = world.animals(
    (animal) => animal.owner !== handler.id && attitudeOf(animal, handler) !== "indifferent",
  );
  const items = others.map((animal) => {
    const attitude = attitudeOf(animal, handler);
    const tone = attitude === "friendly" ? "good" : "bad";
    return { name: animal.name, kind: animal.kind, badge: capitalised(attitude), tone } as const;
  });
  return [
    { title: "Figures", public: true, blocks: [block.stats(figures)] },
    { title: "Chance to be obeyed", public: true, blocks: [block.stats(obeyed)] },
    { title: "Friends and enemies", order: 101, public: true, blocks: [{ type: "group", items }] },
  ];
}
