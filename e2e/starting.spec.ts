import { test } from "./static-site.ts";
import { button, expect, openExample } from "./support/test.ts";

test.use({ serviceWorkers: "block" });

test("a page that is kept for Back lets go of the browser's storage, and starts afresh when it is shown", async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await openExample(page, "Valenor");
  const turn = (type: string) =>
    page.evaluate((name) => void dispatchEvent(new PageTransitionEvent(name, { persisted: true })), type);
  await turn("pagehide");
  await expect.poll(() => page.workers().length).toBe(0);
  await Promise.all([page.waitForEvent("load"), turn("pageshow")]);
  await expect(button(page, "+1 day")).toBeVisible();
});

test("the app starts though the script of its worker at first fails to arrive", async ({ page, context, site }) => {
  let asked = 0;
  await context.route("**/worker-home-*.js", (route) => (++asked === 1 ? route.abort() : route.continue()));
  await page.goto(site.url, { waitUntil: "commit" });
  await expect.poll(() => asked).toBeGreaterThan(1);
  await openExample(page, "Valenor");
});
