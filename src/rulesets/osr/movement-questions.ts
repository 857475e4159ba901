import { capitalised, count, number, percent } from "../../basics/words.ts";
import { field } from "../../campaign/contract/fields.ts";
import { oddsAnswer } from "../../campaign/contract/question.ts";
import type { Spread } from "../../odds/process.ts";
import { spreadOf } from "../../odds/spread.ts";
import {
  clockText,
  feetPerRound,
  ladenMiles,
  marathon,
  meanCost,
  minutesForMile,
  minutesUntil,
  mphOf,
  SPEEDS,
} from "./calibration.ts";
import { MARATHON_COLUMNS, marathonRows, SKILL_COLUMNS, skillRow } from "./calibration-page.ts";
import { chaseFields, raceOf } from "./chase-actions.ts";
import { abilityCheck } from "./checks.ts";
import { skillSpeed } from "./exertion.ts";
import { AVERAGE_SCORE, breedOf, PERSON_ENCUMBRANCE } from "./figures.ts";
import { encumbrance, FEET, gait, LEVEL, STONE } from "./inputs.ts";
import { AT_LIMIT, BAND_NAMES, type Band, bandOf, stone, thresholdsOf } from "./load.ts";
import {
  actionsFor,
  BASE_ACTIONS,
  feetOf,
  gaitName,
  moving,
  PERSON_STRIDE,
  ROUNDS_IN_MINUTE,
  sprinting,
  tiring,
} from "./movement.ts";
import { chaseText, type Racer, STATES_IN_A_QUESTION, solveChase } from "./pursuit.ts";
import { isCreature, legsOfMover, moverField, nameOf, PERSON, titleOf } from "./runners.ts";
import { isBeast, kit } from "./shape.ts";
import { catchAttempts, caughtAfter, SKILL_FEET, type Skill } from "./skills.ts";

const feet = field.number("Feet", FEET);
const dexMod = field.integer("DEX modifier", { min: -10, max: 10 });
const burdened = {
  encumbrance: encumbrance.or(PERSON_ENCUMBRANCE).help("5 for a person, with the CON modifier; 3 for a dog."),
  load: field.number("Load (stone)", STONE).or(0),
};

function bandsWorking(base: number): string {
  const [laden, heavy, limit] = thresholdsOf(base);
  return `Our ruling: fumbles are 1 in 20, 2 from ${laden} stone and 4 from ${heavy}, with the limit at ${limit}. Each adds a stone.`;
}

const move = kit.question({
  label: "Covering a distance",
  summary: "The actions that it takes a person.",
  fields: { gait, feet },
  example: { gait: "sprint", feet: 400 },
  answer(input, { solver }) {
    const each = feetOf(input.gait, PERSON_STRIDE);
    const moves = Math.ceil(input.feet / each);
    const solution = solver.solve(moving(input.gait, moves));
    const actions = solution.spent as Spread;
    const cost = { walk: "1 action", run: "1d4 actions", sprint: "the lower of 2d4 actions" }[input.gait];
    const summary = `It takes ${count(actions.mean, "action")} on average, or ${count(actions.mean / BASE_ACTIONS, "round")}.`;
    return oddsAnswer(solution, summary, [`${count(moves, "move")} of ${each} feet, at ${cost} each.`], { actions });
  },
});

const sprint = kit.question({
  label: "A long sprint",
  summary: "Whether a person finishes before fatigue brings them to the limit.",
  fields: { feet, ...burdened },
  example: { feet: 5280, encumbrance: 5, load: 0 },
  answer(input, { solver }) {
    const sprints = Math.ceil(input.feet / PERSON_STRIDE);
    const solution = solver.solve(sprinting(sprints, input.encumbrance, input.load));
    const summary = `${percent(solution.outcomes.finished)} finish ${number(input.feet)} feet before the limit.`;
    return oddsAnswer(solution, summary, [`${count(sprints, "sprint")} of 40 feet.`, bandsWorking(input.encumbrance)]);
  },
});

const fight = kit.question({
  label: "A long fight",
  summary: "The rounds of fighting until fatigue brings one to the limit.",
  fields: burdened,
  example: { encumbrance: 5, load: 0 },
  answer(input, { solver }) {
    const solution = solver.solve(tiring("fight", input.encumbrance, input.load));
    const rounds = solution.spent as Spread;
    const summary = `The limit comes after ${count(rounds.mean, "round")} on average, or ${count(rounds.mean / ROUNDS_IN_MINUTE, "minute")}.`;
    return oddsAnswer(solution, summary, ["One attack a round.", bandsWorking(input.encumbrance)], { rounds });
  },
});

function racerWorking(name: string, { legs, gait: pace, stride }: Racer): string {
  const load = legs.load + stride.fatigue;
  const band = BAND_NAMES[bandOf(load, legs.encumbrance)].toLowerCase();
  return `${name}: ${gaitName(pace, legs.flies)} of ${feetOf(pace, legs.stride)} feet, ${legs.actions} actions, ${stone(load)} (${band}).`;
}

const chase = kit.question({
  label: "A chase",
  summary: "Whether the pursuer draws level before the quarry reaches a refuge, and how far they run.",
  fields: chaseFields,
  example: { pursuer: "Hound", quarry: "Person", lead: 60, refuge: 400 },
  answer(input, { solver, rules, world }) {
    const [pursuer, quarry, refuge] = raceOf(input, rules, world);
    const solution = solveChase(pursuer, quarry, refuge, solver, STATES_IN_A_QUESTION);
    const working = [
      racerWorking(nameOf(input.pursuer), pursuer),
      racerWorking(nameOf(input.quarry), quarry),
      "Our rulings: the quarry moves first in each round, and a move may borrow actions from the next.",
      "At the limit, a runner makes a Might save each round or drops.",
    ];
    const values = { rounds: solution.spent as Spread, feet: spreadOf(solution.measured()) };
    const summary = chaseText(solution, titleOf(input.pursuer), titleOf(input.quarry));
    const figures =
      solution.outcomes.caught > 0 ? { feetToCatch: spreadOf(solution.measured("caught")).mean } : undefined;
    return { ...oddsAnswer(solution, summary, working, values), figures };
  },
});

const fall = kit.question({
  label: "A climber's fall",
  summary: "Whether they catch hold before the ground.",
  fields: {
    feet,
    climb: field.integer("Climb level", LEVEL).optional(),
    dex: field.integer("DEX", { min: 1, max: 30 }).optional(),
    handler: kit.handler("Climber").optional(),
  },
  example: { feet: 50, climb: 3, dex: 12 },
  public: true,
  answer(
    { feet: height, handler, climb = handler?.data.climb ?? 1, dex = handler?.data.dex ?? AVERAGE_SCORE },
    { solver },
  ) {
    const [attempts, check] = [catchAttempts(height, climb), abilityCheck("catch", "DEX", dex)];
    const solution = solver.once(["caught", "fell"], (roller) =>
      caughtAfter(attempts, check, roller) ? "caught" : "fell",
    );
    const working = [
      `${count(attempts, "attempt")}, one for each 10 feet.`,
      `Our ruling: each is a d20 within DEX ${dex}.`,
    ];
    return oddsAnswer(solution, `The climber catches hold ${percent(solution.outcomes.caught)} of the time.`, working);
  },
});

const pace = kit.question({
  label: "A person's pace",
  summary: "Feet a round and miles an hour, on average.",
  fields: { gait: field.choice("Gait", SPEEDS), dexMod: dexMod.or(0) },
  example: { gait: "sprint", dexMod: 0 },
  answer(input) {
    const actions = actionsFor(input.dexMod);
    const round = feetPerRound(input.gait, { actions, stride: PERSON_STRIDE });
    return {
      summary: `That is ${number(round, 1)} feet a round, or ${number(mphOf(round))} mph.`,
      figures: { feetPerRound: round, mph: mphOf(round), mileMinutes: minutesForMile(round) },
      working: [
        `${count(actions, "action")} a round, and ${number(meanCost(input.gait), 3)} for each move on average.`,
        "Our rulings: a move may borrow actions from the next round, and nobody has fewer than one.",
      ],
    };
  },
});

const calibration = kit.question({
  label: "Calibration",
  summary: "Speeds, race times and endurance for any character or breed, computed from the rules.",
  fields: {
    who: moverField("Who").or(PERSON),
    dexMod: dexMod.optional(),
    encumbrance: encumbrance.optional(),
    load: field.number("Load (stone)", STONE).optional(),
    level: field.integer("Skill level", LEVEL).optional().help("For a person's Sneak, Swim and Climb."),
  },
  example: { who: "Person", dexMod: 0 },
  answer({ who, level, ...given }, { rules, world }) {
    const own = legsOfMover(who, rules, world);
    const legs = {
      ...own,
      actions: given.dexMod === undefined ? own.actions : actionsFor(given.dexMod),
      encumbrance: given.encumbrance ?? own.encumbrance,
      load: given.load ?? own.load,
    };
    const breed = who === PERSON ? undefined : isCreature(who) ? (isBeast(who) ? breedOf(who, rules) : undefined) : who;
    const miles = ladenMiles(legs, breed, rules.rulings);
    const skillFeet = (skill: Skill): number => {
      if (world && isCreature(who) && (breed || level === undefined)) return skillSpeed(who, skill, world);
      return breed ? (skill === "swim" ? breed.swim : 0) : (level ?? 1) * SKILL_FEET[skill];
    };
    const skills = (Object.keys(SKILL_FEET) as Skill[]).filter((skill) => skillFeet(skill) > 0);
    const speeds = SPEEDS.map((speed) => [speed, feetPerRound(speed, legs)] as const);
    const [sprints, fights] = [minutesUntil("sprint", legs), minutesUntil("fight", legs)];

    const tables = [
      {
        title: "Speeds",
        columns: ["Gait", "Feet a round", "mph", "A mile"],
        rows: speeds.map(([speed, round]) => [
          capitalised(speed === "top" ? "top speed" : gaitName(speed, legs.flies)),
          number(round, 1),
          number(mphOf(round)),
          `${clockText(minutesForMile(round))} min`,
        ]),
      },
      { title: "A marathon", columns: MARATHON_COLUMNS, rows: legs.flies ? [] : marathonRows(miles, rules.rulings) },
      {
        title: "Mean time until",
        columns: ["Load band", "Sprinting", "Fighting"],
        rows: ([1, 2, AT_LIMIT] as Band[]).map((band) => [
          BAND_NAMES[band],
          ...(["sprint", "fight"] as const).map((effort) => `${clockText(minutesUntil(effort, legs, band))} min`),
        ]),
      },
      {
        title: "Skills",
        columns: SKILL_COLUMNS,
        rows: skills.map((skill) => skillRow(capitalised(skill), skillFeet(skill))),
      },
    ];
    const fastest = number(mphOf(feetPerRound("sprint", legs)), 1);
    return {
      summary: `${capitalised(titleOf(who))} ${legs.flies ? "flies" : "sprints"} at ${fastest} mph, and reaches the limit after ${count(sprints, "minute")} of it.`,
      figures: {
        ...Object.fromEntries(speeds.map(([speed, round]) => [`${speed}Mph`, mphOf(round)])),
        ...(!legs.flies && { marathonHours: marathon("march", miles, rules.rulings).hours }),
        sprintMinutes: sprints,
        fightMinutes: fights,
      },
      tables: tables.filter(({ rows }) => rows.length > 0),
      working: [
        `${count(legs.actions, "action")} a round, and ${legs.stride} feet a move.`,
        bandsWorking(legs.encumbrance),
      ],
    };
  },
});

export const movementOdds = { move, sprint, fight, chase, fall };
export const movementSums = { pace, calibration };
