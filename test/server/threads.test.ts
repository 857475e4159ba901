import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { expect, onTestFinished, test, vi } from "vitest";
import { doing } from "../../src/campaign/contract/commands.ts";
import type { Job } from "../../src/server/jobs.ts";
import { WorkerPool } from "../../src/server/worker-pool.ts";
import { COMMAND } from "../support/command.ts";
import { FILE, skirmish, tableFor } from "./serving.ts";

const startWorker = () => new Worker(COMMAND, { argv: ["serve-jobs"] });
/** It answers a job with its name, but spins for ever on one called "endless". */
const STAND_IN = `const { parentPort } = require("node:worker_threads");
  parentPort.on("message", ({ task }) => {
    if (task.name === "crash") process.exit(1);
    while (task.name === "endless");
    parentPort.postMessage({ done: { json: task.name, took: 0 } });
  });`;

function standIns(most: number) {
  const threads = new WorkerPool(() => new Worker(STAND_IN, { eval: true }), most);
  onTestFinished(() => threads.close());
  return (name: string, options?: object) => threads.run({ task: { name } } as Job, options);
}

test("a job that never ends holds up no other, and when it is cancelled its thread is freed", async () => {
  const run = standIns(2);
  const unwanted = new AbortController();
  const endless = [1, 2].map(() => run("endless", { signal: unwanted.signal }).catch(() => "cancelled"));
  const next = run("next");
  unwanted.abort();
  expect(await Promise.all([...endless, next])).toMatchObject(["cancelled", "cancelled", { json: "next" }]);
});

test("the shortest waiting job goes first, and a thread that dies takes only its own job with it", async () => {
  const run = standIns(1);
  const order: string[] = [];
  const crash = run("crash").catch(() => order.push("failed"));
  await Promise.all([crash, ...[90, 1].map((cost) => run(`cost ${cost}`, { cost }).then(() => order.push(`${cost}`)))]);
  expect(order).toEqual(["failed", "1", "90"]);
});

test("a thread reads what the serving thread would, as the campaign goes on", async () => {
  const game = skirmish();
  const { gm, path } = await tableFor(game);
  const threads = new WorkerPool(startWorker, 1);
  onTestFinished(() => threads.close());
  const journal = () => threads.run({ file: join(path, FILE), task: { name: "journal", args: {} } });
  for (const command of [doing("income", { amount: 4 }), doing("use-rules", { add: "aging" }), { type: "undo" }]) {
    expect((await gm.submit(command)).status).toBe("done");
    expect(await journal()).toMatchObject({ json: JSON.stringify(await gm.query("journal")) });
  }
});

test("a player's tap is answered while the GM's simulation runs, which ends when the GM stops waiting", async () => {
  const workers: Worker[] = [];
  const { gm, bran } = await tableFor(skirmish(), { startWorker: () => workers[workers.push(startWorker()) - 1]! });
  const unwanted = new AbortController();
  const expressions = {
    verb: "odds",
    question: "tame",
    inputs: Array(1000).fill({ threat: 2, resolve: 8, method: "force", stat: 3, simulate: 1e6 }),
  };
  const asking = gm.fetch(`campaigns/${FILE}/query/answers`, { args: expressions }, { signal: unwanted.signal }).then(
    (answer) => answer.text(),
    () => "cancelled",
  );
  await vi.waitUntil(() => workers.length > 0, { timeout: 20_000 });
  expect((await bran.do("control-roll")).status).toBe("done");
  const ended = new Promise((resolve) => workers[0]?.once("exit", resolve));
  unwanted.abort();
  expect(await asking).toBe("cancelled");
  await ended;
});
