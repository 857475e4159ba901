import type { Subject } from "../state/records.ts";
import { DAY, yearsAfter, yearsBetween } from "../state/time.ts";
import type { Calendar, Present } from "./calendar.ts";

// Birthdays follow the calendar's year.

type Born = Pick<Subject, "bornAt" | "birthday">;

/** Whole years: now, or at another moment. */
export function ageOf({ bornAt, birthday }: Born, present: Present, at: number = present.now): number | undefined {
  if (bornAt === undefined) return undefined;
  if (!birthday) return yearsBetween(bornAt, at, present.calendar);
  if (at >= birthday.at) return birthday.age + yearsBetween(birthday.at, at, present.calendar);
  return at >= birthday.since ? birthday.age - 1 : Math.floor(((at - bornAt) * birthday.age) / (birthday.at - bornAt));
}

/** When one whose birth is known turns so many years old. */
export function birthdayAt(
  { bornAt = 0, birthday }: Born,
  age: number,
  { calendar }: Pick<Present, "calendar">,
): number {
  if (!birthday) return yearsAfter(bornAt, age, calendar);
  if (age >= birthday.age) return yearsAfter(birthday.at, age - birthday.age, calendar);
  return bornAt + Math.round(((birthday.at - bornAt) * age) / birthday.age);
}

/**
 * Makes them `age` years old until the moment `next`. Their birth is moved to suit. Where no date of birth would, as
 * when `next` is over a year away or on a leap day, that one birthday is kept beside it.
 */
export function ageUntil(who: Born, age: number, next: number, present: Present): void {
  const { now, calendar } = present;
  const bornAt = yearsAfter(next, -(age + 1), calendar);
  const suits = ageOf({ bornAt }, present) === age && birthdayAt({ bornAt }, age + 1, present) === next;
  who.bornAt = suits ? bornAt : Math.min(bornAt, yearsAfter(now, -age, calendar));
  who.birthday = suits ? undefined : { age: age + 1, at: next, since: now };
}

/** One who has a birthday keeps it. Anyone else has theirs today. */
export function setAge(who: Born, years: number | undefined, present: Present): void {
  if (years === undefined) return;
  const age = ageOf(who, present);
  const next = age === undefined ? yearsAfter(present.now, 1, present.calendar) : birthdayAt(who, age + 1, present);
  if (age !== years) ageUntil(who, years, next, present);
}

/** Under a new calendar they keep the age that they had at `at`, and their next birthday its day. */
export function keepAge(who: Born, at: number, from: Calendar | undefined, to: Calendar | undefined): void {
  const age = ageOf(who, { now: at, calendar: from });
  if (age === undefined) return;
  const [next, present] = [birthdayAt(who, age + 1, { calendar: from }), { now: at, calendar: to }];
  if (ageOf(who, present) !== age || birthdayAt(who, age + 1, present) !== next) ageUntil(who, age, next, present);
}

/** The birthdays that fall from one day to another, both included. */
export function birthdaysIn(who: Born, first: number, last: number, present: Present): { age: number; at: number }[] {
  const before = ageOf(who, present, first * DAY - 1);
  const found: { age: number; at: number }[] = [];
  for (let age = Math.max(0, before ?? 0) + 1; before !== undefined; age++) {
    const at = birthdayAt(who, age, present);
    if (at >= (last + 1) * DAY) break;
    if (at >= first * DAY) found.push({ age, at });
  }
  return found;
}

export function birthdayName(age: number): string {
  const teen = Math.floor(age / 10) % 10 === 1;
  return `${age}${(!teen && ["th", "st", "nd", "rd"][age % 10]) || "th"} birthday`;
}
