import { ask, link, paste, region } from "./screens.ts";
import { button, dialog, expect, expectAccessible, fill, goTo, openExample, PHONE, test } from "./support/test.ts";

for (const [colorScheme, device] of [
  ["light", {}],
  ["dark", PHONE],
] as const)
  test.describe(`${colorScheme}, on a ${device === PHONE ? "phone" : "laptop"}`, () => {
    test.use({ colorScheme, ...device });
    test.beforeEach(({ app }) => openExample(app, "Valenor"));

    test("Odds and Forecast pass axe", async ({ app }) => {
      await goTo(app, "Odds");
      await ask(app, "plan/tricks");
      await button(app, /^Show the numbers/)
        .first()
        .click();
      await expect(app.locator(".chart svg").first()).toBeVisible();
      await expectAccessible(app);
      await button(app, "Compare").click();
      await expect(app.getByRole("heading", { name: "Side by side" })).toBeVisible();
      await expectAccessible(app);
      await button(app, "Sweep").click();
      await expect(region(app, "The sweep").locator("svg")).toBeVisible();
      await expectAccessible(app);
      await goTo(app, "Forecast");
      await expect(app.getByRole("heading", { name: "The purse" })).toBeVisible();
      await expectAccessible(app);
    });

    test("Rules pass axe", async ({ app }) => {
      await goTo(app, "Rules");
      await expect(app.getByRole("searchbox")).toBeVisible();
      await expectAccessible(app);
      await link(app, "Rulings").click();
      await fill(region(app, "Successes needed"), { "In this campaign": "Ten" });
      await expect(app.getByRole("columnheader", { name: "Before" })).toBeVisible();
      await expectAccessible(app);
      await link(app, "Bestiary").click();
      await app.getByRole("searchbox").fill("wolf");
      await expect(button(app, /^Dire Wolf/)).toBeVisible();
      await expectAccessible(app);
      await button(app, /^Dire Wolf/).click();
      await expect(dialog(app)).toContainText("Bite");
      await expectAccessible(app);
    });

    test("Import, Export and Print pass axe", async ({ app }) => {
      await goTo(app, "Import");
      await expect(button(app, "Choose files")).toBeVisible();
      await expectAccessible(app);
      await paste(app, "Name,Creature\nPip,Mastiff\nGrim,Dire wulf\n");
      await expect(button(app, "Import 1")).toBeVisible();
      await expectAccessible(app);
      await goTo(app, "Print");
      await expect(app.getByRole("article").first()).toBeVisible();
      await expectAccessible(app);
      await goTo(app, "Journal");
      await button(app, "Export").click();
      await expect(dialog(app).getByLabel("What will be exported")).toHaveValue(/Day/);
      await expectAccessible(app);
    });
  });
