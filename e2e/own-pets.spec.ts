import type { Page } from "@playwright/test";
import { button, dialog, expect, fill, goTo, newCampaign, PHONE, send, test } from "./support/test.ts";

test.use(PHONE);

async function openCard(page: Page, name: string): Promise<void> {
  await goTo(page, "Animals");
  await page.getByRole("link", { name: new RegExp(`^${name}`) }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
}

test("a lone keeper's next animal is theirs, and a party's is wild", async ({ app, menagerie }) => {
  await newCampaign(app, "Fifth edition");
  await menagerie.run("do", "add-handler", "--name", "Kestrel");
  await menagerie.run("do", "add-animal", "--creature", "cat", "--name", "Pip", "--owner", "Kestrel");
  await expect(app.getByRole("link", { name: /^Pip/ })).toBeVisible();
  await button(app, "+ Add an animal").click();
  await expect(dialog(app).getByRole("radio", { name: "Kestrel" })).toBeChecked();
  await button(dialog(app), "Close").click();

  await menagerie.run("do", "add-handler", "--name", "Tobin");
  await expect(app.getByRole("link", { name: /Tobin/ }).first()).toBeVisible();
  await button(app, "+ Add an animal").click();
  await expect(dialog(app).getByRole("radio", { name: "Wild" })).toBeChecked();
});

test("a form says whether it adds or changes, and an edit reads as a plain change", async ({ app, menagerie }) => {
  await newCampaign(app, "Any game");
  await menagerie.run("do", "add-animal", "--kind", "Ferret", "--name", "Pip", "--owner", "party");
  await openCard(app, "Pip");
  await button(app, "Add a track").click();
  await expect(dialog(app).getByRole("heading")).toHaveText("Add a track: Pip");
  await send(app, { Name: "Loyalty", "Stands at": "3", "Out of": "6" });
  await expect(app.getByRole("dialog")).toHaveCount(0);
  await button(app, "Add a track").click();
  await fill(dialog(app), { Name: "Loyalty" });
  await expect(dialog(app).getByRole("heading")).toHaveText("Change a track: Pip");
  await button(dialog(app), "Cancel").click();

  await menagerie.run("do", "set", "--animal", "Pip", "--age", "3");
  await expect(app.locator(".entry", { hasText: "Set for Pip" })).not.toContainText("overruled");
  expect(await menagerie.run("log")).toMatch(/Change its figures: Pip · Day 0$/m);
  expect(await menagerie.run("log", "--json")).toContain('"overrule"');
});

test("what a mule carries comes straight after its rolls", async ({ app, menagerie }) => {
  await newCampaign(app, "Fifth edition");
  await menagerie.run("do", "add-animal", "--creature", "mule", "--name", "Bess", "--owner", "party");
  await menagerie.run("do", "add-item", "--animal", "Bess", "--item", "Tent", "--weight", "20");
  await openCard(app, "Bess");
  await expect(app.getByText(/^Carries.*Tent/i)).toBeInViewport();
  await expect(button(app, /^Roll Hooves/)).toBeInViewport();
});
