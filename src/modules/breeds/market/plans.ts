import {
  type Answer,
  type Asked,
  addChance,
  approximately,
  ascending,
  capitalised,
  count,
  type Distribution,
  type DoCommand,
  doing,
  exactSolver,
  field,
  fold,
  InputError,
  listed,
  number,
  quantile,
  Refusal,
  type Spread,
  spreadOf,
  type World,
  yearLength,
} from "../../../kit.ts";
import { ageAtDeath } from "../../aging/rules.ts";
import { planJourney } from "../../journeys/planning.ts";
import { totalOf } from "../../journeys/rations.ts";
import { routeFields } from "../../journeys/route.ts";
import { watchesInDay } from "../../journeys/routine.ts";
import { hitPoints } from "../inputs.ts";
import { oldAgeOf } from "../rules/age.ts";
import { type Breed, breeds } from "../rules/breeds.ts";
import { savesRuling } from "../rules/checks.ts";
import { stone } from "../rules/load.ts";
import { hpOdds, meanPrice } from "../rules/prices.ts";
import { keepOf } from "../rules/rations.ts";
import { type Breeds, kit } from "../state.ts";
import { buy } from "./actions.ts";
import { type Caravan, cheapestCaravans, type Haul } from "./caravan.ts";

function stringText({ string }: Caravan): string {
  return listed(string.map(({ breed, count: many }) => count(many, breed.name.toLowerCase())));
}

function purchasesAndPlan(best: Caravan, haul: Haul, world: World<Breeds>): DoCommand[] {
  const taken = new Set([...world.animals(), ...world.handlers()].map(({ name }) => fold(name)));
  const purchases = best.string.flatMap(({ breed, count: many }) => {
    const names: string[] = [];
    for (let next = 1; names.length < many; next++) {
      const name = `Pack ${breed.name.toLowerCase()} ${next}`;
      if (!taken.has(fold(name))) names.push(name);
    }
    return names.map((name) => ({ breed: breed.name, name }));
  });
  const animals = purchases.map(({ name }) => name);
  return [
    ...purchases.map((purchase) => doing(buy, purchase)),
    doing(planJourney, { ...haul, animals, carriers: animals, unaccompanied: true }),
  ];
}

export const caravan = kit.question({
  label: "The cheapest string of animals",
  summary: "What to buy to carry a cargo a distance by a deadline, with its own feed on its back.",
  fields: {
    cargo: routeFields.cargo.help("In stone."),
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
    const [first, ...rest] = onSale
      .filter(({ family }) => family === "equine")
      .map((breed) => ({ breed, price: meanPrice(breed) }));
    if (!first) throw new InputError("Name at least one equine breed.", "breeds");
    const routines = (marches ? [marches] : [1, 2]).filter(
      (many) => many + given.grazing <= watchesInDay(rules.rulings),
    );
    if (routines.length === 0)
      throw new InputError("A day has too few Watches for those marches and grazing.", "marches");
    const hauls = routines.map((many) => ({ ...given, marches: many }));
    const { found, complete } = cheapestCaravans(hauls, [first, ...rest], rules.rulings);
    const [best] = found;
    const trip = `${stone(given.cargo)} ${count(given.miles, "mile")}`;
    const none = `No string was found to carry ${trip} in ${count(given.days, "day")}, with its feed.`;
    if (!best) throw new Refusal([`${none} Allow more days or more grazing.`], true);

    const animals = best.string.reduce((all, { count: many }) => all + many, 0);
    const others = found.filter(
      (one, index) => index === found.findIndex((other) => stringText(other) === stringText(one)),
    );
    const rows = others.map((one) => [
      capitalised(stringText(one)),
      one.marches,
      one.days,
      ...[one.price, one.cost - one.price, one.cost].map((amount) => rules.money(amount)),
    ]);
    return {
      summary: `Buy ${stringText(best)}: about ${rules.money(Math.round(best.cost))} with feed, to carry ${trip} in ${count(best.days, "day")} at ${count(best.marches, "march", "marches")} a day.`,
      figures: { sp: best.cost, animalsSp: best.price, feedSp: best.cost - best.price, animals, days: best.days },
      tables: [
        {
          title: "The cheapest string, and the cheapest of each single breed",
          columns: ["String", "Marches a day", "Days", "Animals", "Feed", "In all"],
          rows,
        },
      ],
      working: [
        complete
          ? "Every cheaper mix of breeds was tried, and falls short."
          : "There were too many mixes of breeds to try them all, so a slightly cheaper one may exist.",
        "The string sets out with all its feed, speeds up as it is eaten, and never begins a march past its limit.",
        "Prices are each breed's mean, with nothing back for resale. Drovers are taken to keep up.",
        given.dry ? "Water is carried, at the weight in our rulings." : "Our ruling: water is found on the way.",
      ],
      adopt: world && purchasesAndPlan(best, { ...given, marches: best.marches }, world),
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
  { rules, world }: Asked<Breeds>,
): Lifetime {
  const { rulings } = rules;
  const rate = approximately(breed.pricePerHp);
  const daily = fee + totalOf("price", keepOf([breed], rulings, grazing)).valueOf();
  const points = hp === undefined ? (hpOdds(breed).spent as Spread) : spreadOf({ [hp]: 1 });
  const [costs, spans]: [Distribution, Distribution] = [{}, {}];
  for (const [rolled, chance] of ascending(points.distribution)) {
    const oldAge = oldAgeOf(breed, rolled, () => breed.will, rulings);
    const [, ages] = ageAtDeath(oldAge, breed.saleAge, exactSolver);
    for (const [age, share] of ascending(ages.distribution)) {
      const years = age - breed.saleAge;
      addChance(spans, years, chance * share);
      addChance(
        costs,
        Math.round((rolled * rate + years * yearLength(world?.calendar) * daily) * 1e6) / 1e6,
        chance * share,
      );
    }
  }
  return { price: points.mean * rate, daily, sp: spreadOf(costs), years: spreadOf(spans) };
}

export const lifetime = kit.question({
  label: "The lifetime cost of a breed",
  summary: "Its price and its keep, from the sale until it dies of old age.",
  fields: {
    breed: breeds.field("Breed").optional().help("Left empty, every breed is ranked."),
    hp: hitPoints.optional().help("Left empty, every roll is weighed."),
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
        `${savesRuling(rules.rulings)}.`,
      ],
    };
  },
});
