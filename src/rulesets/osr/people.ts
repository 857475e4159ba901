import { stored } from "../../basics/exact.ts";
import { allOptional } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { Play, World } from "../../campaign/contract/world.ts";
import { say } from "../../campaign/state/phrase.ts";
import { ageAt, ageMoney, birthFor, DAYS_IN_YEAR, daysToBirthday } from "./aging.ts";
import { rebirth } from "./animals.ts";
import { BASE_SAVE } from "./checks.ts";
import { AVERAGE_SCORE } from "./figures.ts";
import { age, birthdayIn, burden, cargo, encumbrance, HP, LEVEL } from "./inputs.ts";
import { kit, OPENLY, type Osr, type Person } from "./shape.ts";

const SCORE = { min: 1, max: 30 };
const PURSE = { rule: "starting-money", label: "Starting money", dice: "3d6x10", public: true };

const figures = {
  str: field.integer("STR", SCORE).or(AVERAGE_SCORE),
  dex: field.integer("DEX", SCORE).or(AVERAGE_SCORE).help("Its modifier adds actions."),
  con: field.integer("CON", SCORE).or(AVERAGE_SCORE).help("Its modifier adds to encumbrance."),
  hp: field.integer("HP", { ...HP, min: 0 }).optional(),
  sneak: field.integer("Sneak level", LEVEL).or(1).advanced(),
  swim: field.integer("Swim level", LEVEL).or(1).advanced(),
  climb: field.integer("Climb level", LEVEL).or(1).advanced(),
  might: field.integer("Might save", SCORE).or(BASE_SAVE).advanced(),
  will: field.integer("Will save", SCORE).or(BASE_SAVE).advanced(),
  wile: field.integer("Wile save", SCORE).or(BASE_SAVE).advanced(),
  weight: field.number("Body weight (stone)", { min: 0, max: 100 }).optional().advanced(),
  actions: field.integer("Actions a round", { min: 1, max: 20 }).optional().advanced().help("Left empty, from DEX."),
  encumbrance: encumbrance.optional().advanced().help("Left empty, from CON."),
};

function grantStartingMoney(play: Play<Osr>, person: Person): void {
  if (person.data.startingMoney) play.refuse(`${person.name} has already had starting money.`, OPENLY);
  const years = ageAt(person.data.bornAt, play.now);
  const bonus = ageMoney(years);
  const money = bonus.add(play.roller.total(PURSE));
  person.data.startingMoney = stored(money);
  play.post("Starting money", money);
  const text = say`${person} starts with ${play.money(money)}, of which ${play.money(bonus)} is for being ${years}.`;
  play.tell("starting-money", text, OPENLY);
}

export const addPerson = kit.addHandler({
  fields: {
    age: age.or(20).help("Age brings starting money, and from 50 it takes its toll."),
    ...figures,
    cargo: cargo.or(0),
    birthdayIn: birthdayIn.or(DAYS_IN_YEAR).advanced(),
    startingMoney: field.flag("Roll starting money into the purse"),
  },
  form: (world, { age: years = 20 }) => ({
    public: true,
    hint: `At ${years}, starting money is 3d6 × 10 sp and ${world.money(ageMoney(years))} more.`,
  }),
  create(play, input) {
    const { str, dex, con, hp, sneak, swim, climb, might, will, wile, weight, actions } = input;
    return {
      bornAt: birthFor(input.age, input.birthdayIn, play.now),
      ...{ str, dex, con, hp, maxHp: hp, sneak, swim, climb, might, will, wile, weight, actions },
      ...{ encumbrance: input.encumbrance, cargo: input.cargo, fatigue: 0, exhaustion: 0 },
    };
  },
  added(play, person, { startingMoney }) {
    if (startingMoney) grantStartingMoney(play, person);
  },
});

export const editPerson = kit.editHandler({
  fields: allOptional({
    age: field.integer("Age", { min: 0, max: 100_000 }),
    birthdayIn,
    ...figures,
    maxHp: field.integer("Full HP", { ...HP, min: 0 }),
    ...burden,
  }),
  current({ data: { bornAt, startingMoney, ...plain } }, { now }) {
    return { ...plain, age: ageAt(bornAt, now), birthdayIn: daysToBirthday(bornAt, now) };
  },
  apply(play, { data }, { age: years, birthdayIn: days, ...others }) {
    Object.assign(data, others, { bornAt: rebirth(data.bornAt, years, days, play.now) });
    if (others.hp !== undefined) data.maxHp = Math.max(others.hp, data.maxHp ?? 0);
    else if (data.maxHp !== undefined) data.hp = Math.min(data.hp ?? data.maxHp, data.maxHp);
  },
});

export const startingMoney = kit.action({
  label: "Roll starting money",
  summary: "3d6 × 10 sp into the purse, and more for each year of age.",
  fields: { handler: kit.handler("Character") },
  run: (play, { handler }) => grantStartingMoney(play, handler),
});

export function personLine({ data }: Person, { now }: World<Osr>): string {
  return `Age ${ageAt(data.bornAt, now)} · STR ${data.str}, DEX ${data.dex}, CON ${data.con}`;
}
