import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { InputError } from "../basics/errors.ts";
import type { Entry, Header } from "../campaign/journal/entries.ts";
import { readEntry, readHeader, toLine } from "../campaign/journal/lines.ts";
import { freshSeed } from "../dice/random.ts";
import type { Additions, Shelved } from "../host/shelf.ts";
import type { Archive, ExtensibleStore } from "./archive.ts";
import { RENAMING, underPresentName } from "./renaming.ts";

interface Head {
  key: string;
  header: string;
  entries: number;
  changed: number;
  renamed?: boolean;
}

/** Holds the very lines of the campaign file, so that one reader checks both homes. */
interface Schema extends DBSchema {
  campaigns: { key: string; value: Head };
  lines: { key: [campaign: string, n: number]; value: string };
}

type Database = IDBPDatabase<Schema>;

const GONE = "That campaign is not in this browser. Open its saved file, if you have one.";

function unsaved(fault: unknown): InputError {
  const cause =
    (fault as Error | undefined)?.name === "QuotaExceededError"
      ? "The browser's storage is full."
      : `The browser's storage failed (${(fault as Error | undefined)?.message}).`;
  return new InputError(`${cause} Nothing was changed. Save a copy of the campaign, free some space and try again.`);
}

/** Adds entries to a campaign that has exactly `after` of them; a header begins a new campaign. All or nothing. */
async function store(
  database: Database,
  key: string,
  after: number | Header,
  entries: readonly Entry[],
): Promise<boolean> {
  try {
    const writing = database.transaction(["campaigns", "lines"], "readwrite", { durability: "strict" });
    const write = async (): Promise<boolean> => {
      const [campaigns, lines] = [writing.objectStore("campaigns"), writing.objectStore("lines")];
      const head = typeof after === "number" ? await campaigns.get(key) : { key, header: toLine(after), entries: 0 };
      if (!head || (typeof after === "number" && head.entries !== after)) return false;
      const texts = entries.map(toLine);
      await Promise.all(texts.map(async (text, index) => lines.add(text, [key, head.entries + index + 1])));
      const renamed = texts.some((text) => text.includes(RENAMING)) && { renamed: true };
      await campaigns.put({ ...head, ...renamed, entries: head.entries + entries.length, changed: Date.now() });
      return true;
    };
    const giveUp = (fault: unknown): never => {
      // A request that fails has already done this; one that throws has not.
      if (!writing.error) writing.abort();
      throw fault;
    };
    const [stored] = await Promise.all([write().catch(giveUp), writing.done]);
    return stored;
  } catch (fault) {
    throw unsaved(fault);
  }
}

class BrowserStore implements ExtensibleStore {
  /** How many entries have been read. Until a read has succeeded, nothing is written. */
  private seen?: number;

  constructor(
    private readonly database: () => Promise<Database>,
    private readonly key: string,
    private readonly channel: string,
  ) {}

  async read(): Promise<Additions> {
    const { key, seen = 0 } = this;
    const reading = (await this.database()).transaction(["campaigns", "lines"]);
    const [head, lines] = await Promise.all([
      reading.objectStore("campaigns").get(key),
      reading.objectStore("lines").getAll(IDBKeyRange.bound([key, seen + 1], [key, Number.POSITIVE_INFINITY])),
    ]);
    if (!head) throw new InputError(GONE);
    const header = this.seen === undefined ? readHeader(head.header) : undefined;
    const entries = lines.map((line, index) => readEntry(line, seen + index + 1));
    if (seen + entries.length !== head.entries)
      throw new InputError("Part of this campaign is missing from the browser's storage. Open its saved file.");
    this.seen = head.entries;
    return { header, entries };
  }

  append(entry: Entry): Promise<boolean> {
    return this.extend([entry]);
  }

  async extend(entries: readonly Entry[]): Promise<boolean> {
    if (this.seen === undefined || !(await store(await this.database(), this.key, this.seen, entries))) return false;
    this.seen += entries.length;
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
export class BrowserShelf implements Archive {
  private opening?: Promise<Database>;

  constructor(private readonly name: string = "menagerie") {}

  async list(): Promise<Shelved[]> {
    const listed = (await (await this.database()).getAll("campaigns")).map(
      async ({ key, header, changed, renamed }) => {
        try {
          const { name, ruleset } = readHeader(header);
          const first = { key, name, ruleset, changed };
          return renamed ? await underPresentName(first, await this.open(key)) : first;
        } catch (fault) {
          return { key, name: "Unreadable campaign", ruleset: "", changed, problem: (fault as Error).message };
        }
      },
    );
    return Promise.all(listed);
  }

  /** When a campaign last changed, in milliseconds of the wall clock. */
  async changed(key: string): Promise<number> {
    return (await (await this.database()).get("campaigns", key))?.changed ?? 0;
  }

  async create(header: Header, entries: readonly Entry[]): Promise<string> {
    const key = freshSeed().slice(0, 16);
    await store(await this.database(), key, header, entries);
    return key;
  }

  async open(key: string): Promise<ExtensibleStore> {
    if (!(await (await this.database()).getKey("campaigns", key))) throw new InputError(GONE);
    return new BrowserStore(() => this.database(), key, `${this.name}/${key}`);
  }

  /** Phones close the database of a page left in the background, so it is opened anew when that happens. */
  private database(): Promise<Database> {
    const forget = (): void => {
      this.opening = undefined;
    };
    this.opening ??= openDB<Schema>(this.name, 1, {
      upgrade(database) {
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
      throw new InputError(
        `This browser will not store campaigns (${fault.message}). A private window may be the cause.`,
      );
    });
    return this.opening;
  }
}
