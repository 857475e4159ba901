import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { doing } from "../../src/campaign/contract/commands.ts";
import { assess, daysOf } from "../../src/modules/journeys/provisioning.ts";
import { Game } from "../support/game.ts";
import { osr } from "../support/rulesets.ts";
import { odds, plan, purse } from "./support.ts";

const MEAN_PRICES = { donkey: 140, mule: 210, rouncey: 350, jennet: 525, "draft-horse": 350 };

/** What these animals cost with their feed, by the Journey page's own forecast, if they arrive in time. */
function costOfSending(string: (keyof typeof MEAN_PRICES)[], haul: Record<string, any>) {
  const game = new Game(osr);
  for (const breed of string) game.do("add-animal", { breed, hp: 15 });
  game.do("plan-journey", { ...haul, carriers: "all" });
  const world: any = game.world();
  const { itinerary, provisions } = assess(world.data.journeys.journey, world);
  const fed = provisions.every((provision) => daysOf(provision, itinerary) >= itinerary.days);
  if (!fed || itinerary.days > haul.days || itinerary.daily.some(({ strained }) => strained.length > 0))
    return Infinity;
  game.do("set-out");
  return string.reduce((sum, breed) => sum + MEAN_PRICES[breed], 0) - purse(game);
}

describe("the cheapest string", () => {
  test("it matches brute force over the journey's own rules", () => {
    const hauls = fc.record({
      cargo: fc.integer({ min: 0, max: 30 }),
      miles: fc.integer({ min: 20, max: 70 }),
      days: fc.integer({ min: 3, max: 7 }),
      marches: fc.integer({ min: 1, max: 2 }),
      grazing: fc.integer({ min: 0, max: 2 }),
      dry: fc.constantFrom(false, false, true),
    });
    const markets = fc.subarray(Object.keys(MEAN_PRICES) as (keyof typeof MEAN_PRICES)[], {
      minLength: 2,
      maxLength: 3,
    });
    let compared = 0;
    fc.assert(
      fc.property(hauls, markets, (haul, breeds) => {
        const strings: (typeof breeds)[] = [[]];
        for (const breed of breeds)
          for (const string of strings) if (string.length < 4) strings.push([...string, breed]);
        const cheapest = Math.min(...strings.slice(1).map((string) => costOfSending(string, haul)));
        if (cheapest === Infinity) return;
        const { sp, animals } = plan("caravan", { ...haul, breeds }).figures;
        expect(sp).toBeLessThan(cheapest + 1e-6);
        if (animals > 4) return;
        expect(sp).toBeCloseTo(cheapest, 6);
        compared++;
      }),
      { numRuns: 25 },
    );
    expect(compared).toBeGreaterThan(8);
  });

  test("adopted and played, it arrives on the day it said without running short", () => {
    const game = new Game(osr);
    const inputs = [{ cargo: 60, miles: 120, days: 12 }];
    const [answer]: any[] = game.query("answers", { verb: "plan", question: "caravan", inputs });
    const { summary, adopt, figures } = answer.answer ?? answer;
    expect(summary).toContain("5 mules and 1 donkey");
    game.submit({ type: "batch", label: "Adopt", commands: [...adopt, doing("set-out")] });
    const { events, date } = game.advance("30d");
    expect(date, "no store ran short").toBe("Day 30");
    expect(events.map(({ text }) => text)).toContain(`The journey ends: 120 miles in ${figures.days} days.`);
  });

  test("a haul that no string can make is refused, with the mend", () =>
    expect(() => plan("caravan", { cargo: 5, miles: 900, days: 3 })).toThrow(/more days or more grazing/));
});

describe("the lifetime cost", () => {
  test("it is the price, and the keep from the sale to death", () => {
    const years = odds("lifespan", { breed: "rouncey", hp: 17 }).values.age.mean - 4;
    expect(plan("lifetime", { breed: "rouncey", hp: 17 }).values.sp.mean).toBeCloseTo(340 + years * 365 * 2, 6);
    expect(plan("lifetime", { breed: "rouncey", hp: 17, grazing: 3, fee: 1 }).values.sp.mean).toBeCloseTo(
      340 + years * 365,
      6,
    );
  });

  test("with no HP given, it weighs every roll", () => {
    const each = [1, 2, 3, 4].map((hp) => plan("lifetime", { breed: "lapdog", hp }).values.sp.mean);
    expect(plan("lifetime", { breed: "lapdog" }).values.sp.mean).toBeCloseTo(each.reduce((a, b) => a + b) / 4, 6);
  });

  test("with no breed given, it ranks all 17", () => {
    const { rows } = plan("lifetime", {}).tables[0];
    expect([rows.length, rows[0][0], rows.at(-1)[0]]).toEqual([17, "Raven", "Destrier"]);
  });
});
