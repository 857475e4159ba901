import type { Page } from "@playwright/test";
import type { Menagerie } from "./support/menagerie.ts";
import {
  button,
  dialog,
  expect,
  expectAccessible,
  fill,
  goTo,
  openExample,
  PHONE,
  send,
  test,
} from "./support/test.ts";

const load = (page: Page, name: string) => page.getByRole("region", { name: `${name}'s load` });
const days = (page: Page) => page.getByRole("list", { name: "The days of the journey" }).getByRole("listitem");

async function muleTrain(page: Page, menagerie: Menagerie, ...commands: string[]) {
  const run = (line: string) => menagerie.run(...line.split(" "));
  await run("new train.menagerie --rules 5e --with journeys");
  for (const name of ["Burdock", "Sloe"]) await run(`do add-animal --name ${name} --creature mule --owner party`);
  for (const line of commands) await run(line);
  await page.reload();
  await page.getByRole("link", { name: /^Train/ }).click();
}

test("gear is pasted in, dragged across, refused past the limit and balanced", async ({ app, menagerie }) => {
  await muleTrain(app, menagerie);
  await goTo(app, "Gear");
  await button(load(app, "Burdock"), "Paste a list").click();
  await fill(dialog(app), { List: "Rope x2, 10 lb\nSilver x17,000, 0.02 lb" });
  await expect(dialog(app)).toContainText("Silver × 17,000 (340 lb)");
  await send(app);
  await expect(load(app, "Burdock")).toContainText("360 of 420 lb");

  await button(load(app, "Burdock"), /^Rope/).dragTo(load(app, "Sloe"));
  await expect(load(app, "Sloe")).toContainText("20 of 420 lb");

  await button(load(app, "Burdock"), "Add gear").click();
  await send(app, { Item: "Anvil", "Weight of one": "100" });
  await expect(dialog(app)).toContainText("That makes 440 lb, and the limit for Burdock is 420 lb.");
  await app.reload();

  await button(app, "Balance the loads").click();
  for (const name of ["Burdock", "Sloe"]) await expect(load(app, name)).toContainText("180 of 420 lb");
  await expectAccessible(app);
});

test("a planned journey has the month beside it, and a terrain that is picked holds for one day", async ({
  app,
  menagerie,
}) => {
  await muleTrain(app, menagerie, "do plan-journey --legs plains:96", "do set-out");
  await goTo(app, "Journey");
  await expect(app.getByRole("region", { name: "The month" })).toBeInViewport();
  await button(app, "Swamp").click();
  await button(app, "Travel a day").click();
  await expect(button(app, "Swamp")).toHaveAttribute("aria-pressed", "false");
  await button(app, "Travel a day").click();
  await expect(app.getByText("2 days out · 36 miles")).toBeVisible();
  await expectAccessible(app);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a hexcrawl goes a hex in two taps, moves gear in two, and mends a shortage in one", async ({
    app,
    menagerie,
  }) => {
    await muleTrain(
      app,
      menagerie,
      "do add-item --animal Burdock --item Tent",
      "do buy-supplies --supply feed --quantity 60",
      "rule distance-unit hexes",
    );
    await goTo(app, "Journey");
    await button(app, "Set out with no plan").click();
    await button(app, "Swamp").click();
    await button(app, "Go a hex").click();
    await expect(days(app)).toContainText(["Swamp · 1 hex"]);

    await button(load(app, "Burdock"), /^Tent/).click();
    await button(app.getByRole("group", { name: "Move Tent to" }), "Sloe").click();
    await expect(load(app, "Sloe")).toContainText("Tent");

    await expect(app.getByText("the feed runs out on Day 3")).toBeVisible();
    await button(app, "Graze 2 Watches a day").click();
    await expect(app.getByText("The stores will last")).toBeVisible();
    await expectAccessible(app);

    await button(app, "Turn back").click();
    await expect(days(app).last()).toContainText("Where it set out");
  });
});

test("on the players' view, the way from the animals to the journey is not turned back", async ({ app }) => {
  await openExample(app, "Horses, Dogs and Falcons");
  await button(app, "Player's view").click();
  await button(app, "See as Ilse").click();
  await goTo(app, "Animals");
  // A screen that the app opens on hears of a new address before the frame around it does.
  await app.reload();
  await expect(app.getByRole("link", { name: /^Burdock/ }).first()).toBeVisible();
  await app.getByRole("navigation").getByRole("link", { name: "Journey" }).click();
  await expect(app.getByRole("heading", { name: "Loads" })).toBeVisible();
  await expect(app).toHaveURL(/page\/journey/);
});
