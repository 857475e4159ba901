import {
  ageOf,
  choice,
  count,
  type Due,
  type Play,
  pursePhrase,
  SHARED,
  say,
  stored,
  type World,
  whosePurse,
} from "../../../kit.ts";
import { nextBirthday } from "../../aging/birthdays.ts";
import { ageMoney, PRIME_ENDS } from "../rules/age.ts";
import { type Breeds, kit, OPENLY, type Person } from "../state.ts";

const PURSE = { rule: "starting-money", label: "Starting money", dice: "3d6x10", public: true };

export const yearsOf = (person: Person, world: World<Breeds>): number => ageOf(person, world) ?? 0;

function askAboutLoss(play: Play<Breeds>, person: Person, risk: string, none: string): void {
  const enter = choice("Enter the loss", SHARED.setHandler, { handler: person.name }, { form: true });
  const question = say`${person} is ${yearsOf(person, play)}, and ${risk}`;
  const choices = [{ label: none }, enter];
  play.ask({ about: person, topic: SHARED.setHandler.name, question, choices, halts: true, public: true });
}

/** The birthdays before play began count too. */
export function askAboutPastYears(play: Play<Breeds>, person: Person): void {
  const points = yearsOf(person, play) - PRIME_ENDS;
  const risk = `has risked ${count(points, "attribute point")} to age already. Were any lost?`;
  if (points > 0) askAboutLoss(play, person, risk, "The scores stand");
}

function keepBirthday(play: Play<Breeds>, person: Person, years: number): void {
  play.tell("birthday", say`${person} turns ${years}.`, { ...OPENLY, tone: "warn" });
  askAboutLoss(play, person, "risks an attribute point to age. Does this year take one?", "Not this year");
}

export function birthdayDue(person: Person, world: World<Breeds>): Due<Breeds, Person>[] {
  return nextBirthday(person, PRIME_ENDS + 1, world, keepBirthday);
}

export const startingMoney = kit.action({
  name: "starting-money",
  label: "Roll starting money",
  summary: "3d6 × 10 sp into the purse, and more for each year of age.",
  fields: { handler: kit.handler("Character"), purse: whosePurse.advanced() },
  guards: (_, { handler }) => [
    handler.breeds.startingMoney !== undefined && `${handler.name} has already had starting money.`,
  ],
  run(play, { handler, purse }) {
    const years = yearsOf(handler, play);
    const money = ageMoney(years).add(play.roller.total(PURSE));
    handler.breeds.startingMoney = stored(money);
    play.post("Starting money", money, undefined, purse);
    const bonus = `${play.money(ageMoney(years))} is for being ${years}`;
    play.tell(
      "starting-money",
      say`${handler} starts with ${play.money(money)}${pursePhrase("into", purse)}, of which ${bonus}.`,
      OPENLY,
    );
  },
});
