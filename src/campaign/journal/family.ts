import type { Journal, JournalEntry, JournalHeader } from "./entries.ts";

/** A copy that has gone its own way has an id of its own, made from the original's and this mark. */
const BRANCH = "~";

export function familyOf(id: string): string {
  return id.split(BRANCH)[0] as string;
}

export function branchOf(header: JournalHeader, mark: string, name: string): JournalHeader {
  return { ...header, id: `${familyOf(header.id)}${BRANCH}${mark}`, name };
}

/** How many entries two journals begin with alike. */
export function sharedLength(one: readonly JournalEntry[], other: readonly JournalEntry[]): number {
  const parting = one.findIndex(({ id, time }, index) => other[index]?.id !== id || other[index].time !== time);
  return parting < 0 ? one.length : parting;
}

/** Begins the id of an entry that gives a copy its name, where the header's would be outranked by an earlier rename. */
export const NAMING = "naming-";

/** The ids of such entries' steps. */
export function namingsOf({ entries }: Journal): string[] {
  return entries.flatMap((entry) => (entry.type === "step" && entry.id.startsWith(NAMING) ? entry.step.id : []));
}
