import { makeKeep } from "./keep.ts";
import { button, card, dialog, digest, expect, expectAccessible, goTo, PHONE, send, test } from "./support/test.ts";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a campaign is made with plain switches, and takes one way of training", async ({ app, menagerie }) => {
    await button(app, "New campaign").click();
    await dialog(app).getByLabel("Name", { exact: true }).fill("Road");
    await app.getByRole("radio", { name: "Fifth edition" }).check();
    await app.getByRole("checkbox", { name: /^Strife's/ }).check();
    await app.getByRole("checkbox", { name: /^Aging/ }).check();
    await expect(app.getByRole("checkbox", { name: /^Ninja's.*switch off Strife's/ })).toBeDisabled();
    await expectAccessible(app);
    await button(app, "Create the campaign").click();
    await expect(button(app, "+1 day")).toBeVisible();
    const { modules } = JSON.parse(await menagerie.run("show", "--json"));
    expect(modules).toEqual(["fifth-edition", "strife", "aging"]);
  });
});

test("rules are switched on later, for those who are already there, and Undo switches them off", async ({
  app,
  menagerie,
}) => {
  await menagerie.run("new", "road.menagerie", "--rules", "5e");
  await menagerie.run("do", "add-handler", "--name", "Mira");
  await menagerie.run("do", "add-animal", "--name", "Ash", "--creature", "wolf");
  await app.reload();
  await app.getByRole("link", { name: /road/i }).click();
  await goTo(app, "Rules");
  await app.getByRole("link", { name: "More rules" }).click();
  const valenor = app.getByRole("checkbox", { name: /^Valenor's taming/ });
  await valenor.click();
  await expect(digest(app)).toContainText("plays by Valenor's taming and tricks too");
  await button(digest(app), "Undo this").click();
  await expect(valenor).not.toBeChecked();
  await valenor.click();
  await expect(valenor).toBeChecked();

  await goTo(app, "Animals");
  await button(card(app, "Taming"), /^(Tame|Begin)/)
    .first()
    .click();
  const begun = button(card(app, "Taming"), /^Roll the week/);
  await expect(dialog(app).or(begun).first()).toBeVisible();
  if (await dialog(app).isVisible()) await send(app);
  await expect(begun).toBeVisible();
});

test("a Player's view shows no Codex from the list of campaigns, and Back names no hidden animal", async ({
  app,
  menagerie,
}) => {
  const act = await makeKeep(menagerie);
  await act("add-animal --name Grimfang --species warg --hidden");
  await app.reload();
  await app.getByRole("link", { name: /keep/i }).click();
  await app.getByRole("link", { name: /^Grimfang/ }).click();
  await expect(app).toHaveTitle(/Grimfang/);
  await goTo(app, "Ledger");
  await button(app, "Player's view").click();
  await button(app, "See as Bran").click();
  await app.goBack();
  await expect(app.getByRole("heading", { level: 1 })).toHaveText("Dog 1");
  expect((await app.content()) + app.url() + (await app.title())).not.toContain("Grimfang");

  const codexShows = async () => {
    await app.goto(new URL("#/rules?rules=strife", app.url()).href);
    await expect(app.getByRole("link", { name: "Rulings" })).toBeVisible();
    return (await app.getByRole("link", { name: /Codex/ }).count()) > 0;
  };
  expect(await codexShows()).toBe(false);
});
