import {
  button,
  card,
  dialog,
  expect,
  expectAccessible,
  fill,
  goTo,
  openExample,
  PHONE,
  send,
  tapDice,
  test,
} from "./support/test.ts";

test.use(PHONE);

test.beforeEach(async ({ app }) => {
  await openExample(app, "Horses, Dogs and Falcons");
  await goTo(app, "Table");
  await button(app, "Start a chase").click();
});

test("a chase shows its odds beforehand, and is played in lanes with real dice", async ({ app, menagerie }) => {
  const terms = "--pursuer hound --quarry person --lead 100 --pursuer-gait run --quarry-gait run".split(" ");
  const chance = /[\d.]+%/.exec(await menagerie.run("odds", "osr", "chase", ...terms))![0];
  const runners = { Pursuer: "Bramble", Quarry: "Person", "Lead (feet)": "100" };
  await fill(dialog(app), { ...runners, "Pursuer's gait": "Run", "Quarry's gait": "Run" });
  await expect(dialog(app)).toContainText(`Bramble catches the person ${chance} of the time, on average after`);
  await send(app);

  const chase = card(app, "The chase");
  const lane = (name: string) => chase.getByRole("listitem").filter({ hasText: name });
  await expect(card(app, "The odds from here")).toContainText(chance);
  await expect(lane("Stranger")).toContainText("100 of 500 ft");
  await expectAccessible(app);

  await button(chase, "Type my die: Run a round").click();
  await tapDice(app, 3, 4, 2, 2);
  await expect(lane("Stranger")).toContainText(/3 actions owed.*180 of 500 ft/);
  await expect(lane("Bramble")).toContainText("100 of 500 ft");
  await expect(card(app, "The odds from here")).not.toContainText(chance);

  await button(chase, "Type my die: Run a round").click();
  await tapDice(app, 2, 1, 1, 1);
  await expect(lane("Stranger")).toContainText("Caught");
  await expect(app.getByText("Bramble catches Stranger after 120 feet.").first()).toBeVisible();

  await button(app, "Undo").first().click();
  await expect(lane("Stranger")).toContainText("180 of 500 ft");
});

test("a falcon joins the pursuit, and the chase is run to its end", async ({ app }) => {
  await send(app, { Pursuer: "Odo", Quarry: "Jennet", "Lead (feet)": "200" });
  await button(app, "Add a runner").click();
  await send(app, { Who: "Needle" });
  const lanes = card(app, "The chase").getByRole("listitem");
  await expect(lanes).toHaveText([/Jennet/, /Odo/, /Needle.*Fly/]);

  await button(app, "Run it to the end").click();
  await expect(lanes.first()).toContainText(/Caught|Escaped/);
  await expect(button(app, "Start another chase")).toBeVisible();
});
