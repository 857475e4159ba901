import { count, field, InputError, listed, slug, type Values } from "../../../kit.ts";
import { hasKeenSmell, modifierOf, needed } from "../../fifth-edition/figures.ts";
import type { Lesson, Progress, Rules, Trainee } from "../state.ts";
import { lendsProficiency, overwrites, type Trick, tricks } from "./tricks.ts";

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

export const tricksPerCourse = (int: number): number => Math.max(0, 5 + modifierOf(int));
export const mostTricks = (int: number): number => 2 * int;

export function picksPerCourse({ fifthEdition }: Trainee): number {
  return tricksPerCourse(needed(fifthEdition.creature, "int"));
}

export function freeSlots({ fifthEdition, valenor }: Trainee): number {
  return Math.max(0, mostTricks(needed(fifthEdition.creature, "int")) - valenor.tricks.length);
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

/** Undefined while its diet is not known. */
export function isPredator({ fifthEdition: { creature }, valenor }: Trainee): boolean | undefined {
  return valenor.predator ?? (creature.diet && creature.diet === "meat");
}

/** Why it cannot learn this trick while it knows only these others. */
export function barsTo(trick: Trick, animal: Trainee, known: readonly Lesson[]): string[] {
  const lacking = (trick.needs ?? []).filter((name) => !knows(known, name));
  const reasons = lacking.length > 0 ? [`${trick.name} needs ${listed(lacking)} first.`] : [];
  if (trick.suits === "predator" && isPredator(animal) === false)
    reasons.push(`Only a predator can learn ${trick.name}. If it does hunt, mark it as a predator.`);
  return reasons;
}

function doubtsAbout(trick: Trick, animal: Trainee, known: readonly Lesson[]): string[] {
  const lacking = (trick.usuallyNeeds ?? []).filter((name) => !knows(known, name));
  const doubts = lacking.length > 0 ? [`${trick.name} usually goes with ${listed(lacking)}.`] : [];
  if (trick.suits === "nose" && !hasKeenSmell(animal.fifthEdition.creature))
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

interface Teaching {
  /** All that it would then know. */
  known: Lesson[];
  /** The lessons, with every choice filled in. */
  taught: Lesson[];
  reasons: string[];
  warnings: string[];
}

/** What would come of teaching these together. A prerequisite may be anywhere in the same batch. */
export function teaching(rules: Rules, animal: Trainee, lessons: readonly Lesson[], proficiency?: number): Teaching {
  const result: Teaching = { known: [...animal.valenor.tricks], taught: [], reasons: [], warnings: [] };
  if (lessons.length === 0) return result;
  const { known, reasons } = result;
  const int = needed(animal.fifthEdition.creature, "int");
  const together = [...known, ...lessons];
  for (const lesson of lessons) {
    const trick = trickOf(rules, lesson.trick);
    const place = placeOf(lesson, trick, known);
    const before = known[place];
    const taught: Lesson = {
      trick: trick.name,
      detail:
        lesson.detail ?? before?.detail ?? (trick.repeats === "variant" ? unusedName(trick, known) : trick.usualChoice),
      miles: trick.result === "deliver" ? (lesson.miles ?? int) : undefined,
      proficiency: lendsProficiency(trick) ? proficiency : undefined,
    };
    if (before && !overwrites(trick)) reasons.push(`It already knows ${lessonName(before)}.`);
    if ((taught.miles ?? 0) > int) reasons.push(`With Intelligence ${int}, a route is at most ${count(int, "mile")}.`);
    reasons.push(...barsTo(trick, animal, together));
    result.warnings.push(...doubtsAbout(trick, animal, together));
    known[before ? place : known.length] = taught;
    result.taught.push(taught);
  }
  if (known.length > Math.max(animal.valenor.tricks.length, mostTricks(int)))
    reasons.push(`That makes ${known.length} tricks, and with Intelligence ${int} it can know ${mostTricks(int)}.`);
  return result;
}

/** Why it cannot be taught these with so many picks: by default, one course's. */
export function objectionsTo(rules: Rules, animal: Trainee, lessons: readonly Lesson[], picks?: number): string[] {
  if (lessons.length === 0) return [];
  const most = picks ?? picksPerCourse(animal);
  const tooMany = `${animal.name} can take in ${count(most, "trick")} at this point, not ${lessons.length}.`;
  return [...teaching(rules, animal, lessons).reasons, ...(lessons.length > most ? [tooMany] : [])];
}

/** Lessons that are named in advance in spite of objections were overruled, and will be taught. */
export function aimOf(rules: Rules, animal: Trainee, lessons: Lesson[]): Pick<Progress, "lessons" | "overruled"> {
  return { lessons, overruled: objectionsTo(rules, animal, lessons).length > 0 || undefined };
}

/** A pick is of use while it has a slot free, or a trick that can be taught again in its own. */
export function hasMoreToLearn(rules: Rules, animal: Trainee): boolean {
  return freeSlots(animal) > 0 || animal.valenor.tricks.some(({ trick }) => overwrites(trickOf(rules, trick)));
}

const USUAL_ORDER = ["Non-aggression", "Stay", "Heel", "Housebroken", "Fetch", "Attack"];

/** What most trainers would teach next. */
export function usualLessons(rules: Rules, animal: Trainee, picks: number): Lesson[] {
  const chosen: Lesson[] = [];
  while (chosen.length < Math.min(picks, freeSlots(animal))) {
    const known = [...animal.valenor.tricks, ...chosen];
    const isOpen = (trick: Trick): boolean => !knows(known, trick.name) && barsTo(trick, animal, known).length === 0;
    const open = rules.entries(tricks).flatMap((trick) => (isOpen(trick) ? trick.name : []));
    const trick = USUAL_ORDER.find((name) => open.includes(name)) ?? open[0];
    if (!trick) break;
    chosen.push({ trick });
  }
  return chosen;
}
