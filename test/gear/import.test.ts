import { expect, test } from "vitest";
import { prepareImport } from "../../src/formats/import.ts";
import { mules } from "../journeys/support.ts";
import type { Game } from "../support/game.ts";

async function imported(game: Game, text: string) {
  const { preview, command } = await prepareImport([{ name: "gear.csv", text }], {}, game.campaign);
  if (command) game.submit(command);
  return preview;
}

const loads = (game: Game) => ["Burdock", "Sloe", "Mira"].map((name) => game.sheet(name).load!.carried);

test("a spreadsheet of gear goes on those whom it names, and only once", async () => {
  const game = mules(0);
  const sheet =
    'Animal,Item,Qty,Weight\nBurdock,Rope,3,10\n,Silver,"17,000",0.02\nSloe,Pack saddle,,\nMira,Lantern,1,2 lb\n';
  expect((await imported(game, sheet)).summary).toContain("4 items");
  expect((await imported(game, sheet)).summary).toContain("4 already there");
  expect(loads(game)).toEqual([370, 15, 2]);
});

test("a header's unit counts, and a total is that of all of them", async () => {
  const game = mules(0);
  await imported(game, "Carried by;Item;Quantity;Total weight (stone)\nSloe;Salt;3;1,5\n");
  expect(loads(game)[1]).toBeCloseTo(21, 6);
});

test("a row past the limit, or for nobody, is reported, and the rest come in", async () => {
  const game = mules(0);
  const { problems } = await imported(game, "Animal,Item,Weight\nSloe,Anvil,500\nSloe,Rope,10\nSlow,Tent,20\n");
  expect(problems).toEqual([
    expect.stringContaining("the limit for Sloe"),
    expect.stringContaining('Did you mean "Sloe"'),
  ]);
  expect(loads(game)).toEqual([0, 10, 0]);
});
