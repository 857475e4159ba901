import { describe, expect, test } from "vitest";
import { ask } from "../../src/campaign/ask.ts";
import { type DoCommand, doing } from "../../src/campaign/contract/commands.ts";
import type { Answer } from "../../src/campaign/contract/question.ts";
import { callAction } from "../../src/campaign/play/calls.ts";
import { throwawayDice } from "../../src/campaign/play/dice-supply.ts";
import { CampaignLookup } from "../../src/campaign/play/lookup.ts";
import { Session } from "../../src/campaign/play/session.ts";
import { DAY } from "../../src/campaign/state/time.ts";
import { seededRandom } from "../../src/dice/random.ts";
import { ascending } from "../../src/odds/spread.ts";
import { Game } from "../support/game.ts";
import { loadRuleset } from "../support/rulesets.ts";

type Pick = <Item>(...items: Item[]) => Item;

/** A way of training, for a handler called Ada whose day is crowded. */
interface Way {
  handler: object;
  animal(pick: Pick): object;
  /** Hours in a day that leave room for one to three animals. */
  hours: number[];
  prepare?(game: Game, pick: Pick): void;
  work(animal: string, pick: Pick): DoCommand[];
  plan(game: Game, animal: string, as?: string): Answer;
}

const planOf = (name: string, want: string) => (game: Game, animal: string, as?: string) =>
  ask(game.world(as), "plan", name, { animal, handler: "Ada", want });
const eitherHandler = (pick: Pick) => pick("Ada", "Ada", "Ada", "Bo");

const WAYS: Record<string, Way> = {
  shadowrun: {
    handler: { skill: 3 },
    animal: () => ({ species: "dog", sharedSlots: 6, reactionSlots: 6 }),
    hours: [2, 4, 6],
    work: (animal, pick) =>
      pick(["track"], ["come", "stay", "heel"], ["fetch", "track", "speak"]).map((ability) =>
        doing("train", { animal, ability, handler: eitherHandler(pick), modifier: pick(0, 2) }),
      ),
    plan: planOf("curriculum", "heel"),
  },
  valenor: {
    handler: { bonus: 8, level: 9 },
    animal: (pick) => ({ creature: pick("mastiff", "wolf") }),
    hours: [8],
    work(animal, pick) {
      const pair = { animal, handler: eitherHandler(pick) };
      const courses = pick([], ["heel"], ["heel", "work"]).map((tricks) => doing("train", { ...pair, tricks }));
      const second = doing("tame", { animal, handler: pair.handler === "Ada" ? "Bo" : "Ada", tricks: "fetch" });
      return [doing("tame", { ...pair, tricks: "stay" }), ...courses, ...pick([], [second])];
    },
    plan: planOf("tricks", "heel, work"),
  },
  "handle-animal": {
    handler: { bonus: 8 },
    animal: () => ({ int: 2 }),
    hours: [3, 8],
    work: (animal, pick) =>
      pick(["Come"], ["Come", "Heel", "Attack"], ["Guard", "Stay"]).map((trick) =>
        doing("train", { animal, trick, handler: eitherHandler(pick), again: pick(true, false) }),
      ),
    plan: planOf("tricks", "Come, Heel"),
  },
  any: {
    handler: {},
    animal: () => ({}),
    hours: [6, 8],
    prepare(game, pick) {
      for (const [name, more] of Object.entries({ Tame: { failures: 2 }, Ride: { needs: "Tame" }, Sit: {}, Beg: {} })) {
        const terms = { roll: "d6", target: 3, successes: 2, period: pick(2, 5), hours: pick(2, 4, 6) };
        game.do("house-clock", { name, ...terms, ...more, ...(name === "Beg" && { hours: 6 }) });
      }
    },
    work(animal, pick) {
      const start = (clock: string) => doing("start-clock", { animal, clock, handler: eitherHandler(pick) });
      return pick(["Sit"], ["Tame", "Ride"], ["Tame", "Sit", "Ride"]).map(start);
    },
    plan: (game, animal, as) => ({
      ...ask(game.world(as), "odds", "clock", { animal, clock: "Beg" }),
      adopt: [doing("start-clock", { animal, clock: "Beg" })],
    }),
  },
};

/** Work under way, waiting and queued for all but the animal called Last, which stands anywhere in the roster. */
async function crowded(id: string, seed: number, others: number = 4): Promise<Game> {
  const way = WAYS[id] as Way;
  const random = seededRandom(`${id} ${seed}`);
  const pick: Pick = (...items) => items[random.face(items.length) - 1] as never;
  const game = new Game(await loadRuleset(id));
  game.do("rule", { name: "working-hours", value: pick(...way.hours) });
  for (const name of ["Ada", "Bo"]) game.do("add-handler", { name, ...way.handler });
  way.prepare?.(game, pick);
  const names = Array.from({ length: others }, (_, place) => `Other ${place + 1}`);
  for (const name of names.toSpliced(random.face(others) - 1, 0, "Last"))
    game.do("add-animal", { name, owner: "Ada", ...way.animal(pick) });
  for (const name of names) {
    if (pick(false, true)) game.advance(`${pick(1, 2)}d`, { through: true });
    for (const command of way.work(name, pick)) game.submit({ ...command, queued: true });
  }
  return game;
}

/** The days until Last has no more work, in one real playing of these commands. */
function daysInPlay(game: Game, commands: DoCommand[], trial: number): number {
  const { ruleset, state, entries } = game.campaign;
  const dice = throwawayDice(seededRandom(trial));
  const play = new Session(ruleset, state, { dice, id: "trial", origin: entries.length + 1 });
  const { id } = game.record("Last");
  for (const command of commands) {
    callAction(play, command, new CampaignLookup(play));
    play.review(true);
  }
  while (play.view.animal(id).projects.length > 0) play.advance("next", "default");
  return (play.now - game.world().now) / DAY;
}

const PLAYS = 100;

function expectAsInPlay(game: Game, { values, adopt = [], summary }: Answer): void {
  const played = Array.from({ length: PLAYS }, (_, trial) => daysInPlay(game, adopt, trial));
  const { mean, distribution } = values!.days!;
  const chances = ascending(distribution);
  const variance = chances.reduce((sum, [days, chance]) => sum + chance * (days - mean) ** 2, 0);
  const playedMean = played.reduce((sum, days) => sum + days) / PLAYS;
  expect(Math.abs(playedMean - mean), summary).toBeLessThanOrEqual(4 * Math.sqrt(variance / PLAYS) + 1e-6);
  let byThen = 0;
  for (const [days, chance] of chances) {
    byThen += chance;
    const share = played.filter((taken) => taken <= days + 1e-6).length / PLAYS;
    // Kolmogorov's bound, which a true distribution passes 999 times in 1,000.
    expect(Math.abs(share - byThen), `by day ${days}`).toBeLessThan(1.95 / Math.sqrt(PLAYS));
  }
}

describe.each(Object.entries(WAYS))("%s, when the handler's day is crowded", (id, way) => {
  test.each([1, 3, 4])("the days foretold are those of play (crowd %i)", async (seed) => {
    const game = await crowded(id, seed);
    expectAsInPlay(game, way.plan(game, "Last"));
  });
});

test("turns that can go too many ways are simulated, and the answer says so", async () => {
  const game = await crowded("shadowrun", 7, 7);
  game.do("rule", { name: "working-hours", value: 6 });
  const answer = WAYS.shadowrun!.plan(game, "Last");
  expect(answer).toMatchObject({ method: "simulated", trials: expect.any(Number) });
  expect(answer.values?.days?.interval).toHaveLength(2);
  expectAsInPlay(game, answer);
});

test("a player's plan counts the others' secret courses, and is the same however they were rolled", async () => {
  const ruleset = await loadRuleset("shadowrun");
  const [one, other, alone] = ["1,1,1", "5,5,5", undefined].map((dice, modifier) => {
    const game = new Game(ruleset);
    game.do("rule", { name: "working-hours", value: 2 });
    game.do("add-handler", { name: "Ada", skill: 3 });
    for (const name of ["Last", "Other"]) game.do("add-animal", { name, species: "dog", owner: "Ada" });
    if (dice) game.do("train", { animal: "Other", ability: "track" }, { dice });
    if (dice) game.submit({ ...doing("train", { animal: "Other", ability: "come", modifier }), queued: true });
    return WAYS.shadowrun!.plan(game, "Last", "Ada");
  });
  expect(one).toEqual(other);
  expect(one!.values!.days!.mean).toBeGreaterThan(alone!.values!.days!.mean + 19);
});

test("a Strife plan passes over a handler whose hours go to work of any kind", async () => {
  const game = new Game(await loadRuleset("strife", ["clocks"]));
  game.do("add-handler", { name: "Ada", strength: 11 });
  for (const name of ["Last", "Other"]) game.do("add-animal", { name, species: "warg" });
  game.do("house-clock", { name: "Grooming", successes: 9, hours: 1 });
  game.do("start-clock", { animal: "Other", clock: "Grooming" });
  expect(() => ask(game.world(), "plan", "tame", { animal: "Last" })).toThrow("Ada is busy with Other.");
});
