import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test, vi } from "vitest";
import { createCampaign, openCampaign } from "../../src/index.ts";
import { Client, tableFor } from "../server/serving.ts";
import { scratchFolder } from "../support/command.ts";

/** As sync tools and git do it. */
function swap(file: string, bytes: Buffer | string) {
  writeFileSync(`${file}.new`, bytes);
  renameSync(`${file}.new`, file);
}

const purseIn = async (file: string) => (await (await openCampaign(file)).show()).purse;

/** Its older copy has 1 coin; the campaign has since gained 2 and 4. */
async function campaignWithOlderCopy() {
  const file = join(scratchFolder(), "marsh.menagerie");
  const campaign = await createCampaign("ninja", { file });
  await campaign.do("income", { amount: 1 });
  const older = readFileSync(file);
  for (const amount of [2, 4]) await campaign.do("income", { amount });
  return { file, campaign, older, kept: join(dirname(file), "marsh-kept.menagerie") };
}

test.each([swap, writeFileSync])(
  "when an older copy takes the file's place, the newer entries are written again",
  async (put) => {
    const { file, campaign, older } = await campaignWithOlderCopy();
    put(file, older);
    await campaign.do("income", { amount: 8 });
    expect(await purseIn(file)).toBe(15);
    expect(campaign.notices).toEqual([expect.stringMatching(/older copy.*2 newer entries/)]);
  },
);

test("when a copy that has parted takes its place, both stories are kept", async () => {
  const { file, campaign, older, kept } = await campaignWithOlderCopy();
  const phone = join(scratchFolder(), "phone.menagerie");
  writeFileSync(phone, older);
  await (await openCampaign(phone)).do("income", { amount: 100 });
  swap(file, readFileSync(phone));
  expect([(await campaign.show()).purse, await purseIn(kept)]).toEqual([101, 7]);
  expect(campaign.notices).toEqual([expect.stringMatching(/lacks 2 entries.*marsh-kept.menagerie/)]);
});

test("when git leaves conflict marks in it, the story is kept beside it, once", async () => {
  const { file, campaign, older, kept } = await campaignWithOlderCopy();
  swap(file, `${older}<<<<<<< HEAD\n=======\n>>>>>>> theirs\n`);
  for (let tries = 0; tries < 2; tries++)
    await expect(campaign.show()).rejects.toThrow(/Line 3.*kept whole in marsh-kept/);
  expect([await purseIn(kept), readdirSync(dirname(file)).length]).toEqual([7, 2]);
});

test("a file that goes missing for a while is mended when an older copy appears, and not before", async () => {
  const { file, campaign, older, kept } = await campaignWithOlderCopy();
  rmSync(file);
  await expect(campaign.show()).rejects.toThrow(/no such file/);
  expect([existsSync(file), existsSync(kept)]).toEqual([false, false]);
  writeFileSync(file, older);
  expect((await campaign.show()).purse).toBe(7);
});

test("a newer copy is simply read", async () => {
  const { file, campaign } = await campaignWithOlderCopy();
  const phone = join(scratchFolder(), "phone.menagerie");
  writeFileSync(phone, readFileSync(file));
  await (await openCampaign(phone)).do("income", { amount: 100 });
  swap(file, readFileSync(phone));
  expect([(await campaign.show()).purse, campaign.notices]).toEqual([107, []]);
});

test("the server mends its file with nobody looking, and says so", async () => {
  const onNotice = vi.fn();
  const { gm, file } = await tableFor(undefined, { onNotice });
  const older = readFileSync(file);
  await gm.do("income", { amount: 5 });
  swap(file, older);
  await vi.waitUntil(() => onNotice.mock.calls.length > 0, 20_000);
  expect([await purseIn(file), await gm.json("notices")]).toEqual([5, [expect.stringMatching(/older copy/)]]);
});

test("a player's key never passes to the handler whom another copy made with the same entry", async () => {
  const { gm, file, origin } = await tableFor();
  const phone = join(scratchFolder(), "phone.menagerie");
  writeFileSync(phone, readFileSync(file));
  await (await openCampaign(phone)).do("add-handler", { name: "Stranger" });
  await gm.do("add-handler", { name: "Corin" });
  const { key } = (await gm.json("links")).links.find(({ handler }: any) => handler === "Corin");
  const corin = new Client(origin, key, "table");
  expect((await corin.fetch("welcome")).status).toBe(200);
  swap(file, readFileSync(phone));
  expect((await corin.fetch("welcome")).status).toBe(401);
});
