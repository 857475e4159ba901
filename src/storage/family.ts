import type { Header } from "../campaign/journal/entries.ts";

/** A copy that has gone its own way has an id of its own, made from the original's and this mark. */
const BRANCH = "~";

export function familyOf(id: string): string {
  return id.split(BRANCH)[0] as string;
}

export function branchOf(header: Header, mark: string, name: string): Header {
  return { ...header, id: `${familyOf(header.id)}${BRANCH}${mark}`, name };
}
