import {
  type Card,
  capitalised,
  exactSolver,
  type MarchPace,
  number,
  percent,
  tableOf,
  type World,
} from "../../../kit.ts";
import { BASE_ACTIONS, breedOf } from "../../breeds/figures.ts";
import { type Breed, breeds } from "../../breeds/rules/breeds.ts";
import type { LoadBand } from "../../breeds/rules/load.ts";
import { milesOf } from "../../breeds/rules/marching.ts";
import type { Rulings } from "../../breeds/rules/rulings.ts";
import { PACES } from "../../journeys/routine.ts";
import { mobilityIn, typicalMobility } from "../mobility.ts";
import { actionsFor, type Mobility, moving, ROUNDS_IN_MINUTE } from "../rules/movement.ts";
import { SKILL_FEET } from "../rules/skills.ts";
import {
  clockText,
  feetPerRound,
  ladenMiles,
  marathon,
  minutesForMile,
  minutesUntil,
  mphOf,
  SPEED_NAMES,
  SPEEDS,
  speedText,
} from "../rules/speeds.ts";
import type { Chases } from "../state.ts";

const MOST_ANIMALS = 20;
const COLUMNS = ["Who", ...Object.values(SPEED_NAMES), "Mile, sprinting", "Marathon", "Sprints for", "Fights for"];

export const enduranceCells = (mobility: Mobility, band?: LoadBand): string[] =>
  (["sprint", "fight"] as const).map((effort) => `${clockText(minutesUntil(effort, mobility, band))} min`);

function row(name: string, mobility: Mobility, breed: Breed | undefined, rulings: Rulings): string[] {
  const { hours } = marathon("march", ladenMiles(mobility, breed, rulings), rulings);
  return [
    name,
    ...SPEEDS.map((speed) => speedText(feetPerRound(speed, mobility))),
    `${clockText(minutesForMile(feetPerRound("sprint", mobility)))} min`,
    mobility.flies ? "–" : `${clockText(hours)} h`,
    ...enduranceCells(mobility),
  ];
}

export function marathonRows(miles: number, rulings: Rulings): (string | number)[][] {
  return (Object.keys(PACES) as MarchPace[]).map((pace) => {
    const { mph, hours, exhaustion } = marathon(pace, miles, rulings);
    return [PACES[pace], number(mph), `${clockText(hours)} h`, `${number(exhaustion, 1)} stone`];
  });
}

export function skillRow(name: string, feetAMinute: number): (string | number)[] {
  const round = feetAMinute / ROUNDS_IN_MINUTE;
  return [name, number(feetAMinute), number(round), number(mphOf(round)), number(mphOf(2 * round))];
}

export const MARATHON_COLUMNS = ["Pace", "mph", "26 miles", "Exhaustion"];
const ERRATA_COLUMNS = ["Figure", "It says", "Computed"];
export const SKILL_COLUMNS = ["Skill", "Feet a minute", "Feet a round", "mph", "mph, doubled"];

function errata(person: Mobility, rulings: Rulings): string[][] {
  const top = exactSolver.solve(moving("sprint", 1)).spent?.distribution[1] ?? 0;
  const fast = { ...person, actions: actionsFor(3) };
  const swim = (level: number): string => number(mphOf((level * SKILL_FEET.swim) / ROUNDS_IN_MINUTE));
  const asWritten = marathon("double", milesOf(undefined, rulings)[0] ?? 1, { ...rulings, doubleTime: "one-a-turn" });
  return [
    ["A sprint reaches top speed", "80%", percent(top)],
    ["Forty such sprints in a row", "0.0001%", `1 in ${number(top ** -40 / 1e12, 0)} trillion`],
    ["A fast runner's sprint", "16.7 mph", `${number(mphOf(feetPerRound("sprint", fast)))} mph`],
    ["Fumbles when encumbered", "2 in 10", "2 in 20"],
    ["A marathon at a stone a Turn", "7 stone", `${number(asWritten.exhaustion)} stone`],
    ["A level 1 sneak, each action", "4 inches", `${(12 * SKILL_FEET.sneak) / ROUNDS_IN_MINUTE / BASE_ACTIONS} inches`],
    ["Swimming at levels 10 and 20", "3 and 6 mph", `${swim(10)} and ${swim(20)} mph`],
    ["A 50-foot tree in 13.65 seconds", "over 250 ft a minute", `${number((50 * 60) / 13.65, 1)} ft a minute`],
  ];
}

function card(title: string, subtitle: string, columns: string[], rows: (string | number)[][]): Card {
  return { title, subtitle, wide: columns === COLUMNS, public: true, blocks: [tableOf(columns, rows)] };
}

export function speedCards(world: World<Chases>): Card[] {
  const { rulings } = world;
  const person = typicalMobility(undefined, rulings);
  const [onFoot = 0] = milesOf(undefined, rulings);
  const mobilityOf = mobilityIn(world);
  const skills = Object.entries(SKILL_FEET).flatMap(([skill, feet]) =>
    [1, 10, 20].map((level) => skillRow(`${capitalised(skill)} ${level}`, level * feet)),
  );
  const people = [
    ...world.handlers().map((one) => row(one.name, mobilityOf(one), undefined, rulings)),
    row("An ordinary person", person, undefined, rulings),
    row("DEX 18", { ...person, actions: actionsFor(3) }, undefined, rulings),
    row("CON 18", { ...person, encumbrance: person.encumbrance + 3 }, undefined, rulings),
  ];
  const shown = world.animals().slice(0, MOST_ANIMALS);
  const animals = shown.map((one) => row(one.name, mobilityOf(one), breedOf(one, world), rulings));
  const typical = world.entries(breeds).map((one) => row(one.name, typicalMobility(one, rulings), one, rulings));
  const wrong = errata(person, rulings);
  return [
    card("People", "Feet a round and mph, and the mean time until the limit", COLUMNS, people),
    card("The party's animals", "As now loaded. The Odds screen has the full table for any one", COLUMNS, animals),
    card("Breeds", "Unladen. A bird soars for a run and flies for a sprint", COLUMNS, typical),
    card("Skills", "By level", SKILL_COLUMNS, skills),
    card("A marathon", "For an unencumbered person", MARATHON_COLUMNS, marathonRows(onFoot, rulings)),
    card("Where the source's figures are wrong", "Menagerie uses the computed ones", ERRATA_COLUMNS, wrong),
  ];
}
