import { ageOf, DAY, type Due, dayOf, field, type Parts, type Play, type Subject, YEAR } from "../../kit.ts";

const birthdayIn = field.integer("Days until the next birthday", { min: 1, max: YEAR / DAY }).advanced();

function ordinal(place: number): string {
  const teen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(!teen && ["th", "st", "nd", "rd"][place % 10]) || "th"}`;
}

export const birthdayName = (years: number): string => `${ordinal(years)} birthday`;

function daysToBirthday({ bornAt }: Subject, now: number): number | undefined {
  return bornAt === undefined
    ? undefined
    : dayOf(bornAt + ((ageOf({ bornAt }, now) as number) + 1) * YEAR) - dayOf(now);
}

/** Keeps their age, and puts their next birthday so many midnights ahead. */
function setBirthday({ now }: { now: number }, who: Subject, { birthdayIn: days }: { birthdayIn?: number }): void {
  const age = ageOf(who, now);
  if (age !== undefined && days !== undefined) who.bornAt = (dayOf(now) + days) * DAY - (age + 1) * YEAR;
}

/** For animals and handlers alike. It is set once the record is whole, since a later module may give the age. */
export const addingBirthday = { fields: { birthdayIn: birthdayIn.or(YEAR / DAY) }, added: setBirthday };

export const editingBirthday = {
  fields: { birthdayIn: birthdayIn.optional() },
  current: (who: Subject, { now }: { now: number }): { birthdayIn?: number } => ({
    birthdayIn: daysToBirthday(who, now),
  }),
  apply: setBirthday,
};

/** Their next birthday, from the age of `from` on. One whose age is unknown has none. */
export function nextBirthday<S extends Parts, Who extends Subject>(
  { bornAt }: Who,
  from: number,
  now: number,
  keep: (play: Play<S>, who: Who, years: number) => void,
): Due<S, Who>[] {
  if (bornAt === undefined) return [];
  const years = Math.max(from, (ageOf({ bornAt }, now) as number) + 1);
  return [
    { at: bornAt + years * YEAR, label: birthdayName(years), public: true, run: (play, who) => keep(play, who, years) },
  ];
}
