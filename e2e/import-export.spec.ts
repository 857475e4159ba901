import { NEWT } from "../test/fifth-edition/newt.ts";
import { link, paste, region, saved } from "./screens.ts";
import { button, card, dialog, expect, fill, goTo, newCampaign, openExample, test } from "./support/test.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const CREATURES = `Name;Size;Type;CR;Vitality;Int;Wis;Cha;Languages
Fen Hound;Medium;beast;1/2;3d8;3;12;6;-
<b>Bog</b> Sage;Small;fey;1;4d6;14;15;12;Sylvan
`;

test("a picked spreadsheet is previewed, remapped and brought in once; one undo takes it back", async ({
  app,
  menagerie,
}) => {
  await newCampaign(app, "Valenor");
  await goTo(app, "Import");
  const pick = () =>
    app
      .locator("input[type=file]")
      .setInputFiles({ name: "fen.csv", mimeType: "text/csv", buffer: Buffer.from(CREATURES) });
  const row = (name: string) => card(app, "What was read").getByRole("listitem").filter({ hasText: name });
  const remap = async () => {
    await app.getByLabel(/^Vitality/).selectOption({ label: "Hit dice" });
    await expect(row("Fen Hound")).toContainText("3 hit dice");
  };
  await pick();
  await expect(region(app, "The import")).toContainText("Columns not used: Vitality");
  await remap();
  await expect(row("Fen Hound")).toContainText("Can be trained");
  await expect(row("Sage")).toContainText("Cannot be trained");
  await button(app, "Only those that can be trained").click();
  await button(app, "Import 1").click();
  await expect(app.getByRole("main")).toContainText("Imported 1 creature from fen.csv");
  expect(await menagerie.run("list", "creature", "fen")).toContain("Fen Hound");

  await pick();
  await remap();
  await expect(row("Fen Hound")).toContainText("Already there");
  await expect(row("Sage").getByRole("checkbox")).toBeChecked();
  await button(app.getByRole("banner"), /^Undo/).click();
  await expect(row("Fen Hound")).not.toContainText("Already there");
});

test("a dropped list adds animals, and a bad row is reported while the rest come in", async ({ app }) => {
  await newCampaign(app, "Valenor");
  await goTo(app, "Import");
  const dataTransfer = await app.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(["Name,Creature\n<i>Pip</i>,Mastiff\nGrim,Dire wulf\n"], "kennel.csv"));
    return dropped;
  });
  await app.getByText("Drop files here").dispatchEvent("drop", { dataTransfer });
  await expect(card(app, "1 problem")).toContainText(/Grim was left out.*Did you mean "Dire Wolf"/);
  await button(app, "Import 1").click();
  await link(app, "animals").click();
  await expect(app.getByRole("heading", { name: "<i>Pip</i>", exact: true })).toBeVisible();
});

test("pasted text that is nothing known says so, and offers nothing to import", async ({ app }) => {
  await newCampaign(app, "Valenor");
  await goTo(app, "Import");
  await paste(app, "Remember to buy milk.");
  await expect(card(app, "1 problem")).toBeVisible();
  await expect(button(app, "Import")).toBeDisabled();
});

test("a recap is the player's version unless the GM asks, and covers the days chosen", async ({ app, menagerie }) => {
  await openExample(app, "Valenor");
  await menagerie.run("do", "note", "--text", "The baron poisoned the well.");
  await goTo(app, "Journal");
  await button(app, "Export").click();
  const text = dialog(app).getByLabel("What will be exported");
  await expect(text).toHaveValue(/Day 0/);
  await expect(text).not.toHaveValue(/baron/);
  await button(dialog(app), "GM's version").click();
  await fill(dialog(app), { "From day": "15" });
  await expect(text).toHaveValue(/^\*\*Salt Marsh: Day 15.*baron/s);
  await button(dialog(app), "Copy").click();
  await expect(button(dialog(app), "Copied")).toBeVisible();
  expect(await app.evaluate(() => navigator.clipboard.readText())).toBe(await text.inputValue());

  await dialog(app).getByLabel("Format").selectOption("roster");
  await dialog(app).getByLabel("Format").selectOption("recap");
  await expect(button(dialog(app), "Player's version")).toHaveAttribute("aria-pressed", "true");
});

test("every format downloads what the command writes", async ({ app, menagerie }) => {
  await openExample(app, "Valenor");
  await goTo(app, "Ledger");
  await button(app, "Export").click();
  const format = dialog(app).getByLabel("Format");
  const ofAnAnimal = ["foundry", "statblock", "homebrewery", "markdown", "json"];
  for (const id of ["ledger", "roster", "recap", "pack", ...ofAnAnimal]) {
    await format.selectOption(id);
    const name = ofAnAnimal.includes(id) ? ["Ash"] : [];
    const written = await menagerie.run("export", id, ...name);
    expect((await saved(app, button(dialog(app), "Download"))).trim(), id).toBe(written.trim());
  }
});

test("unticking a handler unticks their animals, and the other rows come in", async ({ app, menagerie }) => {
  await newCampaign(app, "Valenor");
  await goTo(app, "Import");
  await paste(app, "Name,Creature,Owner\nAsh,Wolf,Mira\nPip,Owl,Mira\nGrit,Mule,Odo");
  const tick = (name: string) => card(app, "What was read").getByRole("checkbox", { name: new RegExp(`^${name}`) });
  await tick("Mira").uncheck();
  await expect(tick("Pip")).not.toBeChecked();
  await button(app, "Import 2").click();
  await expect(app.getByRole("main")).toContainText("Imported 1 handler and 1 animal");
  const shown = await menagerie.run("show");
  expect(shown).toContain("Grit");
  expect(shown).not.toMatch(/Mira|Pip/);
});

test("a new owner goes with their last animal, and Back returns to the pasted text", async ({ app }) => {
  await newCampaign(app, "Valenor");
  await goTo(app, "Import");
  const sheet = "Name,Creature,Owner\nAsh,Wolf,Mira\nPip,Owl,Mira\nGrit,Mule,Odo";
  await paste(app, sheet);
  const tick = (name: string) => card(app, "What was read").getByRole("checkbox", { name: new RegExp(`^${name}`) });
  await tick("Ash").uncheck();
  await expect(tick("Mira")).toBeChecked();
  await tick("Pip").uncheck();
  await expect(tick("Mira")).not.toBeChecked();
  await button(app, "Look at Grit").click();
  await expect(dialog(app)).toBeVisible();
  await app.goBack();
  await expect(dialog(app)).toBeHidden();
  await expect(region(app, "The import")).toContainText("You have unticked 3.");
  await app.goBack();
  await expect(app.getByLabel("Text to import")).toHaveValue(sheet);
});

test("a pasted block is shown as read, and a figure that disagrees is corrected there", async ({ app, menagerie }) => {
  await newCampaign(app, "Valenor");
  await goTo(app, "Import");
  await paste(app, NEWT.replace("27 (6d6", "72 (6d6"));
  await expect(card(app, "1 problem")).toContainText("averages 27");
  await expect(card(app, "What was read")).toContainText("warms whoever holds it");
  await button(app, "Correct Cinder Newt").click();
  const hitPoints = dialog(app).getByLabel("Hit points", { exact: true });
  await hitPoints.fill("-4");
  await button(dialog(app), "Use these figures").click();
  await expect(dialog(app)).toContainText("must be from");
  await hitPoints.fill("27");
  await button(dialog(app), "Use these figures").click();
  await expect(card(app, "What was read")).toContainText("27 (6d6 + 6)");
  await expect(card(app, "1 problem")).toBeHidden();
  await button(app, "Import 1").click();
  await expect(app.getByRole("main")).toContainText("Imported 1 creature");
  await menagerie.run("do", "add-animal", "--name", "Pip", "--creature", "Cinder Newt");
  expect(await menagerie.run("export", "statblock", "Pip")).toContain("hp: 27");
});

test("where the rules bar a creature, the reader's remedy is offered and changes what is read", async ({ app }) => {
  await newCampaign(app, "Valenor");
  await goTo(app, "Import");
  await paste(app, "Name,Size,Type,CR,Int,Wis,Cha,Alignment\nYak,Large,beast,1,2,10,4,chaotic evil\n");
  await expect(card(app, "What was read")).toContainText("chaotic evil");
  await app.getByRole("checkbox", { name: /^Take them all as unaligned/ }).check();
  await expect(card(app, "What was read")).toContainText("Large beast, unaligned");
});

test("a row of gear that is at fault is corrected beside its problem", async ({ app }) => {
  await openExample(app, "Horses, Dogs and Falcons");
  await goTo(app, "Import");
  const buffer = Buffer.from("Carried by,Item,Weight\nBurdok,Lodestone,2 lb\n");
  await app.locator("input[type=file]").setInputFiles({ name: "gear.csv", mimeType: "text/csv", buffer });
  await button(app, "Correct Lodestone").click();
  await dialog(app).getByLabel("Carried by").fill("Burdock");
  await button(app, "Use these figures").click();
  await expect(card(app, "What was read")).toContainText("1 on Burdock");
  await button(app, "Import 1").click();
  await expect(app.getByRole("main")).toContainText("Imported 1 item");
});
