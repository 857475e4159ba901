import type { Due } from "../contract/ruleset.ts";
import type { Play } from "../contract/world.ts";
import type { Animal, Handler, Parts, Project } from "../state/records.ts";
import { DAY } from "../state/time.ts";
import type { WorldView } from "./world-view.ts";

/** An animal, a handler, or the campaign as a whole. */
export type Scheduled = Animal | Handler | undefined;

export function isAnimal(subject: Scheduled): subject is Animal {
  return subject !== undefined && "kind" in subject;
}

/** All that has a schedule, in the order in which things due at one instant happen. */
export function allScheduled(world: WorldView): Scheduled[] {
  return [...world.roster(), ...world.draft.values("handlers"), undefined];
}

export function duesOf(subject: Scheduled, world: WorldView): Due<Parts, Scheduled>[] {
  const { ruleset } = world;
  if (!subject) return [...(ruleset.due?.(world) ?? []), ...forgottenScene(world)];
  if (!isAnimal(subject)) return ruleset.handler.due?.(subject, world) ?? [];
  if (subject.gone) return [];
  const running = subject.projects.filter(({ pausedAt }) => pausedAt === undefined);
  return [...running.map((project) => nextStep(project, world)), ...(ruleset.animal.due?.(subject, world) ?? [])];
}

/** Or a fight that nobody ended would still be going on months later. */
function forgottenScene({ scene }: WorldView): Due<Parts, undefined>[] {
  if (!scene) return [];
  const run = (play: Play): void => play.scene && play.run("end-scene", {});
  return [{ at: scene.at + DAY, label: "The scene ends, unless it is played on", public: true, run }];
}

function nextStep({ kind, title, nextAt }: Project, world: WorldView): Due<Parts, Animal> {
  const definition = world.ruleset.projects[kind];
  if (!definition) throw new Error(`"${kind}" is not among the ruleset's projects.`);
  return {
    at: nextAt,
    label: `${title}: ${definition.next}`,
    public: definition.public,
    project: kind,
    run(play, animal) {
      const project = animal.projects.find((one) => one.kind === kind && one.nextAt === nextAt);
      if (project) definition.step(play, animal, project);
    },
  };
}
