import { InputError } from "../basics/errors.ts";
import { Campaign } from "../campaign/campaign.ts";
import type { Entry, Header } from "../campaign/journal/entries.ts";
import { toLine } from "../campaign/journal/lines.ts";
import { entryTitle } from "../campaign/views/titles.ts";
import { worldOf } from "../campaign/views/viewer.ts";
import type { JournalStore, Shelf } from "../host/shelf.ts";
import { loadRuleset } from "../rulesets/list.ts";
import { parseJournal } from "./journal-bytes.ts";

export interface ExtensibleStore extends JournalStore {
  /** As `append`, for several entries at once. */
  extend(entries: readonly Entry[]): Promise<boolean>;
}

/** A shelf that whole campaign files can be saved from and opened into. */
export interface Archive extends Shelf {
  open(key: string): Promise<ExtensibleStore>;
}

/** What came of opening a campaign file. `key` is where the file's story now stands. */
export type Opened = { key: string; name: string; entries: number; torn: boolean } & (
  | { how: "new" | "same" }
  | { how: "ahead" | "behind"; by: number }
  | { how: "diverged"; shared: number; date: string; inFile: string; here: string }
);

export interface SavedCopy {
  name: string;
  text: string;
  entries: number;
}

interface Relative {
  key: string;
  store: ExtensibleStore;
  entries: Entry[];
  /** How many of its entries the file also begins with. */
  shared: number;
}

/** A copy that has gone its own way has an id of its own, made from the original's and this mark. */
const BRANCH = "~";

const familyOf = ({ id }: Header): string => id.split(BRANCH)[0] as string;

export async function saveCopy(archive: Archive, key: string): Promise<SavedCopy> {
  const { header, entries } = await (await archive.open(key)).read();
  const records = [header as Header, ...entries];
  return { name: (header as Header).name, text: records.map(toLine).join(""), entries: entries.length };
}

async function relativesOf(archive: Archive, header: Header, entries: Entry[]): Promise<Relative[]> {
  const relatives: Relative[] = [];
  for (const { key, ruleset, problem } of await archive.list()) {
    if (problem || ruleset !== header.ruleset) continue;
    const store = await archive.open(key);
    // One that fails to load is left alone, so a backup of it opens beside it.
    const stored = await store.read().catch(() => undefined);
    if (!stored?.header || familyOf(stored.header) !== familyOf(header)) continue;
    const parting = stored.entries.findIndex(
      (entry, index) => !entries[index] || toLine(entry) !== toLine(entries[index]),
    );
    relatives.push({ key, store, entries: stored.entries, shared: parting < 0 ? stored.entries.length : parting });
  }
  return relatives.sort((a, b) => b.shared - a.shared || a.entries.length - b.entries.length);
}

/** Takes a campaign file onto the shelf. Nothing that is already there is ever lost or replaced. */
export async function openCopy(archive: Archive, bytes: Uint8Array): Promise<Opened> {
  const { header: found, entries, end } = parseJournal(bytes);
  const header = found as Header;
  const ruleset = await loadRuleset(header.ruleset);
  const world = worldOf(new Campaign(header, ruleset, entries));
  const about = { name: header.name, entries: entries.length, torn: end.bytes < bytes.length };

  const relatives = await relativesOf(archive, header, entries);
  const [closest] = relatives;
  if (!closest) return { ...about, how: "new", key: await archive.create(header, entries) };
  if (closest.shared === entries.length) {
    const by = closest.entries.length - entries.length;
    return { ...about, key: closest.key, ...(by > 0 ? { how: "behind", by } : { how: "same" }) };
  }
  const earlier = relatives.find(({ shared, entries: stored }) => shared === stored.length);
  if (earlier) {
    if (!(await earlier.store.extend(entries.slice(earlier.shared))))
      throw new InputError("The campaign changed while the file was being opened. Open the file again.");
    return { ...about, how: "ahead", key: earlier.key, by: entries.length - earlier.shared };
  }

  const { shared } = closest;
  const [inFile, here] = [entries[shared], closest.entries[shared]] as [Entry, Entry];
  const name = `${header.name} (copy ${relatives.length + 1})`;
  const key = await archive.create({ ...header, id: `${familyOf(header)}${BRANCH}${inFile.id}`, name }, entries);
  const then = worldOf(new Campaign(header, ruleset, entries.slice(0, shared)));
  const titles = {
    inFile: entryTitle(inFile, world),
    here: entryTitle(here, worldOf(new Campaign(header, ruleset, closest.entries))),
  };
  return { ...about, how: "diverged", key, name, shared, date: then.date(then.now), ...titles };
}
