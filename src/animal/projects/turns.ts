import type { Distribution } from "../../odds/process.ts";
import { addChance, ascending } from "../../odds/spread.ts";

// Animals who each have several lessons to come take turns at their handler's hours: one that ends a lesson goes to the back of the line.

const NEGLIGIBLE = 1e-12;
/** Past so many sums, the turns are not worked out. */
const EFFORT = 4_000_000;

export interface Lesson {
  hours: number;
  days: Distribution;
}

export interface Pupil {
  lessons: Lesson[];
  /** Its place in the roster, which settles a tie. */
  rank: number;
}

interface Seat {
  pupil: number;
  lesson: number;
  /** Days to the end of its lesson, once that has begun. */
  left?: number;
}

/** Who works and who waits, with the chance of its being so on each day. */
interface Standing {
  seats: Seat[];
  when: Map<number, number>;
}

/**
 * The day on which pupil `mine` ends its last lesson. They are given in the order of the line.
 * Nothing where there are too many ways for it to go.
 */
export function takingTurns(pupils: readonly Pupil[], mine: number, wholeDay: number): Distribution | undefined {
  const lengths = pupils.map(({ lessons }) => lessons.map(({ days }) => ascending(days)));
  const hoursOf = ({ pupil, lesson }: Seat): number => pupils[pupil]?.lessons[lesson]?.hours ?? 0;
  const rankOf = ({ pupil }: Seat): number => pupils[pupil]?.rank ?? 0;
  const ends: Distribution = {};
  let effort = EFFORT;
  let next = new Map<string, Standing>();

  /** Time runs to the first lesson's end, and its pupil joins the line for the next. */
  function endOne(seats: Seat[], chance: number, { when }: Standing): void {
    const working = seats.filter(({ left }) => left !== undefined);
    const [first, ...others] = working.sort((a, b) => (a.left as number) - (b.left as number) || rankOf(a) - rankOf(b));
    const { pupil, lesson, left: passed = 0 } = first as Seat;
    const goesOn = lesson + 1 < (lengths[pupil]?.length ?? 0);
    const after = [
      ...others.map((seat) => ({ ...seat, left: (seat.left as number) - passed })),
      ...seats.filter(({ left }) => left === undefined),
      ...(goesOn ? [{ pupil, lesson: lesson + 1 }] : []),
    ];
    const key = after.map((seat: Seat) => `${seat.pupil} ${seat.lesson} ${seat.left}`).join();
    const standing = next.get(key) ?? { seats: after, when: new Map<number, number>() };
    effort -= when.size + 10 * seats.length;
    for (const [day, its] of when) {
      if (its * chance < NEGLIGIBLE) continue;
      if (pupil === mine && !goesOn) addChance(ends, day + passed, its * chance);
      else standing.when.set(day + passed, (standing.when.get(day + passed) ?? 0) + its * chance);
    }
    if (standing.when.size > 0) next.set(key, standing);
  }

  /** The oldest that fits begins, and takes each of its lengths, until none fits. */
  function letIn(seats: Seat[], chance: number, standing: Standing, likeliest: number): void {
    const free = seats.reduce((hours, seat) => hours - (seat.left === undefined ? 0 : hoursOf(seat)), wholeDay);
    const place = seats.findIndex((seat) => seat.left === undefined && hoursOf(seat) <= Math.max(0, free));
    const seat = seats[place];
    if (!seat) endOne(seats, chance, standing);
    else
      for (const [left, its] of lengths[seat.pupil]?.[seat.lesson] ?? [])
        if (effort > 0 && chance * its * likeliest >= NEGLIGIBLE)
          letIn(seats.with(place, { ...seat, left }), chance * its, standing, likeliest);
  }

  next.set("", { seats: pupils.map((_, pupil) => ({ pupil, lesson: 0 })), when: new Map([[0, 1]]) });
  while (next.size > 0 && effort > 0) {
    const standings = [...next.values()];
    next = new Map();
    for (const standing of standings) letIn(standing.seats, 1, standing, Math.max(...standing.when.values()));
  }
  return effort > 0 ? ends : undefined;
}
