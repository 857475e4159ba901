import {
  exactSolver,
  type Field,
  field,
  fold,
  InputError,
  isAnimal,
  number,
  optionsOf,
  type Play,
  type Reasons,
  type Rules,
  SHARED,
  say,
  type Values,
  type World,
} from "../../../kit.ts";
import { STONE } from "../../breeds/inputs.ts";
import { OPENLY } from "../../breeds/state.ts";
import { gait } from "../inputs.ts";
import { GAITS, type Gait, gaitName, standing } from "../rules/movement.ts";
import { chaseText, type Racer, STATES_AT_A_GLANCE, solveChase } from "../rules/pursuit.ts";
import { type Chase, type Chases, kit, type Runner } from "../state.ts";
import { absent, cannotAct, isOut } from "../strides.ts";
import { isOver, type Lane, lanesOf, stillRunning } from "./lanes.ts";
import {
  bodyOf,
  isCreature,
  type Mover,
  mobilityOf,
  moverField,
  moverOptions,
  nameOf,
  PERSON,
  titleOf,
} from "./runners.ts";

const MOST_RUNNERS = 12;
const DISTANCE = { min: 1, max: 5_280 };
const extraLoad = (whose: string): Field<number, number | string | undefined> =>
  field.number(`${whose} load (stone)`, STONE).or(0).help("On top of what one of the campaign's own already carries.");

export const chaseFields = {
  pursuer: moverField("Pursuer"),
  quarry: moverField("Quarry"),
  lead: field.integer("Lead (feet)", DISTANCE).or(60),
  refuge: field.integer("Feet to a refuge", DISTANCE).or(400).help("The quarry escapes once it has gone this far."),
  pursuerGait: field.choice("Pursuer's gait", GAITS).or("sprint"),
  quarryGait: field.choice("Quarry's gait", GAITS).or("sprint"),
  pursuerLoad: extraLoad("Pursuer's").advanced(),
  quarryLoad: extraLoad("Quarry's").advanced(),
};

/** `load` is what they carry for this chase alone. */
type Entrant = Racer & { mover: Mover; load: number };

function entrantOf(
  mover: Mover,
  pace: Gait,
  at: number,
  load: number,
  rules: Rules<Chases>,
  world?: World<Chases>,
): Entrant {
  const body = bodyOf(mover, world);
  const mobility = mobilityOf(body, rules, world);
  const own = isCreature(body) ? body : undefined;
  const stride = standing(at, own?.breeds.fatigue ?? 0, own?.chases.aloft, own && world && isOut(own, world));
  return { mover, load, mobility: { ...mobility, load: mobility.load + load }, gait: pace, stride };
}

/** The pursuer and the quarry, and the refuge in feet from the pursuer. */
export function raceOf(
  input: Values<typeof chaseFields>,
  rules: Rules<Chases>,
  world?: World<Chases>,
): [Entrant, Entrant, number] {
  return [
    entrantOf(input.pursuer, input.pursuerGait, 0, input.pursuerLoad, rules, world),
    entrantOf(input.quarry, input.quarryGait, input.lead, input.quarryLoad, rules, world),
    input.lead + input.refuge,
  ];
}

/** One who has dropped can still be chased, where they lie. */
function cannotRun(mover: Mover, side: Runner["side"], world: World<Chases>): Reasons {
  if (!isCreature(mover)) return [];
  if (isAnimal(mover) && mover.gone) throw new InputError(`${mover.name} is no longer with the party.`, side);
  return [
    ...absent(mover, world),
    ...(side === "pursuer" ? [...new Set([mover, bodyOf(mover, world)])].flatMap((who) => cannotAct(who, world)) : []),
  ];
}

/** Adds a lane, and says who is in it. */
function enter(
  play: Play<Chases>,
  side: Runner["side"],
  { mover, load, mobility, ...racer }: Entrant,
  called?: string,
): Lane["who"] {
  const [{ runners }, lanes] = [play.data.chases.chase as Chase, lanesOf(play)];
  const start = { ...racer, side, from: racer.stride.at };
  if (runners.length >= MOST_RUNNERS) throw new InputError(`A chase has at most ${MOST_RUNNERS} runners.`, side);
  if (isCreature(mover)) {
    if (lanes.some(({ body }) => body === bodyOf(mover, play)))
      throw new InputError(`${mover.name} is already in the chase.`, side);
    runners.push({ ...start, who: isAnimal(mover) ? "animal" : "person", id: mover.id, load });
    return mover;
  }
  const stem = called ?? (mover === PERSON ? "Stranger" : mover.name);
  let name = stem;
  for (let next = 2; lanes.some((lane) => lane.name === name); next++) name = `${stem} ${next}`;
  runners.push({ ...start, who: "stranger", name, kind: nameOf(mover), mobility });
  return name;
}

const chasing = (world: World<Chases>): boolean => !isOver(lanesOf(world));

function theLanes(play: Play<Chases>): Lane[] {
  if (!chasing(play)) throw new InputError("No chase is under way. Start one (start-chase).");
  return lanesOf(play);
}

const called = (label: string): Field<string | undefined, string | undefined> =>
  field.name(label).optional().advanced().help("For a stranger.");

export const startChase = kit.action({
  name: "start-chase",
  label: "Start a chase",
  summary: "Between any two, of the campaign or not. Each new round of the scene plays a round of it.",
  fields: { ...chaseFields, pursuerName: called("Pursuer's name"), quarryName: called("Quarry's name") },
  available: (world) => !chasing(world),
  form(world, input) {
    const options = { pursuer: moverOptions(world), quarry: moverOptions(world) };
    const { pursuer, quarry } = input;
    if (!pursuer || !quarry || Object.values<unknown>(input).includes(undefined)) return { options };
    const race = raceOf(input as Values<typeof chaseFields>, world, world);
    const solution = solveChase(...race, exactSolver, STATES_AT_A_GLANCE);
    return { options, hint: chaseText(solution, titleOf(pursuer), titleOf(quarry)) };
  },
  guards: (world, { pursuer, quarry }) => [
    chasing(world) && "A chase is already under way.",
    ...cannotRun(pursuer, "pursuer", world),
    ...cannotRun(quarry, "quarry", world),
  ],
  run(play, input) {
    const [pursuer, quarry, refuge] = raceOf(input, play, play);
    if (!play.scene) play.run(SHARED.startScene, {});
    play.data.chases.chase = { runners: [], refuge, rounds: 0 };
    const ahead = enter(play, "quarry", quarry, input.quarryName);
    const behind = enter(play, "pursuer", pursuer, input.pursuerName);
    play.tell("chase-started", say`${behind} gives chase to ${ahead}, ${number(input.lead)} feet ahead.`, OPENLY);
  },
});

export const joinChase = kit.action({
  name: "join-chase",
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
  guards: (world, { runner, side }) => cannotRun(runner, side, world),
  run(play, { runner: mover, side, gait: pace, load, name }) {
    const at = stillRunning(theLanes(play), side)[0]?.stride.at ?? 0;
    const who = enter(play, side, entrantOf(mover, pace, at, load, play, play), name);
    play.tell("chase-joined", say`${who} joins the ${side === "quarry" ? "flight" : "pursuit"}.`, OPENLY);
  },
});

export const changeGait = kit.action({
  name: "change-gait",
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
  form: (world) => ({ options: { runner: optionsOf(lanesOf(world).map(({ name }) => name)) } }),
  run(play, { runner, gait: pace, at }) {
    const lane = theLanes(play).find(({ name }) => fold(name) === fold(runner));
    if (!lane) throw new InputError(`Nobody in the chase is called "${runner}".`, "runner");
    lane.runner.gait = pace;
    if (at !== undefined) lane.runner.stride.at = at;
    const from = number(lane.runner.stride.at);
    play.tell("gait", say`${lane.who} will ${gaitName(pace, lane.mobility.flies)} from ${from} feet.`, OPENLY);
  },
});

export const finishChase = kit.action({
  name: "finish-chase",
  label: "Run the chase to its end",
  summary: "Round after round, until the quarry is caught or away.",
  fields: {},
  available: chasing,
  run(play) {
    theLanes(play);
    while (chasing(play)) play.run(SHARED.nextRound, {});
  },
});
