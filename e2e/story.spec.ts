import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "@playwright/test";
import { pixels, pngOf } from "../test/animal/pictures.ts";
import type { Menagerie } from "./support/menagerie.ts";
import { button, dialog, digest, expect, expectAccessible, goTo, PHONE, send, test } from "./support/test.ts";

test.use(PHONE);
test.afterEach(({ browser }) => Promise.all(browser.contexts().map((context) => context.close())));

/** Red, green and blue thirds, side by side. */
const PHOTO = {
  name: "ash.png",
  mimeType: "image/png",
  buffer: pngOf(
    pixels(1800, 600, (x) => [x < 600 ? 255 : 0, x >= 600 && x < 1200 ? 255 : 0, x >= 1200 ? 255 : 0, 255]),
  ),
};

/** Kestrel's wolf Ash. Resolves to the way to do more by the command. */
async function makePack(menagerie: Menagerie) {
  await menagerie.run("new", "pack.menagerie", "--rules", "5e");
  const act = (line: string, ...more: string[]) =>
    menagerie.run("-c", "pack.menagerie", "do", ...line.split(" "), ...more);
  await act("add-handler --name Kestrel");
  await act("add-animal --name Ash --creature wolf --owner Kestrel");
  return act;
}

async function openAsh(page: Page, address: string) {
  await page.goto(address);
  await page.locator("a.tile").click();
  await page.getByRole("link", { name: /^Ash/ }).click();
}

async function asKestrel(gm: Page, menagerie: Menagerie, browser: Browser) {
  await openAsh(gm, await menagerie.serve("--share"));
  await goTo(gm, "Share");
  const page = await (await browser.newContext(PHONE)).newPage();
  await page.goto(await gm.getByRole("textbox", { name: "Link for Kestrel" }).inputValue());
  await page.getByRole("link", { name: /^Ash/ }).click();
  return page;
}

/** The side of the picture on the card, and the strongest colour at its middle. */
function pictureOn(page: Page) {
  return page.locator("img.cover").evaluate(async (image: HTMLImageElement) => {
    await image.decode();
    const context = new OffscreenCanvas(1, 1).getContext("2d")!;
    context.drawImage(image, -image.naturalWidth / 2, -image.naturalHeight / 2);
    const [red, green] = context.getImageData(0, 0, 1, 1).data;
    return [image.naturalWidth, red! > 200 ? "red" : green! > 200 ? "green" : "blue"];
  });
}

test("a player gives their animal a picture in two taps, and nothing but the crop is saved", async ({
  page: gm,
  menagerie,
  browser,
}) => {
  const act = await makePack(menagerie);
  const page = await asKestrel(gm, menagerie, browser);
  const choosing = page.waitForEvent("filechooser");
  await page.getByTitle("Choose a photo").tap();
  await (await choosing).setFiles(PHOTO);
  for (let presses = 0; presses < 20; presses++) await button(page, /^Move the picture/).press("ArrowRight");
  await expectAccessible(page);
  await button(page, "Keep this picture").tap();
  await expect.poll(() => pictureOn(page)).toEqual([512, "red"]);
  expect(readFileSync(`${menagerie.folder}/pack.menagerie`, "utf8").match(/data:image/g)).toHaveLength(1);

  await act("hurt --animal Ash --points 2");
  await button(page, "Undo").click();
  await expect(page.locator("svg.cover")).toBeVisible();
  await expect(page.getByText("of 11 hit points").locator("..")).toContainText("9");
});

test("a picture can be pasted, a file that is none is refused, and a colour takes two taps", async ({
  page,
  menagerie,
}) => {
  await makePack(menagerie);
  await openAsh(page, await menagerie.serve());
  await button(page, "Change the picture of Ash").tap();
  await button(dialog(page), "Purple").tap();
  await expectAccessible(page);
  await expect(page.locator("svg.cover")).toHaveCSS("background-color", "rgb(98, 66, 122)");

  await page.getByLabel("Choose a picture").setInputFiles({ ...PHOTO, buffer: Buffer.from("A shopping list") });
  await expect(dialog(page).getByRole("alert")).toContainText("ash.png is not a picture");

  await page.evaluate((encoded) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([Uint8Array.from(atob(encoded), (one) => one.charCodeAt(0))], "pasted.png"));
    document.activeElement!.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, PHOTO.buffer.toString("base64"));
  await button(page, "Keep this picture").click();
  await expect.poll(() => pictureOn(page)).toEqual([512, "green"]);
});

test("a moment is written and changed, and the card is shared as a picture and as a page", async ({
  page,
  menagerie,
}) => {
  const act = await makePack(menagerie);
  await act("add-moment --animal Ash --secret --text", "A hag's spy.");
  await openAsh(page, await menagerie.serve());
  await page.getByRole("link", { name: "Its story" }).click();
  await button(page, "Add a moment").click();
  await send(page, { "What happened": "Orphaned.", "When, in your own words": "As a cub" });
  const first = page.locator(".timeline > li").last();
  await expect(first).toContainText(/Before the campaign · As a cub.*Orphaned\./);
  await button(digest(page), "Dismiss").click();
  await button(first, "Change").click();
  await expect(dialog(page).getByLabel("What happened")).toHaveValue("Orphaned.");
  await send(page, { "What happened": "<b>Stolen</b>" });
  await expect(first).toContainText(/As a cub.*<b>Stolen<\/b>/);
  await expectAccessible(page);

  await button(page, "Share its card").click();
  await expect(page.getByRole("img", { name: "Ash's card" })).toBeVisible();
  await expectAccessible(page);
  const saved = async (label: string) => {
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
    const path = `${menagerie.folder}/${download.suggestedFilename()}`;
    await download.saveAs(path);
    return path;
  };
  expect(readFileSync(await saved("Save the picture")).toString("latin1", 1, 4)).toBe("PNG");
  const kept = await saved("Save as a page");
  await menagerie.stop();
  await page.goto(pathToFileURL(kept).href);
  await expect(page.getByRole("main")).toContainText("<b>Stolen</b>");
  await expect(page.locator("body")).not.toContainText("spy");
  await expectAccessible(page);
});

test("a card is sent or copied; a second tap is no fault, and a refusal says what to do instead", async ({
  page,
  menagerie,
}) => {
  await makePack(menagerie);
  await page.addInitScript(() => {
    const sent: string[] = [];
    Object.assign(window, { sent });
    navigator.canShare = () => true;
    navigator.share = async ({ files = [] } = {}) => {
      if (sent.length > 0) throw new DOMException("An earlier share has not yet completed.", "InvalidStateError");
      sent.push(...files.map(({ type }) => type));
    };
  });
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await openAsh(page, await menagerie.serve());
  await page.getByRole("link", { name: "Its story" }).click();
  await button(page, "Share its card").click();
  await button(page, "Copy the picture").click();
  await expect(dialog(page)).toContainText("Copied.");
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0]?.types)).toEqual(["image/png"]);

  await page.evaluate(() => {
    navigator.clipboard.write = () => Promise.reject(new DOMException("Failed to execute", "NotAllowedError"));
  });
  await button(page, "Copy the picture").press("Enter");
  await expect(dialog(page).getByRole("alert")).toContainText("Save the picture");

  for (let taps = 0; taps < 2; taps++) await button(page, "Send the picture").press("Enter");
  expect(await page.evaluate("sent")).toEqual(["image/png"]);
  await expect(dialog(page).getByRole("alert")).toBeHidden();
});

test("a player asks for a day by tapping it, and the month stays under their finger", async ({
  page: gm,
  menagerie,
  browser,
}) => {
  await makePack(menagerie);
  const page = await asKestrel(gm, menagerie, browser);
  await page.getByTitle("Agenda and time").click();
  await button(page, "Day 12").hover();
  const place = await button(page, "Day 12").boundingBox();
  await button(page, "Day 12").tap();
  await expect(button(page, "Ask to go on to this day")).toBeVisible();
  expect(await button(page, "Day 12").boundingBox()).toEqual(place);
  await button(page, "Ask to go on to this day").tap();
  await button(gm, "Accept").click();
  await expect(page.getByTitle("Agenda and time")).toHaveText("Day 12");
});

test("an animal that has died has a memorial, and nothing to roll", async ({ page, menagerie }) => {
  const act = await makePack(menagerie);
  await openAsh(page, await menagerie.serve());
  await act("record-death --animal Ash --note", "She held the bridge.");
  await expect(page.getByRole("heading", { name: "In memory" })).toBeVisible();
  await expect(page.locator(".timeline")).toContainText("She held the bridge.");
  await expect(page.getByRole("button", { name: /Roll|Hurt|Heal/ })).toHaveCount(0);
  await expectAccessible(page);
});

test("a new animal can bring its picture", async ({ page, menagerie }) => {
  await makePack(menagerie);
  await page.goto(await menagerie.serve());
  await page.locator("a.tile").click();
  await button(page, "+ Add an animal").click();
  await page.getByLabel("Choose a picture").setInputFiles(PHOTO);
  await button(page, "Crop").click();
  for (let presses = 0; presses < 20; presses++) await button(page, /^Move the picture/).press("ArrowLeft");
  await button(page, "Keep this crop").click();
  await send(page, { Creature: "Mule" });
  await expect.poll(() => pictureOn(page)).toEqual([512, "blue"]);
});
