import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { expect, test, vi } from "vitest";
import { Device } from "../merge/copies.ts";
import { textOf } from "../storage/journals.ts";
import { COMMAND } from "../support/command.ts";
import { Game } from "../support/game.ts";
import { valenor } from "../support/rulesets.ts";
import { FILE, tableFor } from "./serving.ts";

/** Each beast throws a die every day, for ever, and has for a while. */
function courses() {
  const game = new Game(valenor);
  game.do("income", { amount: 5 });
  for (const handler of ["Bran", "Isolde", "Keeper"]) {
    game.do("add-handler", { name: handler, bonus: -5 });
    game.do("add-animal", { name: `${handler}s beast`, creature: "dire wolf", pet: true, owner: handler });
    game.do("train", { animal: `${handler}s beast` });
  }
  game.advance("700d", { through: true });
  return game;
}

/** A table with a player at it. While `gate.shut`, each job that works out a change is held back on its way to the thread. */
async function table(game = courses()) {
  const gate = { shut: true, held: [] as (() => void)[] };
  const startWorker = () => {
    const worker = new Worker(COMMAND, { argv: ["serve-jobs"] });
    const post = worker.postMessage.bind(worker);
    worker.postMessage = (job) =>
      gate.shut && job.draft && job.draft.name !== "nothing" ? void gate.held.push(() => post(job)) : post(job);
    return worker;
  };
  const served = await tableFor(game, { startWorker });
  await served.bran.listen();
  return {
    ...served,
    tap: () => served.bran.do("set-note", { animal: "Brans beast", text: "Stubborn" }),
    begun: () => vi.waitUntil(() => gate.held.length > 0, { timeout: 60_000 }),
    release() {
      gate.shut = false;
      for (const post of gate.held) post();
    },
  };
}

const FIX = { type: "fix", entry: 1, input: { amount: 50 } };

test("a player taps and reads while the GM's fix is previewed", async () => {
  const { gm, bran, tap, begun, release } = await table();
  const preview = gm.submit(FIX, { preview: true });
  await begun();
  expect((await tap()).status).toBe("done");
  expect((await bran.query("overview")).viewer).toBe("Bran");
  release();
  expect(await preview).toMatchObject({ status: "preview", title: "Corrected entry 1" });
});

test("a preview that a tap has outdated is shown again, holding up no tap, and is then applied once", async () => {
  const { gm, tap, begun, release } = await table();
  const { purse } = await gm.query("overview");
  const outdated = gm.submit(FIX, { id: "fix", asOf: 1 });
  await begun();
  expect((await tap()).status).toBe("done");
  release();
  const { status, stale, asOf } = await outdated;
  expect([status, stale]).toEqual(["preview", true]);
  for (const _ of [1, 2]) expect((await gm.submit(FIX, { id: "fix", asOf })).status).toBe("done");
  expect((await gm.query("overview")).purse).toBeCloseTo(purse + 45);
});

test("a player reads while a fix is worked out, and their tap comes after it", async () => {
  const { gm, bran, tap, begun, release } = await table();
  const { purse } = await gm.query("overview");
  const fix = gm.submit(FIX);
  await begun();
  const tapped = tap();
  expect((await bran.query("overview")).viewer).toBe("Bran");
  release();
  expect([(await fix).status, (await tapped).status]).toEqual(["done", "done"]);
  expect((await gm.query("overview")).purse).toBeCloseTo(purse + 45);
});

test("a long advance lets a player read, and pauses for their tap", async () => {
  const { gm, bran, tap, begun, release } = await table();
  const advance = gm.submit({ type: "advance", span: "36000d", through: true, pauseAfter: 3_600_000 });
  await begun();
  const tapped = tap();
  // The second is sent only once the tap has long since arrived.
  for (const _ of [1, 2]) expect((await bran.query("overview")).viewer).toBe("Bran");
  release();
  expect((await tapped).status).toBe("done");
  expect((await advance).unfinished).toBeDefined();
});

test("a merge is previewed and made on another thread, from a file or from another campaign", async () => {
  const game = courses();
  const phone = new Device(game, "phone");
  phone.do("income", { amount: 7 });
  const text = textOf(phone.campaign.entries, phone.campaign.header);
  const { gm, path, tap, begun, release } = await table(game);
  writeFileSync(join(path, "phone.menagerie"), text);
  const merge = async (about: object, body = "") =>
    (await gm.fetch(`campaigns/${FILE}/merge?${new URLSearchParams({ about: JSON.stringify(about) })}`, body)).json();
  const preview = merge({ preview: true }, text);
  await begun();
  expect((await tap()).status).toBe("done");
  release();
  expect(await preview).toMatchObject({ status: "preview", title: "Merged 1 entry from another copy" });
  expect(await merge({ copy: "nowhere.menagerie" })).toMatchObject({ message: expect.stringMatching(/not here/) });
  expect(await merge({ copy: "phone.menagerie" })).toMatchObject({ status: "done" });
  expect(await merge({}, text)).toMatchObject({ status: "same" });
});
