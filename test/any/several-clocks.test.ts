import { expect, test } from "vitest";
import { ask } from "../../src/campaign/ask.ts";
import { partsWith } from "../../src/laws/context.ts";
import type { Game } from "../support/game.ts";
import { pip, wagon } from "./support.ts";

const TERMS = { roll: "d6", target: 4, successes: 3, cost: 1 };
const beside = (clock: string) => ({ ...pip, clock, alongside: true });

function taming(more: Record<string, unknown> = {}) {
  const game = wagon();
  for (const name of ["Taming", "Bond", "Fetch"]) game.do("house-clock", { ...TERMS, name, ...more });
  game.do("start-clock", { ...pip, clock: "Taming" });
  return game;
}

const successes = (game: Game) =>
  Object.fromEntries(game.record("Pip").projects.map(({ title, data }: any) => [title, data.tally.successes]));

test("a second clock starts in one tap, and each has its own check, cost and odds", () => {
  const game = taming();
  const buttons = partsWith<{ label: string; command: never }>("command", game.sheet("Pip"));
  expect(buttons.map(({ label }) => label)).not.toContain("Start: Taming");
  game.submit(buttons.find(({ label }) => label === "Start: Bond")?.command as never);
  game.advance("2d", { dice: "6,1,6,6" });
  expect(successes(game.reopened())).toEqual({ Taming: 2, Bond: 1 });
  expect(game.query("overview").purse).toBe(-4);
  const checks = (clock: string) => ask(game.world(), "odds", "clock", { ...pip, clock }).values.checks?.mean;
  for (const [clock, mean] of Object.entries({ Taming: 2, Bond: 4, Fetch: 6 })) expect(checks(clock)).toBeCloseTo(mean);
});

test("a second clock must be asked for, and no clock runs twice at once", () => {
  const game = taming();
  expect(() => game.do("start-clock", { ...pip, clock: "Bond" })).toThrow(/busy with Taming.*alongside/);
  expect(() => game.do("start-clock", beside("Taming"))).toThrow(/already under way/);
});

test("past five clocks at once, another is refused", () => {
  const game = taming();
  for (const name of "ABCDE") game.do("house-clock", { ...TERMS, name });
  for (const name of "ABCD") game.do("start-clock", beside(name));
  expect(() => game.do("start-clock", beside("E"), { overrule: "" })).toThrow(/at most 4/);
});

test("one of several is overruled or abandoned by its name", () => {
  const game = taming();
  game.do("start-clock", beside("Bond"));
  game.do("set", { ...pip, otherClocks: "bond:2" });
  expect(successes(game)).toEqual({ Taming: 0, Bond: 2 });
  game.do("abandon", { ...pip, project: "Taming" });
  expect(successes(game)).toEqual({ Bond: 2 });
});

test("striking one clock out of the past leaves the others their dice", () => {
  const game = taming();
  game.do("start-clock", beside("Bond"));
  const entry = game.campaign.entries.length;
  game.do("start-clock", beside("Fetch"));
  game.advance("2d", { dice: "1,2,5,3,2,6" });
  game.submit({ type: "fix", entry, strike: true });
  expect(game.campaign.steps.flatMap(({ dice }) => dice.map((die) => [die[5], die[6]]))).toEqual(
    [1, 5, 3, 6].map((face) => [face, 1]),
  );
});

test("a secret clock beside another keeps its progress from the players", () => {
  const seen = (dice: string) => {
    const game = taming({ secret: true });
    game.do("start-clock", beside("Bond"));
    game.advance("1d", { dice });
    expect(() => ask(game.world("Ilse"), "odds", "clock", { ...pip, clock: "Bond" })).toThrow();
    return game.standing("Ilse");
  };
  expect(seen("1,6")).toEqual(seen("1,1"));
});
