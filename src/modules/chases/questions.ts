import { count, field, number, oddsAnswer, percent, type Spread, spreadOf } from "../../kit.ts";
import { AVERAGE_SCORE, BASE_ACTIONS, PERSON_ENCUMBRANCE } from "../breeds/figures.ts";
import { encumbrance, LEVEL, STONE } from "../breeds/inputs.ts";
import { abilityCheck } from "../breeds/rules/checks.ts";
import { BAND_NAMES, loadBandOf, stone, thresholdsOf } from "../breeds/rules/load.ts";
import { chaseFields, raceOf } from "./chase/actions.ts";
import { nameOf, titleOf } from "./chase/runners.ts";
import { feet, gait } from "./inputs.ts";
import { feetOf, gaitName, moving, PERSON_STRIDE, ROUNDS_IN_MINUTE, tiring } from "./rules/movement.ts";
import { chaseText, type Racer, STATES_IN_A_QUESTION, solveChase } from "./rules/pursuit.ts";
import { catchAttempts, FALLS, falling } from "./rules/skills.ts";
import { kit } from "./state.ts";

const burdened = {
  encumbrance: encumbrance.or(PERSON_ENCUMBRANCE).help("5 for a person, with the CON modifier; 3 for a dog."),
  load: field.number("Load (stone)", STONE).or(0),
};

export function bandsWorking(base: number): string {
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
    const solution = solver.within(sprints, tiring("sprint", input.encumbrance, input.load), "finished");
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

function racerWorking(name: string, { mobility, gait: pace, stride }: Racer): string {
  const load = mobility.load + stride.fatigue;
  const band = BAND_NAMES[loadBandOf(load, mobility.encumbrance)].toLowerCase();
  return `${name}: ${gaitName(pace, mobility.flies)} of ${feetOf(pace, mobility.stride)} feet, ${mobility.actions} actions, ${stone(load)} (${band}).`;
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
  answer({ feet: height, handler, ...typed }, { solver }) {
    const { climb = handler?.breeds.climb ?? 1, dex = handler?.breeds.dex ?? AVERAGE_SCORE } = typed;
    const [attempts, check] = [catchAttempts(height, climb), abilityCheck("catch", "DEX", dex)];
    const solution = solver.once(FALLS, (roller) => falling(attempts, check, roller).outcome);
    const working = [
      `${count(attempts, "attempt")}, one for each 10 feet.`,
      `Our ruling: each is a d20 within DEX ${dex}.`,
    ];
    return oddsAnswer(solution, `The climber catches hold ${percent(solution.outcomes.caught)} of the time.`, working);
  },
});

export const odds = { move, sprint, fight, chase, fall };
