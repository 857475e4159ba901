import type { Locator, Page } from "@playwright/test";
import type { Menagerie } from "./support/menagerie.ts";
import { test as base, button, dialog, expect, expectAccessible, goTo, PHONE, row, send } from "./support/test.ts";
import { Wire } from "./support/wire.ts";

const SLOWLY = { timeout: 90_000 };
const requests = (page: Page) => page.getByRole("region", { name: "Requests" });
const waiting = (page: Page) => page.getByRole("list", { name: "Waiting to be sent" }).getByRole("listitem");
const places = (parts: Locator[]) => Promise.all(parts.map((part) => part.boundingBox()));
const isWhole = (part: Locator) => part.evaluate(({ scrollWidth, clientWidth }) => scrollWidth <= clientWidth);

const act = (menagerie: Menagerie, words: string) => menagerie.run("do", ...words.split(" "));
const afflict = (menagerie: Menagerie, condition: string) =>
  act(menagerie, `add-condition --animal Bramble --condition ${condition}`);

/** The GM's page is at the players' links, and Kestrel's phone is on theirs, through a wire. */
const test = base.extend<{ table: { gm: Page; phone: Page; wire: Wire } }>({
  table: async ({ page: gm, browser, menagerie }, use) => {
    await menagerie.run("new", "road.menagerie", "--rules", "5e");
    await act(menagerie, "add-handler --name Kestrel");
    await act(menagerie, "add-animal --name Bramble --creature wolf --owner Kestrel");
    await gm.goto(await menagerie.serve("--share"));
    await gm.locator("a.tile").click();
    await expect(button(gm, "+1 day")).toBeVisible();
    await goTo(gm, "Share");
    const wire = new Wire(new URL(await gm.getByRole("textbox", { name: "Link for Kestrel" }).inputValue()));
    const phone = await (await browser.newContext(PHONE)).newPage();
    await phone.goto(await wire.start());
    await expect(phone.getByText("Kestrel's view")).toBeVisible();
    await use({ gm, phone, wire });
    await phone.context().close();
    wire.close();
  },
});

const openCard = (phone: Page) => phone.getByRole("link", { name: /^Bramble/ }).click();

test("during a cut a player marks damage and a condition, and any other form says that it waits", async ({
  table: { phone, wire },
}) => {
  // It is fetched after all that a fight needs.
  const prepared = phone.waitForResponse(/LedgerScreen-.*js/);
  await phone.reload();
  await prepared;
  await openCard(phone);
  await expect(button(phone, "Hurt")).toBeVisible();
  wire.set("cut");

  await button(phone, "Hurt").click();
  await button(dialog(phone), "4").click();
  await expect(waiting(phone)).toHaveCount(1);
  await phone.keyboard.press("Escape");
  await button(phone, "+ Condition").click();
  await button(dialog(phone), "Poisoned").click();
  await phone.keyboard.press("Tab");
  await dialog(phone).locator("[type=submit]").press("Enter");
  await expect(waiting(phone)).toHaveCount(2);
  await phone.keyboard.press("Escape");
  await button(phone, "Rest").click();
  await expect(dialog(phone)).toContainText("once the connection is back");

  wire.set("up");
  await expect(dialog(phone)).toContainText("Most hit dice", SLOWLY);
  await expect(phone.locator(".vitals")).toContainText(/7\s+of 11.*Poisoned/, SLOWLY);
});

test("a link that is opened while sharing is off says so, and starts when it is on", async ({
  table: { gm, phone },
}) => {
  const sharing = gm.getByRole("switch", { name: "Share with the players" });
  await sharing.click();
  await expect(phone.getByText("Reconnecting")).toBeVisible(SLOWLY);
  await phone.reload();
  await expect(phone.getByText("Waiting for the GM's computer")).toBeVisible();
  await sharing.click();
  await expect(phone.getByText("Kestrel's view")).toBeVisible(SLOWLY);
});

test("a player's actions are parted from their requests, and a request moves no row of the Table", async ({
  table: { gm, phone },
}) => {
  await goTo(gm, "Table");
  const before = await places([row(gm, "Bramble")]);
  await openCard(phone);
  await button(phone, "Actions").click();
  const sell = button(dialog(phone).locator("section", { hasText: "Ask the GM" }), "Sell");
  await expect(sell).toBeInViewport();
  await expectAccessible(phone);
  await sell.click();
  await expect(dialog(phone).locator("[type=submit]")).toHaveText("Ask the GM");
  await send(phone, { "Price (gp)": "5" });
  await expect(button(requests(gm), "Accept")).toBeInViewport();
  expect(await places([row(gm, "Bramble")])).toEqual(before);
  await button(requests(gm), "Accept").click();
  await expect(requests(phone)).toContainText("The GM accepted");
  await expect(phone.getByText("Your request has gone")).toHaveCount(0);
});

test("conditions move no button of a card", async ({ table: { phone }, menagerie }) => {
  await openCard(phone);
  const buttons = ["Hurt", "Rest", "Roll Bite"].map((name) => button(phone, name));
  const before = await places(buttons);
  for (const condition of ["Poisoned", "Frightened", "Restrained"]) {
    await afflict(menagerie, condition);
    await expect(phone.locator(".vitals")).toContainText(condition);
    expect(await places(buttons)).toEqual(before);
  }
  await expectAccessible(phone);
});

test("a row names a condition in full and counts the rest, and its pad takes them off", async ({
  table: { phone },
  menagerie,
}) => {
  for (const condition of ["Frightened", "Restrained"]) await afflict(menagerie, condition);
  await goTo(phone, "Table");
  const badge = row(phone, "Bramble").locator(".badge");
  await expect(badge.getByText("Frightened +1")).toBeVisible();
  expect(await isWhole(badge)).toBe(true);
  await button(phone, "Hurt or heal Bramble").click();
  await button(dialog(phone), /Frightened/).click();
  await expect(badge).toHaveText("Restrained");
  expect(await isWhole(badge)).toBe(true);
  await act(menagerie, "hurt --animal Bramble --points 11");
  await expect(badge.getByText("Dying +1")).toBeVisible();
});
