import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openCampaign } from "../../src/index.ts";
import { scratchFolder } from "../support/command.ts";

test("in a format-1 file, a concealed Willpower is hidden in the rolls made before it was", async () => {
  const file = join(scratchFolder(), "old.menagerie");
  copyFileSync(join(import.meta.dirname, "fixtures/concealed-format-1.menagerie"), file);
  const campaign = await openCampaign(file);
  expect(JSON.stringify(await campaign.view("journal"))).toMatch(/7d6/);
  expect(JSON.stringify(await campaign.view("journal", { as: "K" }))).not.toMatch(/7d6|needing 7/);
});
