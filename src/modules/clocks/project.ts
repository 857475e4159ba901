import {
  type Animal,
  count,
  endIfDecided,
  exact,
  Formulas,
  figureNamed,
  fold,
  type Handler,
  InputError,
  isInHand,
  type Need,
  notReady,
  orFault,
  type Play,
  type Process,
  type Reasons,
  SHARED,
  say,
  setFigureNamed,
  startProject,
  verdict,
  type Work,
  type World,
  workOf,
} from "../../kit.ts";
import { endlessness, FRESH, type Outcome, type Race, raceOf, secondsIn, ticking } from "./rules.ts";
import { type Clock, type Clocks, clocks, kit, PROGRESS, type Progress, progress, type Tally } from "./state.ts";

export type ClockWork = Work<Clocks, Progress>;

const sameName = (one: string, other: string): boolean => fold(one) === fold(other);
export const grantOf = ({ grants, name }: Clock): string => grants ?? name;
const has = (animal: Animal<Clocks>, grant: string): boolean =>
  animal.clocks.granted.some((one) => sameName(one, grant));

/** Its numbers for these two, or why they cannot be worked out. */
export function raceFor({ animal, handler, data: { clock } }: ClockWork, world: World<Clocks>): Race | InputError {
  return orFault(() => raceOf(clock, Formulas.of({ animal, handler }, world, PROGRESS), clock.name));
}

/** One that lacks a figure waits, and so stands still. */
const standingStill = (start: Tally): Process<Tally, Outcome> => ({
  start,
  outcomes: ["done", "failed"],
  key: () => 0,
  outcome: () => undefined,
  step: (tally) => tally,
});

function tellCheck(play: Play<Clocks>, work: ClockWork, before: Tally): void {
  const { clock, tally } = work.data;
  const race = raceFor(work, play);
  if (race instanceof InputError) return;
  const gained = tally.successes - before.successes;
  const isTie = clock.test === "opposed" && gained === 0 && tally.failures === before.failures;
  const restarted = clock.failing === "restart" && gained <= 0 && tally.failures === 0 && !isTie;
  const made = gained > 1 ? count(gained, "success", "successes") : race.attempt ? "a success" : "a step forward";
  const result = gained > 0 ? made : restarted ? "a failure, and it starts over" : isTie ? "no headway" : "a failure";
  const failures =
    race.failures && race.attempt ? `, with ${tally.failures} of ${count(race.failures, "failure")}` : "";
  play.tell("clock", say`${clock.name} for ${work.animal}: ${result}.`, {
    public: PROGRESS,
    tone: gained > 0 ? "good" : isTie ? "warn" : "bad",
    badge: gained > 0 ? "success" : isTie ? undefined : "failure",
    aside: { text: `It stands at ${tally.successes} of ${race.successes}${failures}.`, public: race.public },
  });
}

function reward(play: Play<Clocks>, { animal, handler, data: { clock } }: ClockWork): void {
  if (!has(animal, grantOf(clock))) animal.clocks.granted.push(grantOf(clock));
  const grants = clock.grants ? `: ${clock.grants}` : "";
  play.tell("clock-done", say`${clock.name} is done for ${animal}${grants}.`, verdict(true, "done"));
  for (const { figure, by } of clock.changes ?? []) {
    const before = figureNamed(animal, figure, play);
    if (!before) continue;
    setFigureNamed(play, animal, figure, before.value + by);
    const after = figureNamed(animal, figure, play)?.value ?? before.value;
    play.tell("clock-change", say`${animal}'s ${before.label} goes from ${before.value} to ${after}.`, {
      public: before.public,
    });
  }
  if (clock.keeps && handler && animal.owner !== handler.id)
    play.run(SHARED.transfer, { animal: animal.name, to: handler.name });
}

/** What is remembered of the failures of this clock's last attempt. */
function remember({ animal: { clocks: own }, data }: ClockWork, failures: number): void {
  const others = own.failures?.filter(({ clock }) => !sameName(clock, data.clock.name)) ?? [];
  const all = failures > 0 ? [...others, { clock: data.clock.name, count: failures }] : others;
  own.failures = all.length > 0 ? all : undefined;
}

export const running = kit.project<Progress, Tally, Outcome>({
  name: "clock",
  schema: progress,
  next: "check",
  nextLabel: "Go to the check",
  public: PROGRESS,
  hoursFor: ({ clock }) => clock.hours,
  period: ({ data }, world) => secondsIn(data.clock, world),
  obstacles(work, world) {
    const race = raceFor(work, world);
    return [race instanceof InputError && race.message];
  },
  process(work, world) {
    const race = raceFor(work, world);
    return race instanceof InputError ? standingStill(work.data.tally) : ticking(race, work.data.tally);
  },
  stepped(play, work, tally) {
    const { clock, tally: before } = work.data;
    work.data.tally = { ...tally };
    tellCheck(play, work, before);
    if (clock.cost && clock.per === "check") play.post(clock.name, exact(clock.cost).neg(), work.animal);
  },
  ended(play, work, outcome) {
    const { animal, handler, data } = work;
    remember(work, 0);
    if (outcome === "done") return reward(play, work);
    const forGood = data.clock.failing === "bar";
    if (forGood)
      animal.clocks.barred = [...(animal.clocks.barred ?? []), { clock: data.clock.name, handler: handler?.id }];
    const end = forGood ? (handler ? say`, and ${handler} cannot try again` : say`, for good`) : [];
    play.tell(
      "clock-failed",
      say`${data.clock.name} has failed for ${animal}${{ phrase: end }}.`,
      verdict(false, "failed"),
    );
  },
  abandoned: (_, work) => remember(work, work.data.tally.failures),
});

export function upkeep({ projects }: Animal<Clocks>): Need[] {
  const project = projects.find(({ kind }) => kind === running.name);
  const clock = project && isInHand(project) ? (project.data as Progress).clock : undefined;
  return clock?.cost && clock.per === "day" ? [{ fee: clock.name, coins: clock.cost }] : [];
}

interface Starting {
  animal: Animal<Clocks>;
  clock: Clock;
  handler?: Handler<Clocks>;
}

/** A player alone has no handler, and needs none unless the clock gives the animal to one. */
export function newWork(world: World<Clocks>, { animal, clock, handler: given }: Starting): ClockWork {
  const alone = !given && !clock.keeps && world.handlers().length === 0;
  const handler = (alone ? undefined : world.handlerFor(animal, given)) as Handler<Clocks>;
  const failures = animal.clocks.failures?.find((one) => sameName(one.clock, clock.name))?.count ?? 0;
  return { kind: running, animal, handler, data: { clock: structuredClone(clock), tally: { ...FRESH, failures } } };
}

/** Why this clock is not for this animal, whoever works on it. */
export function unsuited(animal: Animal<Clocks>, clock: Clock): Reasons {
  return [
    !clock.repeats && has(animal, grantOf(clock)) && `${clock.name} is already done for ${animal.name}.`,
    clock.needs !== undefined && !has(animal, clock.needs) && `${clock.name} needs ${clock.needs} first.`,
  ];
}

function guards(world: World<Clocks>, input: Starting): Reasons {
  const work = newWork(world, input);
  const { animal, handler } = work;
  const { clock } = input;
  const race = raceFor(work, world);
  const busy = workOf(animal, running, world)?.project.title;
  const isBarred = animal.clocks.barred?.some((bar) => sameName(bar.clock, clock.name) && bar.handler === handler?.id);
  return [
    ...notReady(animal, handler, world),
    ...unsuited(animal, clock),
    busy !== undefined && `${animal.name} is busy with ${busy}. An animal has one clock at a time.`,
    isBarred && `${clock.name} has failed for good with ${animal.name}${handler ? ` and ${handler.name}` : ""}.`,
    (race instanceof InputError ? race : endlessness(race, clock))?.message,
    ...(clock.changes ?? []).map(
      ({ figure }) =>
        !figureNamed(animal, figure, world) && `${animal.name} has no number called "${figure}" to change.`,
    ),
  ];
}

export const startClock = kit.action({
  name: "start-clock",
  label: "Start a clock",
  summary: "Begin a taming or a training of your own making.",
  fields: { animal: kit.animal(), clock: clocks.field("Clock"), handler: kit.handler().optional() },
  gmOnly: true,
  available: (world) => world.entries(clocks).length > 0,
  offered: ({ projects }) => !projects.some(({ kind }) => kind === running.name),
  guards,
  starts: newWork,
  run(play, input) {
    const { animal, clock } = input;
    const replaced = workOf(animal, running, play);
    if (replaced) {
      remember(replaced, replaced.data.tally.failures);
      play.tell("abandoned", say`${replaced.project.title} is abandoned for ${animal}.`, { public: true });
    }
    const work = newWork(play, input);
    if (clock.secret) animal.revealed[PROGRESS[0]] = false;
    startProject(play, work, clock.name);
    const by = work.handler ? say` with ${work.handler}` : [];
    play.tell("clock-begun", say`${clock.name} begins for ${animal}${{ phrase: by }}.`, { public: true });
    if (clock.cost && clock.per === "start") play.post(clock.name, exact(clock.cost).neg(), animal);
  },
});

/** Those that are under way go on by the changed clock. */
export function followChange(play: Play<Clocks>, clock: Clock): void {
  const isOn = (animal: Animal<Clocks>): boolean =>
    sameName(workOf(animal, running, play)?.project.title ?? "", clock.name);
  for (const { id } of play.animals(isOn)) {
    const work = workOf(play.animal(id), running, play) as ClockWork;
    work.data.clock = structuredClone(clock);
    play.tell("clock-changed", say`${clock.name} goes on for ${work.animal} by its new terms.`, { public: PROGRESS });
    endIfDecided(play, work);
  }
}
