import type { Distribution } from "../../odds/process.ts";
import { addChance, ascending } from "../../odds/spread.ts";

// Animals who each have several lessons to come take turns at their handler's hours: one that ends a lesson goes to the back of the line.

const NEGLIGIBLE = 1e-12;
/** Past so many sums, the turns are not worked out. */
const EFFORT = 4_000_000;

export interface TimedLesson {
  hours: number;
  days: Distribution;
}

export interface QueuedAnimal {
  lessons: TimedLesson[];
  /** Its place in the roster, which settles a tie. */
  rank: number;
}

interface Turn {
  animal: number;
  lesson: number;
  /** Days to the end of its lesson, once that has begun. */
  left?: number;
}

/** Who works and who waits, with the chance of its being so on each day. */
interface Lineup {
  turns: Turn[];
  when: Map<number, number>;
}

/**
 * The day on which animal `mine` ends its last lesson. They are given in the order of the line.
 * Nothing where there are too many ways for it to go.
 */
export function takingTurns(
  animals: readonly QueuedAnimal[],
  mine: number,
  wholeDay: number,
): Distribution | undefined {
  const lengths = animals.map(({ lessons }) => lessons.map(({ days }) => ascending(days)));
  const hoursOf = ({ animal, lesson }: Turn): number => animals[animal]?.lessons[lesson]?.hours ?? 0;
  const rankOf = ({ animal }: Turn): number => animals[animal]?.rank ?? 0;
  const ends: Distribution = {};
  let effort = EFFORT;
  let next = new Map<string, Lineup>();

  /** Time runs to the first lesson's end, and its animal joins the line for the next. */
  function endOne(turns: Turn[], chance: number, { when }: Lineup): void {
    const working = turns.filter(({ left }) => left !== undefined);
    const [first, ...others] = working.sort((a, b) => (a.left as number) - (b.left as number) || rankOf(a) - rankOf(b));
    const { animal, lesson, left: passed = 0 } = first as Turn;
    const goesOn = lesson + 1 < (lengths[animal]?.length ?? 0);
    const after = [
      ...others.map((turn) => ({ ...turn, left: (turn.left as number) - passed })),
      ...turns.filter(({ left }) => left === undefined),
      ...(goesOn ? [{ animal, lesson: lesson + 1 }] : []),
    ];
    const key = after.map((turn: Turn) => `${turn.animal} ${turn.lesson} ${turn.left}`).join();
    const lineup = next.get(key) ?? { turns: after, when: new Map<number, number>() };
    effort -= when.size + 10 * turns.length;
    for (const [day, its] of when) {
      if (its * chance < NEGLIGIBLE) continue;
      if (animal === mine && !goesOn) addChance(ends, day + passed, its * chance);
      else lineup.when.set(day + passed, (lineup.when.get(day + passed) ?? 0) + its * chance);
    }
    if (lineup.when.size > 0) next.set(key, lineup);
  }

  /** The oldest that fits begins, and takes each of its lengths, until none fits. */
  function letIn(turns: Turn[], chance: number, lineup: Lineup, likeliest: number): void {
    const free = turns.reduce((hours, turn) => hours - (turn.left === undefined ? 0 : hoursOf(turn)), wholeDay);
    const place = turns.findIndex((turn) => turn.left === undefined && hoursOf(turn) <= Math.max(0, free));
    const turn = turns[place];
    if (!turn) endOne(turns, chance, lineup);
    else
      for (const [left, its] of lengths[turn.animal]?.[turn.lesson] ?? [])
        if (effort > 0 && chance * its * likeliest >= NEGLIGIBLE)
          letIn(turns.with(place, { ...turn, left }), chance * its, lineup, likeliest);
  }

  next.set("", { turns: animals.map((_, animal) => ({ animal, lesson: 0 })), when: new Map([[0, 1]]) });
  while (next.size > 0 && effort > 0) {
    const lineups = [...next.values()];
    next = new Map();
    for (const lineup of lineups) letIn(lineup.turns, 1, lineup, Math.max(...lineup.when.values()));
  }
  return effort > 0 ? ends : undefined;
}
