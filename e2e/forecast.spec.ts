import { region } from "./screens.ts";
import { button, card, expect, fill, goTo, openExample, test } from "./support/test.ts";

test("a forecast is labelled simulated, has intervals, and is what the command gives for the seed", async ({
  app,
  menagerie,
}) => {
  await openExample(app, "Valenor");
  await goTo(app, "Forecast");
  await app.getByRole("main").getByText("More", { exact: true }).click();
  await fill(app, { "How far ahead": "6w", Trials: "150", Seed: "marsh" });
  await button(app, "Forecast").click();
  const { summary } = JSON.parse(await menagerie.run("forecast", "6w", "--trials", "150", "--seed", "marsh", "--json"));
  await expect(region(app, "The forecast")).toContainText(summary);
  await expect(region(app, "The forecast")).toContainText("Simulated 150 trials, with seed marsh");
  await expect(card(app, "The animals on Day 57")).toContainText(/Ash.*Tamed [\d.]+% \([\d.]+% to [\d.]+%\)/);

  await menagerie.run("do", "note", "--text", "A quiet day.");
  await expect(app.getByText("The campaign has changed since")).toBeVisible();
});

test("a long forecast shows progress and can be cancelled, keeping what it has", async ({ app }) => {
  await openExample(app, "Valenor");
  await goTo(app, "Forecast");
  await app.getByRole("main").getByText("More", { exact: true }).click();
  await fill(app, { "How far ahead": "10y", Trials: "100000" });
  await button(app, "Forecast").click();
  await expect(app.getByRole("progressbar", { name: "Trials played" })).toHaveAttribute("max", "100000");
  await button(app, "Cancel").click();
  await expect(region(app, "The forecast")).toContainText(/Cancelled after [\d,]+ of 100,000 trials/);

  await fill(app, { "How far ahead": "soon" });
  await button(app, "Forecast").click();
  await expect(app.getByRole("alert")).toContainText("not a span of time");
});
