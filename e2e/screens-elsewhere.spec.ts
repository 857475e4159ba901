import { makeKeep } from "./keep.ts";
import { ask, link, paste, region } from "./screens.ts";
import { test } from "./static-site.ts";
import { button, dialog, expect, fill, goTo, openExample } from "./support/test.ts";

test("offline, with no server, charts draw, forecasts run and files come in", async ({ page, context, site }) => {
  await page.goto(site.url);
  await openExample(page, "Valenor");
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  site.close();
  await context.setOffline(true);
  await page.reload();
  await goTo(page, "Odds");
  await expect(page.locator(".chart svg").first()).toBeVisible();
  await goTo(page, "Forecast");
  await expect(region(page, "The forecast")).toContainText("After 30 days");
  await goTo(page, "Import");
  await paste(page, "Name,Creature\nPip,Mastiff\n");
  await button(page, "Import 1").click();
  await expect(page.getByRole("main")).toContainText("Imported 1 animal");
});

test("a player can ask, look up, print and export, but learns no secret and changes no rule", async ({
  page: gm,
  browser,
  menagerie,
}) => {
  const act = await makeKeep(menagerie);
  await act("add-animal --name Warg --threat 2 --resolve 8 --methods force --gm-note cursed-by-the-hag");
  await gm.goto(await menagerie.serve("--share"));
  await gm.locator("a.tile").click();
  await goTo(gm, "Share");
  const player = await browser.newPage();
  await player.goto(await gm.getByRole("textbox", { name: "Link for Bran" }).inputValue());
  const main = player.getByRole("main");

  await goTo(player, "Odds");
  await expect(region(player, "The answer")).toContainText("39.4%");
  await fill(region(player, "Set-up"), { Animal: "Warg" });
  await expect(region(player, "The answer")).toContainText("the GM keeps secret");
  await ask(player, "dice");
  await expect(region(player, "The answer")).toContainText("12.24");

  await goTo(player, "Rules");
  await link(main, "Rulings").click();
  await expect(main).toContainText("In force:");
  await expect(main.locator("form")).toHaveCount(0);
  await link(main, "Places").click();
  await button(main, /^Pasture/).click();
  await expect(dialog(player)).toContainText("Grazing");
  await expect(button(dialog(player), "Change")).toBeHidden();
  await button(dialog(player), "Close").click();

  await player.evaluate(() => location.assign(location.hash.replace(/rules.*/, "print/Warg?layout=sheet&version=gm")));
  await expect(player.getByRole("article")).toContainText("Warg");
  await expect(main).not.toContainText(/hag|Resolve|GM's/);

  await goTo(player, "Journal");
  await button(player, "Export").click();
  await dialog(player).getByLabel("Format").selectOption("markdown");
  await dialog(player).getByLabel("Animal").selectOption("Warg");
  await expect(dialog(player).getByRole("textbox")).toHaveValue(/^# Warg/);
  await expect(dialog(player).getByRole("textbox")).not.toHaveValue(/hag|Resolve/);
  await player.close();
});
