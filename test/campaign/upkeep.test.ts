import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { exact, type Fraction } from "../../src/basics/exact.ts";
import { pigeonsWith } from "../support/rulesets.ts";
import { Loft } from "./loft.ts";

describe("the purse", () => {
  test("starts at 0 and is kept exact", () => {
    const loft = new Loft();
    for (let i = 0; i < 3; i++) loft.do("income", { amount: 0.1 });
    loft.do("spend", { amount: "0.3" });
    expect(loft.purse).toBe("0");
  });

  test("goes into debt with one warning, and stops nothing", () => {
    const loft = new Loft();
    const warnings = [loft.advance("4d"), loft.advance("4d")].map(({ events }) =>
      events.filter(({ kind }) => kind === "debt"),
    );
    expect([warnings.map(({ length }) => length), loft.day, loft.purse]).toEqual([[1, 0], 8, "-2"]);
  });

  test("a sale brings the animal's value, or the price given", () => {
    const loft = new Loft().addPigeon("Ember");
    loft.do("sell", { animal: "Slate" });
    loft.do("sell", { animal: "Ember", price: "7.5" });
    expect(loft.ledger()).toEqual(["Day 0 Slate Sold 2", "Day 0 Ember Sold 7.5"]);
  });
});

describe("the ledger", () => {
  test("a day is charged at its midnight, however it was reached", () => {
    const loft = new Loft();
    loft.advance("23h");
    expect(loft.purse).toBe("0");
    loft.advance("1h");
    expect(loft.purse).toBe("-1/4");
  });

  test("a run of equal days is one line, across commands; a change starts another", () => {
    const loft = new Loft();
    for (const span of ["1d", "36h", "36h"]) loft.advance(span);
    loft.do("rule", { name: "seed-price", value: 1 });
    loft.advance("2d");
    expect(loft.ledger()).toEqual(["Day 0 to Day 3 Slate Seed -1", "Day 4 to Day 5 Slate Seed -2"]);
  });

  test("a gap is not bridged", () => {
    const loft = new Loft();
    for (const place of ["Stables", "Pasture", "Stables"]) {
      loft.do("move", { animal: "Slate", place });
      loft.advance("4d");
    }
    expect(loft.ledger()).toEqual(["Day 0 to Day 3 Slate Seed -1", "Day 8 to Day 11 Slate Seed -1"]);
  });

  test("it can be narrowed to an animal and to days, cutting a run where it must", () => {
    const loft = new Loft().addPigeon("Ember");
    loft.advance("20d");
    expect(loft.ledger({ animal: "Ember", from: 2, to: 9 })).toEqual(["Day 2 to Day 9 Ember Seed -2"]);
    expect(loft.query("ledger", { last: 1 })).toMatchObject({ earlier: 1, total: -10 });
  });
});

describe("the stores", () => {
  const stocked = (quantity: number) => {
    const loft = new Loft().addPigeon("Ember");
    loft.do("buy-supplies", { supply: "seed", quantity, price: 0 });
    return loft;
  };

  test("say when they run out, and the advance stops on that day to ask", () => {
    const loft = stocked(7);
    expect(loft.query("overview").stores).toMatchObject([{ perDay: 2, runsOut: "Day 3" }]);
    expect(loft.advance("30d")).toMatchObject({ stopped: true, date: "Day 3" });
    expect(loft.questions()).toEqual(["The seed in the stores will not last another day."]);
    expect(loft.advance("30d").date).toBe("Day 33");
  });

  test("restocking closes the question, and it is asked again next time", () => {
    const loft = stocked(4);
    loft.advance("30d");
    loft.do("buy-supplies", { supply: "seed", quantity: 6 });
    expect(loft.questions()).toEqual([]);
    expect(loft.advance("30d").date).toBe("Day 5");
  });

  test("an animal left elsewhere does not draw on them, and still eats", () => {
    const loft = stocked(10);
    loft.do("move", { animal: "Ember", place: "Stables" });
    loft.advance("4d");
    expect([loft.query("overview").stores[0]!.amount, loft.purse]).toEqual([6, "-1"]);
  });

  test("no more can be taken than they hold", () => {
    expect(() => stocked(4).do("take-supplies", { supply: "seed", quantity: 5 })).toThrow(/do not hold that much/);
  });
});

const SUPPLIES = { seed: exact("1/4"), water: exact("1/10") };
type Supply = keyof typeof SUPPLIES;
const needsOf = (instinct: number) => ({ seed: exact(instinct + 4).div(2), water: exact("2/3") });

/** Pigeons that differ in appetite, and drink too. */
const thirsty = await pigeonsWith((module) => ({
  supplies: () =>
    Object.entries(SUPPLIES).map(([name, price]) => ({ name, unit: "cup", price, grazed: name === "seed" })),
  animal: {
    ...module.animal,
    upkeep: (bird: any) =>
      Object.entries(needsOf(bird.pigeons.instinct)).map(([supply, amount]) => ({ supply, amount })),
  },
}));

const PLACES = {
  "With the party": { routine: "party", grazing: 0, fee: 0 },
  Verge: { routine: "party", grazing: 1, fee: 0 },
  Inn: { routine: "stabled", grazing: 0, fee: "1/7" },
  Common: { routine: "pasture", grazing: 2, fee: "1/2" },
};

/** Feeds each animal at each midnight, one at a time. */
class Model {
  hours = 0;
  purse = exact(0);
  animals = [{ name: "Slate", instinct: 0, place: "With the party", gone: false }];
  stores: Partial<Record<Supply, Fraction>> = {};
  hunger: Partial<Record<Supply, boolean>> = {};
  /** By day, animal, supply and source. */
  eaten: Record<string, number> = {};

  pass(hours: number) {
    for (let hour = 0; hour < hours; hour++) if (++this.hours % 24 === 0) this.midnight(this.hours / 24 - 1);
  }

  private midnight(day: number) {
    for (const { name, instinct, place } of this.animals.filter(({ gone }) => !gone)) {
      const { routine, grazing, fee } = PLACES[place as keyof typeof PLACES];
      this.purse = this.purse.sub(fee);
      for (const supply of ["seed", "water"] as const) {
        const wanted = needsOf(instinct)[supply].mul(supply === "seed" ? 3 - grazing : 3, 3);
        const store = routine === "party" ? this.stores[supply] : undefined;
        const taken = store?.lt(wanted) ? store : store ? wanted : exact(0);
        const source = store && this.hunger[supply] ? "went without" : "bought";
        if (store) this.stores[supply] = store.sub(taken);
        if (source === "bought") this.purse = this.purse.sub(wanted.sub(taken).mul(SUPPLIES[supply]));
        if (taken.gt(0)) this.eaten[`${day} ${name} ${supply} stores`] = millionths(taken.valueOf());
        if (taken.lt(wanted))
          this.eaten[`${day} ${name} ${supply} ${source}`] = millionths(wanted.sub(taken).valueOf());
      }
    }
  }
}

const millionths = (amount: number) => Math.round(amount * 1e6);

test("any run of days, moves, sales and restocking comes out as feeding each animal day by day would", () => {
  const move = fc.tuple(
    fc.constantFrom("wait", "wait", "wait", "add", "move", "sell", "stock", "empty"),
    fc.nat(),
    fc.nat(),
  );
  fc.assert(
    fc.property(fc.array(move, { minLength: 8, maxLength: 25 }), (moves) => {
      const [loft, model] = [new Loft(thirsty), new Model()];
      for (const [name, place] of Object.entries(PLACES).slice(1)) loft.do("house-place", { name, ...place });
      for (const [kind, a, b] of moves) {
        const animal = model.animals[a % model.animals.length]!;
        const supply = a % 2 ? "seed" : "water";
        if (kind === "wait") {
          model.pass(1 + (a % 200));
          while (loft.world().now < model.hours * 3_600)
            loft.advance(model.hours * 3_600 - loft.world().now, { through: b % 2 === 0 });
        } else if (kind === "add") {
          const added = { name: `P${model.animals.length}`, instinct: (a % 7) - 3 };
          loft.addPigeon(added.name, added);
          model.animals.push({ ...added, place: "With the party", gone: false });
        } else if (kind === "stock") {
          loft.do("buy-supplies", { supply, quantity: `${b % 60}/3`, price: 0 });
          model.stores[supply] = exact(`${b % 60}/3`).add(model.stores[supply] ?? 0);
        } else if (kind === "empty") {
          loft.do("when-empty", { supply, whenEmpty: b % 3 ? "hunger" : "buy" });
          model.hunger[supply] = b % 3 > 0;
          model.stores[supply] ??= exact(0);
        } else if (!animal.gone && kind === "move") {
          animal.place = Object.keys(PLACES)[b % 4]!;
          loft.do("move", { animal: animal.name, place: animal.place });
        } else if (!animal.gone) {
          animal.gone = true;
          loft.do("sell", { animal: animal.name, price: 0 });
        }
      }

      const { lines, total } = loft.query("ledger");
      const eaten = lines.flatMap(({ day, days, animal, supply, source, quantity }) =>
        animal && supply
          ? Array.from({ length: days }, (_, i) => [
              `${day + i} ${animal} ${supply} ${source}`,
              millionths(-quantity! / days),
            ])
          : [],
      );
      expect(Object.fromEntries(eaten)).toEqual(model.eaten);
      expect(eaten).toHaveLength(Object.keys(model.eaten).length);
      expect([loft.purse, total]).toEqual([model.purse.toFraction(), model.purse.valueOf()]);
      for (const [supply, amount] of Object.entries(model.stores))
        expect(loft.world().stock(supply)!.toFraction()).toBe(amount.toFraction());
    }),
    { numRuns: 150 },
  );
});
