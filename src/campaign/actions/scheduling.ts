import { InputError } from "../../basics/errors.ts";
import { listed, slug } from "../../basics/words.ts";
import { field } from "../contract/fields.ts";
import { core } from "../contract/kit.ts";
import type { Action } from "../contract/ruleset.ts";
import type { Actions } from "../play/calls.ts";
import type { Session } from "../play/session.ts";
import { say } from "../state/phrase.ts";
import type { Animal, Project } from "../state/records.ts";
import { animalOrHandler } from "./editing.ts";
import { sharedAction } from "./shared.ts";

interface ProjectChange {
  label: string;
  summary: string;
  past: string;
  suits(project: Project): boolean;
  change(play: Session, animal: Animal, project: Project): void;
}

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
      for (const project of projects) change(play, animal, project);
      play.tell(past, say`${listed(projects.map(({ title }) => title))} is ${past} for ${animal}.`, { public: true });
    },
  });
}

/** Projects, decisions and the calendar. */
export const schedulingActions: Actions = {
  pause: projectAction({
    label: "Pause a project",
    summary: "Its days stop counting until it is resumed.",
    past: "paused",
    suits: ({ pausedAt }) => pausedAt === undefined,
    change(play, _, project) {
      project.pausedAt = play.now;
    },
  }),

  resume: projectAction({
    label: "Resume a project",
    summary: "It goes on from where it stopped.",
    past: "resumed",
    suits: ({ pausedAt }) => pausedAt !== undefined,
    change(play, _, project) {
      project.nextAt += play.now - (project.pausedAt ?? play.now);
      project.pausedAt = undefined;
    },
  }),

  abandon: projectAction({
    label: "Abandon a project",
    summary: "It ends unfinished, and so does whatever was queued after it.",
    past: "abandoned",
    suits: () => true,
    change(play, animal, project) {
      play.ruleset.projects[project.kind]?.abandoned?.(play, animal, project);
      play.finish(animal, project);
      animal.queue = [];
    },
  }),

  dismiss: sharedAction({
    label: "Close a decision",
    summary: "Note it and do nothing about it.",
    forDeparted: true,
    offered: () => false,
    available: () => false,
    fields: { topic: field.text("Topic"), ...animalOrHandler },
    run(play, { topic, animal, handler }) {
      const decision = play.decision(animal ?? handler, topic);
      if (!decision) throw new InputError(`No decision called "${topic}" is waiting.`, "topic");
      play.settle(animal ?? handler, topic);
      play.tell("dismissed", say`Noted: ${{ phrase: decision.question }}`);
    },
  }),

  "set-calendar": sharedAction({
    label: "Set the calendar",
    summary: "Name the months and give the date on which the campaign began. With no months, days are just counted.",
    gmOnly: true,
    fields: {
      months: field
        .rows("Months", { name: field.name(), days: field.integer("Days", { min: 1, max: 1_000 }).or(30) })
        .or([])
        .help("Each with its length, such as Thaw:30,Sowing:31."),
      year: field.integer("Starting year", { min: -100_000, max: 100_000 }).or(1),
      month: field.text("Starting month").optional().help("Its name or number. Left empty, the first."),
      day: field.integer("Starting day", { min: 1, max: 1_000 }).or(1),
    },
    form(world) {
      const calendar = (world as Session).draft.single("calendar");
      return {
        values: calendar && {
          ...calendar.start,
          months: calendar.months,
          month: calendar.months[calendar.start.month - 1]?.name,
        },
      };
    },
    run(play, { months, year, month: named = "1", day }) {
      const month =
        months.findIndex(({ name }, index) => slug(name) === slug(named) || String(index + 1) === named) + 1;
      const first = months[month - 1];
      if (months.length > 0 && !first) throw new InputError(`There is no month called "${named}".`, "month");
      if (first && day > first.days) throw new InputError(`${first.name} has only ${first.days} days.`, "day");
      play.draft.putSingle("calendar", first && { months, start: { year, month, day } });
      play.tell("calendar", say`Today is ${play.dayText(play.today)}.`, { public: true });
    },
  }),

  "rename-campaign": sharedAction({
    label: "Rename the campaign",
    summary: "Its file keeps its name.",
    gmOnly: true,
    fields: { name: field.name() },
    run(play, { name }) {
      play.draft.putSingle("name", name);
      play.tell("campaign-renamed", say`The campaign is now called ${name}.`, { public: true });
    },
  }),
};
