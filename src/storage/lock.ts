import {
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmdirSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { InputError } from "../basics/errors.ts";
import { codeOf } from "./disk.ts";

// A writer puts a claim that names it into the folder FILE.lock, and holds the lock if no other claim is there. Lock
// libraries go by age alone: they wait out a killed writer, and break the lock of a slow one.

const PATIENCE_MS = 30_000;
/** A claim whose holder cannot be asked after is void once it has been seen to stand this long, by our own clock. */
const WATCH_MS = 5_000;
/** Or once its date is this far behind. */
const STALE_MS = 60_000;

/** Milliseconds, by a clock that is never set back. `performance.now` would first load a dozen of Node's modules. */
const now = (): number => process.uptime() * 1000;

function unless<Result>(codes: string[], work: () => Result): Result | undefined {
  try {
    return work();
  } catch (fault) {
    if (codes.includes(codeOf(fault) ?? "")) return undefined;
    throw fault;
  }
}

const fromProc = <Result>(work: () => Result): Result | undefined =>
  unless(["ENOENT", "ENOTDIR", "EINVAL", "ESRCH", "EACCES"], work);

/** Linux says when each thread began, which tells it from a later one with the same number. A killed one is in state Z. */
function birthOf(thread: string): string | undefined {
  const stat = fromProc(() => readFileSync(`/proc/${thread}/stat`, "utf8"));
  const fields = stat?.slice(stat.lastIndexOf(")") + 2).split(" ");
  return fields && fields[0] !== "Z" ? fields[19] : undefined;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (fault) {
    return codeOf(fault) === "EPERM";
  }
}

/** "pid@random@machine", and on Linux "@thread@birth". */
function newClaim(): string {
  const thread = fromProc(() => readlinkSync("/proc/thread-self").split("/").at(-1));
  const parts = [process.pid, Math.random().toString(36).slice(2), encodeURIComponent(hostname())];
  return [...parts, ...(thread ? [thread, birthOf(thread)] : [])].join("@");
}

/** Undefined where there is no telling: on another machine, or where a process id may have been used again. */
function holderLives(claim: string, mine: string): boolean | undefined {
  const [pid, , machine, thread, birth] = claim.split("@");
  const [, , myMachine, myThread] = mine.split("@");
  if (machine !== myMachine) return undefined;
  if (!isRunning(Number(pid))) return false;
  // Another user's processes can be hidden in /proc.
  if (!thread || !myThread || !fromProc(() => statSync(`/proc/${pid}`))) return undefined;
  return birthOf(`${pid}/task/${thread}`) === birth;
}

/** Runs `work` while no other thread or process is writing to the file. `confirm` throws if the lock has been broken. */
export async function underLock<Result>(path: string, work: (confirm: () => void) => Result): Promise<Result> {
  const folder = `${path}.lock`;
  const firstSeen = new Map<string, number>();
  const withdraw = (claim: string): void => unless(["ENOENT"], () => unlinkSync(join(folder, claim)));
  const isVoid = (claim: string, mine: string): boolean => {
    const lives = holderLives(claim, mine);
    if (lives !== undefined) return !lives;
    if (!firstSeen.has(claim)) firstSeen.set(claim, now());
    const made = statSync(join(folder, claim), { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    return now() - (firstSeen.get(claim) as number) > WATCH_MS || Date.now() - made > STALE_MS;
  };

  const deadline = now() + PATIENCE_MS;
  for (let attempt = 1; now() < deadline; attempt++) {
    // A new claim each time, so that one which is seen to stand has really stood.
    const mine = newClaim();
    const confirm = (): void => {
      if (!statSync(join(folder, mine), { throwIfNoEntry: false }))
        throw new InputError(
          `Another program took over ${path} while this one was slow. Nothing was changed; try again.`,
        );
    };
    unless(["EEXIST"], () => mkdirSync(folder));
    try {
      const rivals = unless(["ENOENT"], () => {
        writeFileSync(join(folder, mine), "");
        return readdirSync(folder).filter((claim) => claim !== mine);
      });
      if (rivals?.length === 0) return work(confirm);
      for (const claim of rivals ?? []) if (isVoid(claim, mine)) withdraw(claim);
    } finally {
      release(folder, mine);
    }
    await new Promise((resume) => setTimeout(resume, Math.random() * Math.min(100, 4 * attempt)));
  }
  throw new InputError(
    `Another program has been writing to ${path} for ${PATIENCE_MS / 1000} seconds. Nothing was changed. If no other Menagerie is running, delete ${folder}.`,
  );
}

function release(folder: string, claim: string): void {
  try {
    unlinkSync(join(folder, claim));
    rmdirSync(folder);
  } catch {
    // The work stands or falls by itself. Another's claim keeps the folder, and the next writer clears ours.
  }
}
