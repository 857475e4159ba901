import { Budget, VANISHING } from "./chances.ts";
import { type Graph, RUNNING } from "./graph.ts";

const OPERATIONS = 5e8;

/** The chance of being at each node after so many steps. What reaches an ending stays there. */
export function afterSteps({ outcome, firstEdge, target, chance }: Graph, steps: number): Float64Array {
  const budget = new Budget(OPERATIONS);
  let present = new Float64Array(outcome.length);
  let next = new Float64Array(outcome.length);
  present[0] = 1;
  for (let step = 0, moving = true; step < steps && moving; step++) {
    budget.spend(outcome.length + target.length);
    moving = false;
    for (let node = 0; node < outcome.length; node++) {
      const mass = present[node] as number;
      present[node] = 0;
      if (outcome[node] !== RUNNING) (next[node] as number) += mass;
      else if (mass >= VANISHING) {
        moving = true;
        for (let edge = firstEdge[node] as number; edge < (firstEdge[node + 1] as number); edge++)
          (next[target[edge] as number] as number) += mass * (chance[edge] as number);
      }
    }
    const emptied = present;
    present = next;
    next = emptied;
  }
  return present;
}
