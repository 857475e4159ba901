import type { Page } from "@playwright/test";
import {
  button,
  card,
  dialog,
  expect,
  expectAccessible,
  fill,
  goTo,
  newCampaign,
  PHONE,
  send,
  test,
} from "./support/test.ts";

const date = (page: Page) => page.getByTitle("Agenda and time");
const onTheWay = (page: Page) => page.getByRole("region", { name: "Advance under way" });

test.beforeEach(async ({ app, menagerie }) => {
  await newCampaign(app, "Horses, Dogs and Falcons");
  await menagerie.run("do", "add-handler", "--name", "Mira");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a calendar takes three taps; a day is tapped to add to it, and to go on to it", async ({ app }) => {
    await date(app).click();
    await button(app, "Choose a calendar").click();
    await button(app, /^Harptos/).click();
    await expect(dialog(app).getByRole("heading", { name: /^Hammer 1492/ })).toBeVisible();

    await button(app, "Midwinter 1492").click();
    await button(app, "Add a reminder").click();
    await send(app, { What: "The fair" });
    await expect(dialog(app).locator(".day-panel")).toContainText("Due: The fair");
    await expectAccessible(app);

    await button(app, "The month after").click();
    await button(app, "3 Alturiak 1492").click();
    await button(app, "Go on to this day").click();
    await expect(date(app)).toHaveText("Midwinter 1492");
    await button(app, "Noted").click();
    await expect(date(app)).toHaveText("3 Alturiak 1492");

    await date(app).click();
    await button(app, "1 Alturiak 1492").click();
    await button(app, "Write a note").click();
    await send(app, { Text: "Snow in the pass." });
    await button(app, "Apply").click();
    await expect(dialog(app).locator(".day-panel")).toContainText("Snow in the pass.");
  });
});

test("a long advance takes one span and a tap for each decision, and can be stopped and taken up later", async ({
  app,
  menagerie,
}) => {
  await menagerie.run("do", "set-handler", "--handler", "Mira", "--age", "50");
  await date(app).click();
  await send(app, { "Advance by": "4 years 1 month" });
  await expect(onTheWay(app)).toContainText("On the way to Day 1490");
  await button(app, "Not this year").click();
  await expect(date(app)).toHaveText("Day 730");
  await expect(onTheWay(app).getByRole("progressbar")).toHaveAttribute("value", String(730 * 86_400));

  await button(onTheWay(app), "Stop").click();
  await button(app, "Not this year").click();
  await expect(button(app, "Not this year")).toBeHidden();
  await app.reload();
  await expect(date(app)).toHaveText("Day 730");
  await button(onTheWay(app), "Go on").click();
  await expect(date(app)).toHaveText("Day 1095");

  // An undo must not be run over by the advance that it took back.
  await button(app.getByRole("banner"), "Undo").click();
  await expect(button(onTheWay(app), "Stay here")).toBeVisible();
  await expect(date(app)).toHaveText("Day 730");
  await button(onTheWay(app), "Stay here").click();
  await expect(onTheWay(app)).toBeHidden();
});

test("the Ledger totals by animal and payer, takes dates as shown, and never shows lines that it was not asked for", async ({
  app,
  menagerie,
}) => {
  await menagerie.run("do", "set-calendar", "--preset", "eberron");
  await menagerie.run("do", "add-animal", "--name", "Bramble", "--breed", "hound", "--hp", "7");
  await menagerie.run("advance", "10d");
  await goTo(app, "Ledger");
  await button(app, "Name who pays").click();
  await send(app, { "Who pays": "Mira" });
  await button(app, "+1 day").click();
  await expect(card(app, "By payer")).toContainText(/The party−10 spMira−1 sp/);

  await fill(app, { "From day": "9 Zarantyr 998" });
  await expect(card(app, "By animal")).toContainText("Bramble−3 sp");
  await fill(app, { "To day": "Day 2" });
  await expect(app.getByRole("alert")).toContainText("comes after the last");

  await goTo(app, "Ledger");
  await card(app, "By animal").getByRole("link", { name: "Bramble" }).click();
  await menagerie.run("do", "rename", "--animal", "Bramble", "--name", "Thorn");
  await expect(app.getByRole("alert")).toContainText('no animal called "Bramble"');
  await expect(app.getByRole("table")).toBeHidden();
});
