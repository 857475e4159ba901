import { InputError } from "../../basics/errors.ts";
import { count } from "../../basics/words.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { Play } from "../../campaign/contract/world.ts";
import { say } from "../../campaign/state/phrase.ts";
import type { Choice, Project } from "../../campaign/state/records.ts";
import { workOf } from "./bonds.ts";
import { needed, proficiencyAt } from "./figures.ts";
import {
  canRetrain,
  freeSlots,
  lessonNames,
  lessonsField,
  lessonsFrom,
  sameName,
  type Teaching,
  teaching,
  tricksPerCourse,
  usualLessons,
} from "./lessons.ts";
import { FIGURES, figuresAreOpen, kit, type Lesson, type Pet, type Valenor } from "./shape.ts";

const TOPIC = "choose-tricks";

export function picksPerCourse({ data }: Pet): number {
  return tricksPerCourse(needed(data.creature, "int"));
}

/** Refuses lessons that break a rule or outnumber the picks. Returns whether the GM overruled that. */
export function vetLessons(play: Play<Valenor>, animal: Pet, lessons: readonly Lesson[], picks: number): boolean {
  const { reasons } = teaching(play, animal.data, lessons);
  if (lessons.length > picks)
    reasons.push(`${animal.name} can take in ${count(picks, "trick")} at this point, not ${lessons.length}.`);
  play.refuse(reasons, { public: figuresAreOpen(animal) });
  return reasons.length > 0;
}

export function warn(play: Play<Valenor>, animal: Pet, warnings: readonly string[]): void {
  for (const warning of warnings) play.tell("caution", say`${animal}: ${warning}`, { public: FIGURES, tone: "warn" });
}

function learn(play: Play<Valenor>, animal: Pet, { known, taught, warnings }: Teaching): void {
  if (taught.length === 0) return;
  animal.data.tricks = known;
  play.tell("learned", say`${animal} learns ${lessonNames(taught)}.`, { public: true, tone: "good", badge: "learned" });
  warn(play, animal, warnings);
}

/** Leaves it with so many picks, and asks what they are for. */
export function setPicks(play: Play<Valenor>, animal: Pet, left: number, proficiency: number): void {
  animal.data.picks = left > 0 ? { count: left, proficiency } : undefined;
  play.settle(animal, TOPIC);
  if (left <= 0) return;
  const choice = (label: string, input: object): Choice => ({
    label,
    action: TOPIC,
    input: { animal: animal.name, ...input },
  });
  const usual = usualLessons(play, animal.data, left);
  play.ask({
    about: animal,
    topic: TOPIC,
    question: say`${animal} is ready to learn ${count(left, "trick")}. Which?`,
    choices: [
      usual.length > 0 ? choice(lessonNames(usual), { tricks: usual }) : choice("None", { forgo: true }),
      { ...choice("Choose", {}), form: true },
    ],
    public: true,
  });
}

/** At the end of a taming or a course: teaches the tricks that were named, and asks about the picks left. */
export function grantPicks(play: Play<Valenor>, animal: Pet, { handler = "", data }: Project<Valenor>): void {
  const proficiency = proficiencyAt(play.handler(handler).data.level);
  const earned = picksPerCourse(animal) + (animal.data.picks?.count ?? 0);
  // Its tricks may have been set by hand since these were named, so a route that was to be replaced may be gone.
  const lessons = data.lessons.map((lesson) =>
    animal.data.tricks.some(({ detail }) => sameName(detail, lesson.replaces))
      ? lesson
      : { ...lesson, replaces: undefined },
  );
  const result = teaching(play, animal.data, lessons, proficiency);
  const stands = data.overruled || result.reasons.length === 0;
  if (stands) learn(play, animal, result);
  else warn(play, animal, result.reasons);
  const used = stands ? lessons.length : 0;
  const ofUse = freeSlots(animal.data) > 0 || (used === 0 && canRetrain(play, animal.data.tricks));
  setPicks(play, animal, ofUse ? earned - used : 0, proficiency);
}

export const chooseTricks = kit.action({
  label: "Choose tricks",
  summary: "Spend the picks that it has earned, or name the tricks that its taming or course is to teach.",
  fields: {
    animal: kit.animal(),
    tricks: lessonsField("Tricks").optional(),
    forgo: field.flag("Give up the picks that are left").advanced(),
  },
  players: true,
  offered: (animal) => animal.data.picks !== undefined || workOf(animal) !== undefined,
  run(play, { animal, tricks, forgo }) {
    const lessons = lessonsFrom(tricks);
    if (lessons.length === 0 && !forgo) throw new InputError("Name at least one trick.", "tricks");
    const { picks } = animal.data;
    const project = workOf(animal);
    if (!picks && project) {
      project.data.overruled = vetLessons(play, animal, lessons, picksPerCourse(animal)) || undefined;
      project.data.lessons = lessons;
      play.tell("aim", say`${animal} is to learn ${lessonNames(lessons) || "whatever is chosen later"}.`, {
        public: true,
      });
      return;
    }
    if (!picks) play.refuse(`${animal.name} has no picks to spend. A taming or a course earns them.`, { public: true });
    vetLessons(play, animal, lessons, picks?.count ?? lessons.length);
    const proficiency = picks?.proficiency ?? proficiencyAt(play.ownerOf(animal)?.data.level ?? 1);
    learn(play, animal, teaching(play, animal.data, lessons, proficiency));
    if (forgo) play.tell("forgone", say`${animal} learns no more this time.`, { public: true });
    const done = forgo || freeSlots(animal.data) === 0;
    setPicks(play, animal, done ? 0 : (picks?.count ?? 0) - lessons.length, proficiency);
  },
});
