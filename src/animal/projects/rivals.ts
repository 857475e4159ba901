import { count } from "../../basics/words.ts";
import type { Work } from "../../campaign/contract/project.ts";
import type { World } from "../../campaign/contract/world.ts";
import type { Animal, Parts, Project } from "../../campaign/state/records.ts";
import { isPaused } from "./actions.ts";
import { hoursInDay, hoursOf } from "./schedule.ts";
import { hasWork, workFor } from "./work.ts";

// Whom a piece of work would have to wait for.

/** It is going on, or waits for nothing but its turn. */
export const isInLine = ({ pausedAt, waits }: Project): boolean => pausedAt === undefined || waits?.cause === "busy";

export const hoursFor = ({ kind, data, handler }: Work, world: World): number =>
  handler ? hoursOf({ kind: kind.name, data: data as Project["data"] }, world) : 0;

/** The other work that has a claim on its handler's hours, whether or not something else holds it up. */
export function rivalsOf<S extends Parts, Data>(asked: Work<S, Data>, viewed: World<S>): Required<Work>[] {
  const [{ animal: own, kind, handler }, world] = [asked, viewed as unknown as World];
  const isRival = (animal: Animal, project: Project): boolean =>
    project.handler === handler.id && !isPaused(project) && !(animal.id === own.id && project.kind === kind.name);
  return world
    .animalsBy(hasWork)
    .flatMap((animal) =>
      animal.projects.flatMap((project) =>
        isRival(animal, project) ? { ...workFor(animal, project, world), project } : [],
      ),
    )
    .filter((work) => hoursFor(work, world) > 0);
}

/** Says so, if the work would not go on at once. */
export function waitText<S extends Parts, Data>(work: Work<S, Data>, world: World<S>): string | undefined {
  if (work.project && work.project.pausedAt === undefined) return undefined;
  const rivals = rivalsOf(work, world).filter(({ project }) => isInLine(project));
  const hours = [work, ...rivals].reduce((sum, one) => sum + hoursFor(one as Work, world as unknown as World), 0);
  const [first, ...more] = rivals;
  if (!first || hours <= hoursInDay(world)) return undefined;
  const others = more.length > 0 ? ` and ${count(more.length, "other")}` : "";
  return `${work.handler.name} is busy with ${first.animal.name}${others}, so it waits its turn.`;
}
