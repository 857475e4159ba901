import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { openCampaign } from "../../src/index.ts";
import { RULESET_IDS } from "../../src/rulesets/list.ts";
import { COMMAND, commandIn } from "../support/command.ts";

const REPORT = `
  process.on("exit", () =>
    require("node:fs").writeSync(2, JSON.stringify({ files: Object.keys(require.cache), builtIn: process.moduleLoadList })));
  require(process.argv[1]);`;

/** What a command loads, in the Valenor example. */
function loadedBy(...args: string[]): { files: string[]; builtIn: string[] } {
  const { ok, folder } = commandIn();
  ok("new marsh.menagerie --rules valenor --example");
  // Commander reads its arguments differently under `node -e`.
  const script = `process.execArgv = []; ${REPORT}`;
  const { status, stderr } = spawnSync(process.execPath, ["-e", script, COMMAND, ...args], {
    cwd: folder,
    encoding: "utf8",
  });
  expect(status, stderr).toBe(0);
  return JSON.parse(stderr);
}

test.each(["show", "show Ash", "log", "advance 1d"])("%s loads only what it needs", (line) => {
  const { files, builtIn } = loadedBy(...line.split(" "));
  expect(files.map((file) => basename(file)).join(" ")).not.toMatch(/(^| )(wording|correct|retelling|questions)\b/);
  expect(builtIn.join(" ")).not.toMatch(/\b(child_process|perf_hooks)\b/);
  expect(files.filter((file) => /[\u0080-\uffff]/.test(readFileSync(file, "utf8")))).toEqual([]);
});

test.each(RULESET_IDS)("%s: the command, which loads sparingly, answers as the library does", async (ruleset) => {
  const { ok, json, folder } = commandIn();
  ok(`new game.menagerie --rules ${ruleset} --example`);
  const campaign = await openCampaign(join(folder, "game.menagerie"));
  const { name } = (await campaign.show()).animals[0]!;
  const { changes } = await campaign.advance("9d", { through: true, seed: "1", preview: true });
  const plain = (value: unknown): unknown => JSON.parse(JSON.stringify(value));
  expect(json("show", name)).toEqual(plain(await campaign.show(name)));
  expect(json("rules")).toEqual(plain(await campaign.view("rules")));
  expect(json("advance 9d --through --seed 1 --dry-run").changes).toEqual(plain(changes));
});
