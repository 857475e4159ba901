import { projectBadge, referenceCard } from "../../kit.ts";
import { defining } from "./defining.ts";
import { editing, granted } from "./editing.ts";
import { clockOdds } from "./odds.ts";
import { clockKinds, isClock, upkeep } from "./project.ts";
import { sheet } from "./sheet.ts";
import { startClock } from "./starting.ts";
import { animalPart, clocks as catalog, kit, PROGRESS } from "./state.ts";

const SECRET_TERMS = ["roll", "test", "target", "successes", "failures", "failing", "period", "unit", "changes"];

/** A GM's own tamings and trainings. Each is an entry in a table: data, of which nothing is run. */
export const clocks = kit.module({
  id: "clocks",
  version: 1,
  standsApart: () => true,
  catalogs: [catalog],
  secrets: {
    [PROGRESS[0]]: {
      label: "Its clock's progress",
      hides: [
        "clocks.failures",
        ...clockKinds.flatMap(({ name }) => [
          `projects.${name}.data.tally`,
          ...SECRET_TERMS.map((key) => `projects.${name}.data.clock.${key}`),
        ]),
      ],
      revealedAtFirst: true,
    },
  },

  animal: {
    schema: animalPart,
    add: kit.addAnimal({
      fields: { granted: granted.optional() },
      create: (_, __, input) => ({ granted: input.granted ?? [] }),
    }),
    edit: editing,
    standing({ projects }, _, soFar) {
      const project = projects.find(({ pausedAt }) => pausedAt === undefined) ?? projects[0];
      return project && projects.every(isClock) ? { status: "training", ...projectBadge(project) } : soFar;
    },
    sheet,
    upkeep,
  },

  projects: clockKinds,
  actions: [startClock],
  wraps: { [catalog.action.name]: defining },
  questions: { odds: { clock: clockOdds } },
  milestones: { "clock-done": "learned" },
  reference: () => [
    referenceCard("Clocks", [
      "A clock is a taming or a training of your own. Each period brings a check, until its successes or its failures fill.",
      "In a pool, each die that reaches the target is a success, and none is a failure. A tie in an opposed roll counts as neither.",
      "An animal can have four more clocks alongside its first. Each waits while the two are apart, down or starving. Abandoning it loses its successes, and keeps its failures for the next attempt.",
    ]),
  ],
});
