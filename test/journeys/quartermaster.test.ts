import { expect, test } from "vitest";
import { partsWith } from "../../src/laws/context.ts";
import type { Game } from "../support/game.ts";
import { mules, road, setOut } from "./support.ts";

const dueOn = (game: Game, day: number, as?: string) =>
  game.query("month", {}, as).days[day]?.items.flatMap(({ text, due }) => (due ? text : []));

test("the month and the agenda mark the arrival, on the day that the party then arrives", () => {
  const game = setOut(mules(), { to: "Highgate", miles: 72 });
  game.do("camp");
  for (const as of [undefined, "Mira"]) expect(dueOn(game, 4, as)).toEqual(["The journey to Highgate ends"]);
  expect(game.query("agenda").map(({ label }) => label)).toContain("The journey to Highgate ends");
  game.advance("2d");
  expect(game.query("overview").journey).toBeDefined();
  game.advance("1d");
  expect([game.query("overview").day, game.query("overview").journey]).toEqual([4, undefined]);
});

test("a journey with no end has no arrival", () => {
  const labels = setOut(mules())
    .query("agenda")
    .map(({ label }) => label);
  expect(labels.join()).not.toContain("journey");
});

test("the Journey screen itself offers to count in hexes", () => {
  const game = setOut(mules());
  const buttons = partsWith<{ label: string; command: never }>("command", game.query("page", { id: "journey" }));
  game.submit(buttons.find(({ label }) => label === "Count in hexes")?.command as never);
  expect(road(game).controls[0]?.label).toBe("Go a hex");
});

test("loads are as even as they can be when only some of the animals carry the stores", () => {
  const game = mules(20);
  game.do("add-animal", { name: "Nettle", creature: "mule", owner: "party" });
  game.do("add-items", { animal: "Burdock", list: "Anvil, 150 lb; Tent, 100 lb; Chest, 100 lb; Salt x10, 5 lb" });
  setOut(game).do("change-routine", { carriers: "Burdock,Sloe" });
  const { events } = game.do("balance-loads");
  expect(events.at(-1)?.text).toBe("The loads are now as even as they can be.");
  const loads = ["Burdock", "Sloe", "Nettle"].map((name) => game.sheet(name).load?.carried as number);
  // Nettle takes 275 lb. The other two have 100 and 25 lb, and share 400 lb of feed by their room.
  expect(Math.max(...loads)).toBeCloseTo(100 + (400 * 320) / (320 + 395), 6);
});

test("the players' version of a page has nothing of a hidden animal", () => {
  const game = mules();
  game.do("add-animal", { name: "Shade", creature: "mule", hidden: true });
  const shown = (players: boolean) => JSON.stringify(game.query("page", { id: "gear", players }));
  expect([shown(false).includes("Shade"), shown(true).includes("Shade")]).toEqual([true, false]);
});

test("a correction does not list as undone the marches that only gain a traveller", () => {
  const game = setOut(mules());
  game.do("record-death", { animal: "Sloe" });
  const entry = game.campaign.entries.length;
  game.do("travel");
  const { events, lost = [] } = game.submit({ type: "fix", entry, strike: true });
  expect([events, lost].map((some) => some.map(({ text }) => text))).toEqual([[], ["Sloe dies."]]);
});

test("a dead animal's cart goes to the one hitched beside it, and until then weighs all that it weighs", () => {
  const game = mules(0);
  game.do("add-animal", { name: "Duchess", creature: "riding horse", owner: "party" });
  game.do("add-item", { animal: "Sloe", item: "Cart" });
  game.do("hitch", { animal: "Burdock", beside: "Sloe" });
  game.do("record-death", { animal: "Sloe" });
  const [waiting] = partsWith<{ carried: number }>("waiting", game.query("page", { id: "gear" }));
  expect.soft(waiting?.carried).toBe(200);
  expect(game.do("share-gear", { animal: "Sloe" }).events[0]?.text).toBe("Burdock takes Cart from Sloe.");
});

test("a card's one line names the rope and the silver before the saddle and the feed", () => {
  const game = setOut(mules());
  game.do("add-items", { animal: "Burdock", list: "Pack saddle; Rope, 10 lb; Silver, 50 lb" });
  const [load] = partsWith<{ summary: string }>("summary", game.sheet("Burdock").cards);
  expect(load?.summary).toBe("Carries Rope, Silver and 2 more things");
});
