import {
  type Animal,
  type AnimalRoll,
  type Button,
  block,
  button,
  type Card,
  capitalised,
  count,
  type Handler,
  healthBlocks,
  isAnimal,
  isWithParty,
  listed,
  naming,
  number,
  signed,
  type Track,
  type World,
} from "../../kit.ts";
import { loadTrackOf } from "../breeds/cards.ts";
import { breedOf, figuresOf } from "../breeds/figures.ts";

import { checkText } from "../breeds/rules/checks.ts";
import { AT_LIMIT, loadBandOf } from "../breeds/rules/load.ts";
import { CHASE_PROMPT, chaseCards } from "./chase/cards.ts";
import { isOver, lanesOf } from "./chase/lanes.ts";
import { fall, MOST_TURNS, rest, useSkill } from "./exertion.ts";
import { mobilityIn, skillSpeed } from "./mobility.ts";
import { attack, fight, go, land } from "./rounds.ts";
import { EXPOSED_AC, GAITS, gaitName, type Mobility } from "./rules/movement.ts";
import { SKILLS } from "./rules/skills.ts";
import { feetPerRound, SPEED_NAMES, SPEEDS, speedText } from "./rules/speeds.ts";
import type { Chases, Creature } from "./state.ts";
import { actionsLeft, strideOf } from "./strides.ts";

const MOST_CARDS = 12;

function roundButtons(who: Creature, mobility: Mobility, fought: boolean): Button[] {
  const moves = GAITS.map((gait) => {
    const rolls = gait !== "walk";
    const feet = `${rolls ? "~" : ""}${number(feetPerRound(gait, mobility), 0)} ft`;
    return button(`${capitalised(gaitName(gait, mobility.flies))} ${feet}`, go, { ...naming(who), gait }, { rolls });
  });
  return fought || isAnimal(who) ? moves : [...moves, button("Fight a round", fight, naming(who), { rolls: true })];
}

export function animalRolls(animal: Animal<Chases>, world: World<Chases>): AnimalRoll[] {
  const [breed, bonus] = [breedOf(animal, world), figuresOf(animal, world).attack];
  if (breed.attacks.length === 0) return [];
  const blow = (name: string, plus: number, dive?: true): AnimalRoll => ({
    name,
    short: `${name} ${signed(plus)}`,
    detail: `${signed(plus)} · ${listed(breed.attacks)}`,
    items: [button(name, attack, { animal: animal.name, dive }, { rolls: true })],
  });
  return [...(animal.chases.aloft ? [blow("Dive", bonus + breed.dive, true)] : []), blow("Attack", bonus)];
}

/** What someone can do with this round. */
function roundCard(who: Creature, mobility: Mobility, world: World<Chases>, title: string): Card {
  const [stride, begun] = strideOf(who, mobility, world);
  const left = stride.down ? 0 : actionsLeft(who, mobility, world);
  const load = mobility.load + stride.fatigue;
  const mustSave = !stride.down && !begun && loadBandOf(load, mobility.encumbrance) === AT_LIMIT;
  const warnings = [
    stride.down && "Down, until rested",
    mustSave && `To go on: ${checkText(mobility.might)}`,
    stride.exposed && `Off guard: AC ${EXPOSED_AC}`,
    left < 0 && `${count(-left, "action")} owed`,
  ];
  const tracks: Track[] = [{ label: "Actions", filled: Math.max(0, left), of: mobility.actions, tone: "good" }];
  if (load > 0) tracks.push(loadTrackOf(who, load, world));
  const buttons = [
    ...(left > 0 ? roundButtons(who, mobility, stride.fought === true) : []),
    stride.aloft && button("Land", land, { animal: who.name }),
  ];
  const subtitle = [stride.at > 0 && `${number(stride.at)} ft covered`, stride.aloft && "on the wing"];
  return {
    title,
    subtitle: subtitle.filter(Boolean).join(" · ") || undefined,
    order: title === who.name ? 0 : -20,
    public: true,
    about: [who],
    blocks: [
      block.tracks(tracks),
      block.chips(warnings, { tone: "bad" }),
      block.buttons(buttons),
      ...(title === who.name ? healthBlocks(who, world) : []),
    ],
  };
}

function skillsCard(who: Creature, more: Button[], world: World<Chases>): Card {
  const items = SKILLS.filter((skill) => !isAnimal(who) || skillSpeed(who, skill, world) > 0).map((skill) => ({
    cells: [capitalised(skill) + (isAnimal(who) ? "" : `, level ${who.breeds[skill]}`), skillSpeed(who, skill, world)],
    button: button("Use", useSkill, { ...naming(who), skill }, { form: true }),
  }));
  const columns = ["Skill", "Feet a minute"];
  return { title: "Skills", order: 30, public: true, blocks: [{ type: "table", columns, items }, block.buttons(more)] };
}

export function animalCards(animal: Animal<Chases>, world: World<Chases>): Card[] {
  if (animal.gone) return [];
  const [mobility, inScene] = [mobilityIn(world)(animal), world.scene?.present.includes(animal.id)];
  const round =
    inScene || mobility.flies ? [roundCard(animal, mobility, world, inScene ? "This round" : "Flight")] : [];
  return [...round, skillsCard(animal, [], world)];
}

export function personCards(person: Handler<Chases>, world: World<Chases>): Card[] {
  const mobility = mobilityIn(world)(person);
  const items = SPEEDS.map((speed) => ({ label: SPEED_NAMES[speed], value: speedText(feetPerRound(speed, mobility)) }));
  const subtitle = `In an average round of ${count(mobility.actions, "action")}`;
  return [
    ...(world.scene ? [roundCard(person, mobility, world, "This round")] : []),
    { title: "Speeds", subtitle, order: 30, public: true, blocks: [block.stats(items)] },
    skillsCard(person, [button("Fall from a climb", fall, { handler: person.name }, { form: true })], world),
  ];
}

function restCard(world: World<Chases>): Card {
  const everyone = [...world.handlers(), ...world.animals()].filter((who) => isWithParty(who, world));
  const turns = Math.min(MOST_TURNS, Math.ceil(everyone.reduce((most, who) => Math.max(most, who.breeds.fatigue), 0)));
  const items = [
    turns > 0 && button("Rest a Turn", rest, { turns: 1 }, { note: "clears a stone of fatigue" }),
    turns > 1 && button(`Rest ${turns} Turns`, rest, { turns }, { note: "until all are fresh" }),
  ];
  return { title: "Rest", subtitle: "A Turn is ten minutes", blocks: [block.buttons(items)] };
}

export function tableCards(world: World<Chases>): Card[] {
  const [{ chase }, lanes, mobilityOf] = [world.data.chases, lanesOf(world), mobilityIn(world)];
  const running = new Set(isOver(lanes) ? [] : lanes.flatMap(({ name, body }) => [name, body?.name]));
  const others = world.scene ? world.handlers().filter(({ name }) => !running.has(name)) : [];
  const more: Card = {
    title: `${number(others.length - MOST_CARDS)} more are here`,
    public: true,
    blocks: [block.text("Each has the same buttons on its own sheet.")],
  };
  return [
    ...(chase ? chaseCards(chase, lanes) : [CHASE_PROMPT]),
    restCard(world),
    ...others.slice(0, MOST_CARDS).map((who) => roundCard(who, mobilityOf(who), world, who.name)),
    ...(others.length > MOST_CARDS ? [more] : []),
  ];
}
