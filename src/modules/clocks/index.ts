import { allOptional, endIfDecided, field, InputError, projectBadge, referenceCard, workOf } from "../../kit.ts";
import { defining } from "./defining.ts";
import { clockOdds } from "./odds.ts";
import { running, startClock, upkeep } from "./project.ts";
import { sheet } from "./sheet.ts";
import { animalPart, clocks as catalog, kit, LONGEST_CLOCK, PROGRESS } from "./state.ts";

const granted = field.list(field.name("Grant"), "Granted by clocks").advanced();
const tallyField = (label: string): ReturnType<typeof field.integer> =>
  field.integer(label, { min: 0, max: LONGEST_CLOCK }).advanced();

const SECRET_TERMS = ["roll", "test", "target", "successes", "failures", "failing", "period", "unit", "changes"];

/** A GM's own tamings and trainings. Each is an entry in a table: data, of which nothing is run. */
export const clocks = kit.module({
  id: "clocks",
  version: 1,
  catalogs: [catalog],
  secrets: {
    [PROGRESS[0]]: {
      label: "Its clock's progress",
      hides: [
        "projects.clock.data.tally",
        "clocks.failures",
        ...SECRET_TERMS.map((key) => `projects.clock.data.clock.${key}`),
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
    edit: kit.editAnimal({
      fields: allOptional({
        granted,
        clockSuccesses: tallyField("Its clock's successes"),
        clockFailures: tallyField("Its clock's failures"),
      }),
      current(animal, world) {
        const tally = workOf(animal, running, world)?.data.tally;
        return { granted: animal.clocks.granted, clockSuccesses: tally?.successes, clockFailures: tally?.failures };
      },
      apply(
        play,
        animal,
        { granted: all = animal.clocks.granted, clockSuccesses: successes, clockFailures: failures },
      ) {
        animal.clocks.granted = all;
        if (successes === undefined && failures === undefined) return;
        const work = workOf(animal, running, play);
        if (!work) throw new InputError(`${animal.name} has no clock under way.`, "clockSuccesses");
        const { tally } = work.data;
        work.data.tally = { successes: successes ?? tally.successes, failures: failures ?? tally.failures };
        endIfDecided(play, work);
      },
    }),
    standing({ projects }, _, soFar) {
      const [project, another] = projects;
      return project?.kind === running.name && !another ? { status: "training", ...projectBadge(project) } : soFar;
    },
    sheet,
    upkeep,
  },

  projects: [running],
  actions: [startClock],
  wraps: { [catalog.action.name]: defining },
  questions: { odds: { clock: clockOdds } },
  milestones: { "clock-done": "learned" },
  reference: () => [
    referenceCard("Clocks", [
      "A clock is a taming or a training of your own. Each period brings a check, until its successes or its failures fill.",
      "In a pool, each die that reaches the target is a success, and none is a failure. A tie in an opposed roll counts as neither.",
      "An animal has one clock at a time. It waits while the two are apart, down or starving. Abandoning it loses its successes, and keeps its failures for the next attempt.",
    ]),
  ],
});
