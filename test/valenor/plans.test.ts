import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ask } from "../../src/campaign/ask.ts";
import { doing } from "../../src/campaign/contract/commands.ts";
import { adoption } from "../../src/campaign/contract/question.ts";
import { tricks } from "../../src/modules/valenor/rules/tricks.ts";
import type { Game } from "../support/game.ts";
import { ash, camp, known, question, spent, withPet } from "./support.ts";

const plan = (input: object) => question("plan", "tricks", { creature: "dire wolf", bonus: 7, ...input });
const planIn = (game: Game, input: object): any => ask(game.world(), "plan", "tricks", { ...ash, ...input });
const order = (answer: any) => answer.tables[0].rows.map(([, names]: string[]) => names);
const ALL = [...tricks.builtIn.values()];

/** The fewest batches of `size` after which all of `want` is known, by trying every batch. */
function fewestBatches(want: string[], size: number) {
  const bit = (name: string) => 1 << ALL.findIndex((trick) => trick.name === name);
  const mask = (names: string[] = []) => names.reduce((sum, name) => sum | bit(name), 0);
  const useful = ALL.filter(({ name }) => want.includes(name) || ALL.some(({ needs }) => needs?.includes(name)));
  const lawful = (set: number) =>
    useful.every(({ name, needs }) => !(set & bit(name)) || (set & mask(needs)) === mask(needs));
  let reached = new Set([0]);
  for (let batches = 0; ; batches++) {
    if ([...reached].some((set) => (set & mask(want)) === mask(want))) return batches;
    for (let pick = 0; pick < size; pick++)
      reached = new Set([...reached].flatMap((set) => [set, ...useful.map(({ name }) => set | bit(name))]));
    reached = new Set([...reached].filter(lawful));
  }
}

/** The chance of being ready in time, from every run of successes and failures. */
function byEveryRun(pass: number, needed: number, courses: number, days: number) {
  const from = (taming: boolean, left: number, wins: number, losses: number, time: number): number => {
    if (time < 0) return 0;
    if (wins === needed) return left === 0 ? 1 : from(false, left - 1, 0, 0, time);
    if (losses === 3) return taming ? 0 : from(false, left, 0, 0, time);
    const later = time - (taming ? 5 : 1);
    return (
      pass * from(taming, left, wins + 1, losses, later) + (1 - pass) * from(taming, left, wins, losses + 1, later)
    );
  };
  return from(true, courses, 0, 0, days);
}

describe("a plan for tricks", () => {
  test("for Heel it puts Stay first, and one sentence has the chance, time, cost and risk", () => {
    const answer = plan({ want: "heel", within: 42 });
    expect(order(answer)).toEqual(["Stay", "Heel"]);
    expect(answer.summary).toMatch(/Stay, then Heel.*13\.5%.*45 days for 90 gp.*68\.4% to turn hostile/);
  });

  test("it uses the fewest courses that any order could", () =>
    fc.assert(
      fc.property(
        fc.subarray(
          ALL.map(({ name }) => name),
          { minLength: 1, maxLength: 4 },
        ),
        fc.integer({ min: 4, max: 8 }),
        (want, int) => {
          const size = 5 + Math.floor((int - 10) / 2);
          expect(plan({ want, int }).figures.courses).toBe(fewestBatches(want, size) - 1);
        },
      ),
      { numRuns: 40 },
    ));

  test("its chance by the deadline matches every run of the dice", () =>
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 3 }),
        fc.integer({ min: 0, max: 12 }),
        fc.integer({ min: 0, max: 22 }),
        (hitDice, bonus, within) => {
          const { outcomes } = plan({ want: "heel, work", hitDice, bonus, within });
          expect(outcomes.ready).toBeCloseTo(byEveryRun((4 + bonus) / 20, hitDice, 2, within), 12);
          expect(outcomes.ready + outcomes.late + outcomes.hostile).toBeCloseTo(1, 12);
        },
      ),
      { numRuns: 40 },
    ));

  test("the median and the 90% figures are those of the tamings that succeed", () => {
    const { figures, outcomes } = plan({ want: "heel" });
    const share = (within: number) => plan({ want: "heel", within }).outcomes.ready / outcomes.ready;
    expect([share(figures.medianDays - 1) < 0.5, share(figures.medianDays) >= 0.5]).toEqual([true, true]);
    expect([share(figures.daysNineInTen - 1) < 0.9, share(figures.daysNineInTen) >= 0.9]).toEqual([true, true]);
  });

  test("it refuses what the cap or the animal's nature rules out", () => {
    expect(() => plan({ want: "help, heel, improved fetch, work" })).toThrow(/7 tricks/);
    expect(() => plan({ want: "hunt", diet: "hay" })).toThrow(/predator/);
  });

  test("a hopeless taming, and a course that cannot end, are reported as such", () => {
    expect(plan({ want: "heel", bonus: -5 }).outcomes).toEqual({ ready: 0, late: 0, hostile: 1 });
    expect(planIn(withPet(undefined, {}, { bonus: -5 }), { want: "stay" }).outcomes).toEqual({
      ready: 0,
      late: 1,
      hostile: 0,
    });
  });

  test("it picks the best handler, passing over one to whom the animal is hostile", () => {
    const game = camp();
    game.do("add-handler", { name: "Tobin", bonus: 5, nature: true });
    game.do("add-handler", { name: "Wren", bonus: 12 });
    game.do("set-attitude", { ...ash, handler: "Wren", attitude: "hostile" });
    const { summary, tables } = planIn(game, { want: "heel" });
    expect(summary).toMatch(/have Tobin/);
    expect(tables.at(-1).rows.map(([name]: string[]) => name)).toEqual(["Tobin", "Mira"]);
  });

  test("once adopted it runs back to back, at the time and cost that it forecast", () => {
    const game = camp({}, { bonus: 20 });
    const answer = planIn(game, { want: "heel, help" });
    game.submit(adoption(answer));
    game.advance(`${answer.figures.medianDays}d`);
    expect(known(game)).toEqual(["Stay", "Heel", "Non-aggression", "Help"]);
    expect([game.world().today, spent(game)]).toEqual([40, answer.figures.medianGp]);
  });

  test("it carries on a taming that is under way, and spends picks that are waiting", () => {
    const taming = camp({}, { bonus: 20 });
    taming.do("tame", { ...ash, tricks: "work" });
    taming.advance("12d");
    const waiting = camp({}, { bonus: 20 });
    waiting.do("tame", ash);
    waiting.advance("25d");
    for (const [game, days] of [
      [taming, 18],
      [waiting, 5],
    ] as const) {
      const answer = planIn(game, { want: "heel" });
      game.submit(adoption(answer));
      game.advance(`${days}d`);
      expect([answer.values.days.mean, known(game)]).toEqual([days, ["Stay", "Heel"]]);
    }
  });

  test("it counts the courses queued for other animals, as the animals take turns", () =>
    fc.assert(
      fc.property(
        fc.shuffledSubarray(["Ash", "Rook", "Fern"], { minLength: 3 }),
        fc.array(fc.constantFrom("stay", "heel", "heel, work", "heel, help"), { minLength: 3, maxLength: 3 }),
        fc.integer({ min: 0, max: 7 }),
        (names, wants, pause) => {
          const game = camp({}, { bonus: 20 });
          game.do("add-animal", { name: "Rook", creature: "wolf" });
          game.do("add-animal", { name: "Fern", creature: "mastiff" });
          let days = 0;
          for (const [place, animal] of names.entries()) {
            if (place === 1 && pause) game.advance(`${pause}d`);
            const answer = planIn(game, { animal, want: wants[place] });
            game.submit(adoption(answer));
            days = answer.values.days.mean;
          }
          const busy = () => game.record(names[2]!).projects.length > 0;
          game.advance(`${days - 1}d`);
          expect(busy()).toBe(true);
          game.advance("1d");
          expect(busy()).toBe(false);
        },
      ),
      { numRuns: 25, seed: 1 },
    ));

  test("another animal's queued course counts only if its taming succeeds", () => {
    const game = camp({ creature: "mastiff" }, { bonus: 5 });
    game.do("add-animal", { name: "Rook", creature: "mastiff" });
    const meanDays = () => planIn(game, { want: "heel" }).values.days.mean;
    game.do("tame", { animal: "Rook", tricks: "stay" });
    const alone = meanDays();
    game.submit({ ...doing("train", { animal: "Rook", tricks: "heel" }), queued: true });
    // Each is tamed 7 times in 8, and a course takes 2 days on average.
    expect(meanDays() - alone).toBeCloseTo((7 / 8) ** 2 * 2, 9);
  });

  test("a wait too long to list counts in full toward the mean, and one that never ends makes it late", () => {
    const behindACourse = (bonus: number) => {
      const game = withPet(undefined, { creature: "dire wolf" }, { bonus });
      game.do("add-animal", { name: "Rook", creature: "mastiff", pet: true, owner: "Mira" });
      const alone = planIn(game, { animal: "Rook", want: "stay" });
      game.do("train", { ...ash, tricks: "stay" });
      return { game, alone, behind: planIn(game, { animal: "Rook", want: "stay" }) };
    };
    const { game, alone, behind } = behindACourse(0);
    const wait = ask(game.world(), "odds", "train", ash).values!.days!.mean;
    expect(behind.remainder).toBeGreaterThan(0.001);
    expect(behind.values.days.mean / (wait + alone.values.days.mean)).toBeCloseTo(1, 3);
    expect(behindACourse(-4).behind.outcomes).toEqual({ ready: 0, late: 1, hostile: 0 });
  });

  test("queued courses are dropped if it turns hostile", () => {
    const game = camp();
    game.submit(adoption(planIn(game, { want: "heel" })));
    game.advance("30d", { dice: "1,1,1" });
    expect(game.record("Ash")).toMatchObject({ queue: [], projects: [] });
  });
});

describe("the bestiary, ranked", () => {
  const ranked = (input: object): string[] =>
    question("plan", "bestiary", { bonus: 7, ...input }).tables[0].rows.map(([name]: string[]) => name);
  const alone = (creature: string) => question("odds", "tame", { creature, bonus: 7 });

  test.each([
    ["chance", ({ outcomes }: any) => -outcomes.tamed],
    ["time", ({ outcomes, values }: any) => values.days.mean / outcomes.tamed],
    ["cost", ({ outcomes, values }: any) => values.gp.mean / outcomes.tamed],
  ])("by %s it agrees with asking about each creature", (by, score) => {
    const scores = ranked({ by }).map((name) => Number(score(alone(name)).toPrecision(10)));
    expect(scores).toEqual(scores.toSorted((a, b) => a - b));
  });

  test("it lists only what can be trained", () => {
    expect(ranked({})).not.toContain("Brown bear");
    expect(ranked({ reared: true, size: "large", minCr: 1 })).toContain("Brown bear");
    expect(ranked({ admitted: true })).toContain("Roc");
  });
});

test("a plan for a hopeless taming says so, and advises nothing", () => {
  const { summary, outcomes } = plan({ creature: "elephant", bonus: -1, want: "heel" });
  expect(outcomes).toEqual({ ready: 0, late: 0, hostile: 1 });
  expect(summary).toBe("Elephant is sure to turn hostile before it can learn Heel.");
});
