import { expect, test } from "vitest";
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
