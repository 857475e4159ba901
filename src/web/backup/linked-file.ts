import { type IDBPDatabase, openDB } from "idb";
import { EXTENSION, MEDIA_TYPE } from "../../storage/file-name.ts";
import type { Files } from "../connection/connection.ts";
import { noteCopy } from "./copies.ts";

// The File System Access API, which desktop Chrome and Edge have, and TypeScript does not yet describe.
interface Handle extends FileSystemFileHandle {
  queryPermission(wanted: typeof WRITING): Promise<PermissionState>;
  requestPermission(wanted: typeof WRITING): Promise<PermissionState>;
}

interface Pickers {
  showSaveFilePicker(options: object): Promise<Handle>;
  showOpenFilePicker(options: object): Promise<[Handle]>;
}

const WRITING = { mode: "readwrite" };
const TYPES = [{ description: "Menagerie campaign", accept: { [MEDIA_TYPE]: [EXTENSION] } }];

interface Link {
  handle: Handle;
  /** The file as we last left it. */
  stamp?: string;
}

export interface LinkState {
  name: string;
  /** The browser wants the user's leave before it writes again. */
  paused?: boolean;
  problem?: string;
}

let opening: Promise<IDBPDatabase> | undefined;

function links(): Promise<IDBPDatabase> {
  opening ??= openDB("menagerie-linked-files", 1, { upgrade: (database) => void database.createObjectStore("links") });
  return opening;
}

const linkOf = async (campaign: string): Promise<Link | undefined> => (await links()).get("links", campaign);
const stampOf = ({ size, lastModified }: File): string => `${size} ${lastModified}`;

/** Asks which file to keep up to date: a new one under this name, or else one that exists. */
export async function linkFile(campaign: string, suggestedName?: string): Promise<void> {
  const pickers = window as unknown as Pickers;
  try {
    const [handle] = suggestedName
      ? [await pickers.showSaveFilePicker({ suggestedName, types: TYPES })]
      : await pickers.showOpenFilePicker({ types: TYPES });
    await (await links()).put("links", { handle }, campaign);
  } catch (fault) {
    if ((fault as Error).name !== "AbortError") throw fault;
  }
}

export async function unlinkFile(campaign: string): Promise<void> {
  await (await links()).delete("links", campaign);
}

export async function resumeWriting(campaign: string): Promise<void> {
  await (await linkOf(campaign))?.handle.requestPermission(WRITING);
}

/** Whatever else has written to the file is taken in first. If that cannot be done, the file is left alone. */
async function write(campaign: string, { handle, stamp }: Link, files: Files): Promise<void> {
  const before = await handle.getFile();
  if (before.size > 0 && stampOf(before) !== stamp) {
    const { key, name, torn, how } = await files.open(new Uint8Array(await before.arrayBuffer()));
    if (how === "diverged")
      throw new Error("It has been changed elsewhere too. To merge the two, open it from the list of campaigns.");
    if (key !== campaign) throw new Error(`It holds another story, which is now among your campaigns as “${name}”.`);
    if (torn) throw new Error("Its last line is cut off. Save to a new file.");
  }
  const at = Date.now();
  const copy = await files.save(campaign);
  // The browser writes to a file of its own, and swaps it in on closing.
  const writing = await handle.createWritable();
  await writing.write(copy);
  if (stampOf(await handle.getFile()) !== stampOf(before)) {
    await writing.abort();
    throw new Error("Something else was writing to it. It will be tried again at the next change.");
  }
  await writing.close();
  await (await links()).put("links", { handle, stamp: stampOf(await handle.getFile()) }, campaign);
  noteCopy(campaign, at);
}

/** Brings the campaign and its linked file, if it has one, into step. Tabs take turns. */
export function updateLinkedFile(campaign: string, files: Files): Promise<LinkState | undefined> {
  return navigator.locks.request(`menagerie-file ${campaign}`, async (): Promise<LinkState | undefined> => {
    const link = await linkOf(campaign);
    if (!link) return undefined;
    const { name } = link.handle;
    if ((await link.handle.queryPermission(WRITING)) !== "granted") return { name, paused: true };
    return write(campaign, link, files).then(
      () => ({ name }),
      (fault: Error) => ({ name, problem: fault.message }),
    );
  });
}
