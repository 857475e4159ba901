import type { Roller } from "../dice/roller.ts";

/** A roller on which a step can also say what it cost. */
export interface ProcessRoller extends Roller {
  /** This step costs a whole number of units (days, actions, hit points) instead of the usual 1. Calls add up. */
  spend(units: number): void;
}

/**
 * A rule repeated until it ends. The state holds progress only: time and cost accumulate outside it,
 * so that a state which comes round again is solved once.
 */
export interface Process<State, Outcome extends string> {
  readonly start: State;
  /** Every outcome that `outcome` can return; each is reported, even at 0. */
  readonly outcomes: readonly Outcome[];
  /** Equal for states that behave alike. Small non-negative integers are fastest. */
  key(state: State): number | string;
  /** How the process has ended, or undefined while it runs. */
  outcome(state: State): Outcome | undefined;
  /** One step of the rule. Pure: it returns a new state, and may be called many times with the same one. */
  step(state: State, roller: ProcessRoller): State;
  /** A whole number to report about the final state, such as the distance run. */
  measure?(state: State): number;
}

/** Chances by value. */
export type Distribution = Record<number, number>;

export interface Spread {
  /** Exact even where the distribution's tail is cut. */
  mean: number;
  distribution: Distribution;
  /** The mean's 95% interval, when simulated. */
  interval?: [number, number];
}

export interface Solution<Outcome extends string> {
  method: "exact" | "simulated";
  /** The chance cut from the tail of `spent.distribution`. */
  remainder: number;
  /** `never` is present only where the process can fail to end, and `unfinished` where simulated trials were given up. */
  outcomes: Record<Outcome, number> & { never?: number; unfinished?: number };
  /** Units spent, over all outcomes together. Absent when the process cannot end at all. */
  spent?: Spread;
  /** `spent.distribution` split by outcome. */
  spentBy(outcome: Outcome): Distribution;
  /** The final state's `measure`, where the process has one, for one outcome or for all. Not rescaled to sum to 1. */
  measured(outcome?: Outcome): Distribution;
  /** When simulated: the number of trials, and each outcome's 95% interval. */
  trials?: number;
  intervals?: Record<string, [number, number]>;
}

export type OutcomeChances<Outcome extends string> = Omit<Solution<Outcome>, "spent" | "spentBy" | "measured">;

/** Answers questions about rules: exactly, or by seeded play. */
export interface Solver {
  /** Runs a process to its end. `horizon` is how many units of the distribution to keep; 2,000 by default. */
  solve<State, Outcome extends string>(process: Process<State, Outcome>, horizon?: number): Solution<Outcome>;
  /** Whether a process ends within so many steps. One that gets to take the last of them has `survived`, come what may. */
  within<State, Outcome extends string, Survived extends string>(
    steps: number,
    process: Process<State, Outcome>,
    survived: Survived,
  ): OutcomeChances<Survived | Outcome>;
  /** Runs a rule that is over in one step; `spent` is whatever it passes to `spend`. */
  once<Outcome extends string>(
    outcomes: readonly Outcome[],
    rule: (roller: ProcessRoller) => Outcome,
  ): Solution<Outcome>;
}
