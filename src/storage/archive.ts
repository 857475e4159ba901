import { alike } from "../basics/alike.ts";
import { InputError } from "../basics/errors.ts";
import { Campaign } from "../campaign/campaign.ts";
import type { Entry, Header } from "../campaign/journal/entries.ts";
import { linesOf } from "../campaign/journal/lines.ts";
import { entryTitle } from "../campaign/views/titles.ts";
import { worldOf } from "../campaign/views/viewer.ts";
import type { RepositoryHost } from "../host/host.ts";
import type { OpenCampaign } from "../host/open-campaign.ts";
import { campaignFrom } from "../host/opening.ts";
import { sharedLength } from "../host/stored-campaign.ts";
import { branchOf, familyOf } from "./family.ts";
import { MEDIA_TYPE } from "./file-name.ts";
import { parseJournal } from "./journal-bytes.ts";

/** What came of opening a campaign file. `key` is where the file's story now stands. */
export type Opened = { key: string; name: string; entries: number; torn: boolean } & (
  | { how: "new" | "same" }
  | { how: "ahead" | "behind"; by: number }
  | { how: "diverged"; shared: number; date: string; inFile: string; here: string }
);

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

async function relativesOf(host: RepositoryHost, { header, entries }: Campaign): Promise<Relative[]> {
  const relatives: Relative[] = [];
  for (const { key, id } of await host.repository.list()) {
    if (id === undefined || familyOf(id) !== familyOf(header.id)) continue;
    const open = await host.open(key);
    // One that fails to load is left alone, so a backup of it opens beside it.
    const campaign = await open.current().catch(() => undefined);
    if (campaign) relatives.push({ key, open, campaign, shared: sameLength(campaign.entries, entries) });
  }
  return relatives.sort((a, b) => b.shared - a.shared || a.campaign.entries.length - b.campaign.entries.length);
}

/** A line that was edited by hand keeps its id, and is another story all the same. */
function sameLength(one: readonly Entry[], other: readonly Entry[]): number {
  const shared = sharedLength(one, other);
  const edited = one.findIndex((entry, index) => index < shared && !alike(entry, other[index]));
  return edited < 0 ? shared : edited;
}

/** Takes a campaign file into the repository. Nothing that is already there is ever lost or replaced. */
export async function openCopy(host: RepositoryHost, bytes: Uint8Array): Promise<Opened> {
  const parsed = parseJournal(bytes);
  const { campaign } = await campaignFrom({ header: parsed.header as Header, entries: parsed.entries });
  const { header, ruleset, entries } = campaign;
  const about = { name: header.name, entries: entries.length, torn: parsed.end.bytes < bytes.length };

  const relatives = await relativesOf(host, campaign);
  const [closest] = relatives;
  if (!closest) return { ...about, how: "new", key: await host.repository.create(campaign) };
  if (closest.shared === entries.length) {
    const by = closest.campaign.entries.length - entries.length;
    return { ...about, key: closest.key, ...(by > 0 ? { how: "behind", by } : { how: "same" }) };
  }
  const earlier = relatives.find((relative) => relative.shared === relative.campaign.entries.length);
  if (earlier) {
    if (!(await earlier.open.extend(entries.slice(earlier.shared))))
      throw new InputError("The campaign changed while the file was being opened. Open the file again.");
    return { ...about, how: "ahead", key: earlier.key, by: entries.length - earlier.shared };
  }

  const { shared } = closest;
  const [inFile, here] = [entries[shared], closest.campaign.entries[shared]] as [Entry, Entry];
  const name = `${header.name} (copy ${relatives.length + 1})`;
  const key = await host.repository.create({ header: branchOf(header, inFile.id, name), entries });
  const then = worldOf(new Campaign(header, ruleset, entries.slice(0, shared)));
  const titles = { inFile: entryTitle(inFile, worldOf(campaign)), here: entryTitle(here, worldOf(closest.campaign)) };
  return { ...about, how: "diverged", key, name, shared, date: then.date(then.now), ...titles };
}
