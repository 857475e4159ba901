import type { Tone } from "./sheet.ts";

/** What sort of turn in its life it was, which settles how a story draws it. */
export type Sign =
  | "found"
  | "tamed"
  | "owner"
  | "learned"
  | "grown"
  | "felled"
  | "journey"
  | "departed"
  | "died"
  | "returned"
  | "moment";

/**
 * By an event's kind: it belongs in the story of each animal that it names. A function picks among events of one kind.
 * The journal is read by this whenever a story is shown, so it holds for what happened earlier too.
 */
export type Milestones = Record<string, Sign | ((event: { badge?: string; tone?: Tone }) => Sign | false)>;
