import { expect, test } from "vitest";
import { prepareImport } from "../../src/formats/import.ts";
import { bring } from "../formats/importing.ts";
import { mules } from "../journeys/support.ts";
import { Game } from "../support/game.ts";
import { loadRuleset } from "../support/rulesets.ts";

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

async function steppe() {
  const game = new Game(await loadRuleset("osr"));
  game.do("add-animal", { name: "Dobbin", breed: "draft horse", hp: 19, owner: "party" });
  return game;
}

test("a unit that one weight's header names holds for the other", async () => {
  const game = await steppe();
  const { rows } = await bring(game, "Animal,Item,Qty,Wt (LB),Total\nDobbin,Spikes,14,,7\n");
  expect(rows[0]?.note).toBe("14 on Dobbin · 0.5 lb each");
  expect(game.sheet("Dobbin").load?.carried).toBeCloseTo(0.5, 9);
});

test("a broken total does not cost a row that gives the weight of one", async () => {
  const game = mules(0);
  await bring(game, "Animal,Item,Qty,Weight,Total\nSloe,Rope,2,10,#REF!\n");
  expect(loads(game)[1]).toBe(20);
});

test("a column of the campaign's names says who carries it, whatever its header", async () => {
  const game = mules(0);
  const sheet = "Mule,Item,Weight\nSloe,Rope,10\n,Tent,20\n";
  expect((await bring(game, sheet, { columns: { Mule: "" } })).rows).toEqual([]);
  await bring(game, sheet, { columns: { Weight: "weight" } });
  expect(loads(game)).toEqual([0, 30, 0]);
});

test("a cart is drawn under rules that list none, and can be named as what carries a thing", async () => {
  const game = await steppe();
  const sheet = "Carried by,Item,Weight\nDobbin,Hay wagon,15\nHay wagon,Ale,10\n,Salt,5\nDobbin,Cart grease,1\n";
  expect((await bring(game, sheet)).problems).toEqual([]);
  expect(game.sheet("Dobbin").load?.carried).toBeCloseTo(30 / 5 + 1, 9);
});

test("feed on a gear list is said not to be in the stores", async () => {
  const { rows } = await bring(mules(0), "Animal,Item,Qty,Weight\nSloe,Feed,10,10\n");
  expect(rows[0]?.remarks?.[0]?.text).toContain("nobody eats it");
});

test("a row of gear is corrected by its item", async () => {
  const game = mules(0);
  const options = { corrections: { Rope: { weight: 5, carrier: "Burdock" } }, show: ["Rope"] };
  const { rows } = await bring(game, "Animal,Item,Weight\nSloe,Rope,10\n,Tent,20\n", options);
  expect(rows[0]?.form?.values).toMatchObject({ carrier: "Burdock", item: "Rope", weight: 5 });
  expect(loads(game)).toEqual([5, 20, 0]);
});

test("a row at fault can be corrected, and a misspelt carrier mended for the rows under it too", async () => {
  const game = mules(0);
  const sheet = "Animal,Item,Qty,Weight\nSlow,Rope,1,10\n,Tent,1,20\nMira,Torches,a dozen,1\n";
  const [rope, , torches] = (await bring(game, sheet)).faulty.map(({ key }) => key) as [string, string, string];
  const shown = await bring(game, sheet, { show: [torches] });
  expect(shown.faulty[2]?.form?.values.quantity).toBe("a dozen");
  const corrections = { [rope]: { carrier: "Sloe" }, [torches]: { quantity: 12 } };
  expect((await bring(game, sheet, { corrections })).problems).toEqual([]);
  expect(loads(game)).toEqual([0, 30, 12]);
});

test("a total is passed over in whichever column it is labelled", async () => {
  const { problems } = await bring(mules(0), "Animal,Item,Weight,Notes\nSloe,Rope,10,\n,,10,Total\n");
  expect(problems).toEqual([]);
});

test('a train whose "Type" is a listed creature gets its figures', async () => {
  const game = mules(0);
  await bring(game, "Name,Type,Owner\nNettle,Mule,party\nImp,fiend,party\n");
  expect(game.sheet("Nettle").load?.limit).toBe(420);
  expect(game.record("Imp").fifthEdition.creature.type).toBe("fiend");
});

test("where the game lists no kinds, an animal needs no template", async () => {
  const game = new Game(await loadRuleset("any"));
  expect((await bring(game, "Name,Species,Owner\nNettle,Mule,party\n")).problems).toEqual([]);
  expect(game.record("Nettle").kind).toBe("Mule");
});

test("a corrected weight is in the campaign's unit, as its form says, whatever the header's", async () => {
  const game = await steppe();
  await bring(game, "Animal,Item,Weight (lb)\nDobbin,Ale,14\n,Salt,14\n", { corrections: { Salt: { weight: 2 } } });
  expect(game.sheet("Dobbin").load?.carried).toBeCloseTo(3, 9);
});
