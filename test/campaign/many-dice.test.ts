import { describe, expect, test, vi } from "vitest";
import { readEntry, toLine } from "../../src/campaign/journal/lines.ts";
import { DAY } from "../../src/campaign/state/time.ts";
import { pigeonsWith } from "../support/rulesets.ts";
import { Loft } from "./loft.ts";

vi.setConfig({ testTimeout: 120_000 });

/** Forty pigeons that each throw two dice a day for so many days, which is a million in 12,500. */
async function loftOf(days: number) {
  const flown = { days: 0 };
  const ruleset = await pigeonsWith(({ projects: [training] }) => ({
    projects: [
      {
        ...training,
        hours: 0,
        process: ({ data }: any) => ({
          start: data.flights,
          outcomes: ["homing"],
          key: Number,
          outcome: (flights: number) => (flights >= days ? "homing" : undefined),
          step(flights: number, roller: any) {
            roller.total({ rule: "flight", label: "Flight", dice: "2d6" });
            return flights + 1;
          },
        }),
        stepped(...args: unknown[]) {
          flown.days++;
          training.stepped(...args);
        },
      },
    ],
  }));
  return { flown, loft: new Loft(ruleset).addPigeon("Dove", { count: 39 }).training("all") };
}

describe("an advance that would throw over a million dice", () => {
  test.each(["100y", "12600d"])("is refused before a fiftieth of it is played: %s", async (span) => {
    const { loft, flown } = await loftOf(Number.POSITIVE_INFINITY);
    expect(() => loft.advance(span)).toThrow(/at most 1,000,000 dice/);
    expect(flown.days).toBeLessThan(10_000);
  });

  test("is refused as soon when a correction makes it so long", async () => {
    const { loft, flown } = await loftOf(Number.POSITIVE_INFINITY);
    loft.advance("1d");
    expect(() => loft.submit({ type: "fix", entry: loft.last, input: { span: "100y" } })).toThrow(/1,000,000 dice/);
    expect(flown.days).toBeLessThan(10_000);
  });
});

describe("an advance that only sets out at that rate is played", () => {
  test("when the work ends", async () => {
    const { loft } = await loftOf(100);
    loft.advance("100y", { through: true });
    expect(loft.faces()).toHaveLength(8_000);
  });

  test("when a reminder stops it", async () => {
    const { loft } = await loftOf(Number.POSITIVE_INFINITY);
    loft.do("remind", { text: "Rest them", date: 100 });
    loft.advance("100y");
    expect(loft.day).toBe(100);
  });

  test("when the food runs out", async () => {
    const { loft } = await loftOf(Number.POSITIVE_INFINITY);
    loft.do("buy-supplies", { supply: "seed", quantity: 4_000 });
    loft.do("when-empty", { supply: "seed", whenEmpty: "hunger" });
    loft.advance("100y", { through: true });
    expect(loft.faces().length).toBeLessThanOrEqual(8_080);
  });
});

test("routine steps are played without a review of anything else, and come out the same", async () => {
  const played = async (routine: boolean) => {
    let reviews = 0;
    const ruleset = await pigeonsWith(({ projects: [training] }) => ({
      projects: [{ ...training, routine }],
      review: () => void reviews++,
    }));
    // More than Wren has hours for, so that each one that ends lets another in.
    const loft = new Loft(ruleset).addPigeon("Dove", { count: 6 }).training("all");
    const { events } = loft.advance("200d", { through: true, seed: 1 });
    return { reviews, story: [events, loft.faces(), loft.ledger()] };
  };
  const [quick, full] = [await played(true), await played(false)];
  expect(quick.story).toEqual(full.story);
  expect(quick.reviews).toBeLessThan(full.reviews / 2);
});

describe("an advance of very many events", () => {
  const played = (async () => {
    const { loft } = await loftOf(Number.POSITIVE_INFINITY);
    loft.advance("1d");
    loft.advance("750d");
    const entry = loft.campaign.entries.at(-1) as any;
    return { entry, line: toLine(entry) };
  })();

  test("is read back with every event and its working", async () => {
    const { entry, line } = await played;
    const { events, dice } = (readEntry(line, 2, entry.n) as any).step;
    expect(JSON.stringify(events)).toBe(JSON.stringify(entry.step.events));
    expect(events.flatMap(({ rolls = [] }: any) => rolls.flatMap(({ faces }: any) => faces))).toEqual(
      dice.map((die: number[]) => die[5]),
    );
    expect([events.length, events.at(-1).at]).toEqual([30_001, 751 * DAY]);
  });

  test("takes a few bytes for each of the later ones", async () => {
    const { entry, line } = await played;
    const sooner = toLine({ ...entry, step: { ...entry.step, events: entry.step.events.slice(0, 20_000) } });
    expect((line.length - sooner.length) / 10_000).toBeLessThan(15);
  });

  test("saves nothing on those with no dice, or a small file could be too much to open", async () => {
    const { entry } = await played;
    const events = entry.step.events.map((event: object) => ({ ...event, rolls: undefined }));
    const line = toLine({ ...entry, step: { ...entry.step, events, dice: [] } });
    expect(line.length).toBeGreaterThan(0.9 * JSON.stringify(events).length);
  });

  test("is damaged if one of them is not there", async () => {
    const { entry, line } = await played;
    const edited = line.replace(/"order":\[(\d+),0/, '"order":[$1,99999').replace(/,"sum":"\w+"/, "");
    expect(() => readEntry(edited, 2, entry.n)).toThrow(/damaged/);
  });
});
