import { mkdirSync, readdirSync, readFileSync, rmdirSync, statSync, unlinkSync, writeFileSync } from "node:fs";
import { hostname, uptime } from "node:os";
import { join } from "node:path";
import { InputError } from "../basics/errors.ts";
import { codeOf } from "./disk.ts";

// A writer puts a claim that bears its process id into the folder FILE.lock, and holds the lock if no other claim is
// there. Lock libraries go by age alone: they wait out a killed writer, and break the lock of a slow one.

const PATIENCE_MS = 30_000;
/** A process on another machine cannot be asked whether it lives. */
const FOREIGN_CLAIM_MS = 15_000;

function unless<Result>(codes: string[], work: () => Result): Result | undefined {
  try {
    return work();
  } catch (fault) {
    if (codes.includes(codeOf(fault) ?? "")) return undefined;
    throw fault;
  }
}

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
  } catch (fault) {
    return codeOf(fault) === "EPERM";
  }
  // Linux keeps a killed process, in state Z, until its parent collects it.
  return !unless(["ENOENT", "ESRCH", "EACCES"], () => /\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8")));
}

function isAbandoned(folder: string, claim: string, machine: string): boolean {
  const [pid, , claimant] = claim.split("@");
  const age = Date.now() - (statSync(join(folder, claim), { throwIfNoEntry: false })?.mtimeMs ?? Date.now());
  if (claimant !== machine) return age > FOREIGN_CLAIM_MS;
  // Process ids are used again: after a restart, or by this very process, which never waits while it holds a lock.
  return Number(pid) === process.pid || age > uptime() * 1000 || !isRunning(Number(pid));
}

/** Runs `work` while no other process is writing to the file. */
export async function underLock<Result>(path: string, work: () => Result): Promise<Result> {
  const folder = `${path}.lock`;
  const machine = encodeURIComponent(hostname());
  const mine = `${process.pid}@${Math.random().toString(36).slice(2)}@${machine}`;
  const withdraw = (claim: string): void => unless(["ENOENT"], () => unlinkSync(join(folder, claim)));
  const deadline = Date.now() + PATIENCE_MS;

  for (let attempt = 1; Date.now() < deadline; attempt++) {
    unless(["EEXIST"], () => mkdirSync(folder));
    try {
      const rivals = unless(["ENOENT"], () => {
        writeFileSync(join(folder, mine), "");
        return readdirSync(folder).filter((claim) => claim !== mine);
      });
      if (rivals?.length === 0) return work();
      for (const claim of rivals ?? []) if (isAbandoned(folder, claim, machine)) withdraw(claim);
    } finally {
      withdraw(mine);
      unless(["ENOENT", "ENOTEMPTY", "EEXIST", "EBUSY", "EPERM"], () => rmdirSync(folder));
    }
    await new Promise((resume) => setTimeout(resume, Math.random() * Math.min(100, 4 * attempt)));
  }
  throw new InputError(
    `Another program has been writing to ${path} for ${PATIENCE_MS / 1000} seconds. Nothing was changed. If no other Menagerie is running, delete ${folder}.`,
  );
}
