import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "vitest";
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

test.each([["show"], ["show", "Ash"], ["log"], ["advance", "1d"]])("%s %s loads only what it needs", (...args) => {
  const { files, builtIn } = loadedBy(...args);
  expect(files.map((file) => basename(file)).join(" ")).not.toMatch(/(^| )(wording|correct|retelling|questions)\b/);
  expect(builtIn.join(" ")).not.toMatch(/\b(child_process|perf_hooks)\b/);
  expect(files.filter((file) => /[\u0080-\uffff]/.test(readFileSync(file, "utf8")))).toEqual([]);
});
