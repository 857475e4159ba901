import {
  type Animal,
  ageOf,
  birthdayName,
  choice,
  count,
  type Due,
  field,
  type OldAge,
  type Play,
  SHARED,
  type Size,
  say,
  type World,
} from "../../kit.ts";
import { nextBirthday } from "./birthdays.ts";
import { afterBirthday, oldAgeFor } from "./rules.ts";
import { type Aging, kit } from "./state.ts";

const SUGGESTED_YEARS: Record<Size, number> = { tiny: 8, small: 12, medium: 14, large: 28, huge: 60, gargantuan: 100 };

export function suggestedLifespan(animal: Animal<Aging>, world: World<Aging>): number {
  return SUGGESTED_YEARS[world.figure(animal, "size") ?? "medium"];
}

/** By its game's rule, or else by its lifespan. Undefined until that is known. */
export function oldAgeOf(animal: Animal<Aging>, world: World<Aging>): OldAge | undefined {
  const own = world.figure(animal, "oldAge");
  if (own) return own;
  const { lifespan = world.figure(animal, "lifespan"), declines } = animal.aging;
  return lifespan === undefined ? undefined : oldAgeFor(lifespan, declines);
}

export const setLifespan = kit.action({
  name: "set-lifespan",
  label: "Set its lifespan",
  summary: "The age at which its kind dies, on average. It saves against age in the last third of that.",
  gmOnly: true,
  fields: {
    animal: kit.animal(),
    years: field.integer("Years", { min: 2, max: 1_000 }).optional().help("Left empty, a guess from its size."),
  },
  offered: (animal, world) => !world.figure(animal, "oldAge"),
  form: (world, { animal }) => ({
    values: { years: animal && (animal.aging.lifespan ?? suggestedLifespan(animal, world)) },
  }),
  guards: (world, { animal }) => [world.figure(animal, "oldAge") && `${animal.name} ages by this game's own rule.`],
  run(play, { animal, years = suggestedLifespan(animal, play) }) {
    animal.aging.lifespan = years;
    play.tell("lifespan", say`${animal} is of a kind that lives about ${count(years, "year")}.`);
    catchUp(play, animal);
  },
});

/** Rolls the saves that waited for its lifespan, on those birthdays that prove to have been in its old age. */
function catchUp(play: Play<Aging>, animal: Animal<Aging>): void {
  const { unsaved = [] } = animal.aging;
  animal.aging.unsaved = undefined;
  const [{ from }, age = 0] = [oldAgeOf(animal, play) as OldAge, ageOf(animal, play)];
  for (const years of unsaved) if (years >= from && years <= age && !animal.gone) saveAgainstAge(play, animal, years);
}

function askLifespan(play: Play<Aging>, animal: Animal<Aging>, age: number): void {
  const years = suggestedLifespan(animal, play);
  // The GM may have made it younger since an earlier one.
  animal.aging.unsaved = [...(animal.aging.unsaved ?? []).filter((earlier) => earlier < age), age];
  const rolls = age >= oldAgeFor(years, 0).from || undefined;
  play.ask({
    about: animal,
    topic: setLifespan.name,
    question: say`${animal} is ${age}, and old age may be near. How long does its kind live?`,
    choices: [
      choice(`About ${years} years`, setLifespan, { animal: animal.name, years }, { rolls }),
      choice("Another span", setLifespan, { animal: animal.name }, { form: true }),
    ],
    halts: true,
  });
}

function askToKeep(play: Play<Aging>, animal: Animal<Aging>, years: number): void {
  const input = { animal: animal.name };
  play.ask({
    about: animal,
    topic: "old-age",
    question: say`It is the ${birthdayName(years)} of ${animal}, who now saves against age each year. Keep it on?`,
    choices: [
      { label: "Keep it" },
      choice("Retire it", SHARED.retire, input),
      choice("Sell it", SHARED.sell, input, { form: true }),
    ],
    halts: true,
    public: true,
  });
}

function saveAgainstAge(play: Play<Aging>, animal: Animal<Aging>, years: number): void {
  const { save, failuresLeft, cost, decline } = oldAgeOf(animal, play) as OldAge;
  const left = afterBirthday(failuresLeft, save(years), play.roller);
  if (left < failuresLeft) {
    animal.aging.declines++;
    decline?.(play as unknown as Play, animal);
  }
  if (left === 0) {
    play.tell("died", say`${animal} dies of old age at ${years}.`, { public: true, tone: "bad" });
    play.depart(animal, "died");
    return;
  }
  const [result, tone] =
    left < failuresLeft
      ? [cost ? ` and loses ${cost}` : " and grows frailer", "bad" as const]
      : [", and is none the worse", "good" as const];
  play.tell("birthday", say`${animal} turns ${years}${result}.`, { public: true, tone });
  if (!animal.aging.old) askToKeep(play, animal, years);
  animal.aging.old = true;
}

/** Its next save; or, a year before a guess would bring the first, the question of its lifespan. */
export function birthdayDue(animal: Animal<Aging>, world: World<Aging>): Due<Aging, Animal<Aging>>[] {
  const oldAge = oldAgeOf(animal, world);
  if (oldAge) return nextBirthday(animal, oldAge.from, world, saveAgainstAge);
  const { from } = oldAgeFor(suggestedLifespan(animal, world), 0);
  return nextBirthday(animal, from - 1, world, askLifespan).map((due) => ({ ...due, public: false }));
}
