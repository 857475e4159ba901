import { makeKeep } from "./keep.ts";
import { expect, goTo, test } from "./support/test.ts";

test("the GM sees a padlock on an animal's nature and on its secret roll", async ({ app, menagerie }) => {
  const act = await makeKeep(menagerie);
  await act("add-animal --name Fang --species warg --temper attack");
  await act("tame --animal Fang --method force");
  await menagerie.run("advance", "1h", "--dice", "1,12");
  await app.reload();
  await app.getByRole("link", { name: /keep/i }).click();
  const padlock = { name: "GM only" };
  await expect(app.getByText("Its nature is to attack").first().getByRole("img", padlock)).toBeVisible();

  await goTo(app, "Journal");
  const rolls = app.locator(".roll");
  await expect(rolls.filter({ hasText: "Resolve" }).getByRole("img", padlock)).toBeVisible();
  await expect(rolls.filter({ hasText: "Strength" })).toBeVisible();
  await expect(rolls.filter({ hasText: "Strength" }).getByRole("img", padlock)).toHaveCount(0);
});
