import { exact, type Fraction } from "../../basics/exact.ts";
import { DAY, dayOf, YEAR } from "../../campaign/state/time.ts";
import type { Check, Roller } from "../../dice/roller.ts";
import type { Process } from "../../odds/process.ts";
import type { Breed } from "./breeds.ts";
import { save } from "./checks.ts";
import type { Rulings } from "./rulings.ts";

/** What each failed save against age takes away. */
export const DECLINE = {
  equine: { hp: 2, encumbrance: 1, run: 2 },
  dog: { hp: 1, run: 2 },
  bird: { hp: 1, attack: 1 },
} as const;

export const PEOPLE_AGE_FROM = 50;
export const DAYS_IN_YEAR = YEAR / DAY;

export function ageAt(bornAt: number, now: number): number {
  return Math.floor((now - bornAt) / YEAR);
}

/** The birth that makes one this old today, with a birthday so many midnights ahead. */
export function birthFor(age: number, birthdayIn: number, now: number): number {
  return (dayOf(now) + birthdayIn) * DAY - (age + 1) * YEAR;
}

export function daysToBirthday(bornAt: number, now: number): number {
  return dayOf(bornAt + (ageAt(bornAt, now) + 1) * YEAR) - dayOf(now);
}

/** The age at the first birthday after now on which age tells. */
export function nextTellingAge(bornAt: number, onset: number, now: number): number {
  return Math.max(onset, ageAt(bornAt, now) + 1);
}

export function agingSave(breed: Breed, will: number, age: number, rulings: Rulings): Check {
  const bonuses = [
    { label: "Will bonus", value: will },
    { label: "for age", value: -Math.floor((age - breed.agingFrom) / breed.agingStep) },
  ];
  return save("aging", "Will", bonuses, rulings);
}

/** One birthday: the hit points left after it. None is death. */
export function birthday(hp: number, breed: Breed, check: Check, roller: Roller): number {
  return roller.check(check) ? hp : Math.max(0, hp - DECLINE[breed.family].hp);
}

/** Birthdays from `firstAge` until death, so the age at death is `firstAge` − 1 + the steps taken. */
export function lifespan(
  breed: Breed,
  hp: number,
  will: number,
  firstAge: number,
  rulings: Rulings,
): Process<number, "died"> {
  const checks: Check[] = [];
  // A state is the years gone by and the hit points left, as one number.
  const width = hp + 1;
  return {
    start: hp,
    outcomes: ["died"],
    key: (state) => state,
    outcome: (state) => (state % width === 0 ? "died" : undefined),
    step(state, roller) {
      const years = Math.floor(state / width);
      checks[years] ??= agingSave(breed, will, firstAge + years, rulings);
      return (years + 1) * width + birthday(state % width, breed, checks[years], roller);
    },
  };
}

/** A copper a year to 20, a silver a year to 50, then a gold; a silver is 4 copper, and a gold 10 silver. */
export function ageMoney(age: number): Fraction {
  const [young, grown, old] = [Math.min(age, 20), Math.min(Math.max(age - 20, 0), 30), Math.max(age - 50, 0)];
  return exact(young)
    .div(4)
    .add(grown + 10 * old);
}
