import { InputError } from "../../basics/errors.ts";
import { count, listed, slug } from "../../basics/words.ts";
import type { Values } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { Rules } from "../../campaign/contract/world.ts";
import { hasKeenNose, modifierOf, needed } from "./figures.ts";
import type { Lesson, Pupil } from "./shape.ts";
import { lendsProficiency, type Trick, tricks } from "./tricks.ts";

export const lessonDetails = {
  detail: field.name("Choice").optional().help("A posture, signal, act or route."),
  miles: field.number("Miles", { min: 0.01, max: 1_000 }).optional().advanced(),
};
const lessonColumns = {
  trick: tricks.field("Trick"),
  ...lessonDetails,
  replaces: field.name("Route that it replaces").optional().advanced(),
};

export function lessonsField(label: string): ReturnType<typeof field.rows<typeof lessonColumns>> {
  return field.rows(label, lessonColumns);
}

export function lessonsFrom(rows: readonly Values<typeof lessonColumns>[] = []): Lesson[] {
  return rows.map(({ trick, ...details }) => ({ trick: trick.name, ...details }));
}

export function tricksPerCourse(int: number): number {
  return Math.max(0, 5 + modifierOf(int));
}

export function mostTricks(int: number): number {
  return 2 * int;
}

export function freeSlots({ creature, tricks: known }: Pupil): number {
  return Math.max(0, mostTricks(needed(creature, "int")) - known.length);
}

export const sameName = (a: string | undefined, b: string | undefined): boolean => slug(a ?? "") === slug(b ?? "");

export function knows(known: readonly Lesson[], name: string): boolean {
  return known.some(({ trick }) => sameName(trick, name));
}

/** A trick whose house rule has been removed stays known, as a bare name. */
export function trickOf(rules: Rules, name: string): Trick {
  return rules.entry(tricks, name) ?? { name };
}

/** "Stay (sit)". */
export function lessonName({ trick, detail, miles }: Lesson): string {
  const details = [detail, miles && count(miles, "mile")].filter(Boolean).join(", ");
  return details ? `${trick} (${details})` : trick;
}

export function lessonNames(lessons: readonly Lesson[]): string {
  return listed(lessons.map(lessonName));
}

export function isPredator({ predator, diet }: Pupil): boolean {
  return predator ?? diet === "meat";
}

/** Why it cannot learn this trick while it knows only these others. */
export function barsTo(trick: Trick, pupil: Pupil, known: readonly Lesson[]): string[] {
  const lacking = (trick.needs ?? []).filter((name) => !knows(known, name));
  const reasons = lacking.length > 0 ? [`${trick.name} needs ${listed(lacking)} first.`] : [];
  if (trick.suits === "predator" && !isPredator(pupil))
    reasons.push(`Only a predator can learn ${trick.name}. If it does hunt, mark it as a predator.`);
  return reasons;
}

function doubtsAbout(trick: Trick, pupil: Pupil, known: readonly Lesson[]): string[] {
  const lacking = (trick.usuallyNeeds ?? []).filter((name) => !knows(known, name));
  const doubts = lacking.length > 0 ? [`${trick.name} usually goes with ${listed(lacking)}.`] : [];
  if (trick.suits === "nose" && !hasKeenNose(pupil.creature))
    doubts.push(`${trick.name} is usually taught only to an animal with a keen nose.`);
  return doubts;
}

/** The place among `known` that a lesson overwrites, or −1 if it takes a slot of its own. */
function placeOf(lesson: Lesson, trick: Trick, known: readonly Lesson[]): number {
  const variant = trick.repeats === "variant" ? (lesson.replaces ?? lesson.detail) : undefined;
  if (trick.repeats === "variant" && !variant) return -1;
  const place = known.findIndex(
    (one) => sameName(one.trick, trick.name) && (!variant || sameName(one.detail, variant)),
  );
  if (place < 0 && lesson.replaces)
    throw new InputError(`It has no ${trick.name} called "${lesson.replaces}" to replace.`, "tricks");
  return place;
}

function unusedName({ name, choice = "Variant" }: Trick, known: readonly Lesson[]): string {
  const taken = new Set(known.filter(({ trick }) => sameName(trick, name)).map(({ detail }) => detail));
  let number = 1;
  while (taken.has(`${choice.toLowerCase()} ${number}`)) number++;
  return `${choice.toLowerCase()} ${number}`;
}

export interface Teaching {
  /** All that it would then know. */
  known: Lesson[];
  /** The lessons, with every choice filled in. */
  taught: Lesson[];
  reasons: string[];
  warnings: string[];
}

/** What would come of teaching these together. A prerequisite may be anywhere in the same batch. */
export function teaching(rules: Rules, pupil: Pupil, lessons: readonly Lesson[], proficiency?: number): Teaching {
  const result: Teaching = { known: [...pupil.tricks], taught: [], reasons: [], warnings: [] };
  if (lessons.length === 0) return result;
  const { known, reasons } = result;
  const int = needed(pupil.creature, "int");
  const together = [...known, ...lessons];
  for (const lesson of lessons) {
    const trick = trickOf(rules, lesson.trick);
    const place = placeOf(lesson, trick, known);
    const before = known[place];
    const route = trick.result === "deliver";
    const taught: Lesson = {
      trick: trick.name,
      detail:
        lesson.detail ?? before?.detail ?? (trick.repeats === "variant" ? unusedName(trick, known) : trick.usualChoice),
      miles: route ? (lesson.miles ?? int) : undefined,
      proficiency: lendsProficiency(trick) ? proficiency : undefined,
    };
    if (before && trick.repeats !== "retrain" && !route) reasons.push(`It already knows ${lessonName(before)}.`);
    if ((taught.miles ?? 0) > int) reasons.push(`With Intelligence ${int}, a route is at most ${count(int, "mile")}.`);
    reasons.push(...barsTo(trick, pupil, together));
    result.warnings.push(...doubtsAbout(trick, pupil, together));
    known[before ? place : known.length] = taught;
    result.taught.push(taught);
  }
  if (known.length > Math.max(pupil.tricks.length, mostTricks(int)))
    reasons.push(`That makes ${known.length} tricks, and with Intelligence ${int} it can know ${mostTricks(int)}.`);
  return result;
}

/** Whether a pick would still be of use to an animal with no slot free. */
export function canRetrain(rules: Rules, known: readonly Lesson[]): boolean {
  return known.some(({ trick }) => {
    const { repeats, result } = trickOf(rules, trick);
    return repeats === "retrain" || result === "deliver";
  });
}

/** The new tricks that it could learn now, in the table's order. */
function openTricks(rules: Rules, pupil: Pupil, known: readonly Lesson[] = pupil.tricks): Trick[] {
  return rules.entries(tricks).filter((trick) => !knows(known, trick.name) && barsTo(trick, pupil, known).length === 0);
}

const USUAL_ORDER = ["Non-aggression", "Stay", "Heel", "Housebroken", "Fetch", "Attack"];

/** What most trainers would teach next. */
export function usualLessons(rules: Rules, pupil: Pupil, picks: number): Lesson[] {
  const chosen: Lesson[] = [];
  while (chosen.length < Math.min(picks, freeSlots(pupil))) {
    const open = openTricks(rules, pupil, [...pupil.tricks, ...chosen]).map(({ name }) => name);
    const trick = USUAL_ORDER.find((name) => open.includes(name)) ?? open[0];
    if (!trick) break;
    chosen.push({ trick });
  }
  return chosen;
}

/** The fewest lessons after which it knows all that is wanted, each placed after its prerequisites. */
export function syllabus(rules: Rules, known: readonly Lesson[], wanted: readonly Lesson[]): Lesson[] {
  const order: Lesson[] = [];
  const met = [...known];
  const add = (lesson: Lesson): void => {
    met.push(lesson);
    for (const name of trickOf(rules, lesson.trick).needs ?? [])
      if (!knows(met, name))
        add(wanted.find(({ trick }) => sameName(trick, name)) ?? { trick: trickOf(rules, name).name });
    order.push(lesson);
  };
  // Each act or route that is wanted is answered by a different one that it knows.
  const spare = [...known];
  for (const lesson of wanted) {
    if (order.includes(lesson)) continue;
    if (trickOf(rules, lesson.trick).repeats !== "variant") {
      if (!knows(met, lesson.trick)) add(lesson);
      continue;
    }
    const place = spare.findIndex(
      ({ trick, detail }) => sameName(trick, lesson.trick) && (!lesson.detail || sameName(detail, lesson.detail)),
    );
    if (place < 0) add(lesson);
    else spare.splice(place, 1);
  }
  return order;
}
