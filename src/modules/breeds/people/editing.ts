import { allOptional, field, setAge } from "../../../kit.ts";
import { AVERAGE_SCORE } from "../figures.ts";
import { hpOf, setHp } from "../health.ts";
import { actions, bodyFields, cargo, encumbrance, LEVEL } from "../inputs.ts";
import { BASE_SAVE } from "../rules/checks.ts";
import { kit, type Person } from "../state.ts";
import { askAboutPastYears, startingMoney } from "./age.ts";

const SCORE = { min: 1, max: 30 };
const USUAL_AGE = 20;

const figures = {
  str: field.integer("STR", SCORE).or(AVERAGE_SCORE),
  dex: field.integer("DEX", SCORE).or(AVERAGE_SCORE).help("Its modifier adds actions."),
  con: field.integer("CON", SCORE).or(AVERAGE_SCORE).help("Its modifier adds to encumbrance."),
  sneak: field.integer("Sneak level", LEVEL).or(1).advanced(),
  swim: field.integer("Swim level", LEVEL).or(1).advanced(),
  climb: field.integer("Climb level", LEVEL).or(1).advanced(),
  might: field.integer("Might save", SCORE).or(BASE_SAVE).advanced(),
  will: field.integer("Will save", SCORE).or(BASE_SAVE).advanced(),
  wile: field.integer("Wile save", SCORE).or(BASE_SAVE).advanced(),
  weight: field.number("Body weight (stone)", { min: 0, max: 100 }).optional().advanced(),
  actions: actions.optional().help("Left empty, from DEX."),
  encumbrance: encumbrance.optional().advanced().help("Left empty, from CON."),
};

export const addPerson = kit.addHandler({
  fields: {
    ...figures,
    hp: field.integer("HP", { min: 0, max: 1_000 }).optional(),
    cargo: cargo.or(0),
    startingMoney: field.flag("Roll starting money into the purse").help("3d6 × 10 sp, and more for each year of age."),
  },
  form: () => ({ derived: { age: USUAL_AGE } }),
  create(play, person, { hp, startingMoney: _, ...given }): Person["breeds"] {
    if (person.bornAt === undefined) setAge(person, USUAL_AGE, play.now);
    return { ...given, maxHp: hp, fatigue: 0, exhaustion: 0 };
  },
  added(play, person, input) {
    if (input.startingMoney) play.run(startingMoney, { handler: person.name });
    askAboutPastYears(play, person);
  },
});

export const editPerson = kit.editHandler({
  fields: allOptional({ ...figures, ...bodyFields }),
  current(person, world) {
    const { startingMoney: _, ...plain } = person.breeds;
    return { ...plain, ...hpOf(person, world) };
  },
  apply(_, person, { hp, maxHp, ...others }) {
    Object.assign(person.breeds, others);
    setHp(person, hp, maxHp);
  },
});
