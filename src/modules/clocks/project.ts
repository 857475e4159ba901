import {
  type Animal,
  count,
  endIfDecided,
  exact,
  Formulas,
  figureNamed,
  fold,
  InputError,
  isInHand,
  type Need,
  orFault,
  type Play,
  type Process,
  type Project,
  type ProjectKind,
  type Reasons,
  SHARED,
  say,
  setFigureNamed,
  verdict,
  type Work,
  type World,
  workOf,
} from "../../kit.ts";
import { type Outcome, type Race, raceOf, secondsIn, ticking } from "./rules.ts";
import { type Clock, type Clocks, kit, PROGRESS, type Progress, progress, type Tally } from "./state.ts";

export type ClockWork = Work<Clocks, Progress>;

export const sameName = (one: string, other: string): boolean => fold(one) === fold(other);
export const grantOf = ({ grants, name }: Clock): string => grants ?? name;
const has = (animal: Animal<Clocks>, grant: string): boolean =>
  animal.clocks.granted.some((one) => sameName(one, grant));

/** Why this clock is not for this animal, whoever works on it, were it `granted` these too. */
export function unsuited(animal: Animal<Clocks>, clock: Clock, granted: readonly string[] = []): Reasons {
  const holds = (grant: string): boolean => has(animal, grant) || granted.some((one) => sameName(one, grant));
  return [
    !clock.repeats && holds(grantOf(clock)) && `${clock.name} is already done for ${animal.name}.`,
    clock.needs !== undefined && !holds(clock.needs) && `${clock.name} needs ${clock.needs} first.`,
  ];
}

/** Its numbers for these two, or why they cannot be worked out. */
export function raceFor(
  { kind, animal, handler, data: { clock } }: ClockWork,
  world: World<Clocks>,
): Race | InputError {
  // Checks that fall together need dice of their own, which a correction can tell apart.
  const rule = kind.name === running.name ? undefined : `clock: ${fold(clock.name)}`;
  return orFault(() => raceOf(clock, Formulas.of({ animal, handler }, world, PROGRESS), clock.name, rule));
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
export function remember({ animal: { clocks: own }, data }: ClockWork, failures: number): void {
  const others = own.failures?.filter(({ clock }) => !sameName(clock, data.clock.name)) ?? [];
  const all = failures > 0 ? [...others, { clock: data.clock.name, count: failures }] : others;
  own.failures = all.length > 0 ? all : undefined;
}

export const running: ProjectKind<Clocks, Progress, Tally, Outcome> = kit.project<Progress, Tally, Outcome>({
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
  routine: true,
  barredAfter({ animal, data: { clock } }, done) {
    const granted = done.flatMap((work) => (isClockKind(work.kind.name) ? grantOf((work.data as Progress).clock) : []));
    return unsuited(animal, clock, granted);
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

/** An animal has one project of each kind, so there is a kind for each clock that can run alongside its first. */
export const besides = [2, 3, 4, 5].map((nth) => ({ ...running, name: `${running.name}-${nth}` }));

export const clockKinds = [running, ...besides];

const isClockKind = (kind: string): boolean => clockKinds.some(({ name }) => name === kind);
export const isClock = ({ kind }: Project): boolean => isClockKind(kind);

type UnderWay = ClockWork & { project: Project };

export const clocksOf = (animal: Animal<Clocks>, world: World<Clocks>): UnderWay[] =>
  clockKinds.flatMap((kind) => workOf(animal, kind, world) ?? []);

export const clockNamed = (animal: Animal<Clocks>, name: string, world: World<Clocks>): UnderWay | undefined =>
  clocksOf(animal, world).find(({ project }) => sameName(project.title, name));

export function upkeep({ projects }: Animal<Clocks>): Need[] {
  return projects.flatMap((project) => {
    const clock = isClock(project) && isInHand(project) ? (project.data as Progress).clock : undefined;
    return clock?.cost && clock.per === "day" ? { fee: clock.name, coins: clock.cost } : [];
  });
}

/** Those that are under way go on by the changed clock. */
export function followChange(play: Play<Clocks>, clock: Clock): void {
  for (const { id } of play.animals((animal) => clockNamed(animal, clock.name, play) !== undefined)) {
    const work = clockNamed(play.animal(id), clock.name, play) as ClockWork;
    work.data.clock = structuredClone(clock);
    play.tell("clock-changed", say`${clock.name} goes on for ${work.animal} by its new terms.`, { public: PROGRESS });
    endIfDecided(play, work);
  }
}
