import { allOptional, cargoOf, field, setCargo, withinLimits } from "../../../kit.ts";
import { AVERAGE_SCORE } from "../figures.ts";
import { hpOf, setHp } from "../health.ts";
import { actions, age, bodyFields, cargo, encumbrance, LEVEL } from "../inputs.ts";
import { ageMoney, PRIME_ENDS } from "../rules/age.ts";
import { BASE_SAVE } from "../rules/checks.ts";
import { FRESH } from "../rules/marching.ts";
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
    age: age.or(USUAL_AGE).help(`Age brings starting money, and after ${PRIME_ENDS} it takes its toll.`),
    ...figures,
    hp: field.integer("HP", { min: 0, max: 1_000 }).optional(),
    cargo: cargo.or(0),
    startingMoney: field.flag("Roll starting money into the purse"),
  },
  form: (world, { age: years = USUAL_AGE }) => ({
    hint: `At ${years}, starting money is 3d6 × 10 sp and ${world.money(ageMoney(years))} more.`,
  }),
  create(_play, _person, { hp, age: _age, cargo: _cargo, startingMoney: _money, ...given }): Person["breeds"] {
    return { ...given, ...FRESH, maxHp: hp };
  },
  added(play, person, input) {
    if (input.cargo > 0) withinLimits(play, [person], () => setCargo(person, input.cargo));
    if (input.startingMoney) play.run(startingMoney, { handler: person.name });
    askAboutPastYears(play, person);
  },
});

export const editPerson = kit.editHandler({
  fields: allOptional({ ...figures, ...bodyFields }),
  current(person, world) {
    const { startingMoney: _, ...plain } = person.breeds;
    return { ...plain, ...hpOf(person, world), cargo: cargoOf(person) };
  },
  apply(_, person, { hp, maxHp, cargo, ...others }) {
    if (cargo !== undefined) setCargo(person, cargo);
    Object.assign(person.breeds, others);
    setHp(person, hp, maxHp);
  },
});
