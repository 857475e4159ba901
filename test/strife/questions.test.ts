import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Refusal } from "../../src/basics/errors.ts";
import { ask } from "../../src/campaign/ask.ts";
import { adoption } from "../../src/campaign/contract/question.ts";
import { METHODS } from "../../src/modules/strife/rules/methods.ts";
import { strife } from "../support/rulesets.ts";
import { dice, Keep, LOSS, WIN } from "./keep.ts";

const odds = (question: string, input: object) => ask(strife, "odds", question, { ...input });
const plan = (question: string, input: object) => ask(strife, "plan", question, { ...input });

/** By counting the 144 ways in which two d12 fall. */
function ways(lead: number) {
  const margins = Array.from({ length: 144 }, (_, way) => Math.floor(way / 12) - (way % 12) + lead);
  const share = (where: (margin: number) => boolean) => margins.filter(where).length / 144;
  return { win: share((margin) => margin > 0), loss: share((margin) => margin < 0) };
}

describe("odds", () => {
  test("each question agrees with its closed form", () =>
    fc.assert(
      fc.property(
        fc.integer({ min: -10, max: 12 }),
        fc.nat(6),
        fc.integer({ min: -3, max: 3 }),
        (lead, threat, advantage) => {
          const input = { stat: 20 + lead - advantage, resolve: 20, threat, advantage };
          const { win, loss } = ways(lead);
          const tamed = (win / (win + loss)) ** (threat + 1);
          expect(odds("tame", input).outcomes!.tamed! / tamed).toBeCloseTo(1, 9);
          expect(odds("train", input).values!.weeks!.mean).toBeCloseTo((threat + 1) / win, 7);
          const held = odds("control", { stat: input.stat, threats: [19 - threat - 1, threat], advantage }).outcomes!
            .held;
          expect(held).toBeCloseTo(1 - loss, 12);
          const { stat, ...rest } = input;
          expect(plan("tame", { stats: `will=${stat}`, ...rest }).values!.days!.mean * tamed).toBeCloseTo(1, 8);
        },
      ),
      { numRuns: 40 },
    ));

  test("a lost hour counts", () => {
    expect(odds("tame", { stat: 11, resolve: 8, threat: 2 }).values!.hours!.distribution[1]).toBeCloseTo(0.25, 12);
  });

  test("a course eleven behind never ends", () => {
    expect(odds("train", { stat: 1, resolve: 12, threat: 0 }).outcomes).toEqual({ trained: 0, never: 1 });
  });

  test("the threshold is the least stat at which control is certain", () => {
    const { requirement, threshold } = ask(strife, "calc", "threshold", { threats: "1,1,1,1", advantage: 2 }).figures!;
    const held = (stat: number) => odds("control", { stat, threats: "1,1,1,1", advantage: 2 }).outcomes!.held;
    expect([requirement, threshold, held(17)]).toEqual([8, 17, 1]);
    expect(held(16)).toBeCloseTo(143 / 144, 12);
  });

  test("a missing figure is named", () => {
    expect(() => odds("tame", { stat: 11, threat: 2 })).toThrow("Resolve is needed.");
    expect(() => odds("control", { stat: 11 })).toThrow(/Threats are needed/);
  });

  test("an animal's odds start from its present progress", () => {
    const keep = new Keep();
    keep.begin("tame");
    keep.advance("2h", dice(WIN, WIN));
    expect(ask(keep.world(), "odds", "tame", { animal: "Fang" }).outcomes!.tamed).toBeCloseTo(99 / 135, 12);
  });

  test("a paused taming's odds start from no hours, as play does", () => {
    const keep = new Keep();
    keep.begin("tame");
    keep.advance("1h", dice(WIN));
    keep.do("pause", { animal: "Fang" });
    expect(ask(keep.world(), "odds", "tame", { animal: "Fang" }).outcomes!.tamed).toBeCloseTo((99 / 135) ** 3, 12);
    expect(keep.page()).toContain("39.4%");
  });

  test("what play would refuse has no odds, but its reasons", () => {
    const keep = new Keep();
    expect(() => ask(keep.world(), "odds", "train", { animal: "Fang" })).toThrow(/must be tamed first/);
    keep.begin("tame");
    keep.advance("1h", dice(LOSS));
    expect(() => ask(keep.world(), "odds", "tame", { animal: "Fang" })).toThrow(/Wait until tomorrow/);
  });

  test("an animal that has gone has neither odds nor a plan", () => {
    const keep = new Keep({ owner: "Bran" });
    keep.do("sell", { animal: "Fang", price: 1 });
    for (const verb of ["odds", "plan"] as const)
      expect(() => ask(keep.world(), verb, "tame", { animal: "Fang" })).toThrow(/no longer with the party/);
  });

  test("a typed figure replaces the handler's or the animal's", () => {
    const world = new Keep().withDogs().world();
    const typed = { stat: 14, resolve: 9, threat: 1 };
    expect(ask(world, "odds", "tame", { animal: "Fang", ...typed }).outcomes).toEqual(odds("tame", typed).outcomes);
    expect(ask(world, "odds", "control", { handler: "Bran", stat: 9 }).outcomes).toEqual(
      odds("control", { stat: 9, threats: "1,1,1,1" }).outcomes,
    );
  });

  test("the odds of a handler's group are those on its card", () => {
    const keep = new Keep().withDogs();
    keep.do("advantage", { handler: "Bran", label: "Exhaustion", value: -2 });
    expect(ask(keep.world(), "odds", "control", { handler: "Bran" }).outcomes!.held).toBeCloseTo(0.75, 12);
    expect(keep.table()).toContain("75%");
  });
});

describe("the best split of a pack", () => {
  const WARG_AND_DOGS = {
    stats: "force=11,affection=13",
    animals: "2:force+affection,1:affection,1:affection,1:affection,1:affection",
  };

  test("rank 1 must hold the warg with the dogs; rank 2 holds it apart", () => {
    expect(plan("control", { ...WARG_AND_DOGS, rank: 1 }).outcomes!.held).toBeCloseTo(11 / 16, 12);
    const apart = plan("control", { ...WARG_AND_DOGS, rank: 2 });
    expect(apart.outcomes!.held).toBeCloseTo((138 / 144) * (123 / 144), 12);
    expect(apart.summary).toMatch(/^Hold 1 animal by Force and 4 animals by Affection/);
  });

  test("it matches trying every split", () => {
    const animal = fc.record({ threat: fc.nat(5), methods: fc.subarray(METHODS.slice(0, 4), { minLength: 1 }) });
    const stats = fc.array(fc.integer({ min: 0, max: 20 }), { minLength: 4, maxLength: 4 });
    const animals = fc.array(animal, { minLength: 1, maxLength: 6 });
    fc.assert(
      fc.property(stats, animals, fc.nat(4), fc.boolean(), fc.boolean(), (stat, some, rank, full, twins) => {
        const pack = twins ? [...some.slice(0, 3), ...some.slice(0, 3)] : some;
        const splits = pack.reduce<string[][]>(
          (all, { methods }) => all.flatMap((split) => methods.map((one) => [...split, one])),
          [[]],
        );
        const allowed = full ? Math.max(1, rank) : rank >= 2 ? 6 : 1;
        const chances = splits.flatMap((split) => {
          const used = [...new Set(split)];
          const bonus = full && used.length === 1 ? Math.max(0, rank - 1) : 0;
          const load = (method: string) =>
            pack.reduce((sum, { threat }, at) => sum + (split[at] === method ? threat + 1 : 0), 0);
          const hold = (method: string) =>
            1 - ways(stat[METHODS.indexOf(method as never)]! + bonus - load(method)).loss;
          return used.length > allowed ? [] : used.reduce((chance, method) => chance * hold(method), 1);
        });
        const input = {
          stats: stat.map((value, at) => ({ method: METHODS[at], stat: value })),
          animals: pack,
          rank,
          ruling: { trainerRanks: full ? "full" : "basic" },
        };
        if (chances.length === 0) expect(() => plan("control", input)).toThrow(Refusal);
        else expect(plan("control", input).outcomes!.held).toBeCloseTo(Math.max(...chances), 9);
      }),
      { numRuns: 200 },
    );
  });

  const SIX = { stats: METHODS.map((method) => `${method}=20`).join(), rank: 2 };
  const answeringToAll = (threats: number[]) => threats.map((threat) => ({ threat, methods: METHODS }));

  test("twelve different animals and six methods are split exactly", () => {
    // Loads 1 to 12 pair off into six Requirements of 13.
    const { outcomes, method } = plan("control", { ...SIX, animals: answeringToAll([...Array(12).keys()]) });
    expect([method, outcomes!.held]).toEqual(["exact", expect.closeTo((1 - ways(7).loss) ** 6, 12)]);
  });

  test("many animals of a kind are split too, and too varied a pack is refused with the limit", () => {
    expect(plan("control", { ...SIX, animals: answeringToAll(Array(54).fill(0)) }).outcomes!.held).toBe(1);
    expect(() => plan("control", { ...SIX, animals: answeringToAll([...Array(15).keys()]) })).toThrow(/limit is 14/);
  });

  test("an animal that no given stat can hold is named", () => {
    expect(() => plan("control", { stats: "force=9", animals: "1:force,2:will" })).toThrow(/Animal 2 \(Threat 2\)/);
  });

  test("in a campaign, declared methods stand, and adopting the plan declares the rest", () => {
    const keep = new Keep({ owner: "Bran", trained: "Attack", methods: "force,affection" }, { rank: 2 }).withDogs();
    const { adopt } = ask(keep.world(), "plan", "control", { handler: "Bran" });
    keep.submit({ type: "batch", label: "Plan", commands: adopt! });
    expect([keep.sheet("Fang").badge, keep.sheet("Dog 1").badge]).toEqual(["By Force", "By Affection"]);
  });

  test("a split that would move an animal from its method is not adopted by half, and says why", () => {
    const keep = new Keep({ owner: "Bran", methods: "force,affection", control: "affection" }, { rank: 2 }).withDogs();
    keep.do("add-animal", { name: "Pup", species: "hunting dog", owner: "Bran", trained: "Hunting" });
    const split = ask(keep.world(), "plan", "control", { handler: "Bran", pack: "Fang,Pup" });
    expect(split.summary).toMatch(/cannot be adopted: Bran already holds Fang/);
    expect(() => adoption(split)).toThrow(/Bran already holds Fang/);
  });

  test("an Advantage with one kind steers the split, and no other way of holding them does better", () => {
    const animals = fc.array(fc.record({ kind: fc.constantFrom("warg", "hound", "cat"), threat: fc.nat(3) }), {
      minLength: 2,
      maxLength: 5,
    });
    fc.assert(
      fc.property(animals, fc.integer({ min: -6, max: 9 }), (pack, value) => {
        const keep = new Keep({}, { rank: 2, strength: 6, charm: 7 });
        keep.do("advantage", { handler: "Bran", label: "Orc blood", value, kind: "Warg" });
        for (const [at, animal] of pack.entries()) {
          const methods = at === 0 ? "force" : "force,affection";
          keep.do("add-animal", {
            ...animal,
            name: `Pet ${at}`,
            resolve: 5,
            methods,
            owner: "Bran",
            trained: "Attack",
          });
        }
        const hold = (stat: number, group: typeof pack) => {
          const bonus = group.every(({ kind }) => kind === "warg") ? value : 0;
          return group.length ? 1 - ways(group.reduce((lead, { threat }) => lead - threat - 1, stat + bonus)).loss : 1;
        };
        const chances = Array.from({ length: 2 ** (pack.length - 1) }, (_, split) => {
          const by = (side: number) => pack.filter((_, at) => (((split * 2) >> at) & 1) === side);
          return hold(6, by(0)) * hold(7, by(1));
        });
        const { held } = ask(keep.world(), "plan", "control", { handler: "Bran" }).outcomes!;
        expect(held).toBeCloseTo(Math.max(...chances), 9);
      }),
      { numRuns: 60 },
    );
  });

  test("its chance counts an Advantage with one kind for a group that is all of that kind", () => {
    const keep = new Keep({ owner: "Bran", trained: "Attack" }, { rank: 2 }).withDogs();
    keep.do("advantage", { handler: "Bran", label: "Orc blood", value: 3, kind: "warg" });
    expect(ask(keep.world(), "plan", "control", { handler: "Bran" }).outcomes!.held).toBeCloseTo(123 / 144, 12);
  });

  test.each([{ rank: 3 }, { advantage: 1 }, { stats: "force=20" }])("one that supposes %j is not adopted", (typed) => {
    const keep = new Keep({ owner: "Bran", trained: "Attack" });
    expect(ask(keep.world(), "plan", "control", { handler: "Bran", ...typed }).adopt).toBeUndefined();
  });
});

describe("the best method for a taming", () => {
  test("it is the best stat among the methods that the animal answers to", () => {
    const input = { stats: "force=11,will=9,affection=13", methods: "will,force", resolve: 8, threat: 2, within: 2 };
    const { summary, outcomes } = plan("tame", input);
    expect(summary).toMatch(/^Use Force: each attempt has 39\.4%, so it takes about 2\.5 days/);
    expect(outcomes!.late).toBeCloseTo((1 - (99 / 135) ** 3) ** 2, 12);
  });

  test("it says so when none can succeed", () => {
    expect(plan("tame", { stats: "force=1", resolve: 12, threat: 1 }).outcomes!.never).toBe(1);
  });

  test("in a campaign it picks the handler too, and adopting it starts the taming", () => {
    const keep = new Keep({ methods: "force,will" });
    keep.do("add-handler", { name: "Isolde", resolve: 15 });
    keep.do("add-handler", { name: "Ogre", strength: 20, rank: 0 });
    keep.submit(ask(keep.world(), "plan", "tame", { animal: "Fang" }).adopt![0]!);
    expect(keep.page()).toContain("With Isolde, by Will");
  });

  test("adopted, it goes on to a new attempt each day", () => {
    const keep = new Keep();
    keep.submit(adoption(ask(keep.world(), "plan", "tame", { animal: "Fang", within: 5 })));
    keep.advance("5d", { ...dice(LOSS, WIN, LOSS, WIN, WIN, WIN), through: true });
    expect(keep.status()).toBe("tamed");
  });

  test("it counts a day that is already lost, or too nearly over", () => {
    const ready = (keep: Keep, within: number) =>
      ask(keep.world(), "plan", "tame", { animal: "Fang", within }).outcomes!.ready;
    const [failed, late] = [new Keep(), new Keep()];
    failed.do("set", { animal: "Fang", lockedOut: true });
    late.advance("21h");
    expect([ready(failed, 1), ready(late, 1)]).toEqual([0, 0]);
    expect(ready(failed, 2)).toBeCloseTo((99 / 135) ** 3, 12);
  });

  test("it passes over a handler whose hours are taken", () => {
    const keep = new Keep();
    keep.do("add-animal", { name: "Other", species: "warg" });
    keep.begin("tame", { animal: "Other" });
    expect(() => ask(keep.world(), "plan", "tame", { animal: "Fang" })).toThrow("Bran is busy with Other.");
  });
});

test("a simulated deadline has its interval", () => {
  const input = { stats: "force=11", resolve: 8, threat: 2, within: 3 };
  const [low, high] = plan("tame", { ...input, simulate: 4_000, seed: 1 }).intervals!.ready!;
  const { ready } = plan("tame", input).outcomes!;
  expect(low < ready! && ready! < high).toBe(true);
});
