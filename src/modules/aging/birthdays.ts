import {
  ageOf,
  ageUntil,
  birthdayAt,
  birthdayName,
  count,
  DAY,
  type Due,
  dayOf,
  field,
  InputError,
  type Parts,
  type Play,
  type Present,
  type Subject,
  yearsAfter,
} from "../../kit.ts";

const birthdayIn = field
  .days("Days until the next birthday", { min: 1, max: 10_000 })
  .optional()
  .advanced()
  .help("Or its date.");

function daysToBirthday(who: Subject, present: Present): number | undefined {
  const age = ageOf(who, present);
  return age === undefined ? undefined : dayOf(birthdayAt(who, age + 1, present)) - dayOf(present.now);
}

/** Keeps their age, and puts their next birthday so many midnights ahead. */
function setBirthday(present: Present, who: Subject, days: number): void {
  const [age, today] = [ageOf(who, present), dayOf(present.now)];
  const year = daysToNextYear(present);
  if (days > year) throw new InputError(`The next birthday is at most ${count(year, "day")} away.`, "birthdayIn");
  if (age !== undefined) ageUntil(who, age, (today + days) * DAY, present);
}

const daysToNextYear = ({ now, calendar }: Present): number => (yearsAfter(now, 1, calendar) - now) / DAY;

type Given = { birthdayIn?: number };

/** For animals and handlers alike. It is set once the record is whole, since a later module may give the age. */
export const addingBirthday = {
  fields: { birthdayIn },
  added: (present: Present, who: Subject, given: Given): void =>
    setBirthday(present, who, given.birthdayIn ?? daysToNextYear(present)),
};

export const editingBirthday = {
  fields: { birthdayIn },
  current: (who: Subject, present: Present): Given => ({ birthdayIn: daysToBirthday(who, present) }),
  apply(present: Present, who: Subject, given: Given): void {
    if (given.birthdayIn !== undefined) setBirthday(present, who, given.birthdayIn);
  },
};

/** Their next birthday, from the age of `from` on. One whose age is unknown has none. */
export function nextBirthday<S extends Parts, Who extends Subject>(
  who: Who,
  from: number,
  present: Present,
  keep: (play: Play<S>, who: Who, years: number) => void,
): Due<S, Who>[] {
  const age = ageOf(who, present);
  if (age === undefined) return [];
  const years = Math.max(from, age + 1);
  const run = (play: Play<S>, aged: Who): void => keep(play, aged, years);
  return [{ at: birthdayAt(who, years, present), label: birthdayName(years), public: true, run }];
}
