import { InputError } from "../../basics/errors.ts";
import { approximately } from "../../basics/exact.ts";
import { count, listed, number, percent } from "../../basics/words.ts";
import { field } from "../../campaign/contract/fields.ts";
import { oddsAnswer } from "../../campaign/contract/question.ts";
import type { Rules, World } from "../../campaign/contract/world.ts";
import type { Solution, Solver, Spread } from "../../odds/process.ts";
import { scaled } from "../../odds/spread.ts";
import { ageMoney, lifespan, nextTellingAge, PEOPLE_AGE_FROM } from "./aging.ts";
import { type Breed, breeds } from "./breeds.ts";
import { declineText } from "./calendar.ts";
import { checkText, moraleCheck, REACTIONS, reaction, savesText } from "./checks.ts";
import { breedOf, figuresOf } from "./figures.ts";
import { age, HP, inches } from "./inputs.ts";
import { routeFields } from "./journey-planning.ts";
import { heightText, JUMPS, jump, jumpSave } from "./jumping.ts";
import { stone } from "./load.ts";
import { hpOdds, meanHp } from "./market.ts";
import type { Rulings } from "./rulings.ts";
import { type Beast, kit, type Osr } from "./shape.ts";
import { rationsOf, totalled, totalOf } from "./upkeep.ts";

const OBEDIENCE = ["obeys", "refuses"] as const;
const MORALE_RULING = "Our ruling: 2d6 must not exceed Morale, and no roll passes or fails by itself.";

const subject = { breed: breeds.field("Breed").optional(), animal: kit.animal().optional() };
const master = field.flag("Its master is present");

interface Specimen {
  breed: Breed;
  title: string;
  morale: number;
  will: number;
}

/** One of the campaign's animals as it now is, or else any of a breed. */
function specimenOf({ animal, breed }: { animal?: Beast; breed?: Breed }, rules: Rules<Osr>): Specimen {
  if (animal) return { ...figuresOf(animal, rules), breed: breedOf(animal, rules), title: animal.name };
  if (!breed) throw new InputError("Breed is needed.", "breed");
  return { breed, title: `A ${breed.name.toLowerCase()}`, morale: breed.morale, will: breed.will };
}

export function savesRuling(rulings: Rulings): string {
  return `Our ruling: ${savesText(rulings)}.`;
}

/** The age at death, for one that has these hit points on the birthday before `firstAge`. */
export function ageAtDeath(
  { breed, will }: Pick<Specimen, "breed" | "will">,
  hp: number,
  firstAge: number,
  rulings: Rulings,
  solver: Solver,
): [Solution<"died">, Spread] {
  const solution = solver.solve(lifespan(breed, Math.max(1, hp), will, firstAge, rulings));
  return [solution, scaled(solution.spent as Spread, 1, firstAge - 1)];
}

export function firstTellingAge(breed: Breed, animal: Beast | undefined, world: World<Osr> | undefined): number {
  return animal && world ? nextTellingAge(animal.data.bornAt, breed.agingFrom, world.now) : breed.agingFrom;
}

const price = kit.question({
  label: "The price of an animal",
  summary: "What one of a breed costs, before its HP are rolled.",
  fields: { breed: breeds.field("Breed") },
  example: { breed: "Destrier" },
  answer({ breed }, { solver, rules }) {
    const solution = hpOdds(breed, solver);
    const rate = approximately(breed.pricePerHp);
    const sp = scaled(solution.spent as Spread, rate);
    const summary = `A ${breed.name.toLowerCase()} costs ${rules.money(sp.mean)} on average.`;
    return oddsAnswer(solution, summary, [`${breed.hp} HP at ${number(rate)} sp each.`], { sp });
  },
});

const command = kit.question({
  label: "A command",
  summary: "Whether it does something other than fight or move with its master.",
  fields: { ...subject, words: field.integer("Words", { min: 1, max: 1_000 }).or(1), master },
  example: { breed: "Hound", words: 3, master: true },
  public: true,
  answer(input, { solver, rules }) {
    const { title, morale } = specimenOf(input, rules);
    const check = moraleCheck(morale, input.master, input.words);
    const solution = solver.once(OBEDIENCE, (roller) => (roller.check(check) ? "obeys" : "refuses"));
    const summary = `${title} obeys a command of ${count(input.words, "word")} ${percent(solution.outcomes.obeys)} of the time.`;
    return oddsAnswer(solution, summary, [`${checkText(check)}.`, MORALE_RULING]);
  },
});

const meeting = kit.question({
  label: "Meeting a stranger",
  summary: "Whether it stays calm, takes to them, holds itself in check, or attacks or flees.",
  fields: { ...subject, master },
  example: { breed: "Guard dog" },
  public: true,
  answer(input, { solver, rules }) {
    const { title, morale } = specimenOf(input, rules);
    const check = moraleCheck(morale, input.master);
    const solution = solver.once(REACTIONS, (roller) => reaction(check, roller));
    const summary = `${title} attacks or flees ${percent(solution.outcomes.unruly)} of the time.`;
    const working = ["2d6: on a 12 it takes to them, and on a 2 it must pass Morale.", `${checkText(check)}.`];
    return oddsAnswer(solution, summary, [...working, MORALE_RULING]);
  },
});

const leap = kit.question({
  label: "A jump",
  summary: "Whether a horse clears an obstacle, shies or crashes.",
  fields: { ...subject, inches },
  example: { breed: "Charger", inches: 54 },
  public: true,
  answer(input, { solver, rules }) {
    const { title, will, breed } = specimenOf(input, rules);
    const check = jumpSave(input.inches, will, rules.rulings);
    const solution = solver.once(JUMPS, (roller) => jump(check, roller));
    const working = check
      ? [`${checkText(check)}.`, "A failure shies or crashes, with even odds.", savesRuling(rules.rulings)]
      : [];
    working.push("Our ruling: lower than 4 feet needs no save, and extra height is rounded up to the next 6 inches.");
    if (breed.family !== "equine") working.push("The source gives jumps for horses only; this borrows their rule.");
    const summary = `${title} clears ${heightText(input.inches)} ${percent(solution.outcomes.cleared)} of the time.`;
    return oddsAnswer(solution, summary, working);
  },
});

const life = kit.question({
  label: "A lifespan",
  summary: "The age at which it dies, if nothing else kills it.",
  fields: { ...subject, hp: field.integer("HP", HP).optional().help("Left empty, its own, or its breed's average.") },
  example: { breed: "Hound" },
  public: true,
  answer(input, { solver, rules, world }) {
    const specimen = specimenOf(input, rules);
    const { breed, title } = specimen;
    const hp = input.hp ?? input.animal?.data.maxHp ?? Math.floor(meanHp(breed));
    const first = firstTellingAge(breed, input.animal, world);
    const [solution, age] = ageAtDeath(specimen, hp, first, rules.rulings, solver);
    const working = [
      `Once it is ${breed.agingFrom}, every birthday brings a Will save, at −1 for each full ${count(breed.agingStep, "year")} since.`,
      `Each failure costs ${declineText(breed)}. Our ruling: 0 HP is death.`,
      savesRuling(rules.rulings),
    ];
    return oddsAnswer(solution, `${title} with ${hp} HP lives to ${number(age.mean, 1)} on average.`, working, { age });
  },
});

const startingMoney = kit.question({
  label: "Starting money",
  summary: "What a new character's age adds to 3d6 × 10 sp.",
  fields: { age },
  example: { age: 55 },
  answer({ age: years }, { rules }) {
    const bonusSp = ageMoney(years).valueOf();
    const risk = years > PEOPLE_AGE_FROM ? `, and risks ${count(years - PEOPLE_AGE_FROM, "attribute point")}` : "";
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
    days: field.integer("Days", { min: 0, max: 36_500 }),
    grazing: routeFields.grazing,
  },
  example: { breeds: ["Rouncey", "Rouncey", "Mule", "Hound"], days: 12 },
  public: true,
  answer({ breeds: named = [], animals = [], days, grazing }, { rules }) {
    const eaters = [...named, ...animals.map((animal) => breedOf(animal, rules))];
    if (eaters.length === 0) throw new InputError("Breeds are needed, such as rouncey,mule.", "breeds");
    const daily = totalled(eaters.flatMap((breed) => rationsOf(breed, rules.rulings, { grazing })));
    const all = daily.map(({ supply, amount }) => ({ supply, amount: amount.mul(days) }));
    const {
      fodder = 0,
      meat = 0,
      water = 0,
    } = Object.fromEntries(all.map(({ supply, amount }) => [supply, amount.valueOf()]));
    const food = all.filter(({ supply }) => supply !== "water");
    const [sp, foodStone, stoneWithWater] = [
      totalOf("price", all, rules.rulings),
      totalOf("weight", food, rules.rulings),
      totalOf("weight", all, rules.rulings),
    ].map(approximately) as [number, number, number];
    const rations = listed([
      `${number(fodder)} rations of fodder`,
      `${number(meat)} of meat`,
      `${number(water)} of water`,
    ]);
    return {
      summary: `For ${count(days, "day")} they need ${rations}; the food weighs ${stone(foodStone)}.`,
      figures: { fodder, meat, water, sp, foodStone, stoneWithWater },
      working: [
        ...daily.map(({ supply, amount }) => `${number(amount.valueOf())} of ${supply} a day.`),
        "Each Watch of grazing covers a third. The prices and weights of meat and water are our rulings.",
      ],
    };
  },
});

export const animalOdds = { price, command, reaction: meeting, jump: leap, lifespan: life };
export const animalSums = { "starting-money": startingMoney, provisions };
