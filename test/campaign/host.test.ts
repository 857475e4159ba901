import { expect, test } from "vitest";
import { doing } from "../../src/campaign/contract/commands.ts";
import type { JournalEntry } from "../../src/campaign/journal/entries.ts";
import { beginCampaign } from "../../src/host/host.ts";
import { OpenCampaign } from "../../src/host/open-campaign.ts";
import type { JournalStore } from "../../src/host/repository.ts";

/** One journal, on which any number of writers can be opened. */
async function sharedJournal() {
  const { header } = await beginCampaign({ ruleset: "strife" });
  const entries: JournalEntry[] = [];
  const disk = { full: false };
  const open = () => {
    let read: number | undefined;
    const store: JournalStore = {
      async read() {
        const additions = { header: read === undefined ? header : undefined, entries: entries.slice(read) };
        read = entries.length;
        return additions;
      },
      async append(added) {
        if (disk.full) throw new Error("The disk is full.");
        if (read !== entries.length) return false;
        read = entries.push(...added);
        return true;
      },
      replace: async () => undefined,
      watch: () => () => undefined,
    };
    return new OpenCampaign(store);
  };
  return { entries, disk, open };
}

const income = (amount: number) => ({ command: doing("income", { amount }) });
const purseOf = async (campaign: OpenCampaign) => (await campaign.query("overview", {})).purse;

test("writers at the same moment queue, and none overwrites another", async () => {
  const { entries, open } = await sharedJournal();
  const writers = [open(), open(), open()];
  await Promise.all([1, 2, 4, 8, 16, 32].map((amount, index) => writers[index % 3]!.submit(income(amount))));
  expect(entries.map(({ n }) => n)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(await Promise.all(writers.map(purseOf))).toEqual([63, 63, 63]);
});

test("a command that another writer has made illegal is judged afresh", async () => {
  const { open } = await sharedJournal();
  const add = { command: doing("add-handler", { name: "Bran" }) };
  const outcomes = await Promise.all([open().submit(add), open().submit(add)]);
  expect(outcomes.map(({ status }) => status).toSorted()).toEqual(["done", "invalid"]);
});

test("a submission sent twice happens once", async () => {
  const { open } = await sharedJournal();
  for (const writer of [open(), open()])
    expect((await writer.submit({ ...income(5), id: "once" })).status).toBe("done");
  expect(await purseOf(open())).toBe(5);
});

test("a write that fails is reported, shows nowhere, and blocks no later one", async () => {
  const { disk, open } = await sharedJournal();
  const campaign = open();
  disk.full = true;
  await expect(campaign.submit(income(5))).rejects.toThrow(/disk is full/);
  disk.full = false;
  await campaign.submit(income(1));
  expect(await purseOf(campaign)).toBe(1);
});

test("watchers hear of each change until they stop, and not of a refusal", async () => {
  const campaign = (await sharedJournal()).open();
  let heard = 0;
  const stop = campaign.watch(() => heard++);
  await campaign.submit(income(1));
  await campaign.submit(income(-1));
  stop();
  await campaign.submit(income(1));
  expect(heard).toBe(1);
});

test("a player who walks away from a die that was rolled for them meets it again", async () => {
  const campaign = (await sharedJournal()).open();
  for (const command of [
    doing("add-handler", { name: "Bran" }),
    doing("add-animal", { species: "warg", owner: "Bran", control: "force" }),
    doing("start-scene"),
  ])
    await campaign.submit({ command });
  const peek = () => campaign.submit({ command: doing("control-roll"), ask: true, dice: "?" }, "Bran");
  const first = await peek();
  expect(first.status).toBe("needs-die");
  for (let i = 0; i < 8; i++) expect(await peek()).toEqual(first);
});
