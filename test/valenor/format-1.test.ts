import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openCampaign } from "../../src/index.ts";
import { scratchFolder } from "../support/command.ts";

/** Biscuit was added as the old form did it, with its suggestions. Ash has hunted, is hurt, and is out on a delivery. */
function upgraded() {
  const file = join(scratchFolder(), "old.menagerie");
  copyFileSync(join(import.meta.dirname, "fixtures/format-1.menagerie"), file);
  return openCampaign(file);
}

const figuresOf = async (campaign: Awaited<ReturnType<typeof upgraded>>, animal: string) =>
  (await campaign.view("form", { action: "set", input: { animal } })).values;

test("a mastiff that is fixed into a pony eats hay, and one fixed into a bear was not reared", async () => {
  const campaign = await upgraded();
  await campaign.fix(2, { input: { creature: "pony" } });
  expect(await figuresOf(campaign, "Biscuit")).toMatchObject({ diet: "hay", reared: true });
  await campaign.fix(2, { input: { creature: "brown bear" } });
  expect(await figuresOf(campaign, "Biscuit")).toMatchObject({ diet: "meat", reared: false });
});

test("a diet that was guessed is kept, through a correction too", async () => {
  const campaign = await upgraded();
  await campaign.fix(4, { input: { size: "small" } });
  expect(await figuresOf(campaign, "Fly")).toMatchObject({ diet: "hay", size: "small" });
});

test("a hurt animal on its route is still hurt, is out of reach, and comes home", async () => {
  const campaign = await upgraded();
  const order = { animal: "Ash", trick: "stay" };
  await expect(campaign.do("command", order)).rejects.toThrow(/away on its route/);
  await campaign.advance("1h");
  await campaign.do("command", order);
  expect((await figuresOf(campaign, "Ash")).damage).toBe(3);
});

test("an old hunt's rolls are hidden once its figures are", async () => {
  const campaign = await upgraded();
  const seen = async () => JSON.stringify(await campaign.view("journal", { as: "Mira" }));
  expect(await seen()).toMatch(/Survival/);
  await campaign.do("conceal", { animal: "Ash", secret: "figures" });
  expect(await seen()).not.toMatch(/Survival/);
});
