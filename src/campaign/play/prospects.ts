import { exactSolver } from "../../odds/exact.ts";
import type { Solution, Solver } from "../../odds/process.ts";
import type { Action, Rolled } from "../contract/action.ts";
import { type Reasons, textsOf } from "../contract/reasons.ts";
import type { World } from "../contract/world.ts";
import type { Animal, Parts, RawInput } from "../state/records.ts";

type AnyAction<S extends Parts> = Omit<Action<S>, "takes">;

export const outcomeOf = (rolled: Rolled): string => (typeof rolled === "string" ? rolled : rolled.outcome);

/** Every reason for which play would refuse an action. */
export function guardsOf<S extends Parts>(action: AnyAction<S>, world: World<S>, input: RawInput): Reasons {
  const animal = input.animal as Animal | undefined;
  const gone =
    animal?.gone && !action.forDeparted && `${animal.name} is no longer with the party (${animal.gone.how}).`;
  return [gone, ...(action.guards?.(world, input) ?? [])];
}

export interface Prospect {
  /** Why it would be refused. It then comes to its last outcome for certain. */
  reasons: string[];
  /** Absent for an action that turns on no dice. */
  solution?: Solution<string>;
  /** The outcome hoped for, where another is possible, and its chance. */
  hope?: { outcome: string; value: number };
}

/** What would come of an action, by the very guards and roll that play calls. `input` is as its fields read it. */
export function prospectOf<S extends Parts>(
  action: AnyAction<S>,
  world: World<S>,
  input: RawInput,
  solver: Solver = exactSolver,
): Prospect {
  const reasons = textsOf(guardsOf(action, world, input));
  const refused = reasons.length > 0;
  const { roll, outcomes = [] } = action;
  const hoping = (solution: Solution<string>, names: readonly string[]): Prospect => {
    const [outcome = "", other] = names;
    return { reasons, solution, hope: other ? { outcome, value: solution.outcomes[outcome] as number } : undefined };
  };
  if (roll) {
    const solution = solver.once(outcomes, (roller) =>
      refused ? (outcomes.at(-1) as string) : outcomeOf(roll(world, input, roller)),
    );
    return hoping(solution, outcomes);
  }
  const work = refused ? undefined : action.starts?.(world, input);
  const process = work?.kind.process?.(work, world);
  return process ? hoping(solver.solve(process), process.outcomes) : { reasons };
}
