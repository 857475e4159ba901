import type { Page } from "@playwright/test";
import { NEWT } from "../test/fifth-edition/newt.ts";
import { paste } from "./screens.ts";
import { button, card, dialog, digest, expect, fill, goTo, newCampaign, PHONE, send, test } from "./support/test.ts";

test.use(PHONE);

async function startAlone(page: Page, game: string) {
  await button(page, new RegExp(`^${game}`)).click();
  await dialog(page).getByLabel("Your character's name").fill("Kestrel");
  await button(page, "Add my animal").click();
}

const heading = (page: Page) => page.getByRole("heading", { level: 1 });

test("a fifth-edition pet is given its tricks without leaving the form", async ({ app }) => {
  await startAlone(app, "Fifth edition");
  await fill(dialog(app), { "What is it?": "Wolf", Name: "Bramble" });
  await dialog(app).getByText("Taming and tricks", { exact: true }).click();
  await button(dialog(app), /^Valenor/).click();
  for (const name of ["Attack", "Stay", "Heel"]) await dialog(app).getByRole("checkbox", { name, exact: true }).check();
  await button(app, "Add Bramble").click();
  await expect(heading(app)).toHaveText("Bramble");
  await expect(card(app, "Tricks")).toContainText("3 of 6 known");
});

test("a wild animal's card offers a way to tame it, where the rules have none", async ({ app }) => {
  await startAlone(app, "Fifth edition");
  await send(app, { "What is it?": "Panther", Owner: "Wild" });
  await expect(heading(app)).toHaveText("Panther");
  await app.getByText("Taming and tricks", { exact: true }).click();
  await button(app, /^Valenor/).click();
  await expect(button(app, /^Tame with Kestrel/)).toBeVisible();
  await expect(app.getByText("Taming and tricks", { exact: true })).toHaveCount(0);
});

const BADGER = `Badger CR 1/2\nN Small animal\nInit +1\nAC 13, touch 12, flat-footed 12\nhp 9 (1d8+5)
Fort +4, Ref +3, Will +1\nMelee bite +1 (1d3)`;

for (const [game, block, kind] of [
  ["Fifth edition", NEWT, "Cinder Newt"],
  ["Pathfinder", BADGER, "Badger"],
] as const)
  test(`a block pasted while adding an animal becomes that animal, the second time too: ${game}`, async ({ app }) => {
    await startAlone(app, game);
    for (const name of ["Pip", "Squeak"]) {
      await fill(dialog(app), { Name: name, Owner: "Kestrel" });
      await app.getByRole("link", { name: "Or paste a stat block" }).click();
      await paste(app, block);
      await button(app, `Go on with ${kind}`).click();
      await button(app, `Add ${name}`).click();
      await expect(heading(app)).toHaveText(name);
      await expect(app.getByText(new RegExp(`${kind} · Kestrel's`, "i"))).toBeVisible();
      await expect(button(app, "Roll Bite")).toBeVisible();
      await goTo(app, "Animals");
      await button(app, "+ Add an animal").click();
    }
  });

test("a correction outlasts a change of header row, and one that loses its row is owned up to", async ({ app }) => {
  await newCampaign(app, "Valenor");
  await goTo(app, "Import");
  await paste(app, "Name,Creature\nAsh,Wolf\nName,Breed\nPip,Owl");
  for (const [name, meant] of Object.entries({ Ash: "Ashen", Pip: "Pippin" })) {
    await button(app, `Look at ${name}`).click();
    await button(app, "Correct a figure").click();
    await send(app, { Name: meant });
    await expect(card(app, "What was read")).toContainText(meant);
  }
  await app.getByLabel("The headers are in").selectOption("3");
  await expect(app.getByText("1 correction is not used")).toBeVisible();
  await expect(card(app, "What was read")).toContainText("Pippin");
  await app.getByLabel("The headers are in").selectOption("1");
  await expect(card(app, "What was read")).toContainText("Ashen");
});

test("news from early in a long advance is still on show at its end", async ({ app, menagerie }) => {
  await newCampaign(app, "Fifth edition");
  await menagerie.run("do", "add-animal", "--creature", "wolf", "--name", "Pup", "--grows-up", "in 2 days");
  await menagerie.run("do", "add-animal", "--creature", "cat", "--name", "Kit", "--grows-up", "in 4 days");
  await menagerie.run("do", "add-animal", "--creature", "owl", "--name", "Hoot", "--grows-up", "in 6 days");
  // As on a slow phone, each stretch ends as soon as it can.
  await app.route("**/api/**", (route) =>
    route.continue({
      postData: route
        .request()
        .postData()
        ?.replace(/"pauseAfter":\d+/, '"pauseAfter":0'),
    }),
  );
  await button(app, "Day 0").click();
  await button(dialog(app), "+1 week").click();
  await expect(button(app, "Day 7")).toBeVisible();
  await expect(digest(app)).toContainText(/Advance (7 days|1 week)/);
  for (const name of ["Pup", "Kit", "Hoot"]) await expect(digest(app)).toContainText(name);
});

test("a hint for a column is given once, however many rows there are", async ({ app }) => {
  await startAlone(app, "Pathfinder");
  await send(app, { Name: "Pip" });
  await button(app, "Edit").click();
  const figures = dialog(app).getByRole("group", { name: "Figures", exact: true });
  for (let row = 0; row < 3; row++) await button(figures, "+ Add a row").click();
  await expect(figures.getByText("A number, or words")).toHaveCount(1);
});

for (const game of ["Valenor", "Pathfinder"])
  test(`the tricks that a pet knows are changed by the chips that gave them: ${game}`, async ({ app }) => {
    await newCampaign(app, game);
    await button(app, "+ Add an animal").click();
    await fill(dialog(app), { "What is it?": "Wolf", Owner: "The party" });
    const chip = (name: string) => dialog(app).getByRole("checkbox", { name, exact: true });
    await chip("Fetch").check();
    await send(app);
    for (const [name, known] of [
      ["Fetch", false],
      ["Stay", true],
    ] as const) {
      await button(app, "Edit").click();
      await expect(chip(name)).toBeChecked({ checked: !known });
      await chip(name).setChecked(known);
      await send(app);
      await expect(digest(app)).toContainText(new RegExp(`Tricks it knows.*${name}`));
    }
  });
