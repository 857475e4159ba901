import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { expect } from "./support/test.ts";

export function region(page: Page, name: string): Locator {
  return page.getByRole("region", { name, exact: true });
}

export function link(within: Page | Locator, name: string): Locator {
  return within.getByRole("link", { name, exact: true });
}

export async function ask(page: Page, question: string): Promise<void> {
  await page.getByLabel("Question").selectOption(question);
  await expect(page.locator("main [aria-busy=true]")).toHaveCount(0);
}

/** The text of the file that this button saves. */
export async function saved(page: Page, button: Locator): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFile(await download.path(), "utf8");
}

export async function paste(page: Page, text: string): Promise<void> {
  await page.getByLabel("Text to import").fill(text);
  await page.getByRole("button", { name: "Read it" }).click();
}
