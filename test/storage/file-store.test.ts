import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { toLine } from "../../src/campaign/journal/lines.ts";
import { createCampaignFile, FileStore } from "../../src/storage/file-store.ts";
import { scratchFolder } from "../support/command.ts";
import { entries, entry, header, textOf } from "./journals.ts";

vi.mock("node:fs", async (original) => {
  const real = await original<typeof fs>();
  return {
    ...real,
    writeSync: vi.fn(real.writeSync),
    fsyncSync: vi.fn(real.fsyncSync),
    openSync: vi.fn(real.openSync),
  };
});
const real = await vi.importActual<typeof fs>("node:fs");

const failing = (code: string) => () => {
  throw Object.assign(new Error(code), { code });
};

function fileWith(content: string | Buffer) {
  const path = join(scratchFolder(), "marsh.menagerie");
  fs.writeFileSync(path, content);
  return path;
}

async function opened(path: string) {
  const store = new FileStore(path);
  await store.read();
  return store;
}

const idsIn = async (path: string) => (await new FileStore(path).read()).entries.map(({ id }) => id);

function writer(...args: string[]) {
  const child = spawn(process.execPath, ["--import", "tsx", join(import.meta.dirname, "writer.ts"), ...args]);
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  child.stdout.on("data", (data) => {
    output += data;
  });
  return {
    child,
    spoke: once(child.stdout, "data"),
    said: once(child, "close").then(() => output.split("\n").slice(0, -1)),
  };
}

describe("reading", () => {
  test("a byte-order mark, Windows line ends and blank lines change nothing", async () => {
    const path = fileWith(`\ufeff\r\n${textOf(entries(2)).replaceAll("\n", "\r\n \r\n")}`);
    expect(await (await opened(path)).append([entry(3)])).toBe(true);
    expect(await new FileStore(path).read()).toEqual({ header, entries: entries(3), notices: [] });
  });

  /** A store that has met another writer, and now reads only what is new. */
  async function following(content: string) {
    const path = fileWith(textOf([]));
    const store = await opened(path);
    fs.writeFileSync(path, content);
    await store.read();
    return { path, store };
  }

  test("a later read gives only what has been added", async () => {
    const { path, store } = await following(textOf(entries(1)));
    expect((await store.read()).entries).toEqual([]);
    fs.appendFileSync(path, toLine(entry(2)));
    expect(await store.read()).toEqual({ entries: [entry(2)], notices: [] });
  });

  test("an edit to an early line is noticed, even when the file also grew", async () => {
    const { path, store } = await following(textOf(entries(3)));
    const edited = [entry(1, "entry 1 犬"), ...entries(4).slice(1)];
    fs.writeFileSync(path, textOf(edited));
    expect(await store.append([entry(4)])).toBe(false);
    expect(await store.read()).toMatchObject({ header, entries: edited });
  });

  test("an older copy put in the file's place is read from the start", async () => {
    const { path, store } = await following(textOf(entries(3)));
    fs.writeFileSync(`${path}.old`, textOf(entries(1)));
    fs.renameSync(`${path}.old`, path);
    expect(await store.read()).toMatchObject({ header, entries: entries(1) });
  });

  test.each([
    ["half a line", textOf(entries(3)).replace('"id":"entry 2', ""), /Line 3 .*not whole/],
    ["a missing line, after a blank one", `\n${textOf([entry(1), entry(3)])}`, /Line 4 .*missing or repeated/],
    ["another encoding", Buffer.from(textOf([entry(1, "Zoë")]), "latin1"), /Line 2 .*UTF-8/],
    ["a newer format", textOf([], { ...header, version: 99 }), /version 99/],
    ["nothing at all", "", /not a Menagerie campaign/],
  ])("%s is named, and the file is left as it is", async (_, content, message) => {
    const path = fileWith(content);
    const store = new FileStore(path);
    await expect(store.read()).rejects.toThrow(message);
    expect(await store.append([entry(1)])).toBe(false);
    expect(fs.readFileSync(path)).toEqual(Buffer.from(content));
  });

  test("a watcher hears of another writer", async () => {
    const path = fileWith(textOf([]));
    const store = await opened(path);
    const heard: unknown[] = [];
    onTestFinished(store.watch(async () => heard.push(...(await store.read()).entries)));
    await (await opened(path)).append([entry(1)]);
    await vi.waitFor(() => expect(heard).toEqual([entry(1)]), 10_000);
  });
});

describe("a write that was cut off", () => {
  test("wherever the cut falls, whole lines are kept, the rest is set aside, and reading writes nothing", async () => {
    const whole = Buffer.from(textOf(entries(3)));
    const ends = [0, 1, 2, 3].map((count) => Buffer.byteLength(textOf(entries(count))));
    await fc.assert(
      fc.asyncProperty(
        fc.oneof(fc.integer({ min: ends[0], max: whole.length }), fc.constantFrom(...ends.map((end) => end - 1))),
        async (cut) => {
          const path = fileWith(whole.subarray(0, cut));
          const kept = ends.findLastIndex((end) => end - 1 <= cut);
          const torn = whole.subarray(ends[kept], cut);
          const store = new FileStore(path);
          const read = await store.read();
          expect(read.entries).toEqual(entries(kept));
          expect(read.notices).toHaveLength(torn.length > 0 ? 1 : 0);
          expect(fs.readFileSync(path)).toEqual(whole.subarray(0, cut));

          expect(await store.append([entry(kept + 1)])).toBe(true);
          expect(fs.readFileSync(path, "utf8")).toBe(textOf(entries(kept + 1)));
          if (torn.length > 0) expect(fs.readFileSync(`${path}.torn`).subarray(0, -1)).toEqual(torn);
          else expect(fs.existsSync(`${path}.torn`)).toBe(false);
        },
      ),
      { numRuns: 60 },
    );
  });
});

describe("a disk that fails", () => {
  test("filling up half-way through a line is reported, and leaves the file whole", async () => {
    const path = fileWith(textOf(entries(1)));
    const store = await opened(path);
    vi.mocked(fs.writeSync)
      .mockImplementationOnce(((file: number, bytes: Buffer, from: number, _: number, at: number) =>
        real.writeSync(file, bytes, from, 10, at)) as never)
      .mockImplementationOnce(failing("ENOSPC"));
    await expect(store.append([entry(2)])).rejects.toThrow(/disk is full/);
    expect(fs.readFileSync(path, "utf8")).toBe(textOf(entries(1)));
    await store.read();
    expect(await store.append([entry(2)])).toBe(true);
  });

  test("a write that cannot be synced is neither acknowledged nor kept", async () => {
    const path = fileWith(textOf([]));
    const store = await opened(path);
    vi.mocked(fs.fsyncSync).mockImplementationOnce(failing("EIO"));
    await expect(store.append([entry(1)])).rejects.toThrow(/Could not save/);
    expect(await idsIn(path)).toEqual([]);
  });

  test("a read-only file is called that", async () => {
    const store = await opened(fileWith(textOf([])));
    vi.mocked(fs.openSync).mockImplementationOnce(failing("EACCES"));
    await expect(store.append([entry(1)])).rejects.toThrow(/read-only/);
  });

  test("a new campaign that cannot be stored leaves nothing behind", async () => {
    const folder = scratchFolder();
    vi.mocked(fs.fsyncSync).mockImplementationOnce(failing("ENOSPC"));
    await expect(createCampaignFile(join(folder, "a.menagerie"), { header, entries: [] })).rejects.toThrow(
      /disk is full/,
    );
    expect(fs.readdirSync(folder)).toEqual([]);
  });
});

test("a new campaign never takes another file's place", async () => {
  const path = fileWith("precious");
  await expect(createCampaignFile(path, { header, entries: [] })).rejects.toThrow(/already exists/);
  expect(fs.readFileSync(path, "utf8")).toBe("precious");
});

describe("other processes", () => {
  test("writers queue, and one killed in mid-stride loses nothing that it acknowledged", async () => {
    const path = fileWith(textOf([]));
    const doomed = writer("append", path, "doomed", "1e9");
    const others = ["a", "b", "c"].map((name) => writer("append", path, name, "40"));
    await Promise.all([doomed.spoke, others[0]?.spoke]);
    doomed.child.kill("SIGKILL");
    const acknowledged = (await Promise.all([doomed, ...others].map(({ said }) => said))).flat();
    const stored = await idsIn(path);
    expect(stored.filter((id) => !id.startsWith("doomed"))).toHaveLength(120);
    expect(stored).toEqual(expect.arrayContaining(acknowledged));
  });

  test("a lock stands while its holder lives, however old, and falls when it dies", async () => {
    const path = fileWith(textOf([]));
    const holder = writer("hold", fs.realpathSync(path));
    await holder.spoke;
    const claim = join(`${path}.lock`, fs.readdirSync(`${path}.lock`)[0] as string);
    const aWhileAgo = new Date(Date.now() - 20_000);
    fs.utimesSync(claim, aWhileAgo, aWhileAgo);
    const appending = (await opened(path)).append([entry(1)]);
    expect(await Promise.race([appending, sleep(500, "waiting")])).toBe("waiting");
    holder.child.kill("SIGKILL");
    expect(await appending).toBe(true);
    expect(fs.existsSync(`${path}.lock`)).toBe(false);
  });
});
