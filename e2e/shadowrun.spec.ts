import {
  button,
  card,
  dialog,
  digest,
  expect,
  expectAccessible,
  goTo,
  openExample,
  PHONE,
  row,
  tapDice,
  test,
} from "./support/test.ts";

test.use(PHONE);

test("a hell hound is set on with real dice, and flees at a Serious wound", async ({ app }) => {
  await openExample(app, "Shadowrun");
  await goTo(app, "Table");
  await button(app, "Start combat").click();
  await button(digest(app), "Dismiss").click();
  const [cinder, doing] = [row(app, "Cinder"), card(app, "Cinder")];
  await expect(button(cinder, /^Attack/)).toContainText("36.3%");

  await button(cinder, /^Type my die.*Attack/).click();
  await tapDice(app, 5, 4, 6, 1, 4, 2, 3, 1);
  await expect(doing).toContainText("Now: Attack.");
  await expectAccessible(app);

  await button(digest(app), "Dismiss").click();
  await button(app, "Hurt or heal Cinder").click();
  await button(dialog(app), "6").click();
  const keypad = app.getByRole("group", { name: "Face of the d6" });
  await expect(keypad).toBeVisible();
  await tapDice(app, 2);
  await expect(doing).toContainText("Withdraw, 2 turns left");
  await expect(button(cinder, /^Attack/)).toHaveCount(0);

  await button(app, "Next turn").click();
  await expect(doing).toContainText("Withdraw, 1 turn left");
  await button(app, "Next turn").click();
  await expect(digest(app)).toContainText("Cinder stops running");
});
