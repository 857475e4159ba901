import type { Due } from "../contract/module.ts";
import { SHARED } from "../contract/shared-actions.ts";
import type { Play } from "../contract/world.ts";
import { type Animal, type Handler, isAnimal, type Parts } from "../state/records.ts";
import { DAY } from "../state/time.ts";
import type { WorldView } from "./world-view.ts";

/** An animal, a handler, or the campaign as a whole. */
export type Scheduled = Animal | Handler | undefined;

/** All that has a schedule, in the order in which things due at one instant happen. */
export function allScheduled(world: WorldView): Scheduled[] {
  return [...world.roster(), ...world.draft.values("handlers"), undefined];
}

export function duesOf(subject: Scheduled, world: WorldView): Due<Parts, Scheduled>[] {
  const { modules } = world.ruleset;
  if (!subject) return [...modules.flatMap((module) => module.due?.(world) ?? []), ...forgottenScene(world)];
  if (!isAnimal(subject)) return modules.flatMap((module) => module.handler?.due?.(subject, world) ?? []);
  // A herd's are asked for at every event, and `flatMap` is several times slower.
  const dues: Due<Parts, Scheduled>[] = [];
  if (!subject.gone) for (const { animal } of modules) if (animal?.due) dues.push(...animal.due(subject, world));
  return dues;
}

/** Or a fight that nobody ended would still be going on months later. */
function forgottenScene({ scene }: WorldView): Due<Parts, undefined>[] {
  if (!scene) return [];
  const run = (play: Play): void => play.scene && play.run(SHARED.endScene, {});
  return [{ at: scene.at + DAY, label: "The scene ends, unless it is played on", public: true, run }];
}
