import type { Id } from "../../campaign/state/records.ts";
import { seededRandom } from "../../dice/random.ts";

// Animals take turns at their handlers' hours as they do in play: the oldest work that fits goes on, and an animal that
// ends one lesson goes to the back of the line for its next.

const NEGLIGIBLE = 1e-15;
/** Past so many sums, the turns are simulated instead. A turn costs as much to move as so many sums. */
const EFFORT = 15_000_000;
const TURN_EFFORT = 100;
/** A simulation takes about so many steps, in all its trials together. */
const SIMULATED_STEPS = 100_000;
const [FEWEST_TRIALS, MOST_TRIALS] = [20, 5_000];
const DIE = 2 ** 30;

/** One way for a lesson to go. */
export interface Ending {
  seconds: number;
  chance: number;
  /** The first of its animal's later lessons that then cannot begin, which is the end of them all. */
  stopsAt?: number;
  /** The plan has then failed, though it may go on. */
  fails?: boolean;
}

export interface TimedLesson {
  /** Absent if it takes nobody's hours. */
  handler?: Id;
  hours: number;
  /** When it joined the line: minus infinity if it is going on. Absent while it is queued behind its animal's other work. */
  since?: number;
  /** Asked for only if it comes to matter. */
  endings(): readonly Ending[];
}

/** An animal's lessons: those that it has in hand, and then those that are queued. */
export type Timetable = readonly TimedLesson[];

/** Chances by the second. */
type Times = Map<number, number>;

/** When one animal's last lesson ends. */
export interface Ends {
  all: Times;
  /** The part of `all` in which none of its lessons fails. */
  won: Times;
  /** Whether it is ever kept in the line. */
  waits: boolean;
  trials?: number;
}

interface Turn {
  animal: number;
  place: number;
  lesson: TimedLesson;
  /** Seconds to its end, once that has been drawn. */
  left?: number;
}

/** How things stand at one moment. */
interface Lineup {
  working: Turn[];
  waiting: Turn[];
  /** By animal, the lesson before which it stops. */
  stops: number[];
  failed: boolean;
}

function add(times: Times, at: number, chance: number): void {
  times.set(at, (times.get(at) ?? 0) + chance);
}

/** The rule of the line, a step at a time. */
class Rota {
  waits = false;
  private readonly inHand: number[];
  private readonly handlers: Id[];
  private readonly leastHours: number;

  constructor(
    private readonly timetables: readonly Timetable[],
    readonly mine: number,
    private readonly wholeDay: number,
  ) {
    const lessons = timetables.flat();
    this.inHand = timetables.map((own) => own.filter(({ since }) => since !== undefined).length);
    this.handlers = [...new Set(lessons.flatMap(({ handler }) => handler ?? []))];
    this.leastHours = lessons.reduce((least, { hours }) => Math.min(least, hours || least), wholeDay);
  }

  start(): Lineup {
    const turns = this.timetables.flatMap((lessons, animal) =>
      lessons.slice(0, this.inHand[animal]).map((lesson, place) => ({ animal, place, lesson })),
    );
    const goesOn = ({ lesson }: Turn): boolean => lesson.hours === 0 || lesson.since === Number.NEGATIVE_INFINITY;
    const line = turns.filter((turn) => !goesOn(turn)).sort((a, b) => Number(a.lesson.since) - Number(b.lesson.since));
    const stops = this.timetables.map(({ length }) => length);
    return this.letIn({ working: turns.filter(goesOn), waiting: line, stops, failed: false });
  }

  /** The next lesson whose length is wanted. Its own come first, since they may settle the matter. */
  undrawn({ working }: Lineup): Turn | undefined {
    const undrawn = working.filter(({ left }) => left === undefined);
    return undrawn.find(({ animal }) => animal === this.mine) ?? undrawn[0];
  }

  drawn({ working, waiting, stops, failed }: Lineup, turn: Turn, { seconds, stopsAt, fails = false }: Ending): Lineup {
    const { animal, place, lesson } = turn;
    const stopsSooner = stopsAt !== undefined && stopsAt < (stops[animal] as number);
    return {
      working: working.with(working.indexOf(turn), { animal, place, lesson, left: seconds }),
      waiting,
      stops: stopsSooner ? stops.with(animal, stopsAt) : stops,
      failed: failed || fails,
    };
  }

  /** Seconds to the end of its last lesson, once nobody else can change that. */
  timeLeft(lineup: Lineup): number | undefined {
    if (lineup.working.every(({ left }) => left === Number.POSITIVE_INFINITY)) return Number.POSITIVE_INFINITY;
    const isMine = ({ animal }: Turn): boolean => animal === this.mine;
    const own = lineup.working.filter(isMine);
    const isOpen = (turn: Turn): boolean => turn.left === undefined || this.nextAfter(turn, lineup) !== undefined;
    if (own.length === 0 || own.some(isOpen) || lineup.waiting.some(isMine)) return undefined;
    return Math.max(...own.map(({ left }) => left as number));
  }

  /** Time runs until something ends. Whatever ends then does so together, before anyone is let in. */
  passing(lineup: Lineup): [seconds: number, after: Lineup] {
    const passed = lineup.working.reduce(
      (least, { left }) => Math.min(least, left as number),
      Number.POSITIVE_INFINITY,
    );
    const ended = lineup.working.filter(({ left }) => left === passed).sort((a, b) => a.animal - b.animal);
    const working: Turn[] = lineup.working
      .filter(({ left }) => left !== passed)
      .map(({ animal, place, lesson, left }) => ({ animal, place, lesson, left: (left as number) - passed }));
    const waiting = lineup.waiting.slice();
    for (const turn of ended) {
      const next = this.nextAfter(turn, lineup);
      const isBusy =
        (this.inHand[turn.animal] as number) > 1 &&
        working.concat(waiting).some(({ animal }) => animal === turn.animal);
      if (next && !isBusy) (next.lesson.hours === 0 ? working : waiting).push(next);
    }
    return [passed, this.letIn({ working, waiting, stops: lineup.stops, failed: lineup.failed })];
  }

  private nextAfter({ animal, place: last }: Turn, { stops }: Lineup): Turn | undefined {
    const place = Math.max(last + 1, this.inHand[animal] as number);
    return place < (stops[animal] as number)
      ? { animal, place, lesson: this.timetables[animal]?.[place] as TimedLesson }
      : undefined;
  }

  /** Changes a lineup that is still being made. */
  private letIn(lineup: Lineup): Lineup {
    const { working, waiting } = lineup;
    const free = (id: Id | undefined): number =>
      working.reduce((left, { lesson }) => left - (lesson.handler === id ? lesson.hours : 0), this.wholeDay);
    const hasRoom = (id: Id): boolean => free(id) >= this.leastHours;
    for (let place = 0; place < waiting.length && this.handlers.some(hasRoom); ) {
      const { handler, hours } = (waiting[place] as Turn).lesson;
      if (hours <= free(handler)) working.push(...waiting.splice(place, 1));
      else place++;
    }
    this.waits ||= !working.some(({ animal }) => animal === this.mine);
    return lineup;
  }
}

function keyOf({ working, waiting, stops, failed }: Lineup): string {
  const named = ({ animal, place, left }: Turn): string => `${animal} ${place} ${stops[animal]} ${left}`;
  return `${failed} ${working.map(named).sort()} ${waiting.map(named)}`;
}

function waysToDraw({ working }: Lineup): number {
  return working.reduce((ways, { left, lesson }) => ways * (left === undefined ? lesson.endings().length : 1), 1);
}

/** Follows every way at once, joining those that come to stand alike. Nothing if there are too many. */
function exactly(rota: Rota): Ends | undefined {
  const [all, won]: [Times, Times] = [new Map(), new Map()];
  let effort = EFFORT;
  let next = new Map([["", { lineup: rota.start(), when: new Map([[0, 1]]) }]]);

  function carry(from: Times, to: Times, passed: number, chance: number): void {
    effort -= from.size;
    for (const [at, its] of from) if (its * chance > NEGLIGIBLE) add(to, at + passed, its * chance);
  }

  function follow(lineup: Lineup, chance: number, when: Times, likeliest: number): void {
    effort -= TURN_EFFORT * (lineup.working.length + lineup.waiting.length);
    const [left, turn] = [rota.timeLeft(lineup), rota.undrawn(lineup)];
    if (left !== undefined) {
      for (const ends of lineup.failed ? [all] : [all, won]) carry(when, ends, left, chance);
    } else if (turn) {
      if (turn.animal !== rota.mine && TURN_EFFORT * waysToDraw(lineup) > effort) effort = 0;
      for (const ending of turn.lesson.endings())
        if (effort > 0 && chance * ending.chance * likeliest > NEGLIGIBLE)
          follow(rota.drawn(lineup, turn, ending), chance * ending.chance, when, likeliest);
    } else {
      const [passed, after] = rota.passing(lineup);
      const key = keyOf(after);
      const standing = next.get(key) ?? { lineup: after, when: new Map() };
      next.set(key, standing);
      carry(when, standing.when, passed, chance);
    }
  }

  while (next.size > 0) {
    const standings = next.values();
    next = new Map();
    for (const { lineup, when } of standings) {
      const likeliest = [...when.values()].reduce((most, chance) => Math.max(most, chance), 0);
      follow(lineup, 1, when, likeliest);
      if (effort <= 0) return undefined;
    }
  }
  return { all, won, waits: rota.waits };
}

/** The same figures each time that it is asked. */
function byTrials(rota: Rota): Ends {
  const random = seededRandom("turns");
  const oneOf = (endings: readonly Ending[]): Ending => {
    let rest = random.face(DIE) / DIE;
    for (const ending of endings) {
      rest -= ending.chance;
      if (rest <= 0) return ending;
    }
    return endings.at(-1) as Ending;
  };
  const [all, won]: [Times, Times] = [new Map(), new Map()];
  const start = rota.start();
  let [trials, steps] = [0, 0];
  for (; trials < FEWEST_TRIALS || (trials < MOST_TRIALS && steps < SIMULATED_STEPS); trials++) {
    let [now, lineup, left] = [0, start, rota.timeLeft(start)];
    for (; left === undefined; left = rota.timeLeft(lineup)) {
      const turn = rota.undrawn(lineup);
      const [passed, after] = turn ? [0, rota.drawn(lineup, turn, oneOf(turn.lesson.endings()))] : rota.passing(lineup);
      now += passed;
      lineup = after;
      steps++;
    }
    for (const ends of lineup.failed ? [all] : [all, won]) add(ends, now + left, 1);
  }
  for (const ends of [all, won]) for (const [at, times] of ends) ends.set(at, times / trials);
  return { all, won, waits: rota.waits, trials };
}

/** When animal `mine` ends its last lesson. They are given in the order of the roster, which settles a tie. */
export function takingTurns(timetables: readonly Timetable[], mine: number, wholeDay: number): Ends {
  const rota = new Rota(timetables, mine, wholeDay);
  return exactly(rota) ?? byTrials(rota);
}
