import { count } from "../../basics/words.ts";
import type { Work } from "../../campaign/contract/project.ts";
import type { OddsAnswer } from "../../campaign/contract/question.ts";
import type { World } from "../../campaign/contract/world.ts";
import type { Animal, Parts, Project } from "../../campaign/state/records.ts";
import { DAY } from "../../campaign/state/time.ts";
import type { Distribution, Spread } from "../../odds/process.ts";
import { Sample, sampled } from "../../odds/sample.ts";
import { atMost, scaled, spreadOf } from "../../odds/spread.ts";
import { hoursInDay } from "./schedule.ts";
import { Timetables } from "./timetables.ts";
import { type TimedLesson, type Timetable, takingTurns } from "./turns.ts";
import { hasWork, timeToStep, workFor } from "./work.ts";

// How long work takes with its waits for room in its handler's day. Every way of training asks here.

/** One animal's work, in the order in which it would be done. The first may be under way. */
export interface Programme<S extends Parts = Parts> {
  animal: Animal<S>;
  works: readonly Work<S, unknown>[];
  /** It begins only once the animal's other projects are over, and counts on their going on. */
  queued?: boolean;
  /** As the solver takes it. */
  horizon?: number;
}

export interface Waited {
  days: Spread;
  /** Where it waits: the part of `days` in which none of the work fails. */
  won?: Distribution;
  /** To follow a summary. Empty where there is no wait. */
  note: string;
  /** Work that never ends may keep it waiting for ever, so `days` are those from its turn. */
  isStuck?: boolean;
  remainder?: number;
  trials?: number;
}

/** Those who can hold it up: by wanting its handler's hours, or those of a handler on whom one of them waits. */
function inItsWay(own: Timetable, others: readonly Timetable[], wholeDay: number): Set<Timetable> {
  const found = new Set<Timetable>();
  const handlers = new Set(own.map(({ handler }) => handler));
  for (const id of handlers) {
    const theirs = (timetable: Timetable): Timetable =>
      timetable.filter(({ handler }) => id !== undefined && handler === id);
    const mostAtOnce = (lessons: Timetable): number => {
      const inHand = lessons.reduce((sum, { hours, since }) => sum + (since === undefined ? 0 : hours), 0);
      return Math.max(inHand, ...lessons.map(({ hours }) => hours));
    };
    if ([own, ...others].reduce((sum, timetable) => sum + mostAtOnce(theirs(timetable)), 0) <= wholeDay) continue;
    for (const timetable of others.filter((other) => theirs(other).length > 0)) {
      found.add(timetable);
      for (const { handler } of timetable) handlers.add(handler);
    }
  }
  return found;
}

/** Its own lessons and those of all who are in its way, in the order of the roster. */
function lineFor(
  animal: Animal,
  own: Timetable,
  taken: readonly Work[],
  timetables: Timetables,
  world: World,
): Timetable[] {
  const byAnimal = new Map<string, Timetable>();
  for (const one of world.animalsBy(hasWork)) {
    const isTaken = ({ kind }: Project): boolean =>
      one.id === animal.id && taken.some((work) => work.kind.name === kind);
    const projects = one.projects.filter((project) => !isTaken(project));
    byAnimal.set(one.id, timetables.rival(one, projects));
  }
  const rivals = inItsWay(own, [...byAnimal.values()], hoursInDay(world));
  if (rivals.size === 0) return [own];
  const line = world.animals().flatMap(({ id }) => {
    const rival = byAnimal.get(id);
    return [...(rival && rivals.has(rival) ? [rival] : []), ...(id === animal.id ? [own] : [])];
  });
  return line.includes(own) ? line : [...line, own];
}

function inDays(times: Map<number, number>, reach: number = Number.POSITIVE_INFINITY): Distribution {
  const distribution = Object.fromEntries([...times].filter(([seconds]) => seconds <= reach));
  return scaled({ mean: 0, distribution }, 1 / DAY).distribution;
}

function sampleOf(distribution: Distribution, trials: number): Spread {
  const sample = new Sample();
  for (const [days, share] of Object.entries(distribution)) sample.add(Number(days), Math.round(share * trials));
  return sample.spread();
}

/** Trials tell when it is won, but whether it is won is known exactly. */
function trueToItsChance(won: Map<number, number>, own: Timetable): Map<number, number> {
  const goesWell = ({ endings }: TimedLesson): number =>
    endings().reduce((rest, { chance, fails }) => rest - (fails ? chance : 0), 1);
  const chance = own.reduce((product, lesson) => product * goesWell(lesson), 1);
  const seen = [...won.values()].reduce((sum, share) => sum + share, 0);
  return new Map([...won].map(([seconds, share]) => [seconds, (share * chance) / seen]));
}

/** The days of work that takes `alone` by itself, once it takes turns with all that is under way, waiting or queued. */
export function afterWaiting<S extends Parts>(alone: Spread, programme: Programme<S>, viewed: World<S>): Waited {
  const [{ animal, works, queued, horizon }, world] = [programme as unknown as Programme, viewed as unknown as World];
  const others = queued ? animal.projects.filter(({ kind }) => kind !== works[0]?.project?.kind) : [];
  const before = others.map((project) => workFor(animal, project, world));
  const timetables = new Timetables(world, horizon);
  const own = timetables.planned(before, works);
  const atOnce: Waited = { days: alone, note: "" };
  if (before.length === 0 && own.every(({ hours, since }) => hours === 0 || since === Number.NEGATIVE_INFINITY))
    return atOnce;
  const line = lineFor(animal, own, [...before, ...works], timetables, world);
  if (before.length === 0 && line.length === 1) return atOnce;

  const { all, won, waits, trials } = takingTurns(line, line.indexOf(own), hoursInDay(world));
  if (before.length === 0 && !waits) return atOnce;
  if (timetables.untold || all.has(Number.POSITIVE_INFINITY))
    return {
      days: alone,
      note: " It must wait for other work, so that is counted from its turn.",
      isStuck: !timetables.untold,
    };
  const { mean, interval } = trials ? sampleOf(inDays(all), trials) : spreadOf(inDays(all));
  const distribution = inDays(all, timetables.reach);
  // Where only the work itself was simulated, its interval moves with the mean.
  const moved = scaled(alone, 1, mean - alone.mean);
  return {
    days: { ...moved, ...(interval && { interval }), mean: Number(mean.toPrecision(13)), distribution },
    won: inDays(trials ? trueToItsChance(won, own) : won, timetables.reach),
    note: ` That includes a wait of about ${count(Math.max(0, mean - alone.mean), "day")} for other work.`,
    remainder: 1 - atMost(distribution, Number.POSITIVE_INFINITY),
    trials,
  };
}

/** Days of work in whole periods, as days from now: less what has passed of the first's `project`, and with any waits. */
export function daysFromNow<S extends Parts, Data>(
  days: Spread,
  [first, ...later]: readonly Work<S, Data>[],
  project: Project | undefined,
  world: World<S> | undefined,
): Waited {
  if (!first || !world) return { days, note: "" };
  const work = { ...first, project };
  const passed = work.kind.period(work, world) - timeToStep(work, world);
  return afterWaiting(scaled(days, 1, -passed / DAY), { animal: work.animal, works: [work, ...later] }, world);
}

/** An answer that tells of its wait, and says if that was simulated. */
export function withWait<A extends OddsAnswer>(answer: A, waited: Omit<Waited, "days"> | undefined): A {
  if (!waited?.note) return answer;
  const { note, remainder = answer.remainder, trials } = waited;
  const fewest = trials && Math.min(trials, answer.trials ?? trials);
  const simulated = fewest ? { method: "simulated", ...sampled(answer.outcomes, fewest) } : {};
  return { ...answer, summary: answer.summary + note, remainder, ...simulated };
}
