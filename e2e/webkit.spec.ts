import { test } from "./static-site.ts";
import { expect } from "./support/test.ts";
import { hasWebKit, WebKit } from "./support/webdriver.ts";

const COUNT_CAMPAIGNS = `return new Promise((resolve) => {
  indexedDB.open("menagerie").onsuccess = ({ target }) => {
    target.result.transaction("campaigns").objectStore("campaigns").count().onsuccess = (event) => resolve(event.target.result);
  };
})`;

test("on WebKit the static app runs one host, so each tap on an example makes one campaign", async ({ site }) => {
  test.skip(!hasWebKit, "It needs WebKitWebDriver and xvfb-run.");
  const webkit = await WebKit.start();
  try {
    await webkit.goto(site.url);
    for (const example of ["Valenor", "Strife"]) {
      await webkit.click(example);
      await webkit.click("Ledger");
      await webkit.click("Campaigns");
    }
    expect(await webkit.evaluate(COUNT_CAMPAIGNS)).toBe(2);
  } finally {
    await webkit.stop();
  }
});
