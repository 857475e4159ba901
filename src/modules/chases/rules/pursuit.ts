import {
  capitalised,
  HAIR,
  number,
  type Process,
  percent,
  type Solution,
  type Solver,
  simulatedSolver,
  spreadOf,
} from "../../../kit.ts";
import { limitOf } from "../../breeds/rules/load.ts";
import { beginRound, feetOf, type Gait, type Mobility, move, type Stride, SURE_FOOTED } from "./movement.ts";

export interface Racer {
  mobility: Mobility;
  gait: Gait;
  stride: Stride;
}

/** How many states a screen can solve without a pause, and a question without a wait. */
export const STATES_AT_A_GLANCE = 20_000;
export const STATES_IN_A_QUESTION = 250_000;
const DEBTS = 4;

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

/** Numbers one racer's strides below `count`, giving one number to all that will run alike. */
class Numbering {
  readonly count: number;
  /** How many pairs of distance and fatigue there are to tell apart. */
  readonly variety: number = 0;
  private readonly feet: number;
  private readonly moves: number;
  /** The fumbles that would bring it to the limit; 0 if it cannot make that many. */
  private readonly room: number;
  private readonly lefts: number;
  private readonly mostOwed: number;

  constructor(
    private readonly racer: Racer,
    refuge: number,
  ) {
    const { mobility, gait, stride } = racer;
    this.feet = feetOf(gait, mobility.stride);
    this.moves = Math.max(0, Math.ceil((refuge - stride.at) / this.feet));
    const room = Math.max(0, Math.ceil(limitOf(mobility.encumbrance) - mobility.load - stride.fatigue - HAIR));
    this.room = room > (gait === "sprint" ? this.moves : Number(mobility.flies)) ? 0 : room;
    // A move leaves a debt of 3 at most, and a mishap more. One more number stands for having dropped.
    this.mostOwed = Math.max(DEBTS - 1, -stride.left);
    this.lefts = mobility.actions + this.mostOwed + 2;
    this.count = (this.moves + 1) * (this.room + 1) * this.lefts;
    for (let made = 0; made < this.moves; made++)
      this.variety += 1 + Math.max(0, Math.min(made, this.room) - Math.max(0, this.leastToMatter(made) - 1));
  }

  of({ at, left, fatigue, down }: Stride): number {
    const { stride } = this.racer;
    const made = Math.round((at - stride.at) / this.feet);
    const gained = Math.min(Math.round(fatigue - stride.fatigue), this.room);
    const telling = down || gained < this.leastToMatter(made) ? 0 : gained;
    return (made * (this.room + 1) + telling) * this.lefts + (down ? 0 : left + this.mostOwed + 1);
  }

  /** Fatigue matters only if it can still reach the limit before the last move. */
  private leastToMatter(made: number): number {
    return this.room - (this.moves - made - 1);
  }
}

/** One move at a time. It spends rounds, and measures how far the quarry has run. */
function pursuit(pursuer: Racer, quarry: Racer, refuge: number): Process<Moment, Ending> & { size: number } {
  const [behind, ahead] = [new Numbering(pursuer, refuge), new Numbering(quarry, refuge)];
  const pursuerMobility = { ...pursuer.mobility, strength: SURE_FOOTED };
  const quarryMobility = { ...quarry.mobility, strength: SURE_FOOTED };
  return {
    size: pursuer.gait === "walk" && quarry.gait === "walk" ? 0 : behind.variety * ahead.variety * DEBTS ** 2,
    start: { quarry: quarry.stride, pursuer: pursuer.stride, turn: "between rounds" },
    outcomes: ["caught", "escaped"],
    key: (moment) =>
      (ahead.of(moment.quarry) * behind.count + behind.of(moment.pursuer)) * 3 +
      (moment.turn === "quarry" ? 1 : moment.turn === "pursuer" ? 2 : 0),
    outcome: (moment) => endingOf(moment.pursuer, moment.quarry, refuge),
    measure: (moment) => moment.quarry.at - quarry.stride.at,
    step(moment, roller): Moment {
      let { quarry: first, pursuer: second, turn } = moment;
      roller.spend(turn === "between rounds" ? 1 : 0);
      if (turn === "pursuer") second = move(pursuerMobility, pursuer.gait, second, roller);
      else {
        first =
          turn === "quarry"
            ? move(quarryMobility, quarry.gait, first, roller)
            : beginRound(quarryMobility, first, roller);
        if (first.left > 0 || first.at >= refuge) return { quarry: first, pursuer: second, turn: "quarry" };
        second = beginRound(pursuerMobility, second, roller);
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
  const pursued = quarry === pursuer ? "another" : quarry;
  const roughly = solution.method === "simulated" ? " (simulated)" : "";
  const where = caught > 0 ? `, on average after ${number(spreadOf(solution.measured("caught")).mean, 0)} feet` : "";
  return `${capitalised(pursuer)} catches ${pursued} ${percent(caught)} of the time${roughly}${where}.`;
}
