import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { InputError } from "../basics/errors.ts";
import type { Journal, JournalEntry } from "../campaign/journal/entries.ts";
import { checkRoom, readEntry, readHeader, toLine } from "../campaign/journal/lines.ts";
import { freshSeed } from "../dice/random.ts";
import {
  type Additions,
  type ArchiveState,
  type CampaignListing,
  type JournalStore,
  NOT_DELETED,
  type Repository,
} from "../host/repository.ts";
import { MEDIA_TYPE } from "./file-name.ts";
import { RENAMING, underPresentName } from "./renaming.ts";

interface Head {
  key: string;
  header: string;
  entries: number;
  changed: number;
  renamed?: boolean;
  shelf?: ArchiveState;
  /** Of its lines. Format 1 did not count it. */
  length?: number;
  /** What it was before each upgrade, oldest first. Their lines are under `key/old`. */
  originals?: { old: string; header: string }[];
}

/** Holds the very lines of the campaign file, so that one reader checks both homes. */
interface Schema extends DBSchema {
  campaigns: { key: string; value: Head };
  lines: { key: [campaign: string, n: number]; value: string };
}

type Database = IDBPDatabase<Schema>;

type Writing = IDBPTransaction<Schema, ["campaigns", "lines"], "readwrite">;

/** Raising it shuts out tabs of an older release, which would add their own format's lines to an upgraded campaign. */
const DATABASE_VERSION = 2;

const linesFrom = (key: string, n: number): IDBKeyRange => IDBKeyRange.bound([key, n], [key, Number.POSITIVE_INFINITY]);

const GONE = "That campaign is not in this browser. Open its saved file, if you have one.";

function unsaved(fault: unknown): InputError {
  const cause =
    (fault as Error | undefined)?.name === "QuotaExceededError"
      ? "The browser's storage is full."
      : `The browser's storage failed (${(fault as Error | undefined)?.message}).`;
  return new InputError(`${cause} Nothing was changed. Save a copy of the campaign, free some space and try again.`);
}

/** All of the work is stored, or none of it. */
async function atomically<Result>(database: Database, work: (writing: Writing) => Promise<Result>): Promise<Result> {
  try {
    const writing: Writing = database.transaction(["campaigns", "lines"], "readwrite", { durability: "strict" });
    const giveUp = (fault: unknown): never => {
      // A request that fails has already done this; one that throws has not.
      if (!writing.error) writing.abort();
      throw fault;
    };
    const [result] = await Promise.all([work(writing).catch(giveUp), writing.done]);
    return result;
  } catch (fault) {
    throw fault instanceof InputError ? fault : unsaved(fault);
  }
}

async function addLines(
  writing: Writing,
  head: Head,
  entries: readonly JournalEntry[],
  changed = Date.now(),
): Promise<Head> {
  const texts = entries.map(toLine);
  const lines = writing.objectStore("lines");
  await Promise.all(texts.map(async (text, index) => lines.add(text, [head.key, head.entries + index + 1])));
  const renamed = head.renamed || texts.some((text) => text.includes(RENAMING));
  const length = texts.reduce((sum, text) => sum + text.length, head.length ?? 0);
  const grown = { ...head, renamed, length, entries: head.entries + entries.length, changed };
  await writing.objectStore("campaigns").put(grown);
  return grown;
}

class BrowserStore implements JournalStore {
  /** What has been read. Until a read has succeeded, nothing is written. */
  private seen?: Head;

  constructor(
    private readonly database: () => Promise<Database>,
    private readonly key: string,
    private readonly channel: string,
  ) {}

  async read({ afresh = false } = {}): Promise<Additions> {
    const reading = (await this.database()).transaction(["campaigns", "lines"]);
    const head = await reading.objectStore("campaigns").get(this.key);
    if (!head) throw new InputError(GONE);
    const continues = !afresh && head.header === this.seen?.header;
    const seen = continues ? (this.seen?.entries ?? 0) : 0;
    const lines = await reading.objectStore("lines").getAll(linesFrom(this.key, seen + 1));
    const header = readHeader(head.header);
    const entries = lines.map((line, index) => readEntry(line, header.version, seen + index + 1));
    if (seen + entries.length !== head.entries)
      throw new InputError("Part of this campaign is missing from the browser's storage. Open its saved file.");
    this.seen = head;
    return { header: continues ? undefined : header, entries };
  }

  append(entries: readonly JournalEntry[]): Promise<boolean> {
    return this.change(async (writing, head) => {
      const grown = await addLines(writing, head, entries);
      checkRoom(grown.length ?? 0, entries);
      return grown;
    });
  }

  async replace({ header, entries }: Journal, old: string): Promise<string | undefined> {
    const replaced = await this.change(async (writing, head) => {
      const lines = writing.objectStore("lines");
      const former = await lines.getAll(linesFrom(head.key, 1));
      await Promise.all(former.map(async (text, index) => lines.put(text, [`${head.key}/${old}`, index + 1])));
      await lines.delete(linesFrom(head.key, 1));
      const originals = [...(head.originals ?? []), { old, header: head.header }];
      // Its story is the same, so a copy that was up to date still is.
      return addLines(
        writing,
        { ...head, header: toLine(header), entries: 0, length: 0, originals },
        entries,
        head.changed,
      );
    });
    return replaced ? "in this browser, under Saving and copies" : undefined;
  }

  /** False, changing nothing, if another tab has written since the last read. */
  private async change(work: (writing: Writing, head: Head) => Promise<Head>): Promise<boolean> {
    const { seen } = this;
    const changed = await atomically(await this.database(), async (writing) => {
      const head = await writing.objectStore("campaigns").get(this.key);
      return head && head.entries === seen?.entries && head.header === seen.header ? work(writing, head) : undefined;
    });
    if (!changed) return false;
    this.seen = changed;
    const tabs = new BroadcastChannel(this.channel);
    tabs.postMessage("changed");
    tabs.close();
    return true;
  }

  watch(listener: () => void): () => void {
    const tabs = new BroadcastChannel(this.channel);
    tabs.addEventListener("message", () => listener());
    return () => tabs.close();
  }
}

/** The campaigns kept in this browser, in IndexedDB. */
export class BrowserRepository implements Repository {
  private opening?: Promise<Database>;

  constructor(private readonly name: string = "menagerie") {}

  async list(): Promise<CampaignListing[]> {
    const listed = (await (await this.database()).getAll("campaigns")).map(
      async ({ key, header, changed, renamed, shelf }) => {
        try {
          const { id, name, ruleset } = readHeader(header);
          const first = { key, id, name, ruleset, changed, shelf };
          return renamed ? await underPresentName(first, await this.open(key)) : first;
        } catch (fault) {
          return { key, name: "Unreadable campaign", ruleset: "", changed, shelf, problem: (fault as Error).message };
        }
      },
    );
    return Promise.all(listed);
  }

  /** When a campaign last changed, in milliseconds of the wall clock. */
  async changed(key: string): Promise<number> {
    return (await (await this.database()).get("campaigns", key))?.changed ?? 0;
  }

  /** The file that a campaign was before its last upgrade. */
  async original(key: string): Promise<Blob | undefined> {
    const database = await this.database();
    const original = (await database.get("campaigns", key))?.originals?.at(-1);
    if (!original) return undefined;
    const lines = await database.getAll("lines", linesFrom(`${key}/${original.old}`, 1));
    return new Blob([original.header, ...lines], { type: MEDIA_TYPE });
  }

  async create({ header, entries }: Journal): Promise<string> {
    const key = freshSeed().slice(0, 16);
    const head = { key, header: toLine(header), entries: 0, changed: 0 };
    await atomically(await this.database(), (writing) => addLines(writing, head, entries));
    return key;
  }

  async open(key: string): Promise<JournalStore> {
    if (!(await (await this.database()).getKey("campaigns", key))) throw new InputError(GONE);
    return new BrowserStore(() => this.database(), key, `${this.name}/${key}`);
  }

  async setArchiveState(key: string, shelf: ArchiveState | undefined): Promise<string> {
    await this.withHead(key, (writing, head) => writing.objectStore("campaigns").put({ ...head, shelf }));
    return key;
  }

  destroy(key: string): Promise<void> {
    return this.withHead(key, async (writing, { shelf, originals = [] }) => {
      if (shelf !== "deleted") throw new InputError(NOT_DELETED);
      for (const lines of [key, ...originals.map(({ old }) => `${key}/${old}`)])
        await writing.objectStore("lines").delete(linesFrom(lines, 1));
      await writing.objectStore("campaigns").delete(key);
    });
  }

  private async withHead<Result>(
    key: string,
    work: (writing: Writing, head: Head) => Promise<Result>,
  ): Promise<Result> {
    return atomically(await this.database(), async (writing) => {
      const head = await writing.objectStore("campaigns").get(key);
      if (!head) throw new InputError(GONE);
      return work(writing, head);
    });
  }

  /** Phones close the database of a page left in the background, so it is opened anew when that happens. */
  private database(): Promise<Database> {
    const forget = (): void => {
      this.opening = undefined;
    };
    this.opening ??= openDB<Schema>(this.name, DATABASE_VERSION, {
      upgrade(database, from) {
        if (from > 0) return;
        database.createObjectStore("campaigns", { keyPath: "key" });
        database.createObjectStore("lines");
      },
      blocking: (_from, _to, event) => {
        (event.target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    }).catch((fault: Error) => {
      forget();
      if (fault.name === "VersionError")
        throw new InputError(
          "A newer Menagerie has opened your campaigns, and they are safe. Update this tab to go on.",
        );
      throw new InputError(
        `This browser will not store campaigns (${fault.message}). A private window may be the cause.`,
      );
    });
    return this.opening;
  }
}
