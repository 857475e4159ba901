import {
  capitalised,
  count,
  type Due,
  HOUR,
  isWithParty,
  nextMidnight,
  type Play,
  type ProjectKind,
  type Reasons,
  type Rules,
  say,
  startProject,
  type Telling,
  verdict,
  WEEK,
  type Work,
  type World,
  workOf,
} from "../../../kit.ts";
import { FIRST_SET } from "../fields.ts";
import { knows, wrongMethod } from "../rules/animals.ts";
import { course, FAILED, leadOf, oneAttempt, SURE_LEAD, type Terms, winsNeeded } from "../rules/roll-offs.ts";
import { modifiersOf } from "../rules/trainers.ts";
import { type Animal, FLED, kit, type Progress, projectPart, ROLL_SECRETS, type Strife } from "../state.ts";
import { askAboutInjury, askReaction, findAgain } from "./aftermath.ts";

/** Taming, breaking or training: as a kind of project, and as one handler's work with one animal. */
export type Stage = ProjectKind<Strife, Progress>;
export type Lesson = Work<Strife, Progress>;

export function termsOf({ kind, animal, handler, data }: Lesson, rules: Rules<Strife>): Terms {
  const { threat, resolve, methods } = animal.strife;
  const task = kind === training ? "training" : "taming";
  const modifiers = modifiersOf(handler.strife, { method: data.method, task, animals: [animal] }, rules);
  const against = [{ label: "Resolve", value: resolve }];
  return {
    ours: { rule: kind.name, label: handler.name, dice: "d12", modifiers, public: true },
    theirs: { rule: `${kind.name}-against`, label: animal.kind, dice: "d12", modifiers: against, public: ROLL_SECRETS },
    needed: winsNeeded(threat),
    answers: methods.includes(data.method) || data.allowed === true,
  };
}

/** For the GM's ear: why no roll can bring it any further. */
export function hopelessness(lesson: Lesson, rules: Rules<Strife>): Telling["aside"] {
  const terms = termsOf(lesson, rules);
  if (!terms.answers)
    return { text: `${wrongMethod(lesson.animal, lesson.data.method)} No roll can succeed.`, public: ["methods"] };
  if (leadOf(terms) > -SURE_LEAD) return undefined;
  const text = `At ${-leadOf(terms)} behind its Resolve no roll can be won, so this will never be finished.`;
  return { text, public: ROLL_SECRETS };
}

/** Why no taming or breaking can begin before midnight. */
export function notToday({ name, strife }: Animal, stage: Stage, { today }: World<Strife>): string | false {
  if (stage === training) return false;
  if (strife.failedOn === today) return `An attempt on ${name} failed today. Wait until tomorrow.`;
  return strife.tamed?.day === today && `${name} was tamed today, and cannot be broken until tomorrow.`;
}

function fail(play: Play<Strife>, lesson: Lesson): void {
  const { kind, animal, handler, data } = lesson;
  const does = kind === breaking ? "throws" : "will have none of";
  const text = say`${animal} ${does} ${handler}. There is no second try today.`;
  play.tell(`${kind.name}-failed`, text, { ...verdict(false, "failure"), aside: hopelessness(lesson, play) });
  animal.strife.failedOn = play.today;
  if (kind === breaking) askAboutInjury(play, animal, handler);
  else askReaction(play, animal);
  if (data.retry) startProject(play, { ...lesson, data: { ...data, won: 0 } }, capitalised(kind.name));
}

/** Taming and breaking go by the same unbroken hours. */
function hourly(name: string, succeed: (play: Play<Strife>, lesson: Lesson) => void): Stage {
  return kit.project({
    name,
    schema: projectPart,
    next: "roll-off",
    nextLabel: "Roll the hour",
    public: true,
    hours: "all",
    period: () => HOUR,
    obstacles: ({ kind, animal, handler, data }, world): Reasons => [
      world.scene &&
        (isWithParty(handler, world) || world.scene.present.includes(animal.id)) &&
        "A combat is going on.",
      data.retry && notToday(animal, kind, world),
    ],
    process: (lesson, world) => oneAttempt(termsOf(lesson, world), lesson.data.won),
    stepped(play, { animal, handler, data }, won) {
      if (won === FAILED) return;
      const tie = won === data.won;
      const text = tie
        ? say`Neither ${handler} nor ${animal} gives way. It will take an hour more.`
        : say`${animal} yields a little to ${handler}: ${won} of ${count(winsNeeded(animal.strife.threat), "hour")}.`;
      play.tell("hour", text, { public: true, tone: tie ? "plain" : "good", badge: tie ? "tie" : "success" });
      data.won = won;
    },
    ended: (play, lesson, outcome) => (outcome === "tamed" ? succeed(play, lesson) : fail(play, lesson)),
    interrupted(play, { animal, data, project }) {
      data.won = 0;
      if (project) project.nextAt = play.now + HOUR;
      const text = say`The hours with ${animal} are broken off, so the count starts again.`;
      play.tell("interrupted", text, { public: true, tone: "warn" });
    },
  });
}

export const taming: Stage = hourly("taming", (play, { animal, handler }) => {
  animal.strife.tamed = { by: handler.id, day: play.today };
  animal.owner ??= handler.id;
  play.tell("tamed", say`${animal} is tamed, and docile towards ${handler}.`, { public: true, tone: "good" });
});

export const breaking: Stage = hourly("breaking", (play, { animal, handler }) => {
  animal.strife.broken = true;
  play.tell("broken", say`${animal} is broken, and bears ${handler} quietly.`, { public: true, tone: "good" });
});

export const training: Stage = kit.project({
  name: "training",
  schema: projectPart,
  next: "roll-off",
  nextLabel: "Roll the week",
  public: true,
  period: () => WEEK,
  process: (lesson, world) => course(termsOf(lesson, world), lesson.data.won),
  routine: true,
  stepped(play, lesson, won) {
    const { animal, handler, data } = lesson;
    const gained = won > data.won;
    const text = gained
      ? say`${animal} comes on well with ${handler}: ${won} of ${count(winsNeeded(animal.strife.threat), "week")}.`
      : say`${animal} learns nothing from ${handler} this week, and forgets nothing.`;
    play.tell("week", text, {
      public: true,
      tone: gained ? "good" : "plain",
      badge: gained ? "success" : "no progress",
      aside: gained ? undefined : hopelessness(lesson, play),
    });
    data.won = won;
  },
  ended(play, { animal, data: { set = FIRST_SET } }) {
    if (!knows(animal, set)) animal.strife.sets.push(set);
    play.tell("trained", say`${animal} is trained: ${set}.`, { public: true, tone: "good" });
  },
});

export const STAGES = [taming, breaking, training];

/** What is under way for it. An overrule can leave it with more than one. */
export function lessonsOf(animal: Animal, world: World<Strife>): Required<Lesson>[] {
  return animal.projects.flatMap(({ kind }) =>
    STAGES.flatMap((stage) => (stage.name === kind && workOf(animal, stage, world)) || []),
  );
}

/** Midnight lifts the bar on an attempt that is waiting, and a handler who keeps at it has tracked the animal down. */
export function nextAttempt(animal: Animal, world: World<Strife>): Due<Strife, Animal>[] {
  const barred = notToday(animal, taming, world);
  if (!barred && animal.away !== FLED) return [];
  const retrying = lessonsOf(animal, world).some(({ data, project }) => data.retry && project.waits);
  if (!retrying && !(barred && animal.queue.length > 0)) return [];
  const run = (play: Play<Strife>, { name, away }: Animal): void => {
    if (retrying && away === FLED) play.run(findAgain, { animal: [name] });
  };
  return [{ at: nextMidnight(world.now), label: "A new attempt can begin", public: true, run }];
}
