import type { ProjectKind, Work } from "../../campaign/contract/project.ts";
import type { Play, World } from "../../campaign/contract/world.ts";
import type { Animal, Handler, Parts, Project } from "../../campaign/state/records.ts";
import { DAY, dayOf } from "../../campaign/state/time.ts";
import type { Process, Solution, Solver } from "../../odds/process.ts";

export function workFor<S extends Parts>(animal: Animal<S>, project: Project, world: World<S>): Work<S> {
  const kind = world.ruleset.projects[project.kind] as unknown as ProjectKind<S>;
  const handler = (project.handler && world.handler(project.handler)) as Handler<S>;
  return { kind, animal, handler, data: project.data, project };
}

/** Its project of this kind, if it has one. */
export function workOf<S extends Parts, Data>(
  animal: Animal<S>,
  { name }: ProjectKind<S, Data>,
  world: World<S>,
): (Work<S, Data> & { project: Project }) | undefined {
  const project = animal.projects.find(({ kind }) => kind === name);
  return project && (workFor(animal, project, world) as never);
}

export const hasWork = ({ projects, queue }: Animal): boolean => projects.length + queue.length > 0;

/** Whether its days cost what working days cost. One that waits for food goes on needing it. */
export function isInHand({ pausedAt, waits }: Project): boolean {
  return pausedAt === undefined || waits?.cause === "hunger";
}

/** It waits its turn by itself, if the handler's day is full. */
export function startProject<S extends Parts, Data>(play: Play<S>, work: Work<S, Data>, title: string): void {
  const { kind, animal, handler, data } = work;
  const { now } = play;
  const timing = { startedAt: now, nextAt: now + kind.period(work, play) };
  const waiting = kind.hours || kind.hoursFor?.(data) ? { pausedAt: now, waits: NEW } : {};
  play.begin(animal, { kind: kind.name, title, handler: handler?.id, ...timing, ...waiting, data });
}

/** A project that has yet to be given its place in the handler's day. */
export const NEW: NonNullable<Project["waits"]> = { cause: "busy", why: "" };

/** Takes it off the animal with no outcome. */
export function dropProject({ animal, project }: Pick<Work, "animal" | "project">): void {
  animal.projects = animal.projects.filter(({ kind }) => kind !== project?.kind);
}

export function endProject<S extends Parts, Data>(play: Play<S>, work: Work<S, Data>, outcome: string): void {
  dropProject(work);
  play.conclude(work.animal, outcome);
  work.kind.ended(play, work, outcome);
}

/** Ends it if it already stands at an outcome, as it may after an overrule or a new ruling. */
export function endIfDecided<S extends Parts, Data>(play: Play<S>, work: Work<S, Data>): boolean {
  const process = work.kind.process?.(work, play);
  const outcome = process?.outcome(process.start);
  if (outcome) endProject(play, work, outcome);
  return outcome !== undefined;
}

/** Seconds to its next step, were it to go on from now. */
export function timeToStep<S extends Parts, Data>(work: Work<S, Data>, world: World<S>): number {
  const { project, kind } = work;
  return project ? project.nextAt - (project.pausedAt ?? world.now) : kind.period(work, world);
}

/** How a project is likely to go from where it stands, were it to go on from now without a break. */
export interface Outlook<Outcome extends string = string> {
  solution: Solution<Outcome>;
  /** In seconds: a step's length, and the time to the first. */
  period: number;
  first: number;
  /** How many midnights pass before so many steps are done, which is what upkeep goes by. */
  days(steps: number): number;
}

const ONE_PERIOD: Process<boolean, "done"> = {
  start: false,
  outcomes: ["done"],
  key: Number,
  outcome: (over) => (over ? "done" : undefined),
  step: () => true,
};

export function outlookOf<S extends Parts, Data>(
  work: Work<S, Data>,
  world: World<S>,
  solver: Solver,
  horizon?: number,
): Outlook {
  const { kind } = work;
  const [period, first] = [kind.period(work, world), timeToStep(work, world)];
  const process = kind.process?.(work, world);
  const solution = process ? solver.solve(process, horizon) : solver.solve(ONE_PERIOD);
  const toFirst = dayOf((world.now % DAY) + first);
  return { solution, period, first, days: (steps) => (steps === 0 ? 0 : toFirst + ((steps - 1) * period) / DAY) };
}
