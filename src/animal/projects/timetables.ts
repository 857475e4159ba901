import { InputError, orFault } from "../../basics/errors.ts";
import { readFields } from "../../campaign/contract/field.ts";
import type { Work } from "../../campaign/contract/project.ts";
import { textsOf } from "../../campaign/contract/reasons.ts";
import type { World } from "../../campaign/contract/world.ts";
import { CampaignLookup } from "../../campaign/play/lookup.ts";
import type { WorldView } from "../../campaign/play/world-view.ts";
import type { Animal, Project } from "../../campaign/state/records.ts";
import { DAY } from "../../campaign/state/time.ts";
import { exactSolver } from "../../odds/exact.ts";
import { ascending, atMost } from "../../odds/spread.ts";
import { hoursFor, isInLine } from "./rivals.ts";
import type { Ending, TimedLesson, Timetable } from "./turns.ts";
import { outlookOf, workFor } from "./work.ts";

// An animal's work, in hand and queued, as the lessons that take turns.

const ENDLESS: Ending[] = [{ seconds: Number.POSITIVE_INFINITY, chance: 1 }];
/** A cut tail that is thinner is no more than rounding, and one that is thicker is worth telling of. */
const [FAINT_TAIL, THICK_TAIL] = [1e-14, 1e-9];

const barsTo = (work: Work, done: readonly Work[], world: World): string[] =>
  textsOf(work.kind.barredAfter?.(work, done, world));

/** The first of the later ones that needs this one to have gone well. */
function firstToNeed(works: readonly Work[], place: number, world: World): number | undefined {
  const found = works.findIndex((work, later) => {
    if (later <= place || work.project) return false;
    const before = works.slice(0, later);
    const anyway = barsTo(work, before, world);
    return barsTo(work, before.toSpliced(place, 1), world).some((bar) => !anyway.includes(bar));
  });
  return found < 0 ? undefined : found;
}

/** The work that its queue would start, up to the first that would be refused. */
function queuedFor(animal: Animal, inHand: readonly Work[], world: World): Work[] {
  const works = [...inHand];
  for (const { action: name, input } of animal.queue) {
    const { starts, fields } = world.ruleset.actions[name] ?? {};
    if (!starts || !fields) continue;
    const work = orFault(() => starts(world, readFields(fields, input, new CampaignLookup(world as WorldView, true))));
    if (work instanceof InputError || barsTo(work, works, world).length > 0) break;
    works.push(work);
  }
  return works.slice(inHand.length);
}

/** Makes timetables of a campaign's animals, and notes what it could not follow. */
export class Timetables {
  /** The length of some lesson was wanted, and is a secret. */
  untold = false;
  /** In seconds: beyond this, a long tail is known only by its mean. */
  reach = Number.POSITIVE_INFINITY;

  /** `horizon` is as the solver takes it. */
  constructor(
    private readonly world: World,
    private readonly horizon?: number,
  ) {}

  /** The one that is asked about, whose plan is `works`. They begin once the work `before` them is over. */
  planned(before: readonly Work[], works: readonly Work[]): Timetable {
    const all = [...before, ...works];
    return all.map((work, place) => {
      const lesson = this.lessonOf(work, () => this.endingsIn(all, place, this.world, place >= before.length));
      return place === 0 ? { since: this.world.now, ...lesson } : lesson;
    });
  }

  /** Any other, with those of its projects that go on by themselves. Its queue follows only if they all do. */
  rival(animal: Animal, projects: readonly Project[]): Timetable {
    const { world } = this;
    const kinds = projects.filter(isInLine).map(({ kind }) => kind);
    const inHand = (known: Animal, seen: World): Work[] =>
      known.projects.filter(({ kind }) => kinds.includes(kind)).map((project) => workFor(known, project, seen));
    const goesOn = kinds.length > 0 && kinds.length === animal.projects.length;
    const queued = goesOn ? world.ifKnown(animal, (known, seen) => queuedFor(known, inHand(known, seen), seen)) : [];
    const lessons = [...inHand(animal, world), ...(queued ?? [])].map((work, place) =>
      this.lessonOf(work, () =>
        world.ifKnown(animal, (known, seen) =>
          this.endingsIn([...inHand(known, seen), ...(queued ?? [])], place, seen),
        ),
      ),
    );
    return queued ? lessons : [...lessons, { hours: 0, endings: () => this.unknown() }];
  }

  private unknown(): Ending[] {
    this.untold = true;
    return ENDLESS;
  }

  private lessonOf(work: Work, workOut: () => Ending[] | undefined): TimedLesson {
    const { project, handler } = work;
    const hours = hoursFor(work, this.world);
    let endings: Ending[] | undefined;
    const lesson: TimedLesson = {
      hours,
      handler: hours > 0 ? handler.id : undefined,
      endings: () => {
        endings ??= workOut() ?? this.unknown();
        return endings;
      },
    };
    if (project) lesson.since = project.pausedAt === undefined ? Number.NEGATIVE_INFINITY : project.startedAt;
    return lesson;
  }

  /** Only where it `counts` is a failure the plan's. */
  private endingsIn(works: readonly Work[], place: number, world: World, counts: boolean = false): Ending[] {
    const endings = this.endingsOf(works[place] as Work, world);
    const stopsAt = endings.some(({ fails }) => fails) ? firstToNeed(works, place, world) : undefined;
    return endings.map((ending) => (ending.fails ? { ...ending, stopsAt, fails: counts } : ending));
  }

  /** One that may never end is taken never to. */
  private endingsOf(work: Work, world: World): Ending[] {
    const { foreseen, unit } = work.kind;
    if (foreseen)
      return foreseen(work, world).flatMap((byDays, outcome) =>
        ascending(byDays).map(([days, chance]) => ({ seconds: Math.round(days * DAY), chance, fails: outcome > 0 })),
      );
    const { solution, period, first } = outlookOf(work, world, exactSolver, this.horizon);
    const { spent, outcomes } = solution;
    if (!spent || outcomes.never) return ENDLESS;
    // Work that is already decided still ends only when its next step falls.
    const secondsIn = (units: number): number => first - period + Math.max(1, units) * (unit ?? period);
    const listed = ascending(spent.distribution);
    const [last = 0] = listed.at(-1) ?? [];
    const cut = 1 - atMost(spent.distribution, last);
    const beyond = listed.reduce((rest, [units, chance]) => rest - units * chance, spent.mean);
    if (cut > THICK_TAIL) this.reach = Math.min(this.reach, secondsIn(last));
    return Object.entries(outcomes).flatMap(([outcome, whole], place) => {
      const byUnits = solution.spentBy(outcome);
      const ways = ascending(byUnits);
      const tail = whole - atMost(byUnits, last);
      // The tail is put at its own mean, so that it still counts in full toward the mean of the whole.
      if (Math.min(cut, tail) > FAINT_TAIL) ways.push([Math.max(last + 1, Math.round(beyond / cut)), tail]);
      return ways.map(([units, chance]) => ({ seconds: secondsIn(units), chance, fails: place > 0 }));
    });
  }
}
