import { capitalised, number, percent } from "../../basics/words.ts";
import type { Process, Solution, Solver } from "../../odds/process.ts";
import { simulatedSolver } from "../../odds/simulate.ts";
import { spreadOf } from "../../odds/spread.ts";
import { AT_LIMIT, bandOf, limitOf } from "./load.ts";
import { beginRound, feetOf, type Gait, type Legs, move, type Stride, SURE_FOOTED } from "./movement.ts";

export interface Racer {
  legs: Legs;
  gait: Gait;
  stride: Stride;
}

/** How many states a screen can solve without a pause, and a question without a wait. */
export const STATES_AT_A_GLANCE = 60_000;
export const STATES_IN_A_QUESTION = 600_000;

type Ending = "caught" | "escaped";

interface Moment {
  quarry: Stride;
  pursuer: Stride;
  /** Who is moving. The quarry goes first in each round. */
  turn: "between rounds" | "quarry" | "pursuer";
}

/** How a chase between two has ended, if it has. */
export function endingOf(pursuer: Stride, quarry: Stride, refuge: number): Ending | undefined {
  if (pursuer.at >= quarry.at) return "caught";
  return quarry.at >= refuge || pursuer.down ? "escaped" : undefined;
}

/** Numbers one racer's strides from 0 to `count` − 1, giving one number to all that will run alike. */
class Numbering {
  readonly moves: number;
  readonly fatigues: number;
  readonly count: number;
  private readonly feet: number;
  private readonly lefts: number;

  constructor(
    private readonly racer: Racer,
    refuge: number,
  ) {
    const { legs, gait, stride } = racer;
    this.feet = feetOf(gait, legs.stride);
    this.moves = Math.max(0, Math.ceil((refuge - stride.at) / this.feet)) + 1;
    const room = Math.max(0, Math.ceil(limitOf(legs.encumbrance) - legs.load - stride.fatigue));
    const fumbles = gait === "sprint" ? this.moves : Number(legs.flies);
    this.fatigues = room > fumbles ? 1 : room + 1;
    // A debt is 3 at most, and one more number stands for having dropped.
    this.lefts = legs.actions + 5;
    this.count = (this.moves + 1) * this.fatigues * this.lefts;
  }

  of({ at, left, fatigue, down }: Stride): number {
    const { legs, stride } = this.racer;
    const made = Math.round((at - stride.at) / this.feet);
    // Fatigue matters only if it can still reach the limit, and no more once it has.
    const matters = bandOf(legs.load + fatigue + this.moves - made, legs.encumbrance) === AT_LIMIT;
    const gained = matters && !down ? Math.min(fatigue - stride.fatigue, this.fatigues - 1) : 0;
    return (made * this.fatigues + gained) * this.lefts + (down ? 0 : left + 4);
  }
}

/** One move at a time. It spends rounds, and measures how far the quarry has run. */
function pursuit(pursuer: Racer, quarry: Racer, refuge: number): Process<Moment, Ending> & { size: number } {
  const [behind, ahead] = [new Numbering(pursuer, refuge), new Numbering(quarry, refuge)];
  const pursuerLegs = { ...pursuer.legs, strength: SURE_FOOTED };
  const quarryLegs = { ...quarry.legs, strength: SURE_FOOTED };
  return {
    size: behind.moves * behind.fatigues * ahead.moves * ahead.fatigues * 16,
    start: { quarry: quarry.stride, pursuer: pursuer.stride, turn: "between rounds" },
    outcomes: ["caught", "escaped"],
    key: (moment) =>
      (ahead.of(moment.quarry) * behind.count + behind.of(moment.pursuer)) * 3 +
      (moment.turn === "quarry" ? 1 : moment.turn === "pursuer" ? 2 : 0),
    outcome: (moment) => endingOf(moment.pursuer, moment.quarry, refuge),
    measure: (moment) => moment.quarry.at - quarry.stride.at,
    step(moment, table): Moment {
      let { quarry: first, pursuer: second, turn } = moment;
      table.spend(turn === "between rounds" ? 1 : 0);
      if (turn === "pursuer") second = move(pursuerLegs, pursuer.gait, second, table);
      else {
        first = turn === "quarry" ? move(quarryLegs, quarry.gait, first, table) : beginRound(quarryLegs, first, table);
        if (first.left > 0 || first.at >= refuge) return { quarry: first, pursuer: second, turn: "quarry" };
        second = beginRound(pursuerLegs, second, table);
      }
      return { quarry: first, pursuer: second, turn: second.left > 0 ? "pursuer" : "between rounds" };
    },
  };
}

/** A chase with more than about `mostStates` states is simulated, and its method says so. */
export function solveChase(
  pursuer: Racer,
  quarry: Racer,
  refuge: number,
  solver: Solver,
  mostStates: number,
): Solution<Ending> {
  const process = pursuit(pursuer, quarry, refuge);
  const sampled = process.size > mostStates;
  return (sampled ? simulatedSolver({ trials: 4_000, seed: "a long chase" }) : solver).solve(process);
}

export function chaseText(solution: Solution<Ending>, pursuer: string, quarry: string): string {
  const { caught } = solution.outcomes;
  const roughly = solution.method === "simulated" ? " (simulated)" : "";
  const where = caught > 0 ? `, on average after ${number(spreadOf(solution.measured("caught")).mean, 0)} feet` : "";
  return `${capitalised(pursuer)} catches ${quarry} ${percent(caught)} of the time${roughly}${where}.`;
}
