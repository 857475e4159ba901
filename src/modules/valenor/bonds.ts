import { Bonds, type Id, type Project } from "../../kit.ts";
import type { Stage } from "./rules/checks.ts";
import type { Animal, Attitude, Handler, Progress, Suffering, World } from "./state.ts";

export const feelings = new Bonds<{ attitude: Attitude; suffering: Suffering }>(({ valenor }: Animal) => ({
  attitude: valenor.partyPet ? "friendly" : "indifferent",
  suffering: "none",
}));

/** They outlast an abandoned taming. Unlike its feelings they can be secret, so they are read apart. */
export const failedChecks = new Bonds(() => ({ failures: 0 }));

export function attitudeOf(animal: Animal, { id }: Pick<Handler, "id">): Attitude {
  return feelings.of(animal, id).attitude;
}

export function handlersWith(animal: Animal, attitude: Attitude): Id[] {
  return feelings.all(animal).flatMap(([id, bond]) => (bond.attitude === attitude ? id : []));
}

export function isTame(animal: Animal): boolean {
  return animal.valenor.partyPet === true || handlersWith(animal, "friendly").length > 0;
}

export type Training = Project & { kind: Stage; handler: Id; data: Progress };

/** Its taming or its course. */
export function trainingOf({ projects }: Animal): Training | undefined {
  return projects.find(({ kind }) => kind === "taming" || kind === "course") as Training | undefined;
}

export const STATUSES = ["wild", "taming", "tamed", "hostile"] as const;
export type Status = (typeof STATUSES)[number];

/** One friend outweighs a taming under way, and that outweighs any enemy. */
export function statusOf(animal: Animal): Status {
  if (isTame(animal)) return "tamed";
  if (trainingOf(animal)?.kind === "taming") return "taming";
  return handlersWith(animal, "hostile").length > 0 ? "hostile" : "wild";
}

/** Who would work with it if nobody is named: its trainer, its owner if it is friendly to them, or a friend. */
export function usualHandler(animal: Animal, world: World): Handler | undefined {
  const owner = world.ownerOf(animal);
  const friend = owner && attitudeOf(animal, owner) === "friendly" ? owner.id : handlersWith(animal, "friendly")[0];
  const id = trainingOf(animal)?.handler ?? friend;
  return id ? world.handler(id) : owner;
}

/** Whoever would command it, of those it is friendly to: the viewer, its usual handler, or the best of the rest. */
export function commanderOf(animal: Animal, world: World): Handler | undefined {
  const byBonus = world.handlers().sort((a, b) => b.valenor.bonus - a.valenor.bonus);
  const viewer = byBonus.find(({ id }) => id === world.player);
  return [viewer, usualHandler(animal, world), ...byBonus].find((one) => one && attitudeOf(animal, one) === "friendly");
}

/** An action's input, where the handler can be left out. */
export interface Pair {
  animal: Animal;
  handler?: Handler;
}

export function friendIn(world: World, { animal, handler }: Pair): Handler {
  return world.handlerFor(animal, handler ?? commanderOf(animal, world));
}

export function notFriendly(animal: Animal, handler: Handler): string | false {
  const friendly = attitudeOf(animal, handler) === "friendly";
  return !friendly && `${animal.name} is not friendly to ${handler.name}, who must tame it first.`;
}
