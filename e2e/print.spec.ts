import type { Page } from "@playwright/test";
import { RULESETS } from "../src/rulesets/list.ts";
import { button, expect, goTo, newCampaign, openExample, test } from "./support/test.ts";

const PAPERS = ["A4", "Letter"];

async function pagesOn(page: Page, format: string): Promise<number> {
  await page.evaluate(() => document.fonts.ready);
  const pdf = await page.pdf({ format });
  return pdf.toString("latin1").match(/\/Type\s*\/Page\b/g)?.length ?? 0;
}

/** Text that is not black, that runs off the paper, or that its box cuts short; and any coloured background. */
async function faultsInPrint(page: Page): Promise<string[]> {
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  const faults = await page.locator(".paper").evaluate((paper) => {
    const edges = paper.getBoundingClientRect();
    return [...paper.querySelectorAll("article *:not(.visually-hidden, svg, svg *)")].flatMap((part) => {
      const { left, right, width } = part.getBoundingClientRect();
      const { color, backgroundColor, overflowX } = getComputedStyle(part);
      const fault =
        (width > 0 && (left < edges.left - 1 || right > edges.right + 1) && "off the paper") ||
        (part.textContent && overflowX !== "visible" && part.scrollWidth > part.clientWidth + 1 && "cut short") ||
        (width > 0 && part.textContent && color !== "rgb(0, 0, 0)" && color) ||
        (!/^rgba?\((0, 0, 0|255, 255, 255)/.test(backgroundColor) && backgroundColor);
      return fault ? `${fault}: ${part.outerHTML.slice(0, 120)}` : [];
    });
  });
  await page.emulateMedia({ media: null });
  return faults;
}

for (const { name } of Object.values(RULESETS))
  test(`${name}: the reference and the blank sheet are one page each, and nothing is cut or coloured`, async ({
    app,
  }) => {
    await openExample(app, name);
    await goTo(app, "Print");
    await button(app, "GM's version").click();
    for (const layout of ["Card", "Full sheet", "Rules", "Blank"]) {
      await button(app, layout).click();
      await expect(button(app, layout)).toHaveAttribute("aria-pressed", "true");
      await expect(app.getByRole("article").first()).toBeVisible();
      expect(await faultsInPrint(app), layout).toEqual([]);
      if (layout === "Rules" || layout === "Blank")
        for (const paper of PAPERS) expect(await pagesOn(app, paper), `${layout} on ${paper}`).toBe(1);
    }
  });

test("an animal with the longest name and notes runs on to further pages, whole", async ({ app, menagerie }) => {
  await newCampaign(app, "Valenor");
  const [name, note] = ["W".repeat(120), `${"She has a long history. ".repeat(400)}The end.`];
  await menagerie.run("do", "add-animal", "--name", name, "--creature", "dire wolf", "--note", note, "--gm-note", note);
  await goTo(app, "Print");
  await button(app, "GM's version").click();
  for (const layout of ["Card", "Full sheet"]) {
    await button(app, layout).click();
    await expect(app.getByText("The end.")).toHaveCount(2);
    expect(await faultsInPrint(app), layout).toEqual([]);
    for (const paper of PAPERS) expect(await pagesOn(app, paper)).toBeGreaterThan(1);
  }
});

test("the player's version has no secret and no hidden animal", async ({ app, menagerie }) => {
  await openExample(app, "Strife");
  await menagerie.run(
    "do",
    "add-animal",
    "--name",
    "Lurker",
    "--threat",
    "2",
    "--resolve",
    "8",
    "--methods",
    "force",
    "--hidden",
  );
  await goTo(app, "Print");
  const paper = app.locator(".paper");
  await button(app, "GM's version").click();
  await expect(paper).toContainText("Lurker");
  await expect(paper).toContainText("Affection or Dominance");
  await button(app, "Player's version").click();
  await expect(paper).not.toContainText("GM's copy");
  await expect(paper).toContainText("Rook");
  await expect(paper).not.toContainText(/Lurker|Affection or Dominance/);
});

test("a journey and its loads print in black, with nothing cut and nothing to tap", async ({ app }) => {
  await openExample(app, RULESETS.osr.name);
  for (const screen of ["Journey", "Gear"]) {
    await goTo(app, screen);
    await app.getByRole("main").getByRole("link", { name: "Print" }).click();
    await expect(button(app, screen)).toHaveAttribute("aria-pressed", "true");
    await expect(app.getByRole("article").getByRole("region").first()).toBeVisible();
    expect(await faultsInPrint(app), screen).toEqual([]);
    await expect(app.getByRole("article").getByRole("button")).toHaveCount(0);
  }
});
