import { alike } from "../basics/alike.ts";
import { InputError } from "../basics/errors.ts";
import { Campaign } from "../campaign/campaign.ts";
import type { JournalEntry, JournalHeader } from "../campaign/journal/entries.ts";
import { familyOf, sharedLength } from "../campaign/journal/family.ts";
import { linesOf } from "../campaign/journal/lines.ts";
import type { Merged, MergeOptions } from "../campaign/merge/merge.ts";
import { entryTitle } from "../campaign/views/titles.ts";
import { worldOf } from "../campaign/views/viewer.ts";
import { copyOf } from "../host/copying.ts";
import type { RepositoryHost } from "../host/host.ts";
import type { OpenCampaign } from "../host/open-campaign.ts";
import { campaignFrom } from "../host/opening.ts";
import { MEDIA_TYPE } from "./file-name.ts";
import { parseJournal } from "./journal-bytes.ts";

/** What came of opening a campaign file. `key` and `name` are of the campaign that holds its story, or that it has parted from. */
export type Opened = { key: string; name: string; entries: number; torn: boolean } & (
  | { how: "new" | "same" | "merged" }
  | { how: "ahead" | "behind"; by: number }
  | { how: "diverged"; shared: number; date: string; inFile: string; here: string }
);

/** A copy to merge or keep: a campaign file, or the key of another campaign in the same repository. */
export type Copy = Uint8Array<ArrayBuffer> | string;

interface Relative {
  key: string;
  open: OpenCampaign;
  campaign: Campaign;
  /** How many of its entries the file also begins with. */
  shared: number;
}

/** A blob, since the whole may be more than one string can hold. */
export async function saveCopy(host: RepositoryHost, key: string): Promise<Blob> {
  return new Blob([...linesOf(await (await host.open(key)).current())], { type: MEDIA_TYPE });
}

export async function campaignIn(bytes: Uint8Array): Promise<{ campaign: Campaign; torn: boolean }> {
  const { header, entries, end } = parseJournal(bytes);
  const { campaign } = await campaignFrom({ header: header as JournalHeader, entries });
  return { campaign, torn: end.bytes < bytes.length };
}

/** Those that share most with the file come first, and of those the very campaign that it was saved from. */
async function relativesOf(host: RepositoryHost, { header, entries }: Campaign): Promise<Relative[]> {
  const relatives: Relative[] = [];
  for (const { key, id, shelf } of await host.repository.list()) {
    if (id === undefined || shelf || familyOf(id) !== familyOf(header.id)) continue;
    const open = await host.open(key);
    // One that fails to load is left alone, so a backup of it opens beside it.
    const campaign = await open.current().catch(() => undefined);
    if (campaign) relatives.push({ key, open, campaign, shared: sameLength(campaign.entries, entries) });
  }
  const isBranch = ({ campaign }: Relative): number => Number(campaign.header.id !== header.id);
  return relatives.sort((a, b) => b.shared - a.shared || isBranch(a) - isBranch(b) || a.key.length - b.key.length);
}

/** A line that was edited by hand keeps its id, and is another story all the same. */
function sameLength(one: readonly JournalEntry[], other: readonly JournalEntry[]): number {
  const shared = sharedLength(one, other);
  const edited = one.findIndex((entry, index) => index < shared && !alike(entry, other[index]));
  return edited < 0 ? shared : edited;
}

/** Takes a campaign file into the repository. Nothing there is ever lost or replaced, and a file that has parted is only described. */
export async function openCopy(
  host: RepositoryHost,
  bytes: Uint8Array,
  previewElsewhere?: (key: string) => Promise<Merged | undefined>,
): Promise<Opened> {
  const { campaign, torn } = await campaignIn(bytes);
  const { header, ruleset, entries } = campaign;
  const about = (key: string, held: Campaign): Pick<Opened, "key" | "name" | "entries" | "torn"> => ({
    key,
    name: held.name,
    entries: entries.length,
    torn,
  });

  const [closest] = await relativesOf(host, campaign);
  if (!closest) return { ...about(await host.repository.create(campaign), campaign), how: "new" };
  const { key, open, campaign: held, shared } = closest;
  const by = held.entries.length - entries.length;
  if (shared === entries.length) return { ...about(key, held), ...(by > 0 ? { how: "behind", by } : { how: "same" }) };
  if (shared === held.entries.length) {
    if (!(await open.extend(entries.slice(shared))))
      throw new InputError("The campaign changed while the file was being opened. Open the file again.");
    return { ...about(key, campaign), how: "ahead", by: -by };
  }
  const edited = shared < sharedLength(held.entries, entries);
  const preview = async (): Promise<Merged> =>
    (await previewElsewhere?.(key)) ?? open.merge(campaign, { preview: true });
  if (!edited && (await preview().catch(() => undefined))?.status === "same")
    return { ...about(key, held), how: "merged" };

  const then = worldOf(new Campaign(header, ruleset, entries.slice(0, shared)));
  const [inFile, here] = [campaign, held].map((one) =>
    entryTitle(one.entries[shared] as JournalEntry, worldOf(one)),
  ) as [string, string];
  return { ...about(key, held), how: "diverged", shared, date: then.date(then.now), inFile, here };
}

/** Stores a copy, under a name that tells it from the campaign that it came from, and resolves to its key. */
export async function keepCopy(host: RepositoryHost, copy: Copy, name?: string): Promise<string> {
  if (typeof copy === "string") return host.copy(copy, name);
  return host.repository.create(copyOf((await campaignIn(copy)).campaign, name));
}

export async function mergeCopy(host: RepositoryHost, key: string, copy: Copy, options: MergeOptions): Promise<Merged> {
  const other = typeof copy === "string" ? await host.read(copy) : (await campaignIn(copy)).campaign;
  return (await host.open(key)).merge(other, options);
}
