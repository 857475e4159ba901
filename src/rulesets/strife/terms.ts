import { fold } from "../../basics/words.ts";
import type { Rules, World } from "../../campaign/contract/world.ts";
import type { Project } from "../../campaign/state/records.ts";
import { HOUR } from "../../campaign/state/time.ts";
import type { Modifier } from "../../dice/roller.ts";
import { type Method, STAT_OF, statName } from "./methods.ts";
import { rankBonus } from "./ranks.ts";
import { rollOffFor, type Terms, winsNeeded } from "./roll-offs.ts";
import { type Beast, type Keeper, oddsAudience, type Strife, type Task } from "./shape.ts";

/** The kinds of project. */
export type Work = "taming" | "breaking" | "training";

/** The method's stat, then each Advantage that suits the task and all of these animals. */
export function statAndAdvantages({ data }: Keeper, method: Method, task: Task, animals: readonly Beast[]): Modifier[] {
  const suited = data.advantages.filter(
    ({ task: only = task, method: by = method, kind }) =>
      only === task && by === method && (!kind || animals.every((animal) => fold(animal.kind) === fold(kind))),
  );
  return [
    { label: statName(method), value: data[STAT_OF[method]] },
    ...suited.map(({ label, value }) => ({ label, value })),
  ];
}

export function termsFor(work: Work, animal: Beast, handler: Keeper, method: Method, rules: Rules<Strife>): Terms {
  const { threat, resolve, methods } = animal.data;
  const modifiers = [
    ...statAndAdvantages(handler, method, work === "training" ? work : "taming", [animal]),
    ...rankBonus(handler.data.rank, rules),
  ];
  return {
    ...rollOffFor(
      work,
      { label: handler.name, modifiers, public: true },
      { label: animal.kind, modifiers: [{ label: "Resolve", value: resolve }], public: oddsAudience(rules) },
    ),
    needed: winsNeeded(threat),
    answers: methods.includes(method),
  };
}

export function trainerOf(project: Project<Strife>, world: World<Strife>): Keeper {
  return world.handler(project.handler ?? "");
}

export function termsOf(project: Project<Strife>, animal: Beast, world: World<Strife>): Terms {
  const terms = termsFor(project.kind as Work, animal, trainerOf(project, world), project.data.method, world);
  return project.data.allowed ? { ...terms, answers: true } : terms;
}

/** Taming and breaking need unbroken hours, and a pause puts the next one out of step with the first. */
export function wasInterrupted({ kind, startedAt, nextAt, data }: Project<Strife>): boolean {
  return kind !== "training" && nextAt !== startedAt + (data.spent + 1) * HOUR;
}

/** The hours or weeks that still count. */
export function progressOf(project: Project<Strife>): number {
  return wasInterrupted(project) ? 0 : project.data.won;
}
