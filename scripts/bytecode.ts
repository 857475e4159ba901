// Runs everyday commands once in each ruleset, so that the bytecode which src/cli/launcher.ts loads covers them.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import manifest from "../package.json" with { type: "json" };
import { RULESET_IDS } from "../src/rulesets/list.ts";

const cwd = mkdtempSync(join(tmpdir(), "menagerie-"));
const env = { ...process.env, MENAGERIE_SAVE_BYTECODE: "1" };

function run(...args: string[]): string {
  return execFileSync(process.execPath, [resolve(manifest.bin.menagerie), ...args], { cwd, env, encoding: "utf8" });
}

for (const id of RULESET_IDS) {
  run("new", id, "--rules", id, "--example");
  const { animals } = JSON.parse(run("-c", id, "show", "--json"));
  run("-c", id, "show", animals[0].name);
}
const [id = ""] = RULESET_IDS;
for (const command of ["do add-handler --name Warm", "advance 5d", "log", "ledger"])
  run("-c", id, ...command.split(" "));
run("roll", "2d20kh1+3");
rmSync(cwd, { recursive: true });
