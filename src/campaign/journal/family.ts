import type { Entry, Header } from "./entries.ts";

/** A copy that has gone its own way has an id of its own, made from the original's and this mark. */
const BRANCH = "~";

export function familyOf(id: string): string {
  return id.split(BRANCH)[0] as string;
}

export function branchOf(header: Header, mark: string, name: string): Header {
  return { ...header, id: `${familyOf(header.id)}${BRANCH}${mark}`, name };
}

/** How many entries two journals begin with alike. */
export function sharedLength(one: readonly Entry[], other: readonly Entry[]): number {
  const parting = one.findIndex(({ id, time }, index) => other[index]?.id !== id || other[index].time !== time);
  return parting < 0 ? one.length : parting;
}
