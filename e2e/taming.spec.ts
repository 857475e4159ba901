import { button, card, dialog, expect, newCampaign, openExample, send, tapDice, test } from "./support/test.ts";

test("a wolf is tamed with real dice and taught Stay, then Heel; undo and a reload lose nothing else", async ({
  app,
}) => {
  await newCampaign(app, "Valenor");
  await button(app, "Add the first handler").click();
  await send(app, { Name: "Mira", "Animal Handling bonus": "7" });
  await button(app, "Add the first animal").click();
  await send(app, { Name: "Ash", Creature: "wolf" });
  await button(app, /^Tame with Mira/).click();
  await expect(card(app, "Taming with Mira")).toContainText("+7 Animal Handling");

  for (const [week, face] of [15, 12].entries()) {
    await expect(app.getByRole("img", { name: `Successes: ${week} of 2` })).toBeVisible();
    await button(app, "Type my die: Roll the week").click();
    await tapDice(app, face);
  }
  const tricks = card(app, "Tricks");
  await button(tricks, /^Stay/).click();
  await button(tricks, "Learn").click();
  await expect(button(tricks, "Stay (known)")).toBeVisible();

  await button(tricks, "Heel (can be learned)").click();
  await button(tricks, "Teach").click();
  await expect(button(tricks, "Heel (learning)")).toBeVisible();
  await button(app, /^Day 10/).click();
  await send(app, { "Advance by": "2w" });
  for (const day of [11, 12]) {
    await expect(dialog(app)).toContainText(`Throw a d20 · Day ${day}`);
    await app.keyboard.type("20");
  }
  const known = button(tricks, "Heel (known)");
  await expect(known).toBeVisible();

  await button(app, "Undo").click();
  await expect(button(tricks, "Heel (learning)")).toBeVisible();
  await app.reload();
  await expect(button(tricks, "Stay (known)")).toBeVisible();
  await expect(button(tricks, "Heel (learning)")).toBeVisible();
  await expect(card(app, "Journal")).toContainText("d20 12 +7 Animal Handling");
  await button(app, "Redo").click();
  await expect(known).toBeVisible();
});

test("a change made by the command shows in the open app, and spares a half-filled form", async ({
  app,
  menagerie,
}) => {
  await openExample(app, "Valenor");
  await button(app, "+ Add a handler").click();
  await dialog(app).getByLabel("Name").fill("Half typed");

  await menagerie.run("do", "add-animal", "--name", "Pounce", "--creature", "panther");
  await expect(app.getByText("Pounce")).toBeVisible();
  await expect(dialog(app).getByLabel("Name")).toHaveValue("Half typed");
});

test("bad input points at its field and keeps the form", async ({ app }) => {
  await openExample(app, "Valenor");
  await button(app, "+ Add a handler").click();
  await send(app, { Name: "Wren", Level: "high" });
  const level = dialog(app).getByLabel("Level");
  await expect(level).toBeFocused();
  await expect(level).toHaveAccessibleDescription(/must be a whole number/);
  await send(app, { Level: "3" });
  await expect(app.getByRole("link", { name: /^Wren/ })).toBeVisible();
});

test("the app opens where it was left, and a sheet follows a new name", async ({ app }) => {
  await openExample(app, "Valenor");
  await app.getByRole("link", { name: /^Biscuit/ }).click();
  await expect(app.getByRole("heading", { level: 1 })).toHaveText("Biscuit");
  await button(app, "Actions").click();
  await button(dialog(app), /^Rename/).click();
  await send(app, { "New name": "Crumb & <b>Co</b> 50%/?" });
  const heading = app.getByRole("heading", { level: 1 });
  await expect(heading).toHaveText("Crumb & <b>Co</b> 50%/?");
  await app.goto(new URL("/", app.url()).href);
  await expect(heading).toHaveText("Crumb & <b>Co</b> 50%/?");
});

test("the player's view hides the GM's notes and controls, even across a reload", async ({ app }) => {
  await openExample(app, "Valenor");
  const note = app.getByText("Her old pack");
  await expect(note).toBeVisible();
  await button(app, "Player's view").click();
  await button(app, "See as Mira").click();
  for (const reload of [false, true]) {
    if (reload) await app.reload();
    await expect(app.getByText("Mira's view")).toBeVisible();
    await expect(card(app, "Tricks")).toBeVisible();
    await expect(note).toBeHidden();
    await expect(button(app, /^(Redo|Overrule|\+1 day|Fix .*)$/)).toHaveCount(0);
  }
  await button(app, "Back to the GM's view").click();
  await expect(note).toBeVisible();
});

test("turning the screen round leaves the sheet of a hidden animal, and its name with it", async ({ app }) => {
  await openExample(app, "Valenor");
  await app.getByRole("link", { name: /^Old Grim/ }).click();
  await expect(app.getByRole("heading", { level: 1 })).toHaveText("Old Grim");
  await button(app.getByRole("row", { name: /That it exists/ }), "Conceal").click();
  await expect(app.getByText("Hidden from players")).toBeVisible();
  await button(app, "Player's view").click();
  await button(app, "See as Mira").click();
  await expect(app.getByRole("heading", { level: 1 })).toHaveText("Ash");
  expect((await app.content()) + app.url()).not.toContain("Grim");
});

test("a list of 5,000 is drawn in parts, and any animal is found by searching", async ({ app, menagerie }) => {
  await newCampaign(app, "Valenor");
  await menagerie.run("do", "add-animal", "--name", "Dog", "--creature", "mastiff", "--count", "5000");
  const rows = app.getByRole("link", { name: /^Dog/ });
  await expect(rows).toHaveCount(30);
  await app.getByRole("searchbox").fill("dog 4999");
  await expect(rows).toHaveCount(1);
  await rows.click();
  await expect(app.getByRole("heading", { level: 1 })).toHaveText("Dog 4999");
});
