import { ask, link, region } from "./screens.ts";
import { button, card, dialog, expect, fill, goTo, newCampaign, send, test } from "./support/test.ts";

test("preparation on a laptop: from no campaign to a plan in one sentence, and two printed cards", async ({ app }) => {
  const main = app.getByRole("main");

  await test.step("a handler at +7 and a dire wolf", async () => {
    await newCampaign(app, "Valenor", "Salt Marsh");
    await button(app, /Add a handler/)
      .first()
      .click();
    await send(app, { Name: "Mira", "Animal Handling bonus": "7" });
    await button(app, /Add an animal/)
      .first()
      .click();
    await dialog(app).getByText("More", { exact: true }).click();
    await send(app, { Name: "Ash", Creature: "Dire Wolf", "GM note": "She remembers the hunters." });
    await expect(main.getByRole("heading", { name: "Ash", exact: true })).toBeVisible();
  });

  await test.step("the sheet shows the working and the odds", async () => {
    for (const shown of ["+7 Animal Handling", "−4 Int", "−2 Cha", "DC 11", "55%", "31.6%", "84.8%"])
      await expect(main).toContainText(shown);
  });

  await test.step("the text contradicts itself; ten successes would give 4.2%; the choice is saved", async () => {
    await link(main.locator("p", { hasText: "successes needed" }), "Change").click();
    const ruling = region(app, "Successes needed");
    await expect(ruling).toBeFocused();
    await expect(ruling).toContainText(/What the source says.*hit dice.*ten.*Our ruling/);
    await fill(ruling, { "In this campaign": "Ten" });
    await expect(ruling.getByRole("row", { name: /Ash.*31\.6%.*4\.2%/ })).toBeVisible();
    await button(ruling, "Save").click();
    await expect(ruling).toContainText("House rule");
    await app.reload();
    await expect(ruling.getByLabel("In this campaign")).toHaveValue("ten");
    await button(ruling, "Go back to Hit dice").click();
    await button(ruling, "Save").click();
    await expect(ruling).not.toContainText("House rule");
    await expect(button(ruling, "Save")).toBeHidden();
  });

  await test.step("Heel within six weeks: the plan puts Stay first, and fits one sentence", async () => {
    await goTo(app, "Odds");
    await ask(app, "plan/tricks");
    await fill(region(app, "Set-up"), { "Within (days)": "42", Handler: "Mira", Animal: "Ash" });
    await expect(region(app, "The answer")).toContainText(/Ash.*Stay, then Heel.*13\.5%.*42 days.*\d+ gp.*68\.4%/);
    await expect(card(app, "Order").getByRole("row")).toContainText([/When/, /Stay/, /Heel/]);
  });

  await test.step("a house trick and a six-day workweek, with the odds before saving", async () => {
    await goTo(app, "Rules");
    await link(main, "Tricks").click();
    await button(app, "Add a trick").click();
    await send(app, { Name: "Guard", "What it does": "Watches over the camp." });
    await expect(dialog(app)).toContainText("the trick Guard is added");
    await dialog(app).locator("button.primary").click();
    await expect(button(main, /^Guard House/)).toBeVisible();

    await link(main, "Rulings").click();
    const workweek = region(app, "Days in a workweek");
    await fill(workweek, { "In this campaign": "6" });
    await expect(workweek.getByRole("row", { name: /Ash.* 27 .*days.* 33 .*days/ })).toBeVisible();
    await button(workweek, "Save").click();
    await expect(workweek).toContainText("House rule");
  });

  await test.step("a player's card and a GM's card", async () => {
    await goTo(app, "Print");
    const printed = app.getByRole("article");
    await expect(printed).toContainText("Dire wolf");
    await expect(printed).not.toContainText("hunters");
    await button(app, "GM's version").click();
    await expect(printed).toContainText("She remembers the hunters.");
  });
});
