import { count, DAY, type Phrase, type ProjectKind, say, type Telling, type Work, workOf } from "../../../kit.ts";
import { attitudeOf, failedChecks, feelings, notFriendly, trainingOf } from "../bonds.ts";
import { daysPerCheck, FRESH, PROCESSES, type Stage, type Tally, termsOf } from "../rules/checks.ts";
import {
  type Animal,
  type Handler,
  kit,
  PROGRESS,
  type Progress,
  progress,
  type Valenor,
  type World,
} from "../state.ts";
import { grantPicks } from "./picks.ts";

export type TrainingWork = Work<Valenor, Progress>;
type TrainingKind = ProjectKind<Valenor, Progress, Tally>;

/** How the journal marks a check's result. */
export function verdict(passed: boolean, audience: Telling["public"] = true): Telling {
  return { public: audience, tone: passed ? "good" : "bad", badge: passed ? "success" : "failure" };
}

function stageOf(
  stage: Stage,
  own: Pick<TrainingKind, "nextLabel" | "routine" | "barredAfter" | "stepped" | "ended">,
): TrainingKind {
  return kit.project({
    name: stage,
    schema: progress,
    next: "check",
    public: true,
    hours: "all",
    period: (_, world) => daysPerCheck(stage, world) * DAY,
    process: ({ animal, handler, data }, world) =>
      PROCESSES[stage](termsOf(stage, animal, handler.valenor, world), data),
    ...own,
  });
}

function goodWeek({ animal, handler }: TrainingWork, successes: number): Phrase {
  const scenes = [
    say`${animal} lets ${handler} come near.`,
    say`${animal} takes ${animal.fifthEdition.creature.diet ?? "food"} from ${handler}'s hand.`,
    say`${animal} stands still under ${handler}'s touch.`,
    say`${animal} looks up when ${handler} calls.`,
    say`${animal} dozes with ${handler} close by.`,
  ];
  return scenes[(successes - 1) % scenes.length] as Phrase;
}

function badWeek({ animal, handler }: TrainingWork, left: number): Phrase {
  if (left <= 0) return say`${animal} will have no more of ${handler}.`;
  return say`${animal} shies from ${handler}. ${count(left, "more failure")} and it is lost to them.`;
}

const taming = stageOf("taming", {
  nextLabel: "Roll the week",
  stepped(play, work, tally) {
    const passed = tally.successes > work.data.successes;
    Object.assign(work.data, tally);
    failedChecks.change(work.animal, work.handler.id, { failures: tally.failures });
    const text = passed ? goodWeek(work, tally.successes) : badWeek(work, play.rulings.mostFailures - tally.failures);
    play.tell("taming-check", text, verdict(passed, PROGRESS));
  },
  ended(play, work, outcome) {
    const { animal, handler } = work;
    const tamed = outcome === "tamed";
    feelings.change(animal, handler.id, { attitude: tamed ? "friendly" : "hostile" });
    const text = tamed
      ? say`${animal} is tame, and friendly to ${handler}.`
      : say`${animal} turns on ${handler} for good.`;
    play.tell(outcome, text, { ...verdict(tamed), badge: outcome });
    if (tamed) grantPicks(play, work);
  },
});

const course = stageOf("course", {
  nextLabel: "Roll the day",
  routine: true,
  barredAfter: ({ animal, handler }, done) => [
    !done.some((work) => work.kind.name === taming.name && work.handler.id === handler.id) &&
      notFriendly(animal, handler),
  ],
  stepped(play, { animal, handler, data }, tally) {
    const passed = tally.successes > data.successes;
    Object.assign(data, tally);
    const setback = tally.failures === 0 ? " That is one failure too many, so the course starts over." : "";
    const text = passed ? say`${animal} follows ${handler}'s lesson.` : say`${animal} is distracted.${setback}`;
    play.tell("course-check", text, verdict(passed, PROGRESS));
  },
  ended(play, work) {
    play.tell("course-ended", say`${work.animal} finishes the course.`, { public: true, tone: "good" });
    grantPicks(play, work);
  },
});

export const STAGES: Record<Stage, TrainingKind> = { taming, course };

export function workUnderWay(animal: Animal, world: World): ReturnType<typeof workOf<Valenor, Progress>> {
  const project = trainingOf(animal);
  return project && workOf(animal, STAGES[project.kind], world);
}

/** A taming takes up this tamer's earlier failures, short of the last. */
export function newWork(stage: Stage, animal: Animal, handler: Handler, world: World): TrainingWork {
  const resumes = stage === "taming" && attitudeOf(animal, handler) === "indifferent";
  const failures = resumes ? Math.min(failedChecks.of(animal, handler.id).failures, world.rulings.mostFailures - 1) : 0;
  return { kind: STAGES[stage], animal, handler, data: { ...FRESH, failures, lessons: [] } };
}
