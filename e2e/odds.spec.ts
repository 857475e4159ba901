import { ask, region, saved } from "./screens.ts";
import { button, card, expect, fill, goTo, newCampaign, openExample, test } from "./support/test.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("with no campaign, the answer follows the controls and the rulings", async ({ app }) => {
  await goTo(app, "Odds");
  const [answer, setUp] = [region(app, "The answer"), region(app, "Set-up")];
  await expect(answer).toContainText("31.6% to be tamed");
  await expect(card(app, "The working")).toContainText("d20 +7 Animal Handling −4 Int −2 Cha against DC 11");
  await setUp.getByText("Try other rulings").click();
  await fill(setUp, { "Successes needed": "Ten" });
  await expect(answer).toContainText("4.2% to be tamed");

  const bonus = setUp.getByLabel("Animal Handling bonus");
  await bonus.fill("lots");
  await expect(answer).toContainText("must be a whole number");
  await expect(app).toHaveURL(/lots/);
  await expect(bonus).toBeFocused();
});

test("two set-ups stand side by side, and a link restores them", async ({ app, context }) => {
  await goTo(app, "Odds");
  await button(app, "Compare").click();
  await fill(region(app, "Set-up B"), { "Proficient in Nature": true });
  await button(app, "At most").click();
  await button(app, "Copy link").click();
  await expect(button(app, "Copied")).toBeVisible();

  const address = await app.evaluate(() => navigator.clipboard.readText());
  const other = await context.newPage();
  await other.goto(address);
  await expect(other.getByRole("row", { name: "Tamed 31.6% 84.8% +53.1 points" })).toBeVisible();
  await expect(button(other, "At most")).toHaveAttribute("aria-pressed", "true");
});

test("one input sweeps as a curve and two as a heat map, each with its numbers", async ({ app }) => {
  await goTo(app, "Odds");
  await button(app, "Sweep").click();
  const sweep = region(app, "The sweep");
  await fill(sweep, { "Animal Handling bonus from": "6", "Animal Handling bonus to": "8" });
  await expect(sweep.getByRole("img").locator("[aria-label=dot]").first().locator("circle")).toHaveCount(3);
  await button(sweep, /^Show the numbers/).click();
  await expect(sweep.getByRole("row", { name: "7 31.6%" })).toBeVisible();

  await sweep.getByLabel("And also").selectOption({ label: "Successes needed" });
  await expect(sweep.locator("[aria-label=cell] > *")).toHaveCount(6);
  const rows = (await saved(app, button(sweep, /^Save CSV/))).trim().split("\n");
  expect(rows.map((row) => row.split(",")[0])).toEqual(["Successes needed", "Hit dice", "Ten"]);
  expect(Number(rows[2]?.split(",")[2])).toBeCloseTo(0.042, 3);
});

test("plain dice have exact chances and a roller", async ({ app }) => {
  await goTo(app, "Odds");
  await ask(app, "dice");
  await fill(region(app, "Set-up"), { Dice: "2d6+1" });
  await expect(region(app, "The answer")).toContainText("2d6+1 comes to 8 on average");
  await button(app, /^Show the numbers/).click();
  await expect(app.getByRole("row", { name: "8 16.7% 58.3% 58.3%" })).toBeVisible();
  await button(app, "Roll it").click();
  const [, first, second, total] =
    /\[(\d), (\d)\] \+ 1 = (\d+)/.exec(await app.getByRole("list", { name: "Rolls" }).innerText()) ?? [];
  expect(Number(total)).toBe(Number(first) + Number(second) + 1);
});

test("every question of every ruleset answers its own example", async ({ app }) => {
  test.slow();
  await goTo(app, "Odds");
  const valuesOf = async (label: string) => {
    await expect(region(app, "The answer")).toBeVisible();
    return app
      .getByLabel(label)
      .locator("option")
      .evaluateAll((all) => all.map((one) => (one as HTMLOptionElement).value));
  };
  for (const ruleset of await valuesOf("Ruleset")) {
    await app.getByLabel("Ruleset").selectOption(ruleset);
    for (const question of await valuesOf("Question")) {
      await ask(app, question);
      await expect(app.locator(".odds-sentence"), `${ruleset} ${question}`).toHaveText(/\d/);
      await expect(app.getByRole("main")).not.toContainText(/NaN|undefined|\[object/);
    }
  }
});

test("a picked animal is asked about from its present progress, not the example's figures", async ({ app }) => {
  await openExample(app, "Valenor");
  await goTo(app, "Odds");
  await fill(region(app, "Set-up"), { Animal: "Ash" });
  await expect(region(app, "The answer")).toContainText("39.1% to be tamed");
  await expect(region(app, "Set-up").getByLabel("Creature", { exact: true })).toHaveValue("");
});

test("an adopted plan starts its project, and one undo takes it back", async ({ app, menagerie }) => {
  await newCampaign(app, "Valenor");
  await menagerie.run("do", "add-handler", "--name", "Mira", "--bonus", "7");
  await menagerie.run("do", "add-animal", "--name", "Ash", "--creature", "dire wolf");
  const status = async () => JSON.parse(await menagerie.run("show", "Ash", "--json")).status;
  await expect(app.getByRole("main")).toContainText("Ash");
  await goTo(app, "Odds");
  await ask(app, "plan/tricks");
  await fill(region(app, "Set-up"), { Animal: "Ash" });
  await button(app, "Adopt this plan").click();
  await expect.poll(status).toBe("taming");
  await button(app.getByRole("banner"), /^Undo/).click();
  await expect.poll(status).toBe("wild");
});
