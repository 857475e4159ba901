import {
  type Action,
  type Asked,
  ageOf,
  approximately,
  capitalised,
  count,
  field,
  InputError,
  number,
  type OddsAnswer,
  oddsAnswer,
  percent,
  prospectOf,
  type RawInput,
  type Roller,
  type Rules,
  type Solution,
  type Spread,
  scaled,
  withArticle,
} from "../../kit.ts";
import { ageAtDeath } from "../aging/rules.ts";
import { totalOf, WATER } from "../journeys/rations.ts";
import { routeFields } from "../journeys/route.ts";
import { breedOf, figuresOf } from "./figures.ts";
import { command, masterIsThere, OBEDIENCE, react } from "./handling/morale.ts";
import { heightText, inches, jump } from "./handling/riding.ts";
import { age, hitPoints } from "./inputs.ts";
import { ageMoney, oldAgeOf, PRIME_ENDS } from "./rules/age.ts";
import { type Breed, breeds } from "./rules/breeds.ts";
import { checkText, JUMPS, jumping, jumpSave, moraleCheck, REACTIONS, reaction, savesRuling } from "./rules/checks.ts";
import { stone } from "./rules/load.ts";
import { hpOdds, meanHp } from "./rules/prices.ts";
import { keepOf } from "./rules/rations.ts";
import { type Beast, type Breeds, kit } from "./state.ts";

const MORALE_RULING = "Our ruling: 2d6 must not exceed Morale, and no roll passes or fails by itself.";

const subject = { breed: breeds.field("Breed").optional(), animal: kit.animal().optional() };
const master = field.flag("Its master is present").optional().help("Left empty, as things stand in the campaign.");

type Subject = { animal?: Beast; breed?: Breed; master?: boolean };

/** One of the campaign's animals as it now is, or else any of a breed. */
function specimenOf(
  { animal, breed }: Subject,
  rules: Rules<Breeds>,
): { breed: Breed; title: string; morale: number; will: number } {
  if (animal) return { ...figuresOf(animal, rules), breed: breedOf(animal, rules), title: animal.name };
  if (!breed) throw new InputError("Breed is needed.", "breed");
  return { breed, title: capitalised(withArticle(breed.name.toLowerCase())), morale: breed.morale, will: breed.will };
}

const hasMaster = ({ animal, master: supposed }: Subject, { world }: Asked<Breeds>): boolean =>
  supposed ?? (!!animal && !!world && masterIsThere(animal, world));

/** What doing the action would come to, for an animal as it stands. For a breed, or a supposition, what its rule does. */
function foretold<Outcome extends string>(
  [action, input]: [Omit<Action<Breeds>, "takes">, Subject & RawInput],
  [outcomes, rule]: [readonly Outcome[], (roller: Roller) => Outcome],
  { world, solver }: Asked<Breeds>,
  summary: (chances: Record<Outcome, number>) => string,
  working: string[],
): OddsAnswer<Outcome> {
  const prospect =
    world && input.animal && input.master === undefined ? prospectOf(action, world, input, solver) : undefined;
  const solution = (prospect?.solution as Solution<Outcome> | undefined) ?? solver.once(outcomes, rule);
  return oddsAnswer(solution, prospect?.reasons.join(" ") || summary(solution.outcomes), working);
}

const price = kit.question({
  label: "The price of an animal",
  summary: "What one of a breed costs, before its HP are rolled.",
  fields: { breed: breeds.field("Breed") },
  example: { breed: "Destrier" },
  answer({ breed }, { solver, rules }) {
    const [solution, rate] = [hpOdds(breed, solver), approximately(breed.pricePerHp)];
    const sp = scaled(solution.spent as Spread, rate);
    const summary = `${specimenOf({ breed }, rules).title} costs ${rules.money(sp.mean)} on average.`;
    return oddsAnswer(solution, summary, [`${breed.hp} HP at ${number(rate)} sp each.`], { sp });
  },
});

const obeying = kit.question({
  label: "A command",
  summary: "Whether it does something other than fight or move with its master.",
  fields: { ...subject, words: field.integer("Words", { min: 1, max: 1_000 }).or(1), master },
  example: { breed: "Hound", words: 1, master: true },
  foretells: command,
  answer(input, asked) {
    const { title, morale } = specimenOf(input, asked.rules);
    const check = moraleCheck(morale, hasMaster(input, asked), input.words);
    return foretold(
      [command, { ...input, words: "word ".repeat(input.words) }],
      [OBEDIENCE, (roller) => (roller.check(check) ? "obeys" : "refuses")],
      asked,
      ({ obeys }) => `${title} obeys a command of ${count(input.words, "word")} ${percent(obeys)} of the time.`,
      [checkText(check), MORALE_RULING],
    );
  },
});

const meeting = kit.question({
  label: "Meeting a stranger",
  summary: "Whether it stays calm, takes to them, holds itself in check, or attacks or flees.",
  fields: { ...subject, master },
  example: { breed: "Guard dog" },
  foretells: react,
  answer(input, asked) {
    const { title, morale } = specimenOf(input, asked.rules);
    const check = moraleCheck(morale, hasMaster(input, asked));
    return foretold(
      [react, input],
      [REACTIONS, (roller) => reaction(check, roller)],
      asked,
      ({ unruly }) => `${title} attacks or flees ${percent(unruly)} of the time.`,
      ["2d6: on a 12 it takes to them, and on a 2 it must pass Morale.", checkText(check), MORALE_RULING],
    );
  },
});

const leap = kit.question({
  label: "A jump",
  summary: "Whether a horse clears an obstacle, shies or crashes.",
  fields: { ...subject, inches },
  example: { breed: "Charger", inches: 54 },
  foretells: jump,
  answer(input, asked) {
    const { rulings } = asked.rules;
    const { title, will, breed } = specimenOf(input, asked.rules);
    const check = jumpSave(input.inches, will, rulings);
    const working = check
      ? [checkText(check), "A failure shies or crashes, with even odds.", `${savesRuling(rulings)}.`]
      : [];
    working.push("Our ruling: lower than 4 feet needs no save, and extra height is rounded up to the next 6 inches.");
    if (breed.family !== "equine") working.push("The source gives jumps for horses only; this borrows their rule.");
    return foretold(
      [jump, input],
      [JUMPS, (roller) => jumping(check, roller)],
      asked,
      ({ cleared }) => `${title} clears ${heightText(input.inches)} ${percent(cleared)} of the time.`,
      working,
    );
  },
});

const lifespan = kit.question({
  label: "A lifespan",
  summary: "The age at which it dies, if nothing else kills it.",
  fields: { ...subject, hp: hitPoints.optional().help("Left empty, its own, or its breed's average.") },
  example: { breed: "Hound" },
  answer(input, { solver, rules, world }) {
    const { breed, title, will } = specimenOf(input, rules);
    const hp = input.hp ?? input.animal?.breeds.maxHp ?? Math.floor(meanHp(breed));
    const oldAge = oldAgeOf(breed, hp, () => will, rules.rulings);
    const [solution, ages] = ageAtDeath(oldAge, (input.animal && world && ageOf(input.animal, world)) ?? 0, solver);
    const working = [
      `Once it is ${oldAge.from}, every birthday brings a Will save, at −1 for each full ${count(breed.agingStep, "year")} since.`,
      `Each failure costs ${oldAge.cost}.`,
      `${savesRuling(rules.rulings)}, and 0 HP is death.`,
    ];
    return oddsAnswer(solution, `${title} with ${hp} HP lives to ${number(ages.mean, 1)} on average.`, working, {
      age: ages,
    });
  },
});

const startingMoney = kit.question({
  label: "Starting money",
  summary: "What a new character's age adds to 3d6 × 10 sp.",
  fields: { age },
  example: { age: 55 },
  answer({ age: years }, { rules }) {
    const bonusSp = ageMoney(years).valueOf();
    const risk = years > PRIME_ENDS ? `, and risks ${count(years - PRIME_ENDS, "attribute point")}` : "";
    return {
      summary: `At ${years}, a character starts with ${rules.money(bonusSp)} on top of 3d6 × 10${risk}.`,
      figures: { bonusSp, leastSp: bonusSp + 30, meanSp: bonusSp + 105, mostSp: bonusSp + 180 },
      working: ["1 cp a year to 20, 1 sp a year to 50, then 1 gp a year.", "1 gp = 10 sp = 40 cp."],
    };
  },
});

const provisions = kit.question({
  label: "Provisions",
  summary: "The rations that some animals need for some days.",
  fields: {
    breeds: field.list(breeds.field("Breed"), "Breeds").optional().help("Name a breed once for each animal."),
    animals: kit.animals().optional(),
    days: field.days("Days", { min: 0, max: 36_500 }),
    grazing: routeFields.grazing,
  },
  example: { breeds: ["Rouncey", "Rouncey", "Mule", "Hound"], days: 12 },
  answer({ breeds: named = [], animals = [], days, grazing }, { rules }) {
    const eaters = [...named, ...animals.map((animal) => breedOf(animal, rules))];
    if (eaters.length === 0) throw new InputError("Breeds are needed, such as rouncey,mule.", "breeds");
    const daily = keepOf(eaters, rules.rulings, grazing);
    const all = daily.map(({ supply, amount }) => ({ supply, amount: amount.mul(days) }));
    const needed = (name: string): number => all.find(({ supply }) => supply.name === name)?.amount.valueOf() ?? 0;
    const [fodder, meat, water] = [needed("fodder"), needed("meat"), needed(WATER)];
    const food = all.filter(({ supply }) => supply.name !== WATER);
    const foodStone = totalOf("weight", food).valueOf();
    const [sp, stoneWithWater] = [totalOf("price", all).valueOf(), totalOf("weight", all).valueOf()];
    const rations = `${number(fodder)} rations of fodder, ${number(meat)} of meat and ${number(water)} of water`;
    return {
      summary: `For ${count(days, "day")} they need ${rations}; the food weighs ${stone(foodStone)}.`,
      figures: { fodder, meat, water, sp, foodStone, stoneWithWater },
      working: [
        ...daily.map(({ supply, amount }) => `${number(amount.valueOf())} of ${supply.name} a day.`),
        "Each Watch of grazing covers a third, but no meat. The prices and weights of meat and water are our rulings.",
      ],
    };
  },
});

export const odds = { price, command: obeying, reaction: meeting, jump: leap, lifespan };
export const calc = { "starting-money": startingMoney, provisions };
