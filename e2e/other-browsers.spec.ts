import { test } from "./static-site.ts";
import { Firefox } from "./support/firefox.ts";
import type { RemoteBrowser } from "./support/remote.ts";
import { expect } from "./support/test.ts";
import { WebKit } from "./support/webdriver.ts";

const DATE = "[title='Agenda and time']";
/** Each screen, and words that show that its view has come. */
const SCREENS = { Odds: /\d%/, Ledger: /Ash|Biscuit/, Rules: /Rulings/, Journal: /Advance 1 day/ };

async function reload(browser: RemoteBrowser) {
  const address = await browser.evaluate("return location.href");
  await browser.goto("about:blank");
  await browser.goto(address);
}

async function playAnEvening(browser: RemoteBrowser) {
  await test.step("a day passes on a typed die, and is undone and redone", async () => {
    await browser.click("Valenor");
    await browser.sees(/Day \d+/, DATE);
    const day = Number(/\d+/.exec(await browser.evaluate(`return document.querySelector("${DATE}").innerText`)));
    await browser.click("+1 day");
    await browser.sees("19", "dialog .keys");
    await browser.click(/^19$/);
    await browser.click("Roll the rest");
    await browser.sees(`Day ${day + 1}`, DATE);
    await browser.click(/^Undo$/);
    await browser.sees(`Day ${day}`, DATE);
    await browser.click(/^Redo$/);
    await browser.sees(`Day ${day + 1}`, DATE);
    await reload(browser);
    await browser.sees(`Day ${day + 1}`, DATE);
  });

  await test.step("every screen of play is drawn, and a form is sent", async () => {
    for (const [screen, words] of Object.entries(SCREENS)) {
      await browser.click(new RegExp(`^${screen}$`));
      await browser.sees(screen, "h1");
      await browser.sees(words, "main");
    }
    await browser.click(/^Write$/);
    await browser.sees(/./, "dialog[open]:has(textarea:focus, input:focus)");
    await browser.type("fog on the marsh");
    await browser.evaluate(`document.querySelector("dialog[open] form").requestSubmit()`);
    await browser.sees("fog on the marsh", ".entries");
  });

  await test.step("a second example makes one more campaign, though WebKit runs a worker's entry for each import of it", async () => {
    await browser.click(/^Campaigns$/);
    await browser.click("Strife");
    await browser.sees(/Day \d+/, DATE);
    await browser.click(/^Campaigns$/);
    await browser.sees(/Strife/, "a.tile");
    expect(await browser.evaluate(`return document.querySelectorAll("a.tile").length`)).toBe(2);
  });
}

for (const Engine of [Firefox, WebKit])
  for (const home of ["the server", "the static app"])
    test(`an evening in ${Engine.name}, with ${home}`, async ({ site, menagerie }) => {
      test.skip(!Engine.installed, `${Engine.name} is not installed; see scripts/test.sh.`);
      test.slow();
      const browser = await Engine.start();
      try {
        await browser.goto(home === "the server" ? await menagerie.serve() : site.url);
        await playAnEvening(browser);
      } finally {
        await browser.stop();
      }
    });
