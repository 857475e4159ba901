import type { Page, Request } from "@playwright/test";
import { RULESETS } from "../src/rulesets/list.ts";
import { expect, openExample, test } from "./support/test.ts";

/** Whatever a tap can set off, less those that count up or down and are meant to be tapped quickly. */
const CONTROLS = ":is(button, [role=button], [data-acts]):not(:disabled, [data-repeats])";
const GAP_MS = 270;
/** A button may open a form, whose button may open the keypad. */
const DEEPEST = 3;

/** In the page: brings into view a control of a kind that is not yet `tried`. Its kind is its markup and that around it. */
function nextKind([controls, tried]: [string, string[]]) {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  // In a dialog, what closes it comes last.
  const found = dialog
    ? [...dialog.querySelectorAll(controls)].reverse()
    : document.querySelectorAll(`:is(main, header, aside) ${controls}`);
  for (const control of found) {
    const lineage = [control.parentElement?.parentElement, control.parentElement, control];
    const kind = lineage.map((one) => `${one?.tagName}.${one?.className}`).join(" ");
    if (tried.includes(kind) || !control.checkVisibility()) continue;
    control.scrollIntoView({ block: "center", inline: "center" });
    const { left, top, width, height } = control.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    if (!control.contains(document.elementFromPoint(x, y))) continue;
    // A late answer may yet move it from under the tap.
    document.body.dataset.missed = "true";
    control.addEventListener("click", () => delete document.body.dataset.missed, { once: true });
    return { kind, label: control.textContent, x, y };
  }
  return undefined;
}

/** Returns a way to wait until the page has had its answers, and has drawn them. */
function followRequests(page: Page): () => Promise<void> {
  const open = new Set<Request>();
  page.on("request", (request) => request.url().endsWith("/events") || open.add(request));
  page.on("requestfinished", (request) => open.delete(request));
  page.on("requestfailed", (request) => open.delete(request));
  return async () => {
    for (let calm = 0; calm < 3; calm = open.size > 0 ? 0 : calm + 1) await page.waitForTimeout(10);
  };
}

test("a quick second tap reaches nothing, after every kind of button in every ruleset", async ({ app }) => {
  test.setTimeout(300_000);
  const settled = followRequests(app);
  await app.clock.install();
  const tried: string[] = [];
  let submitted = 0;
  app.on("request", (request) => request.url().endsWith("/submit") && submitted++);

  async function tapEveryKind(depth: number): Promise<void> {
    const dialogs = app.locator("dialog[open]");
    const open = await dialogs.count();
    while ((await dialogs.count()) === open) {
      const next = await app.evaluate(nextKind, [CONTROLS, tried] as [string, string[]]);
      if (!next) return;
      const { kind, label, x, y } = next;
      tried.push(kind);
      await app.mouse.click(x, y);
      await settled();
      await app.clock.runFor(GAP_MS);
      const reached = await app.evaluate(
        ({ x, y }) => (document.body.dataset.missed ? undefined : document.elementFromPoint(x, y)?.className),
        { x, y },
      );
      if (reached !== undefined) expect(reached, `${label} (${kind})`).toBe("tap-shield");
      await app.clock.runFor(GAP_MS);
      if ((await dialogs.count()) > open && depth < DEEPEST) await tapEveryKind(depth + 1);
      while ((await dialogs.count()) > open) await app.keyboard.press("Escape");
    }
  }

  for (const { name } of Object.values(RULESETS)) {
    await openExample(app, name);
    for (const screen of ["animals", "table"]) {
      await app.goto(app.url().replace(/(#\/c\/[^/]+).*/, `$1/${screen}`));
      await expect(app.locator("main .card").first()).toBeVisible();
      // The page's clock is held, so that the gap between the taps is the same on any machine.
      await app.clock.pauseAt((await app.evaluate(() => Date.now())) + 4_000);
      await tapEveryKind(1);
      await app.clock.resume();
    }
    await app.goto(app.url().replace(/#.*/, "#/"));
  }
  expect(tried.length).toBeGreaterThan(10);
  expect(submitted, "some of the buttons act at once").toBeGreaterThan(0);
});
