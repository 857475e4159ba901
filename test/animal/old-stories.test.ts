import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openCampaign } from "../../src/index.ts";
import { scratchFolder } from "../support/command.ts";

/** The lines with one sign in a format-1 campaign's story. */
async function told(fixture: string, sign: string, name?: string) {
  const file = join(scratchFolder(), "old.menagerie");
  copyFileSync(join(import.meta.dirname, `${fixture}.menagerie`), file);
  const { lines } = await (await openCampaign(file)).view("story", { name });
  return lines.filter((line) => line.sign === sign).map(({ text }) => text);
}

test("a wound from format 1 that felled an animal is in its story, and lesser or later wounds are not", async () => {
  expect(await told("fixtures/bite", "felled", "Ash")).toEqual(["Ash takes 30 damage. It is down."]);
  expect(await told("../released/fixtures/1/shadowrun", "felled")).toEqual([expect.stringContaining("It is down.")]);
});

test("a journey from format 1 is in the story of those who went, and not of one left at the stables", async () => {
  for (const name of ["Burdock", "Tansy"])
    expect(await told("fixtures/road", "journey", name)).toEqual(["The journey to Keep ends: 12 miles in 1 day."]);
  expect(await told("fixtures/road", "journey", "Sloe")).toEqual([]);
});
