import { InputError } from "../../basics/errors.ts";
import { listed, slug } from "../../basics/words.ts";
import { sharedAction } from "../../campaign/actions/shared.ts";
import type { Action, Actions } from "../../campaign/contract/action.ts";
import { field } from "../../campaign/contract/fields.ts";
import { core } from "../../campaign/contract/kit.ts";
import type { Work } from "../../campaign/contract/project.ts";
import type { Play } from "../../campaign/contract/world.ts";
import { say } from "../../campaign/state/phrase.ts";
import type { Project } from "../../campaign/state/records.ts";
import { release, stop } from "./schedule.ts";
import { dropProject, workFor } from "./work.ts";

interface ProjectChange {
  label: string;
  summary: string;
  past: string;
  suits(project: Project): boolean;
  change(play: Play, work: Work & { project: Project }): void;
}

export const isPaused = ({ pausedAt, waits }: Project): boolean => pausedAt !== undefined && !waits;

function projectAction({ label, summary, past, suits, change }: ProjectChange): Action {
  return sharedAction({
    label,
    summary,
    offered: ({ projects }) => projects.some(suits),
    fields: {
      animal: core.animal(),
      project: field.text("Project").optional().advanced().help("Left empty, all of them."),
    },
    run(play, { animal, project: name }) {
      const named = ({ kind, title }: Project): boolean => !name || slug(name) === kind || slug(name) === slug(title);
      const projects = animal.projects.filter((project) => suits(project) && named(project));
      if (projects.length === 0) throw new InputError(`${animal.name} has no such project to be ${past}.`, "animal");
      play.tell(past, say`${listed(projects.map(({ title }) => title))} is ${past} for ${animal}.`, { public: true });
      for (const project of projects) change(play, { ...workFor(animal, project, play), project });
    },
  });
}

export const projectActions: Actions = {
  pause: projectAction({
    label: "Pause a project",
    summary: "Its days stop counting until it is resumed, and its handler is free for other work.",
    past: "paused",
    suits: (project) => !isPaused(project),
    change(play, work) {
      work.project.waits = undefined;
      stop(play, work);
    },
  }),

  resume: projectAction({
    label: "Resume a project",
    summary: "It goes on from where it stopped.",
    past: "resumed",
    suits: isPaused,
    change: (_, { project }) => release(project),
  }),

  abandon: projectAction({
    label: "Abandon a project",
    summary: "It ends unfinished, and so does whatever was queued after it.",
    past: "abandoned",
    suits: () => true,
    change(play, work) {
      work.kind.abandoned?.(play, work);
      dropProject(work);
      work.animal.queue = [];
    },
  }),
};
