import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ask } from "../../src/campaign/ask.ts";
import { adoption } from "../../src/campaign/contract/question.ts";
import { abilities } from "../../src/modules/shadowrun/rules/abilities.ts";
import type { Game } from "../support/game.ts";
import { bolt, data, kennel, known, question, train } from "./support.ts";

const plan = (input: object) => question("plan", "curriculum", { pool: 3, trainability: "medium", ...input });
const planIn = (game: Game, input: object, as?: string): any =>
  ask(game.world(as), "plan", "curriculum", { ...bolt, ...input });
const taught = (answer: any): string[] => answer.tables[0].rows.map(([name]: string[]) => name);
const meanDays = (ability: string) =>
  question("odds", "train", { pool: 3, trainability: "medium", ability }).values.days.mean;
const LOW = [...abilities.builtIn.values()].filter(({ minimum }) => minimum === "low");

/** Of all the lawful sets of abilities, the wanted part of the one that best serves the list from the top down. */
function bestOfEverySet(want: string[], reactionSlots: number, trickSlots: number) {
  let best = { score: -1, names: [] as string[] };
  for (let set = 0; set < 2 ** LOW.length; set++) {
    const chosen = LOW.filter((_, index) => set & (1 << index));
    const has = (name: string) => chosen.some((one) => one.name === name);
    const reactions = chosen.filter(({ kind }) => kind === "reaction").length;
    if (reactions > reactionSlots || chosen.length - reactions > trickSlots) continue;
    if (chosen.some(({ needs = [] }) => !needs.every(has))) continue;
    const score = want.reduce((sum, name) => 2 * sum + Number(has(name)), 0);
    if (score > best.score) best = { score, names: want.filter(has) };
  }
  return best.names;
}

describe("a curriculum", () => {
  test("it serves the wanted list as well as any set within capacity could", () =>
    fc.assert(
      fc.property(
        fc.shuffledSubarray(
          LOW.map(({ name }) => name),
          { minLength: 1 },
        ),
        fc.integer({ min: 2, max: 4 }),
        fc.integer({ min: 1, max: 4 }),
        (want, reactionSlots, trickSlots) => {
          const lessons = taught(plan({ want, trainability: "low", reactionSlots, trickSlots }));
          expect(want.filter((name) => lessons.includes(name))).toEqual(
            bestOfEverySet(want, reactionSlots, trickSlots),
          );
        },
      ),
      { numRuns: 40 },
    ));

  test("prerequisites are added, and what needs them goes last", () => {
    expect(taught(plan({ want: "heel, track" }))).toEqual(["Come", "Stay", "Track", "Heel"]);
  });

  test("the risk of a never grows with each course, and no time goes on one whose prerequisite failed", () => {
    const { outcomes, values } = plan({ want: "heel" });
    expect(outcomes.never).toBeCloseTo(1 - (7 / 8) ** 3, 12);
    expect(values.days.mean).toBeCloseTo(2 * meanDays("come") + (7 / 8) ** 2 * meanDays("heel"), 9);
  });

  test("it says what one more die would buy", () => {
    expect(plan({ want: "track" }).summary).toMatch(
      /never at 12\.5%.*one more die cuts the risk to 6\.3% and saves 7\.3 days/,
    );
  });

  test("a deadline splits the successes into ready and late", () => {
    const { outcomes } = plan({ want: "track", within: 28 });
    expect([outcomes.ready, outcomes.late, outcomes.never].map((chance) => Math.round(chance * 8e9) / 1e9)).toEqual([
      4, 3, 1,
    ]);
  });

  test("with its capacity unknown, it gives the chance that it all fits, or else asks only what is sure to", () => {
    expect(plan({ want: "fetch, speak, sit, track" }).summary).toMatch(/capacity allows \(83\.3%\)/);
    expect(taught(plan({}))).toHaveLength(4 + 3);
  });

  test("what cannot be taught is left out with its reason, and refused if nothing else is wanted", () => {
    expect(plan({ want: "lookout, come" }).tables[1].rows).toEqual([
      ["Lookout", expect.stringMatching(/High trainability/)],
    ]);
    expect(() => plan({ want: "lookout" })).toThrow(/High trainability/);
  });

  test("once adopted, it runs after the present course, back to back", () => {
    const game = kennel();
    train(game, "come", "1,4,1,1");
    const answer = planIn(game, { want: "heel" });
    expect(answer.values.days.mean).toBeCloseTo(7 + meanDays("stay") + (7 / 8) * meanDays("heel"), 9);
    game.submit(adoption(answer));
    game.advance("28d", { dice: "1,4,1,1, 1,1,4,1,1" });
    expect([known(game), data(game).never]).toEqual([["Come", "Stay", "Heel"], []]);
  });

  test("it counts the wait for a trainer whose day is full", () => {
    const game = kennel();
    game.do("add-animal", { name: "Pup", species: "dog", count: 5, owner: "Kestrel" });
    train(game, "track", "4,4,4, 4,4,1, 4,1,1, 4,1,1, 4,4,4", { animal: "Pup" });
    game.advance("1d");
    const answer = planIn(game, { want: "track", within: 27 + 19 });
    expect(answer.outcomes.ready).toBeCloseTo(1 / 8, 12);
    game.submit(adoption(answer), { dice: "4,4,4" });
    game.advance("45d");
    expect(known(game)).toEqual([]);
    game.advance("1d");
    expect(known(game)).toEqual(["Track"]);
  });

  test("adopting it resumes the paused course that it counts on", () => {
    const game = kennel();
    train(game, "come", "1,4,1,1");
    game.do("pause", bolt);
    game.submit(adoption(planIn(game, { want: "stay" })));
    game.advance("14d", { dice: "1,4,1,1" });
    expect(known(game)).toEqual(["Come", "Stay"]);
  });

  test("it counts a roll that stands from a course given up", () => {
    const game = kennel();
    train(game, "come", "1,1,2,3");
    game.do("abandon", bolt);
    expect(planIn(game, { want: "come" }).outcomes.never).toBe(1);
  });

  test.each([{ pool: 9 }, { trainability: "high" }, { sharedSlots: 9 }])(
    "with a typed %j it cannot be adopted",
    (typed) => expect(planIn(kennel(), { want: "fetch", ...typed }).adopt).toBeUndefined(),
  );

  test("a player's plan uses neither its capacity nor its course's rolls", () => {
    const [one, other] = [
      { sharedSlots: 1, dice: "1,1,1" },
      { sharedSlots: 8, dice: "6,6,6" },
    ].map(({ sharedSlots, dice }) => {
      const game = kennel({ sharedSlots });
      train(game, "track", dice);
      return planIn(game, { want: "track, fetch, speak, sit" }, "Kestrel");
    });
    expect(one).toEqual(other);
  });
});
