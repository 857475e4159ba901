import {
  type Check,
  type OldAge,
  type Process,
  type Roller,
  type Solution,
  type Solver,
  type Spread,
  scaled,
} from "../../kit.ts";

const EVEN_ODDS: Check = { rule: "aging", label: "Save against age", dice: "d20", atLeast: 11, public: true };

/** For a game with no rule of its own. Every other save fails, so on average it dies at just its lifespan. */
export function oldAgeFor(lifespan: number, declines: number): OldAge {
  const failures = Math.max(1, Math.round(lifespan / 6));
  return { from: lifespan - 2 * failures + 1, save: () => EVEN_ODDS, failuresLeft: Math.max(1, failures - declines) };
}

/** One birthday: the failures that it can still bear after it. None is death. */
export function afterBirthday(failuresLeft: number, save: Check, roller: Roller): number {
  return roller.check(save) ? failuresLeft : Math.max(0, failuresLeft - 1);
}

function birthdays({ save, failuresLeft }: OldAge, firstAge: number): Process<number, "died"> {
  const saves = [save(firstAge), save(firstAge + 1)];
  // A state is the years gone by and the failures left, as one number. A save that never changes needs no years.
  const [width, aYear] = [Math.max(1, failuresLeft) + 1, saves[0] === saves[1] ? 0 : 1];
  return {
    start: width - 1,
    outcomes: ["died"],
    key: (state) => state,
    outcome: (state) => (state % width === 0 ? "died" : undefined),
    step(state, roller) {
      const years = Math.floor(state / width);
      saves[years] ??= save(firstAge + years);
      return (years + aYear) * width + afterBirthday(state % width, saves[years], roller);
    },
  };
}

/** The age at which one that is now `age` years old will die. */
export function ageAtDeath(oldAge: OldAge, age: number, solver: Solver): [Solution<"died">, Spread] {
  const firstAge = Math.max(oldAge.from, age + 1);
  const solution = solver.solve(birthdays(oldAge, firstAge));
  return [solution, scaled(solution.spent as Spread, 1, firstAge - 1)];
}
