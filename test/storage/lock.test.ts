import { once } from "node:events";
import { mkdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { expect, test } from "vitest";
import { createCampaign } from "../../src/index.ts";
import { underLock } from "../../src/storage/lock.ts";
import { ROOT, scratchFolder } from "../support/command.ts";

const HERE = encodeURIComponent(hostname());

test("worker threads take turns, and every write is kept", async () => {
  const file = join(scratchFolder(), "marsh.menagerie");
  const campaign = await createCampaign("ninja", { file });
  const library = pathToFileURL(join(ROOT, "dist/library/index.js"));
  const program = `import(${JSON.stringify(library)}).then(async ({ openCampaign }) => {
    const campaign = await openCampaign(${JSON.stringify(file)});
    for (let i = 0; i < 60; i++) await campaign.do("income", { amount: 1 });
  })`;
  await Promise.all([1, 2, 3].map(() => once(new Worker(program, { eval: true, execArgv: [] }), "exit")));
  expect([(await campaign.show()).purse, readFileSync(file, "utf8").split("\n").length]).toEqual([180, 182]);
});

test.each([
  ["from another machine, dated in the future", "4242@x@elsewhere", 3_600],
  ["whose process id is now another program's", `${process.ppid}@x@${HERE}@${process.ppid}@1`, 0],
  ["of an older release, whose process id is now another program's", `${process.ppid}@x@${HERE}`, 0],
])("a claim %s clears", async (_, claim, secondsAhead) => {
  const path = join(scratchFolder(), "marsh.menagerie");
  mkdirSync(`${path}.lock`);
  writeFileSync(join(`${path}.lock`, claim), "");
  const date = Date.now() / 1000 + secondsAhead;
  utimesSync(join(`${path}.lock`, claim), date, date);
  expect(await underLock(path, () => "written")).toBe("written");
});
