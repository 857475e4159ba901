import type { Page } from "@playwright/test";
import { paste } from "./screens.ts";
import {
  button,
  card,
  dialog,
  digest,
  expect,
  expectAccessible,
  fill,
  goTo,
  openExample,
  PHONE,
  send,
  tapDice,
  test,
} from "./support/test.ts";

async function startAlone(page: Page, game: string, kind: string, name: string) {
  await button(page, new RegExp(`^${game}`)).click();
  await dialog(page).getByLabel("Your character's name").fill("Kestrel");
  await button(page, "Add my animal").click();
  await fill(dialog(page), { "What is it?": kind, Name: name });
  await button(dialog(page), `Add ${name}`).click();
  // A breed's hit points are thrown.
  if (game === "Old-school") await button(page, "Roll the rest").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
}

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [game, kind] of Object.entries({
    "Fifth edition": "Wolf",
    Pathfinder: "Badger",
    "Old-school": "Hound",
    "Anything else": "Ferret",
  }))
    test(`a player alone has their pet on screen after a few taps and three names: ${game}`, async ({
      app,
      menagerie,
    }) => {
      await expect(app.getByRole("heading", { name: "What do you play?" })).toBeVisible();
      await startAlone(app, game, kind, "Bramble");
      expect(JSON.parse(await menagerie.run("show", "Bramble", "--json")).owner).toBe("Kestrel");
      await app.reload();
      await expect(app.getByRole("heading", { level: 1 })).toHaveText("Bramble");
      await expect(app.getByRole("dialog")).toHaveCount(0);
    });
});

test("a Pathfinder player alone is asked for their skill, which the odds then count", async ({ app }) => {
  await button(app, /^Pathfinder/).click();
  await dialog(app).getByLabel("Their Handle Animal bonus").fill("+9");
  await button(app, "Add my animal").click();
  await fill(dialog(app), { Name: "Bramble" });
  await button(dialog(app), "Add Bramble").click();
  await expect(button(app, /^Push/)).toContainText("25%");
});

test("a GM goes from their game to the whole form", async ({ app }) => {
  await expect(button(app, /^Old-school/)).toBeVisible();
  await expectAccessible(app);
  await button(app, /^Old-school/).click();
  await button(app, "I am the GM").click();
  await expect(app.getByRole("radio", { name: "Horses" })).toBeChecked();
});

test("a track, a roll and a clock are made in forms, with their odds and their faults at the field", async ({
  app,
}) => {
  await startAlone(app, "Anything else", "Ferret", "Pip");
  await button(app, "Add a track").click();
  await send(app, { Name: "Loyalty", "Stands at": "3", "Out of": "6" });
  await button(app, "Loyalty +1").click();
  await button(app, "Add a roll").click();
  await fill(dialog(app), { Name: "Obey", Roll: "1d6", "Success is": "At or under", Target: "Loyalty" });
  await expect(dialog(app)).toContainText("66.7%");
  await send(app);

  await button(app, "Make a clock").click();
  await send(app, { Name: "Fetch", Roll: "2d6 +", Target: "9" });
  await expect(dialog(app).getByLabel("Roll", { exact: true })).toHaveAccessibleDescription(/Cannot roll "2d6 \+"/);
  await send(app, { Roll: "d6" });
  await expect(dialog(app).getByLabel("Target")).toHaveAccessibleDescription(/would never end/);
  await fill(dialog(app), { Roll: "2d6+1", "Successes needed": "3", "Limit of failures": "2" });
  await expect(dialog(app)).toContainText("19.9% to be done");
  await send(app);

  await button(app, /^Start: Fetch/).click();
  await button(card(app, "Fetch"), "Type my die: Go to the check").click();
  await tapDice(app, 6, 6);
  await expect(digest(app)).toContainText("a success");
  await expectAccessible(app);
});

test("a pasted stat line becomes an animal that rolls", async ({ app }) => {
  await openExample(app, "Any game");
  await goTo(app, "Import");
  await paste(app, "Crag Goat\nAC 6 [13], HD 1+1 (5hp), Att 1 × butt (1d4), THAC0 18 [+1], MV 150' (50'), ML 6");
  await button(app, /^(Bring|Import)/)
    .last()
    .click();
  await goTo(app, "Animals");
  await button(app, "+ Add an animal").click();
  await fill(dialog(app), { "What is it?": "Crag Goat", Name: "Nan" });
  await button(dialog(app), "Add Nan").click();
  await expect(app.getByRole("heading", { level: 1 })).toHaveText("Nan");
  await button(app, /^Roll.*Butt/)
    .first()
    .click();
  await expect(digest(app)).toContainText("to hit");
});
