import { fold, type Modifier, type Rules } from "../../../kit.ts";
import type { Strife, Task, Trainer } from "../state.ts";
import { METHODS, type Method, STAT_OF, statName } from "./methods.ts";

// What a handler brings to a roll, and what the Animal Trainer skill allows under either reading of its ranks.

const inFull = (rules: Rules<Strife>): boolean => rules.rulings.trainerRanks === "full";

/** Why someone of this rank cannot tame, break or train an animal of this Threat. */
export function tooUnskilled(who: string, rank: number, threat: number, rules: Rules<Strife>): string | false {
  if (rank === 0) return `${who} lacks the Animal Trainer skill.`;
  return inFull(rules) && rank < threat && `Threat ${threat} needs Animal Trainer rank ${threat}; ${who} has ${rank}.`;
}

export function methodsAllowed(rank: number, rules: Rules<Strife>): number {
  if (inFull(rules)) return Math.max(1, rank);
  return rank >= 2 ? METHODS.length : 1;
}

export function rankNeededForMethods(methods: number, rules: Rules<Strife>): number {
  return inFull(rules) ? methods : 2;
}

/** For a question's working. */
export function ranksRuling(rules: Rules<Strife>): string[] {
  return inFull(rules) ? ["Our ruling: Animal Trainer ranks count as on the game's site."] : [];
}

/** It counts in taming, breaking and training, and in control while only one method is in use. */
export function rankBonus(rank: number, rules: Rules<Strife>, methodsInUse: number = 1): Modifier[] {
  return rank > 1 && methodsInUse === 1 && inFull(rules) ? [{ label: "Animal Trainer", value: rank - 1 }] : [];
}

export interface MethodUse {
  method: Method;
  task: Task;
  animals: readonly { kind: string }[];
  methodsInUse?: number;
}

/** The method's stat, each Advantage that suits the task and all of the animals, and any bonus for rank. */
export function modifiersOf(trainer: Trainer, occasion: MethodUse, rules: Rules<Strife>): Modifier[] {
  const { method, task, animals, methodsInUse } = occasion;
  const suited = trainer.advantages.filter(
    ({ task: only = task, method: by = method, kind }) =>
      only === task && by === method && (!kind || animals.every((animal) => fold(animal.kind) === fold(kind))),
  );
  return [
    { label: statName(method), value: trainer[STAT_OF[method]] },
    ...suited.map(({ label, value }) => ({ label, value })),
    ...rankBonus(trainer.rank, rules, methodsInUse),
  ];
}
