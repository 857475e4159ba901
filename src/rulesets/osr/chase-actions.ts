import { InputError } from "../../basics/errors.ts";
import { fold, number } from "../../basics/words.ts";
import type { Field, Values } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { Play, Rules, World } from "../../campaign/contract/world.ts";
import { say } from "../../campaign/state/phrase.ts";
import { exactSolver } from "../../odds/exact.ts";
import { isOver, type Lane, lanesOf, stillRunning } from "./chase.ts";
import { gait, STONE } from "./inputs.ts";
import { type Gait, gaitName, standing } from "./movement.ts";
import { chaseText, type Racer, STATES_AT_A_GLANCE, solveChase } from "./pursuit.ts";
import { isCreature, legsOfMover, type Mover, moverField, moverOptions, nameOf, PERSON, titleOf } from "./runners.ts";
import { type Chase, isBeast, kit, OPENLY, type Osr, type Runner } from "./shape.ts";

const MOST_RUNNERS = 12;
const DISTANCE = { min: 1, max: 5_280 };
const extraLoad = (whose: string): Field<number, number | string | undefined> =>
  field.number(`${whose} load (stone)`, STONE).or(0).help("On top of what one of the campaign's own already carries.");

export const chaseFields = {
  pursuer: moverField("Pursuer"),
  quarry: moverField("Quarry"),
  lead: field.integer("Lead (feet)", DISTANCE).or(60),
  refuge: field.integer("Feet to a refuge", DISTANCE).or(400).help("The quarry escapes once it has gone this far."),
  pursuerGait: field.choice("Pursuer's gait", ["walk", "run", "sprint"]).or("sprint"),
  quarryGait: field.choice("Quarry's gait", ["walk", "run", "sprint"]).or("sprint"),
  pursuerLoad: extraLoad("Pursuer's").advanced(),
  quarryLoad: extraLoad("Quarry's").advanced(),
};

function racerOf(mover: Mover, pace: Gait, at: number, load: number, rules: Rules<Osr>, world?: World<Osr>): Racer {
  const legs = legsOfMover(mover, rules, world);
  const own = isCreature(mover) ? mover : undefined;
  const stride = standing(at, own?.data.fatigue ?? 0, own && isBeast(own) && own.data.aloft);
  return { legs: { ...legs, load: legs.load + load }, gait: pace, stride };
}

/** The pursuer and the quarry, and the refuge in feet from the pursuer. */
export function raceOf(
  input: Values<typeof chaseFields>,
  rules: Rules<Osr>,
  world?: World<Osr>,
): [Racer, Racer, number] {
  return [
    racerOf(input.pursuer, input.pursuerGait, 0, input.pursuerLoad, rules, world),
    racerOf(input.quarry, input.quarryGait, input.lead, input.quarryLoad, rules, world),
    input.lead + input.refuge,
  ];
}

function enter(
  play: Play<Osr>,
  chase: Chase,
  mover: Mover,
  side: Runner["side"],
  racer: Racer,
  load: number,
  called?: string,
): void {
  const { legs, gait: pace, stride } = racer;
  const start = { side, gait: pace, stride, from: stride.at };
  const lanes = lanesOf(chase, play);
  if (chase.runners.length >= MOST_RUNNERS) throw new InputError(`A chase has at most ${MOST_RUNNERS} runners.`, side);
  if (isCreature(mover)) {
    if (lanes.some(({ who }) => who === mover)) throw new InputError(`${mover.name} is already in the chase.`, side);
    if (isBeast(mover) && mover.gone) throw new InputError(`${mover.name} is no longer with the party.`, side);
    chase.runners.push({ ...start, who: isBeast(mover) ? "animal" : "person", id: mover.id, load });
    return;
  }
  const stem = called ?? (mover === PERSON ? "Stranger" : mover.name);
  let name = stem;
  for (let next = 2; lanes.some((lane) => lane.name === name); next++) name = `${stem} ${next}`;
  chase.runners.push({ ...start, who: "stranger", name, kind: nameOf(mover), legs });
}

function chaseOf(play: Play<Osr>): Chase {
  const { chase } = play.data;
  if (!chase || isOver(lanesOf(chase, play))) throw new InputError("No chase is under way. Start one (start-chase).");
  return chase;
}

const chasing = (world: World<Osr>): boolean => !!world.data.chase && !isOver(lanesOf(world.data.chase, world));
const called = (label: string): Field<string | undefined, string | undefined> =>
  field.name(label).optional().advanced().help("For a stranger.");

const startChase = kit.action({
  label: "Start a chase",
  summary: "Between any two, of the campaign or not. Each new round of the scene plays a round of it.",
  fields: { ...chaseFields, pursuerName: called("Pursuer's name"), quarryName: called("Quarry's name") },
  available: (world) => !chasing(world),
  form(world, { pursuer, quarry, ...given }) {
    const options = { pursuer: moverOptions(world), quarry: moverOptions(world) };
    if (!pursuer || !quarry) return { options };
    const usual = {
      lead: 60,
      refuge: 400,
      pursuerGait: "sprint",
      quarryGait: "sprint",
      pursuerLoad: 0,
      quarryLoad: 0,
    } as const;
    const solution = solveChase(
      ...raceOf({ ...usual, ...given, pursuer, quarry }, world, world),
      exactSolver,
      STATES_AT_A_GLANCE,
    );
    return { options, hint: chaseText(solution, titleOf(pursuer), titleOf(quarry)) };
  },
  run(play, input) {
    if (chasing(play)) play.refuse("A chase is already under way.", OPENLY);
    const [pursuer, quarry, refuge] = raceOf(input, play, play);
    const chase: Chase = { runners: [], refuge, rounds: 0 };
    enter(play, chase, input.quarry, "quarry", quarry, input.quarryLoad, input.quarryName);
    enter(play, chase, input.pursuer, "pursuer", pursuer, input.pursuerLoad, input.pursuerName);
    if (!play.scene) play.run("start-scene", {});
    play.data.chase = chase;
    const [ahead, behind] = lanesOf(chase, play) as [Lane, Lane];
    play.tell(
      "chase-started",
      say`${behind.who} gives chase to ${ahead.who}, ${number(input.lead)} feet ahead.`,
      OPENLY,
    );
  },
});

const joinChase = kit.action({
  label: "Join the chase",
  summary: "Another lane, beside the leader of its side.",
  fields: {
    runner: moverField("Who"),
    side: field.choice("Side", ["pursuer", "quarry"]).or("pursuer"),
    gait: gait.or("sprint"),
    load: extraLoad("Their").advanced(),
    name: called("Name"),
  },
  available: chasing,
  form: (world) => ({ options: { runner: moverOptions(world) } }),
  run(play, { runner, side, gait: pace, load, name }) {
    const chase = chaseOf(play);
    const at = stillRunning(lanesOf(chase, play), side)[0]?.stride.at ?? 0;
    enter(play, chase, runner, side, racerOf(runner, pace, at, load, play, play), load, name);
    const { who } = lanesOf(chase, play).at(-1) as Lane;
    play.tell("chase-joined", say`${who} joins the ${side === "quarry" ? "flight" : "pursuit"}.`, OPENLY);
  },
});

const changeGait = kit.action({
  label: "Change gait in the chase",
  summary: "A run never tires. A sprint is a third faster, but can fumble.",
  fields: {
    runner: field.name("Who"),
    gait,
    at: field
      .integer("Put them at (feet)", { min: 0, max: 2 * DISTANCE.max })
      .optional()
      .advanced()
      .help("For a short cut or a stumble."),
  },
  available: chasing,
  form(world) {
    const lanes = world.data.chase ? lanesOf(world.data.chase, world) : [];
    return { options: { runner: lanes.map(({ name }) => ({ value: name, label: name })) } };
  },
  run(play, { runner, gait: pace, at }) {
    const lane = lanesOf(chaseOf(play), play).find(({ name }) => fold(name) === fold(runner));
    if (!lane) throw new InputError(`Nobody in the chase is called "${runner}".`, "runner");
    lane.runner.gait = pace;
    if (at !== undefined) lane.runner.stride.at = at;
    play.tell(
      "gait",
      say`${lane.who} will ${gaitName(pace, lane.legs.flies)} from ${number(lane.runner.stride.at)} feet.`,
      OPENLY,
    );
  },
});

const finishChase = kit.action({
  label: "Run the chase to its end",
  summary: "Round after round, until the quarry is caught or away.",
  fields: {},
  available: chasing,
  run(play) {
    chaseOf(play);
    while (chasing(play)) play.run("next-round", {});
  },
});

export const chaseActions = {
  "start-chase": startChase,
  "join-chase": joinChase,
  "change-gait": changeGait,
  "finish-chase": finishChase,
};
