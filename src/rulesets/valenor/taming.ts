import { count } from "../../basics/words.ts";
import type { ProjectKind } from "../../campaign/contract/ruleset.ts";
import type { Play } from "../../campaign/contract/world.ts";
import { type Phrase, say } from "../../campaign/state/phrase.ts";
import type { Project } from "../../campaign/state/records.ts";
import { DAY } from "../../campaign/state/time.ts";
import { exactSolver } from "../../odds/exact.ts";
import { bondOf, changeBond, isTame, workOf } from "./bonds.ts";
import { MOST_FAILURES, tamingOutcome, tamingWeek, termsOf, verdict } from "./checks.ts";
import { eligibility, vetted } from "./eligibility.ts";
import { setupOf, tamingAnswer } from "./forecast.ts";
import { lessonsField, lessonsFrom } from "./lessons.ts";
import { grantPicks, picksPerCourse, vetLessons, warn } from "./picks.ts";
import { FIGURES_AND_PROGRESS, figuresAreOpen, type Keeper, kit, type Pet, PROGRESS, type Valenor } from "./shape.ts";

/** Refuses an animal that is busy or cannot be trained. An overrule of the latter holds from then on. */
export function vetAnimal(play: Play<Valenor>, animal: Pet, otherReasons: readonly string[]): string[] {
  const [project] = animal.projects;
  const reasons = [...otherReasons];
  if (project) reasons.push(`${animal.name} is busy (${project.title.toLowerCase()}). Finish or abandon that first.`);
  const { warnings } = vetted(animal.data, (objections) => {
    play.refuse([...objections, ...reasons.splice(0)], { public: figuresAreOpen(animal) });
    animal.data.excused = true;
  });
  play.refuse(reasons, { public: true });
  const displaced = workOf(animal);
  if (displaced) {
    play.finish(animal, displaced);
    const text = say`${play.handler(displaced.handler ?? "")}'s ${displaced.title.toLowerCase()} of ${animal} ends unfinished.`;
    play.tell("displaced", text, { public: true, tone: "warn" });
  }
  return warnings;
}

/** Why this handler cannot tame it, its kind apart. */
export function barsToTaming(animal: Pet, handler: Keeper): string[] {
  const { attitude } = bondOf(animal, handler.id);
  if (attitude === "friendly") return [`${animal.name} is already friendly to ${handler.name}.`];
  return attitude === "hostile" ? [`${animal.name} is hostile to ${handler.name}, who can never tame it.`] : [];
}

export const tame = kit.action({
  label: "Tame",
  summary: "One Animal Handling check each workweek, until it is friendly or has turned hostile.",
  fields: {
    animal: kit.animal(),
    handler: kit.handler().optional(),
    tricks: lessonsField("First tricks").optional().help("Left empty, they are chosen once it is tame."),
  },
  players: true,
  offered: (animal, world) =>
    animal.projects.length === 0 &&
    (!isTame(animal) || world.handlers().some(({ id }) => bondOf(animal, id).attitude === "indifferent")),
  form(world, { animal, handler: given }) {
    if (!animal) return {};
    const handler = world.handlerFor(animal, given);
    const hint =
      [
        ...barsToTaming(animal, handler),
        ...eligibility(animal.data.creature, animal.data).objections.map(({ reason }) => reason),
      ].join(" ") || tamingAnswer(setupOf(animal, handler, world), world, exactSolver).summary;
    return { hint, values: { handler: handler.name }, public: FIGURES_AND_PROGRESS };
  },
  run(play, { animal, handler: given, tricks }) {
    const handler = play.handlerFor(animal, given);
    const warnings = vetAnimal(play, animal, barsToTaming(animal, handler));
    const lessons = lessonsFrom(tricks);
    const overruled = vetLessons(play, animal, lessons, picksPerCourse(animal)) || undefined;
    const bond = bondOf(animal, handler.id);
    const failures = bond.attitude === "indifferent" ? Math.min(bond.failures, MOST_FAILURES - 1) : 0;
    changeBond(animal, handler.id, { attitude: "indifferent", failures });
    if (!animal.owner || bondOf(animal, animal.owner).attitude === "hostile") animal.owner = handler.id;
    const after = play.rulings.workweekDays * DAY;
    const data = { successes: 0, failures, lessons, overruled };
    play.start(animal, { kind: "taming", title: "Taming", handler, after, data });
    play.tell("taming", say`${handler} sets out to tame ${animal}.`, { public: true });
    warn(play, animal, warnings);
  },
});

export function endTaming(play: Play<Valenor>, animal: Pet, project: Project<Valenor>, how: "tamed" | "hostile"): void {
  const handler = play.handler(project.handler ?? "");
  play.finish(animal, project);
  changeBond(animal, handler.id, { attitude: how === "tamed" ? "friendly" : "hostile" });
  if (how === "hostile") {
    animal.queue = [];
    play.tell(how, say`${animal} turns on ${handler} for good.`, { public: true, tone: "bad", badge: how });
    return;
  }
  play.tell(how, say`${animal} is tame, and friendly to ${handler}.`, { public: true, tone: "good", badge: how });
  grantPicks(play, animal, project);
}

function goodWeek(animal: Pet, handler: Keeper, successes: number): Phrase {
  const scenes = [
    say`${animal} lets ${handler} come near.`,
    say`${animal} takes ${animal.data.diet} from ${handler}'s hand.`,
    say`${animal} stands still under ${handler}'s touch.`,
    say`${animal} looks up when ${handler} calls.`,
    say`${animal} dozes with ${handler} close by.`,
  ];
  return scenes[(successes - 1) % scenes.length] as Phrase;
}

function badWeek(animal: Pet, handler: Keeper, failures: number): Phrase {
  const left = MOST_FAILURES - failures;
  if (left <= 0) return say`${animal} will have no more of ${handler}.`;
  return say`${animal} shies from ${handler}. ${count(left, "more failure")} and it is lost to them.`;
}

export const tamingProject: ProjectKind<Valenor> = {
  next: "check",
  public: true,
  step(play, animal, project) {
    const handler = play.handler(project.handler ?? "");
    const terms = termsOf("taming", animal.data.creature, handler.data, play.rulings);
    // A changed ruling can leave it with successes enough already.
    if (!tamingOutcome(project.data, terms)) {
      const tally = tamingWeek(project.data, terms, play.roller);
      const passed = tally.successes > project.data.successes;
      Object.assign(project.data, tally);
      changeBond(animal, handler.id, { failures: tally.failures });
      const text = passed ? goodWeek(animal, handler, tally.successes) : badWeek(animal, handler, tally.failures);
      play.tell("taming-check", text, verdict(passed, PROGRESS));
    }
    project.nextAt += play.rulings.workweekDays * DAY;
    const outcome = tamingOutcome(project.data, terms);
    if (outcome) endTaming(play, animal, project, outcome);
  },
};
