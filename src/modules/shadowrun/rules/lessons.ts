import { capitalised, field, InputError, listed, type Rules, slug } from "../../../kit.ts";
import { type Lesson, type Pet, TRAINABILITIES, type Traits } from "../state.ts";
import { type Ability, abilities } from "./abilities.ts";

export const lessonFields = {
  ability: abilities.field("Ability"),
  variant: field.name("Pose, category, chore or weapon").optional(),
};

/** An ability whose house rule has been removed stays known, as a bare name. */
export function abilityOf(rules: Rules, { ability, kind }: Lesson): Ability {
  return rules.entry(abilities, ability) ?? { name: ability, kind, minimum: "low" };
}

export function lessonOf(ability: Ability, variant?: string): Lesson {
  return { ability: ability.name, kind: ability.kind, variant: ability.variant && (variant ?? ability.usualVariant) };
}

/** A lesson that can be taught or recorded, which needs its variant if the ability has them. */
export function namedLesson(ability: Ability, variant: string | undefined): Lesson {
  const lesson = lessonOf(ability, variant);
  const { name, variant: each } = ability;
  if (variant && !each) throw new InputError(`${name} has no variants.`, "variant");
  if (each && !lesson.variant)
    throw new InputError(`${name} is learned once for each ${each}. Say which (variant).`, "variant");
  return lesson;
}

export function isSame(a: Lesson, b: Lesson): boolean {
  return slug(a.ability) === slug(b.ability) && slug(a.variant ?? "") === slug(b.variant ?? "");
}

export function includes(lessons: readonly Lesson[], lesson: Lesson): boolean {
  return lessons.some((other) => isSame(other, lesson));
}

export function without(lessons: readonly Lesson[], others: readonly Lesson[]): Lesson[] {
  return lessons.filter((lesson) => !includes(others, lesson));
}

/** The variants of one ability. */
export function among(lessons: readonly Lesson[], name: string): Lesson[] {
  return lessons.filter(({ ability }) => slug(ability) === slug(name));
}

/** "Retrieve (drugs)". */
export function lessonName({ ability, variant }: Lesson): string {
  return variant && slug(variant) !== slug(ability) ? `${ability} (${variant})` : ability;
}

/** What decides whether an animal can be taught something. None of it is secret; what is absent is not held against it. */
export interface Learner extends Partial<Pick<Traits, "trainability" | "scent" | "hands">> {
  known: readonly Lesson[];
  never: readonly Lesson[];
}

export function learnerOf({ shadowrun: { trainability, scent, hands, known, never } }: Pet): Learner {
  // Its gifts are settled along with its trainability.
  return trainability ? { trainability, scent, hands, known, never } : { known, never };
}

export function lacking({ needs = [] }: Ability, known: readonly Lesson[]): string[] {
  return needs.filter((name) => among(known, name).length === 0);
}

/** Why an animal of this nature can never be taught it. */
export function barsByNature(learner: Learner, { name, minimum, requires }: Ability): string[] {
  const { trainability = minimum } = learner;
  if (trainability === "none") return ["With no trainability, it can learn nothing."];
  if (TRAINABILITIES.indexOf(trainability) < TRAINABILITIES.indexOf(minimum))
    return [`${name} needs ${capitalised(minimum)} trainability, and it has ${capitalised(trainability)}.`];
  if (!requires || learner[requires] !== false) return [];
  return [
    `${name} is only for an animal that can ${requires === "scent" ? "track by scent" : "hold a weapon"}. If this one can, say so among its figures.`,
  ];
}

export function barsToLearning(learner: Learner, ability: Ability, lesson: Lesson): string[] {
  if (includes(learner.known, lesson)) return [`It already knows ${lessonName(lesson)}.`];
  if (includes(learner.never, lesson)) return [`It can never learn ${lessonName(lesson)}, from anyone.`];
  const first = lacking(ability, learner.known);
  return [
    ...barsByNature(learner, ability),
    ...(first.length > 0 ? [`${ability.name} needs ${listed(first)} first.`] : []),
  ];
}
