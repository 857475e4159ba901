import "fake-indexeddb/auto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { openDB } from "idb";
import { describe, expect, test, vi } from "vitest";
import { CampaignHandle } from "../../src/host/campaign-handle.ts";
import { RepositoryHost } from "../../src/host/host.ts";
import { openCampaign } from "../../src/index.ts";
import { BrowserRepository } from "../../src/storage/browser-repository.ts";
import { openCopy } from "../../src/storage/copies.ts";
import { Client, serving } from "../server/serving.ts";
import { scratchFolder } from "../support/command.ts";
import { summaryOf } from "./summary.ts";

vi.mock("node:fs", async (original) => {
  const real = await original<typeof fs>();
  return { ...real, renameSync: vi.fn(real.renameSync), fsyncSync: vi.fn(real.fsyncSync) };
});
const real = await vi.importActual<typeof fs>("node:fs");

const fixture = (name: string) => fs.readFileSync(join(import.meta.dirname, "fixtures/1", name), "utf8");
const OLD = fixture("valenor.menagerie");
const HELD = JSON.parse(fixture("valenor.json"));

function oldFile(text = OLD) {
  const file = join(scratchFolder(), "marsh.menagerie");
  fs.writeFileSync(file, text, { mode: 0o640 });
  return file;
}

describe("a format-1 file", () => {
  test("is upgraded once, with its original kept beside it and its permissions as they were", async () => {
    const file = oldFile();
    await Promise.all([openCampaign(file), openCampaign(file)]);
    const upgraded = fs.readFileSync(file, "utf8");
    expect((await openCampaign(file)).notices).toEqual([]);
    expect(fs.readFileSync(file, "utf8")).toBe(upgraded);
    expect(fs.readdirSync(dirname(file))).toEqual(["marsh.menagerie", "marsh.menagerie.format-1.bak"]);
    expect(fs.readFileSync(`${file}.format-1.bak`, "utf8")).toBe(OLD);
    expect([file, `${file}.format-1.bak`].map((one) => fs.statSync(one).mode & 0o777)).toEqual([0o640, 0o640]);
  });

  test.each(["ninja", "osr", "shadowrun", "strife", "valenor"])(
    "of %s keeps no id that another copy could share",
    async (name) =>
      expect(await (await openCampaign(oldFile(fixture(`${name}.menagerie`)))).text()).not.toMatch(/"\d+\.\d+["/]/),
  );

  test("gives the same lines on two devices", async () => {
    const [one, other] = [await openCampaign(oldFile()), await openCampaign(oldFile(OLD.replaceAll("\n", "\r\n")))];
    expect(await one.text()).toBe(await other.text());
  });

  test.each([
    ["fsyncSync", 1],
    ["renameSync", 1],
    ["fsyncSync", 3],
    ["renameSync", 2],
  ] as const)("loses nothing if the upgrade stops at %s number %i", async (call, nth) => {
    const file = oldFile();
    const mocked = vi.mocked(call === "fsyncSync" ? fs.fsyncSync : fs.renameSync);
    for (let passed = 1; passed < nth; passed++) mocked.mockImplementationOnce(real[call] as any);
    mocked.mockImplementationOnce(() => {
      throw Object.assign(new Error("Stopped"), { code: "EIO" });
    });
    expect(await summaryOf(await openCampaign(file))).toEqual(HELD);
    expect(fs.readFileSync(file, "utf8")).toBe(OLD);
    // A kill, unlike an error, leaves the draft behind.
    fs.writeFileSync(join(dirname(file), ".marsh.menagerie.tmp"), OLD.slice(0, 900));
    expect(await summaryOf(await openCampaign(file))).toEqual(HELD);
    expect(fs.readdirSync(dirname(file))).toEqual(["marsh.menagerie", "marsh.menagerie.format-1.bak"]);
  });

  test("never takes the place of another's original", async () => {
    const file = oldFile();
    fs.writeFileSync(`${file}.format-1.bak`, "An earlier campaign");
    await openCampaign(file);
    expect(fs.readFileSync(`${file}.format-1-2.bak`, "utf8")).toBe(OLD);
  });

  test("that is damaged is named by its line, and left as it is", async () => {
    const damaged = OLD.replace(/"ledger":\[\],(.*),"sum":"\w+"/, "$1");
    const file = oldFile(damaged);
    await expect(openCampaign(file)).rejects.toThrow(/Line 3/);
    expect([fs.readFileSync(file, "utf8"), fs.readdirSync(dirname(file)).length]).toEqual([damaged, 1]);
  });

  test("whose purse was edited by hand keeps that purse", async () => {
    const [header, first] = OLD.split("\n");
    const edited = first!.replace(/"purse"\],"185"(.*),"sum":"\w+"/, '"purse"],"500"$1');
    expect((await (await openCampaign(oldFile(`${header}\n${edited}\n`))).show()).purse).toBe(500);
  });

  test("that a sync tool puts back is upgraded again, and given the entries made since", async () => {
    const file = oldFile();
    const campaign = await openCampaign(file);
    await campaign.do("income", { amount: 1000 });
    fs.writeFileSync(file, OLD);
    await campaign.show();
    expect((await (await openCampaign(file)).show()).purse).toBeCloseTo(HELD.purse + 1000);
  });
});

test("players' links and requests outlast the upgrade, and a link to an entry that the file lacks stays dead", async () => {
  const folder = dirname(oldFile());
  const campaign = await openCampaign(join(folder, "marsh.menagerie"));
  await campaign.do("add-handler", { name: "Newcomer" });
  const request = {
    id: "r",
    alias: "a",
    handler: "3.1",
    title: "Sell",
    details: [],
    status: "waiting",
    command: { type: "undo" },
  };
  const keys = { "2.1": "miras-key", "3.1": "tobins-key", [`${HELD.entries + 1}.1`]: "lost-key" };
  const tables = [
    { campaign: "marsh.menagerie", id: "version-1-valenor", typedDice: false, keys, requests: [request] },
  ];
  fs.writeFileSync(join(folder, ".menagerie-keys.json"), JSON.stringify({ gm: "gms-key", tables }));

  const { origin } = await serving(folder);
  const player = (key: string) => new Client(origin, key, "table");
  expect(await (await player("miras-key").fetch("welcome")).json()).toMatchObject({ player: "Mira the Elder" });
  expect((await player("tobins-key").json("table")).requests).toMatchObject([{ from: "Tobin", title: "Sell" }]);
  expect((await player("lost-key").fetch("welcome")).status).toBe(401);
});

test("a campaign in the browser is upgraded once, with its original kept, and its old backup is known for the same", async () => {
  const [header, ...lines] = OLD.split(/(?<=\n)/);
  const name = crypto.randomUUID();
  const database = await openDB(name, 1, {
    upgrade(old) {
      old
        .createObjectStore("campaigns", { keyPath: "key" })
        .put({ key: "marsh", header, entries: lines.length, changed: 5 });
      const store = old.createObjectStore("lines");
      for (const [index, line] of lines.entries()) store.put(line, ["marsh", index + 1]);
    },
  });
  database.close();

  const tabs = [new BrowserRepository(name), new BrowserRepository(name)].map(
    (repository) => new RepositoryHost(repository),
  );
  const opened = await Promise.all(tabs.map(async (host) => new CampaignHandle(await host.open("marsh"))));
  expect(await Promise.all(opened.map(summaryOf))).toEqual([HELD, HELD]);
  expect(opened.flatMap(({ notices }) => notices)).toHaveLength(1);
  expect(await (await new BrowserRepository(name).original("marsh"))!.text()).toBe(OLD);
  expect(await openCopy(tabs[0]!, Buffer.from(OLD))).toMatchObject({ how: "same", key: "marsh" });

  for (const tab of opened) await tab.do("income", { amount: 1 });
  expect((await opened[0]!.show()).purse).toBeCloseTo(HELD.purse + 2);
  await expect(openDB(name, 1), "a tab of the older release is shut out").rejects.toThrow();
});
