import "fake-indexeddb/auto";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { openDB } from "idb";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import type { JournalEntry } from "../../src/campaign/journal/entries.ts";
import { RepositoryHost } from "../../src/host/host.ts";
import type { Repository } from "../../src/host/repository.ts";
import { BrowserRepository } from "../../src/storage/browser-repository.ts";
import { keepCopy, mergeCopy, openCopy } from "../../src/storage/copies.ts";
import { FolderRepository } from "../../src/storage/folder-repository.ts";
import { Device } from "../merge/copies.ts";
import { scratchFolder } from "../support/command.ts";
import { Game } from "../support/game.ts";
import { ninja } from "../support/rulesets.ts";
import { entries, entry, header, textOf } from "./journals.ts";

const REPOSITORIES: [string, () => Repository][] = [
  ["a folder", () => new FolderRepository(scratchFolder())],
  ["the browser", () => new BrowserRepository(crypto.randomUUID())],
];

function hiring(game: Game, ...names: string[]) {
  const next = new Device(game, names.join());
  for (const name of names) next.do("add-handler", { name });
  return next;
}

const fileOf = ({ campaign }: Game) => textOf(campaign.entries, campaign.header);
const storedText = async (repository: Repository, key: string) => {
  const stored = await (await repository.open(key)).read();
  return textOf(stored.entries, stored.header);
};
const open = (repository: Repository, game: Game) =>
  openCopy(new RepositoryHost(repository), Buffer.from(fileOf(game)));

describe.each(REPOSITORIES)("%s", (_, newRepository) => {
  test("keeps two campaigns of one name apart", async () => {
    const repository = newRepository();
    const keys = [
      await repository.create({ header, entries: entries(1) }),
      await repository.create({ header, entries: entries(2) }),
    ];
    expect((await repository.list()).map(({ key }) => key).sort()).toEqual(keys.toSorted());
    expect(await storedText(repository, keys[0] as string)).toBe(textOf(entries(1)));
  });

  test("lists a campaign under its present name", async () => {
    const repository = newRepository();
    const game = new Game(ninja);
    game.do("rename-campaign", { name: "Salt Marsh" });
    await open(repository, game);
    expect(await repository.list()).toMatchObject([{ name: "Salt Marsh" }]);
    game.undo();
    await open(repository, game);
    expect(await repository.list()).toMatchObject([{ name: "Test" }]);
  });

  test("knows no key that it did not give", async () => {
    await expect(newRepository().open("../elsewhere.menagerie")).rejects.toThrow(/not (here|in this browser)/);
  });

  test("however three writers take turns, one that is behind is refused and none overwrites another", async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(fc.nat(2), fc.boolean()), { maxLength: 25 }), async (turns) => {
        const repository = newRepository();
        const key = await repository.create({ header, entries: [] });
        const stores = await Promise.all([0, 1, 2].map(() => repository.open(key)));
        await Promise.all(stores.map((store) => store.read()));
        const known: JournalEntry[][] = [[], [], []];
        const truth: JournalEntry[] = [];
        for (const [who, writes] of turns) {
          const [store, seen] = [stores[who], known[who]] as [(typeof stores)[number], JournalEntry[]];
          const next = entry(seen.length + 1, `from ${who}`);
          if (!writes) {
            const read = await store.read();
            seen.splice(read.header ? 0 : seen.length, seen.length, ...read.entries);
            expect(seen).toEqual(truth);
          } else if (seen.length < truth.length) expect(await store.append([next])).toBe(false);
          else {
            expect(await store.append([next])).toBe(true);
            truth.push(next);
            seen.push(next);
          }
        }
        expect(await storedText(repository, key)).toBe(textOf(truth));
      }),
      { numRuns: 30 },
    );
  });

  describe("opening a campaign file", () => {
    const start = hiring(new Game(ninja), "Mira");

    test("gives back the same file, and a second time changes nothing", async () => {
      const repository = newRepository();
      const { key, how } = await open(repository, start);
      expect(how).toBe("new");
      expect(await storedText(repository, key)).toBe(fileOf(start));
      expect(await open(repository, start)).toMatchObject({ how: "same", key });
      expect(await repository.list()).toHaveLength(1);
    });

    test("one that is ahead brings the stored copy forward; one that is behind never takes it back", async () => {
      const repository = newRepository();
      const later = hiring(start, "Bran", "Tobin");
      const { key } = await open(repository, start);
      expect(await open(repository, later)).toMatchObject({ how: "ahead", by: 2, key });
      expect(await open(repository, start)).toMatchObject({ how: "behind", by: 2, key });
      expect(await storedText(repository, key)).toBe(fileOf(later));
    });

    test("one that has parted is only described, until it is merged", async () => {
      const repository = newRepository();
      const [ours, theirs] = [hiring(start, "Bran"), hiring(start, "Tobin")];
      const { key } = await open(repository, ours);
      expect(await open(repository, theirs)).toMatchObject({
        how: "diverged",
        key,
        shared: 1,
        here: expect.stringContaining("Bran"),
        inFile: expect.stringContaining("Tobin"),
      });
      expect([await storedText(repository, key), (await repository.list()).length]).toEqual([fileOf(ours), 1]);
      await mergeCopy(new RepositoryHost(repository), key, Buffer.from(fileOf(theirs)), {});
      expect(await open(repository, theirs)).toMatchObject({ how: "merged", key });
    });

    test("one that is kept apart has the name that it is given, and can itself be brought forward", async () => {
      const repository = newRepository();
      const theirs = hiring(start, "Tobin");
      await open(repository, hiring(start, "Bran"));
      const key = await keepCopy(new RepositoryHost(repository), Buffer.from(fileOf(theirs)), "From the phone");
      expect(await open(repository, theirs)).toMatchObject({ how: "same", key, name: "From the phone" });
      expect(await open(repository, hiring(theirs, "Wren"))).toMatchObject({ how: "ahead", key });
    });

    test("a campaign that is put away comes back whole, and only a deleted one can be destroyed", async () => {
      const repository = newRepository();
      const host = new RepositoryHost(repository);
      let { key } = await open(repository, start);
      for (const shelf of ["archived", "deleted", undefined] as const) {
        await expect(host.destroy(shelf ? key : "another")).rejects.toThrow();
        key = await host.setArchiveState(key, shelf);
        expect((await repository.list()).map((one) => [one.key, one.shelf])).toEqual([[key, shelf]]);
        expect(await storedText(repository, key)).toBe(fileOf(start));
      }
      await host.destroy(await host.setArchiveState(key, "deleted"));
      expect(await repository.list()).toEqual([]);
    });

    test("one that does not hold together is refused by line, and nothing is stored", async () => {
      const repository = newRepository();
      await expect(openCopy(new RepositoryHost(repository), Buffer.from(textOf(entries(1))))).rejects.toThrow(/Line 2/);
      expect(await repository.list()).toEqual([]);
    });
  });
});

describe("a folder", () => {
  test("lists an unreadable campaign with its cause, and nothing that is not a campaign", async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "good.menagerie"), `\ufeff${textOf([])}`);
    writeFileSync(join(folder, "newer.menagerie"), textOf([], { ...header, version: 99 }));
    writeFileSync(join(folder, "notes.txt"), textOf([]));
    const repository = new FolderRepository(folder);
    expect(await repository.list()).toMatchObject([{ name: "Test" }, { problem: expect.stringMatching(/newer/) }]);
    await expect(repository.open("notes.txt")).rejects.toThrow(/not here/);
  });

  test("a repository of one file does not open its neighbours", async () => {
    const folder = scratchFolder();
    for (const name of ["a", "b"]) writeFileSync(join(folder, `${name}.menagerie`), textOf([]));
    await expect(new FolderRepository(join(folder, "a.menagerie")).open("b.menagerie")).rejects.toThrow(/not here/);
  });

  test("whatever a campaign is called, its file is in the folder and is listed", async () => {
    const names = fc.oneof(fc.string({ unit: "binary", maxLength: 120 }), fc.constantFrom("../up", ".", "CON", "a/b"));
    await fc.assert(
      fc.asyncProperty(names, async (name) => {
        const folder = scratchFolder();
        const repository = new FolderRepository(folder);
        const key = await repository.create({ header: { ...header, name }, entries: [] });
        expect(readdirSync(folder)).toEqual([key]);
        expect(await repository.list()).toMatchObject([{ key, name }]);
      }),
      { numRuns: 40 },
    );
  });
});

describe("the browser", () => {
  test("another tab hears of a write", async () => {
    const name = crypto.randomUUID();
    const key = await new BrowserRepository(name).create({ header, entries: [] });
    const [one, other] = [await new BrowserRepository(name).open(key), await new BrowserRepository(name).open(key)];
    const heard = vi.fn();
    onTestFinished(other.watch(heard));
    await one.read();
    await one.append([entry(1)]);
    await vi.waitFor(() => expect(heard).toHaveBeenCalled(), 10_000);
  });

  test("never saves over what failed to load", async () => {
    const name = crypto.randomUUID();
    const repository = new BrowserRepository(name);
    const key = await repository.create({ header, entries: entries(2) });
    const database = await openDB(name);
    await database.put("lines", "{", [key, 1]);
    const store = await repository.open(key);
    await expect(store.read()).rejects.toThrow(/Line 2/);
    expect(await store.append([entry(1)])).toBe(false);
    expect(await database.count("lines")).toBe(2);
  });

  test("a tab that a newer version has overtaken is told to update", async () => {
    const name = crypto.randomUUID();
    await openDB(name, 99);
    await expect(new BrowserRepository(name).create({ header, entries: [] })).rejects.toThrow(/newer Menagerie/);
  });

  test("full storage is reported, and half a write is not kept", async () => {
    const repository = new BrowserRepository(crypto.randomUUID());
    const key = await repository.create({ header, entries: [] });
    const store = await repository.open(key);
    await store.read();
    vi.spyOn(IDBObjectStore.prototype, "put").mockImplementationOnce(() => {
      throw new DOMException("No room", "QuotaExceededError");
    });
    await expect(store.append([entry(1)])).rejects.toThrow(/storage is full/);
    expect(await storedText(repository, key)).toBe(textOf([]));
    expect(await store.append([entry(1)])).toBe(true);
  });
});
