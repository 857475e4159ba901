import { listed } from "../../basics/words.ts";
import type { Due } from "../../campaign/contract/ruleset.ts";
import type { Play, World } from "../../campaign/contract/world.ts";
import { say } from "../../campaign/state/phrase.ts";
import { nextMidnight, YEAR } from "../../campaign/state/time.ts";
import { agingSave, birthday, DECLINE, nextTellingAge, PEOPLE_AGE_FROM } from "./aging.ts";
import type { Breed } from "./breeds.ts";
import { breedOf, figuresOf } from "./figures.ts";
import { HOURS_TO_SLEEP_OFF } from "./marching.ts";
import { isTravelling } from "./party.ts";
import { type Beast, type Creature, OPENLY, type Osr, type Person } from "./shape.ts";

export const NIGHT_HOURS = 8;

export function ordinal(place: number): string {
  const teen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(!teen && ["th", "st", "nd", "rd"][place % 10]) || "th"}`;
}

/** "1 HP and 2 feet of speed". */
export function declineText({ family }: Pick<Breed, "family">): string {
  const names: Record<string, string> = { hp: "HP", encumbrance: "stone of encumbrance", run: "feet of speed" };
  return listed(Object.entries(DECLINE[family]).map(([figure, lost]) => `${lost} ${names[figure] ?? "attack bonus"}`));
}

function beastsBirthday(play: Play<Osr>, beast: Beast, years: number): void {
  const { data, name } = beast;
  const breed = breedOf(beast, play);
  const check = agingSave(breed, figuresOf(beast, play).will, years, play.rulings);
  const hp = birthday(data.maxHp, breed, check, play.roller);
  if (hp === data.maxHp && hp > 0)
    play.tell("birthday", say`${beast} turns ${years}, and is none the worse.`, { ...OPENLY, tone: "good" });
  else {
    Object.assign(data, { maxHp: hp, hp: Math.min(data.hp, hp), declines: data.declines + 1 });
    const text = hp
      ? say`${beast} turns ${years} and loses ${declineText(breed)}.`
      : say`${beast} dies of old age at ${years}.`;
    play.tell(hp ? "birthday" : "died", text, { ...OPENLY, tone: "bad" });
    if (hp === 0) play.depart(beast, "died");
  }
  if (hp === 0 || years > breed.agingFrom) return;
  play.ask({
    about: beast,
    topic: "old-age",
    question: say`It is the ${ordinal(years)} birthday of ${beast}, who now saves against age each year. Keep it on?`,
    choices: [
      { label: "Keep it" },
      { label: "Retire it", action: "retire", input: { animal: name } },
      { label: "Sell it", action: "sell", input: { animal: name }, form: true },
    ],
    halts: true,
    public: true,
  });
}

function personsBirthday(play: Play<Osr>, person: Person, years: number): void {
  play.tell("birthday", say`${person} turns ${years}.`, { ...OPENLY, tone: "warn" });
  play.ask({
    about: person,
    topic: "set-handler",
    question: say`${person} is ${years}, and risks an attribute point to age. Does this year take one?`,
    choices: [
      { label: "Not this year" },
      { label: "Enter the loss", action: "set-handler", input: { handler: person.name }, form: true },
    ],
    halts: true,
    public: true,
  });
}

function nextBirthday<Who extends Creature>(
  who: Who,
  onset: number,
  now: number,
  celebrate: (play: Play<Osr>, who: Who, years: number) => void,
): Due<Osr, Who> {
  const years = nextTellingAge(who.data.bornAt, onset, now);
  return {
    at: who.data.bornAt + years * YEAR,
    label: `${ordinal(years)} birthday`,
    public: true,
    run: (play, subject) => celebrate(play, subject, years),
  };
}

/** Off the road, everyone is taken to sleep at night. On it, they sleep only in the Watches given to sleep. */
function nightsRest(creature: Creature, world: World<Osr>): Due<Osr, Creature>[] {
  if (creature.data.fatigue + creature.data.exhaustion === 0 || isTravelling(creature, world)) return [];
  const run = (_: Play<Osr>, { data }: Creature): void => {
    data.fatigue = 0;
    data.exhaustion = Math.max(0, data.exhaustion - NIGHT_HOURS / HOURS_TO_SLEEP_OFF);
  };
  return [{ at: nextMidnight(world.now), label: "A night's sleep", public: true, run }];
}

export function dueForBeast(beast: Beast, world: World<Osr>): Due<Osr, Beast>[] {
  const onset = breedOf(beast, world).agingFrom;
  return [nextBirthday(beast, onset, world.now, beastsBirthday), ...nightsRest(beast, world)];
}

export function dueForPerson(person: Person, world: World<Osr>): Due<Osr, Person>[] {
  return [nextBirthday(person, PEOPLE_AGE_FROM, world.now, personsBirthday), ...nightsRest(person, world)];
}
