import { expect, test } from "vitest";
import { doing } from "../../src/campaign/contract/commands.ts";
import type { Button } from "../../src/campaign/contract/sheet.ts";
import type { CardView } from "../../src/campaign/views/cards.ts";
import { fen, hp, party, told } from "./support.ts";

function buttonOn(cards: CardView[], label: string): Button | undefined {
  return cards
    .flatMap(({ blocks }) => blocks.flatMap((block) => (block.type === "buttons" ? block.items : [])))
    .find((button) => button.label === label);
}

function dying(leftDying: string) {
  const game = party();
  game.do("rule", { name: "left-dying", value: leftDying });
  game.do("hurt", { ...fen, points: "11" });
  return game;
}

test("a dying animal's card warns what a night does, and the morning says why no dice were rolled", () => {
  const game = dying("tended");
  expect(JSON.stringify(game.sheet("Fen").cards)).toMatch(/still dying at a long rest, it has been tended/);
  expect(told(game.advance("1d"))).toContain("Fen has been tended, and comes round.");
});

test.each([
  ["dies", [9, 12, 1], undefined],
  ["is stable, and comes round", [10, 3, 15, 19, 4], 1],
  ["rolls a 20", [2, 20], 1],
])("where the table rolls for one left dying, it %s", (_, dice, points) => {
  const game = dying("rolls");
  game.advance("1d", { dice });
  expect(game.sheet("Fen").gone ? undefined : hp(game)).toBe(points);
});

test("between fights the Table rests every animal at a tap, for the GM alone", () => {
  const game = party();
  const longRest = (as?: string) => buttonOn(game.query("scene", {}, as).cards, "Long rest");
  expect(longRest()).toBeUndefined();
  game.do("hurt", { ...fen, points: "4" });
  expect(longRest("Kestrel")).toBeUndefined();
  game.do("start-scene");
  expect(longRest()).toBeUndefined();
  game.do("end-scene");
  game.submit(longRest()!.command);
  expect(hp(game)).toBe(11);
});

test("a creature is offered by its armor class and hit points first", () => {
  const form = JSON.stringify(party().query("form", { action: "add-animal" }));
  expect(form).toContain('"AC 13 · 11 HP · Medium beast · CR 1/4');
});

test.each([
  ["Short rest", "Day 0, 1:00"],
  ["Long rest", "Day 0, 8:00"],
])("the Table's %s takes its time", (label, date) => {
  const game = party();
  game.do("hurt", { ...fen, points: "4" });
  game.submit(buttonOn(game.query("scene").cards, label)!.command);
  expect(game.query("overview").date).toBe(date);
});

test.each(["on", "off"])("a long rest that runs past midnight counts once, with nights-heal %s", (value) => {
  const game = party();
  game.do("rule", { name: "nights-heal", value });
  game.advance("22h");
  game.do("add-condition", { ...fen, condition: "Exhaustion 3" });
  game.do("rest-party", { kind: "long" });
  expect(game.query("scene").rows.find(({ name }) => name === "Fen")?.conditions).toEqual(["Exhaustion 2"]);
});

test("the party cannot rest in the middle of a fight", () => {
  const game = party();
  game.do("start-scene");
  expect(game.attempt(doing("rest-party", { kind: "short" })).status).toBe("refused");
});
