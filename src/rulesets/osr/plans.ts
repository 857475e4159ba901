import { InputError, Refusal } from "../../basics/errors.ts";
import { approximately } from "../../basics/exact.ts";
import { LIMITS } from "../../basics/limits.ts";
import { capitalised, count, fold, listed, number } from "../../basics/words.ts";
import { type DoCommand, doing } from "../../campaign/contract/commands.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { Answer, Asked } from "../../campaign/contract/question.ts";
import type { World } from "../../campaign/contract/world.ts";
import { exactSolver } from "../../odds/exact.ts";
import type { Distribution, Spread } from "../../odds/process.ts";
import { addChance, ascending, quantile, spreadOf } from "../../odds/spread.ts";
import { DAYS_IN_YEAR } from "./aging.ts";
import { ageAtDeath, savesRuling } from "./animal-questions.ts";
import { type Breed, breeds } from "./breeds.ts";
import { type Caravan, caravansFor, type Haul } from "./caravan.ts";
import { HP } from "./inputs.ts";
import { routeFields } from "./journey-planning.ts";
import { stone } from "./load.ts";
import { watchesInDay } from "./marching.ts";
import { hpOdds, meanPrice } from "./market.ts";
import { kit, type Osr } from "./shape.ts";
import { rationsOf, totalOf } from "./upkeep.ts";

function stringText({ string }: Caravan): string {
  return listed(string.map(({ hand, count: many }) => count(many, hand.breed.name.toLowerCase())));
}

function adoption(best: Caravan, haul: Haul, world: World<Osr>): DoCommand[] {
  const taken = new Set([...world.animals(), ...world.handlers()].map(({ name }) => fold(name)));
  const purchases = best.string.flatMap(({ hand: { breed }, count: many }) => {
    const names: string[] = [];
    for (let next = 1; names.length < many; next++) {
      const name = `Pack ${breed.name.toLowerCase()} ${next}`;
      if (!taken.has(fold(name))) names.push(name);
    }
    return names.map((name) => ({ breed: breed.name, name }));
  });
  const animals = purchases.map(({ name }) => name);
  return [
    ...purchases.map((purchase) => doing("buy", purchase)),
    doing("plan-journey", { ...haul, marches: best.marches, animals, carriers: animals, unaccompanied: true }),
  ];
}

const caravan = kit.question({
  label: "The cheapest string of animals",
  summary: "What to buy to carry a cargo a distance by a deadline, with its own feed on its back.",
  fields: {
    cargo: routeFields.cargo,
    miles: routeFields.miles,
    days: routeFields.days.help("The deadline."),
    grazing: routeFields.grazing,
    dry: routeFields.dry,
    marches: routeFields.marches.optional().help("Left empty, one or two, whichever is cheaper."),
    breeds: field.list(breeds.field("Breed"), "Breeds on sale").optional().help("Left empty, every equine."),
  },
  example: { cargo: 60, miles: 120, days: 12, grazing: 1 },
  answer({ breeds: named, marches, ...given }, { rules, world }): Answer {
    const onSale = named?.length ? named : rules.entries(breeds);
    const market = onSale
      .filter(({ family }) => family === "equine")
      .map((breed) => ({ breed, price: meanPrice(breed) }));
    if (market.length === 0) throw new InputError("Name at least one equine breed.", "breeds");
    const routines = (marches ? [marches] : [1, 2]).filter(
      (many) => many + given.grazing <= watchesInDay(rules.rulings),
    );
    if (routines.length === 0)
      throw new InputError("A day has too few Watches for those marches and grazing.", "marches");
    const found = routines
      .flatMap((many) => caravansFor({ ...given, marches: many }, market, rules.rulings))
      .sort((a, b) => a.cost - b.cost || a.days - b.days);
    const [best] = found;
    if (!best)
      throw new Refusal(
        [
          `No string can go ${count(given.miles, "mile")} in ${count(given.days, "day")} under its own feed. Allow more days or more grazing.`,
        ],
        true,
      );

    const sum = (part: "price" | "feed"): number =>
      best.string.reduce((all, { hand, count: many }) => all + many * hand[part], 0);
    const animals = best.string.reduce((all, { count: many }) => all + many, 0);
    const distinct = found.filter(
      (one, index) => index === found.findIndex((other) => stringText(other) === stringText(one)),
    );
    return {
      summary: `Buy ${stringText(best)}: about ${rules.money(best.cost)} with feed, to carry ${stone(given.cargo)} ${count(given.miles, "mile")} within ${count(best.days, "day")} at ${count(best.marches, "march", "marches")} a day.`,
      figures: {
        sp: best.cost,
        animalsSp: sum("price"),
        feedSp: sum("feed"),
        animals,
        days: best.days,
        milesPerWatch: best.pace,
      },
      tables: [
        {
          title: "The string",
          columns: ["Breed", "How many", "Cargo each, under", "Mean price", "Feed each"],
          rows: best.string.map(({ hand, count: many }) => [
            hand.breed.name,
            many,
            stone(hand.room),
            rules.money(hand.price),
            rules.money(hand.feed),
          ]),
        },
        {
          title: "The cheapest at each pace",
          columns: ["String", "Miles a Watch", "Marches a day", "Days", "Cost"],
          rows: distinct.map((one) => [
            capitalised(stringText(one)),
            one.pace,
            one.marches,
            one.days,
            rules.money(one.cost),
          ]),
        },
      ],
      working: [
        "The string holds one pace with all its feed aboard and at its most exhausted, and never reaches its limit. It may arrive sooner as the feed is eaten.",
        "Prices are each breed's mean, with nothing back for resale. Drovers are taken to keep up.",
        given.dry ? "Water is carried, at the weight in our rulings." : "Our ruling: water is found on the way.",
      ],
      adopt:
        world && animals <= LIMITS.animals ? adoption(best, { ...given, marches: best.marches }, world) : undefined,
    };
  },
});

interface Lifetime {
  price: number;
  daily: number;
  sp: Spread;
  years: Spread;
}

/** From the sale to death by old age, over every roll of its hit points unless they are given. */
function lifetimeOf(
  breed: Breed,
  hp: number | undefined,
  grazing: number,
  fee: number,
  { rules }: Asked<Osr>,
): Lifetime {
  const { rulings } = rules;
  const rate = approximately(breed.pricePerHp);
  const daily = fee + totalOf("price", rationsOf(breed, rulings, { grazing }), rulings).valueOf();
  const points = hp === undefined ? (hpOdds(breed).spent as Spread) : spreadOf({ [hp]: 1 });
  const [costs, spans]: [Distribution, Distribution] = [{}, {}];
  for (const [rolled, chance] of ascending(points.distribution)) {
    const first = Math.max(breed.agingFrom, breed.saleAge + 1);
    const [, ages] = ageAtDeath({ breed, will: breed.will }, rolled, first, rulings, exactSolver);
    for (const [age, share] of ascending(ages.distribution)) {
      const years = age - breed.saleAge;
      addChance(spans, years, chance * share);
      addChance(costs, Math.round((rolled * rate + years * DAYS_IN_YEAR * daily) * 1e6) / 1e6, chance * share);
    }
  }
  return { price: points.mean * rate, daily, sp: spreadOf(costs), years: spreadOf(spans) };
}

const lifetime = kit.question({
  label: "The lifetime cost of a breed",
  summary: "Its price and its keep, from the sale until it dies of old age.",
  fields: {
    breed: breeds.field("Breed").optional().help("Left empty, every breed is ranked."),
    hp: field.integer("HP", HP).optional().help("Left empty, every roll is weighed."),
    grazing: routeFields.grazing,
    fee: field.amount("Stabling a day (sp)", { min: 0, max: 1e6 }).or(0),
  },
  example: { breed: "Rouncey" },
  answer({ breed, hp, grazing, fee }, asked): Answer {
    const { rules } = asked;
    const ranked = (breed ? [breed] : rules.entries(breeds))
      .map((one) => ({ name: one.name, ...lifetimeOf(one, hp, grazing, approximately(fee), asked) }))
      .sort((a, b) => a.sp.mean - b.sp.mean);
    const { name, price, daily, sp, years } = ranked[0] as (typeof ranked)[number];
    const whole = (amount: number): string => rules.money(Math.round(amount));
    const lead = breed ? `A ${name.toLowerCase()} costs` : `The cheapest for life is the ${name.toLowerCase()}, at`;
    const rows = ranked.map((one) => [
      one.name,
      whole(one.price),
      rules.money(one.daily),
      number(one.years.mean, 1),
      whole(one.sp.mean),
      whole(one.sp.mean / one.years.mean),
    ]);
    return {
      summary: `${lead} about ${whole(sp.mean)} over ${count(years.mean, "year")}, of which ${whole(price)} is its price.`,
      method: "exact",
      remainder: 0,
      values: { sp, years },
      figures: {
        priceSp: price,
        spPerDay: daily,
        spPerYear: sp.mean / years.mean,
        medianSp: quantile(sp.distribution, 0.5) ?? 0,
        spNineInTen: quantile(sp.distribution, 0.9) ?? 0,
      },
      tables: [{ title: "On average", columns: ["Breed", "Price", "Keep a day", "Years", "In all", "A year"], rows }],
      working: [
        `Keep is ${rules.money(daily)} a day. The prices of meat and water are our rulings.`,
        "It is bought at its breed's usual age, gains no levels, and dies when age takes its last HP.",
        savesRuling(rules.rulings),
      ],
    };
  },
});

export const plans = { caravan, lifetime };
