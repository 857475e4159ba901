import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";

export const ROOT = resolve(import.meta.dirname, "../..");
export const COMMAND = join(ROOT, "dist/cli/menagerie.cjs");

/** A folder that lasts as long as the test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "menagerie-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The built command, in a folder of its own. Arguments are one string split at spaces, then any others as they are. */
export function commandIn(folder = scratchFolder(), entry = COMMAND) {
  const run = (line: string, ...more: string[]) =>
    spawnSync(process.execPath, [entry, ...line.split(" "), ...more], {
      cwd: folder,
      encoding: "utf8",
      maxBuffer: 1 << 28,
    });
  const ok = (line: string, ...more: string[]) => {
    const { status, stdout, stderr } = run(line, ...more);
    if (status !== 0) throw new Error(`"${line}" exited ${status}: ${stderr}`);
    return stdout;
  };
  return { folder, run, ok, json: (line: string, ...more: string[]) => JSON.parse(ok(line, ...more, "--json")) };
}
