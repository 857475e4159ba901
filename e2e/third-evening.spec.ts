import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import Papa from "papaparse";
import {
  button,
  card,
  dialog,
  expect,
  expectAccessible,
  fill,
  goTo,
  newCampaign,
  send,
  tapDice,
  test,
} from "./support/test.ts";

const SECRET = "Stolen from the margrave";

const decisions = (page: Page) => page.getByRole("region", { name: "Waiting decisions" });
const today = (page: Page) => page.getByTitle("Agenda and time");

async function submit(page: Page, values: Record<string, string | boolean> = {}) {
  await send(page, values);
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

async function advance(page: Page, span: string) {
  await today(page).click();
  await send(page, { "Advance by": span });
}

async function decide(page: Page, day: number, question: string, choice: string) {
  await expect(today(page)).toHaveText(`Day ${day}`);
  await expect(decisions(page)).toContainText(question);
  await button(decisions(page), choice).click();
  await expect(decisions(page)).toBeHidden();
}

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("between games: twelve days of steppe, a winter, and a mule that was really sold", async ({ app }) => {
  test.setTimeout(240_000);

  await test.step("the party and its animals", async () => {
    await newCampaign(app, "Horses, Dogs and Falcons", "The Steppe");
    for (const Name of ["Ilse", "Odo"]) {
      await button(app, /Add a handler/)
        .first()
        .click();
      await submit(app, { Name });
    }
    await button(app, /Add an animal/)
      .first()
      .click();
    await dialog(app).getByText("More", { exact: true }).click();
    await submit(app, {
      Name: "Bramble",
      Breed: "Hound",
      HP: "7",
      "Age (years)": "9",
      "Days until the next birthday": "50",
      "GM note": SECRET,
    });

    await goTo(app, "Market");
    const buy = (breed: string) => button(app.getByRole("row", { name: breed }), "Buy").click();
    await buy("Rouncey");
    await submit(app, { "How many": "2", HP: "17" });
    await buy("Destrier");
    await submit(app, { Name: "Thunder", HP: "21" });
    await buy("Mule");
    await send(app, { Name: "Burdock" });
    await tapDice(app, 4, 4, 2, 4);
    await expect(
      app.getByRole("status").filter({ hasText: "Burdock, with 14 HP, is bought for 210 sp." }),
    ).toBeVisible();
    await expectAccessible(app);

    await goTo(app, "Animals");
    await app.getByRole("link", { name: /Rouncey 1/ }).click();
    await button(app, "Master: Odo").click();
    await expect(card(app, "A new master with Odo")).toContainText("0 of 30");
  });

  await test.step("the app warns before they leave", async () => {
    await goTo(app, "Journey");
    await button(app, "Plan a journey").click();
    await fill(dialog(app), { "Where to": "the Salt Wells", Days: "12" });
    for (const name of ["Rouncey 1", "Rouncey 2", "Burdock", "Bramble"])
      await fill(dialog(app), { "Animals going": name });
    await fill(dialog(app), { Carriers: "Burdock" });
    await expect(dialog(app)).toContainText("12 days need 60 stone of fodder, or 40 with a Watch of grazing a day.");
    await submit(app);

    const plan = card(app, "To the Salt Wells");
    await expect(plan).toContainText("The limit for Burdock is 30 stone, so the fodder runs out on Day 6");
    await expect(button(plan, "Graze 2 Watches a day")).toBeVisible();
    await button(plan, "Change the plan").click();
    await submit(app, { "Watches of grazing a day": "1" });
    await expect(plan).toContainText("The limit for Burdock is 30 stone, so the fodder runs out on Day 9");
    await expectAccessible(app);
  });

  await test.step("the winter stops only for decisions", async () => {
    await button(app, "Set out").click();
    await button(app, "Play it all").click();
    await decide(app, 9, "The fodder in the stores", "Buy it day by day");
    await button(app, "Play it all").click();
    await expect(today(app)).toHaveText("Day 12");
    await advance(app, "88 days");
    await expect(decisions(app)).toContainText("Odo is the master of Rouncey 1");
    // Each answer takes the advance up again.
    await button(decisions(app), "Keep the new master").click();
    await tapDice(app, 5);
    await decide(app, 50, "10th birthday of Bramble", "Keep it");
    await expect(today(app)).toHaveText("Day 100");
    await expect(decisions(app)).toBeHidden();
  });

  await test.step("the mule was really sold on day 4", async () => {
    await goTo(app, "Journal");
    await button(app, "Insert earlier").click();
    await button(dialog(app), /^Sell /).click();
    await send(app, { "On day": "4", Animal: "Burdock" });
    const review = app.getByRole("dialog", { name: "What will change" });
    await expect(review).toContainText("Burdock is sold for 210 sp.");
    await expect(review).toContainText("Purse");
    // The keypad never opens: the hound's Will save is kept.
    await button(review, "Apply").click();
    await expect(app.getByRole("dialog")).toHaveCount(0);
    await expect(today(app)).toHaveText("Day 100");
  });

  await test.step("a recap without secrets is ready to paste", async () => {
    await button(app, "Export").click();
    await button(dialog(app), "Copy").click();
    await expect(button(dialog(app), "Copied")).toBeVisible();
    const recap = await app.evaluate(() => navigator.clipboard.readText());
    for (const told of ["The party marches 4 miles", "Burdock is sold", "Bramble turns 10 and loses 1 HP"])
      expect(recap).toContain(told);
    expect(recap).not.toContain(SECRET);
    await app.keyboard.press("Escape");
  });

  await test.step("every coin and ration traces to a day and an animal", async () => {
    await goTo(app, "Ledger");
    await button(app, "Export").click();
    const [file] = await Promise.all([app.waitForEvent("download"), button(dialog(app), "Download").click()]);
    const csv = readFileSync(await file.path(), "utf8");
    const rows = Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data;
    const sum = (column: string, among = rows) => among.reduce((all, row) => all + Number(row[column]), 0);
    const fodder = (animal: string) => rows.filter((row) => row.animal === animal && row.supply === "fodder");

    expect(rows.every(({ day }) => /^\d+$/.test(day!))).toBe(true);
    expect(rows.filter(({ animal }) => !animal).map(({ what }) => what)).toEqual(["Stocked fodder", "Stocked meat"]);
    expect([sum("quantity", fodder("Thunder")), sum("amount", fodder("Thunder"))]).toEqual([-300, -300]);
    expect(sum("quantity", fodder("Burdock"))).toBeCloseTo(-8 / 3, 3);

    const animals = 2 * 340 + 1890;
    const feed = 300 + 8 / 3 + 2 * 2 * (8 + 88) + 100;
    expect(sum("amount")).toBeCloseTo(-animals - feed, 2);
    await app.keyboard.press("Escape");
    await expect(app.getByRole("link", { name: "Purse: −3,356.67 sp" })).toBeVisible();
  });
});
