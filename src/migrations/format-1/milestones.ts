import type { Old } from "../../campaign/contract/migration.ts";
import type { Scope } from "../rewrite.ts";

// A story needs two things that format 1's events did not hold. Both are read from the records, which have their old ids.

const AWAY_FROM_THE_PARTY = new Set(["Stables", "Pasture", "Own property"]);

/** Every later wound said "It is down." too, but changed nothing. */
function fells({ kind, text }: Old, { writes }: Scope): boolean {
  if ((kind !== "hurt" && kind !== "wounded") || !String(text.at(-1)).endsWith(" It is down.")) return false;
  const harm = (animal: Old): number | undefined => animal?.data.damage ?? animal?.data.boxes;
  return writes.some(({ key, before, after }) => key === text[0][0] && harm(before) !== harm(after));
}

/** A journey took every animal that was kept with the party. */
function travellers(at: number, scope: Scope): string[] {
  const places = scope.records("house").filter(([key]) => key.startsWith("place/"));
  const routines = new Map(places.map(([, { name, routine }]) => [name, routine]));
  const goesAlong = (place: string): boolean =>
    routines.has(place) ? routines.get(place) === "party" : !AWAY_FROM_THE_PARTY.has(place);
  return scope
    .records("animals")
    .filter(([, { gone, place = "With the party" }]) => (!gone || gone.at > at) && goesAlong(place))
    .map(([id]) => id);
}

/** What makes an old event a milestone. `id` renews an id. */
export function milestoneMarks(event: Old, scope: Scope, id: (old: string) => string): Old {
  if (event.kind === "journey-ended") return { about: travellers(event.at, scope).map(id) };
  return fells(event, scope) ? { badge: "down" } : {};
}
