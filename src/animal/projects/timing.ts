import { orFault } from "../../basics/errors.ts";
import { count } from "../../basics/words.ts";
import { readFields } from "../../campaign/contract/field.ts";
import type { Work } from "../../campaign/contract/project.ts";
import type { World } from "../../campaign/contract/world.ts";
import { CampaignLookup } from "../../campaign/play/lookup.ts";
import type { WorldView } from "../../campaign/play/world-view.ts";
import type { Animal, Parts, Project } from "../../campaign/state/records.ts";
import { DAY } from "../../campaign/state/time.ts";
import { exactSolver } from "../../odds/exact.ts";
import type { Distribution, Spread } from "../../odds/process.ts";
import { addChance, ascending, convolve, scaled, spreadOf } from "../../odds/spread.ts";
import { hoursInDay, hoursOf } from "./schedule.ts";
import { type TimedLesson, takingTurns } from "./turns.ts";
import { hasWork, outlookOf, timeToStep, workFor } from "./work.ts";

// How long work waits for room in its handler's day.

/** Past so many ways for the day to stand, the wait is not worked out. */
const MOST_WAYS = 50_000;
const NEGLIGIBLE = 1e-12;

interface Rival {
  animal: Animal;
  project: Project;
  hours: number;
}

/** One way for the day to stand: when the last work was let in, and when each that still has hours will end. */
interface Day {
  at: number;
  ends: [day: number, hours: number][];
}

/** What is going on, and then what has waited longer than this work. */
function rivalsOf({ animal: own, handler, project: mine }: Work, world: World): Rival[] {
  const since = ({ pausedAt, startedAt }: Project): number =>
    pausedAt === undefined ? Number.MIN_SAFE_INTEGER : startedAt;
  const line = world
    .animalsBy(hasWork)
    .flatMap((animal) => animal.projects.map((project) => ({ animal, project })))
    .filter(({ project: { handler: id, pausedAt, waits } }) => {
      return id === handler?.id && (pausedAt === undefined || waits?.cause === "busy");
    })
    .sort((a, b) => since(a.project) - since(b.project));
  const place = line.findIndex(({ animal, project }) => animal.id === own.id && project.kind === mine?.kind);
  return line
    .slice(0, place < 0 ? undefined : place)
    .map((rival) => ({ ...rival, hours: hoursOf(rival.project, world) }))
    .filter(({ hours }) => hours > 0);
}

/** One that may never end is taken never to. */
function lengthOf(work: Work, world: World): Distribution | undefined {
  const { solution, period, first } = outlookOf(work, world, exactSolver);
  const days = solution.spent && scaled(solution.spent, (work.kind.unit ?? period) / DAY, (first - period) / DAY);
  return solution.outcomes.never ? { [Number.POSITIVE_INFINITY]: 1 } : days?.distribution;
}

/** Nothing where it is a secret. */
function daysLeft({ animal, project: { kind } }: Rival, world: World): Distribution | undefined {
  return world.ifKnown(animal, (known, seen) =>
    lengthOf(workFor(known, known.projects.find((one) => one.kind === kind) as Project, seen), seen),
  );
}

/** The work that its queue would start. Nothing where that is a secret, or cannot be told. */
function queuedFor({ animal, project: { handler } }: Rival, world: World): TimedLesson[] | undefined {
  const lessons = world.ifKnown(animal, ({ queue }, seen) =>
    orFault(() =>
      queue.flatMap(({ action: name, input }) => {
        const action = seen.ruleset.actions[name];
        const work = action?.starts?.(
          seen,
          readFields(action.fields, input, new CampaignLookup(seen as WorldView, true)),
        );
        if (!work) return [];
        const hours =
          work.handler?.id === handler
            ? hoursOf({ kind: work.kind.name, data: work.data as Project["data"] }, seen)
            : 0;
        return { hours, days: lengthOf(work, seen) ?? {} };
      }),
    ),
  );
  return Array.isArray(lessons) ? lessons : undefined;
}

/** The day on which these lessons end, taken in turn with those of the rivals. */
function endInTurns(animal: Animal, lessons: TimedLesson[], rivals: Rival[], world: World): Spread | undefined {
  const ranks = new Map(world.animals().map(({ id }, rank) => [id, rank]));
  const own = { lessons, rank: ranks.get(animal.id) ?? 0 };
  const queued = rivals.flatMap((rival) => {
    const [days, queued] = [daysLeft(rival, world), queuedFor(rival, world)];
    return days && queued
      ? { lessons: [{ hours: rival.hours, days }, ...queued], rank: ranks.get(rival.animal.id) ?? 0 }
      : [];
  });
  const isEndless = ({ days }: TimedLesson): boolean =>
    Number.POSITIVE_INFINITY in days || Object.keys(days).length === 0;
  if (queued.length < rivals.length || queued.some((one) => one.lessons.some(isEndless))) return undefined;
  // Of those who began to wait at this very moment, the roster says who is first.
  const isBehind = ({ animal: { id }, project }: Rival): boolean =>
    project.waits !== undefined && project.startedAt === world.now && (ranks.get(id) ?? 0) > own.rank;
  const place = rivals.filter((rival) => !isBehind(rival)).length;
  const ends = takingTurns(queued.toSpliced(place, 0, own), place, hoursInDay(world));
  return ends && spreadOf(ends);
}

/** The day once enough has ended to leave so many hours. */
function withRoom({ at, ends }: Day, hours: number, whole: number): Day {
  let taken = ends.reduce((sum, [, some]) => sum + some, 0);
  let over = 0;
  for (; taken + hours > whole; over++) taken -= (ends[over] as Day["ends"][0])[1];
  return { at: Math.max(at, ends[over - 1]?.[0] ?? 0), ends: ends.slice(over) };
}

/** The days until there are so many hours behind these rivals, where that can be told. */
function waitBehind(rivals: Rival[], hours: number, world: World): Spread | undefined {
  const whole = hoursInDay(world);
  let ways: [Day, number][] = [[{ at: 0, ends: [] }, 1]];
  for (const rival of rivals) {
    const lengths = ascending(daysLeft(rival, world) ?? {}).filter(([, chance]) => chance > NEGLIGIBLE);
    if (lengths.length === 0 || ways.length * lengths.length > MOST_WAYS) return undefined;
    const next = new Map<string, [Day, number]>();
    for (const [before, chance] of ways) {
      const { at, ends } = withRoom(before, rival.hours, whole);
      for (const [length, its] of lengths) {
        if (chance * its < NEGLIGIBLE) continue;
        const day: Day = { at, ends: [...ends, [at + length, rival.hours] as Day["ends"][0]] };
        day.ends.sort(([a], [b]) => a - b);
        const key = `${at} ${day.ends}`;
        next.set(key, [day, (next.get(key)?.[1] ?? 0) + chance * its]);
      }
    }
    ways = [...next.values()];
  }
  const waits: Distribution = {};
  for (const [day, chance] of ways) addChance(waits, withRoom(day, hours, whole).at, chance);
  const wait = spreadOf(waits);
  return Number.isFinite(wait.mean) ? wait : undefined;
}

/**
 * With the wait for its turn, where its handler's day is full. The `note`, to follow a summary, says so.
 * Work that is several `lessons` waits again before each.
 */
export function afterWaiting<S extends Parts, Data>(
  days: Spread,
  asked: Work<S, Data>,
  viewed: World<S>,
  lessons?: () => Distribution[],
): { days: Spread; note?: string } {
  const [work, world] = [asked as unknown as Work, viewed as unknown as World];
  const hours = hoursOf({ kind: work.kind.name, data: work.data as Project["data"] }, world);
  if (hours === 0 || (work.project && work.project.pausedAt === undefined)) return { days };
  const rivals = rivalsOf(work, world);
  if (rivals.reduce((sum, rival) => sum + rival.hours, hours) <= hoursInDay(world)) return { days };
  const including = (ends: Distribution, wait: number, more: string = ""): { days: Spread; note: string } => ({
    // Adding the wait's mean moves a simulated interval with it, and rounds away the error of adding decimals.
    days: { ...scaled(days, 1, wait), distribution: scaled({ mean: 0, distribution: ends }, 1).distribution },
    note: ` That includes a wait of about ${count(wait, "day")} for room in its handler's day.${more}`,
  });
  const haveQueues = rivals.some(({ animal }) => animal.queue.length > 0);
  const own = haveQueues && !work.project ? lessons?.().map((length) => ({ hours, days: length })) : undefined;
  const inTurns = own && endInTurns(work.animal, own, rivals, world);
  if (inTurns) return including(inTurns.distribution, inTurns.mean - days.mean);
  const wait = waitBehind(rivals, hours, world);
  if (!wait) return { days, note: " Its handler's day is full, so that is counted from its turn." };
  const more = haveQueues ? " Work queued behind theirs may add to it." : "";
  return including(convolve(days.distribution, wait.distribution), wait.mean, more);
}

/** Days of work in whole periods, as days from now: less what has passed of this period, and after any wait. */
export function daysFromNow<S extends Parts, Data>(
  days: Spread | undefined,
  work: Work<S, Data> | undefined,
  world: World<S> | undefined,
  lessons?: () => Distribution[],
): { days?: Spread; note?: string } {
  if (!days || !work || !world) return { days };
  const passed = work.kind.period(work, world) - timeToStep(work, world);
  return afterWaiting(scaled(days, 1, -passed / DAY), work, world, lessons);
}
