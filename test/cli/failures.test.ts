import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { COMMAND, commandIn } from "../support/command.ts";

function shellWithCampaign() {
  const command = commandIn();
  command.ok("new marsh.menagerie --rules valenor --example");
  const shell = (line: string) =>
    spawnSync("sh", ["-c", `menagerie() { "${process.execPath}" "${COMMAND}" "$@"; }; ${line}`], {
      cwd: command.folder,
      encoding: "utf8",
    });
  return { ...command, shell };
}

test.runIf(existsSync("/dev/full"))("a change whose report cannot be printed has still succeeded", () => {
  const { shell, json } = shellWithCampaign();
  const { purse } = json("show");
  expect(shell("menagerie do income --amount 5 >/dev/full")).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/was saved/),
  });
  expect(shell("menagerie do income --amount 5 >/dev/full 2>/dev/full").status).toBe(0);
  expect(shell("menagerie do income --amount 5 --dry-run >/dev/full").status).toBe(2);
  expect(json("show").purse).toBeCloseTo(purse + 10);
});

test("an export that does not fit leaves no file, and can be tried again", () => {
  const { shell, folder, ok } = shellWithCampaign();
  expect(shell("trap '' XFSZ; ulimit -f 1; menagerie export json Ash -o ash.json")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/Could not save/),
  });
  expect(readdirSync(folder)).toEqual(["marsh.menagerie"]);
  expect(ok("export json Ash -o ash.json")).toMatch(/Wrote/);
});

test("help that nobody reads is no fault", () => {
  const { shell } = shellWithCampaign();
  expect(shell("(sleep 0.2; menagerie --help) | true").stderr).toBe("");
});
