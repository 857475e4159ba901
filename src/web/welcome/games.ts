import { RULESET_IDS, type RulesetId } from "../../rulesets/list.ts";

/** A game as its players call it, and the rules that suit it. */
export interface GameChoice {
  label: string;
  /** What they will get. */
  offer: string;
  ruleset: RulesetId;
  /** Where a player may rather bring their own figures: the words for each way. Their own are played under "any". */
  ways?: { ours: string; own: string };
  /** The character's one number on which all the odds turn: its input, and its label. */
  skill?: { input: string; label: string };
}

/** The commonest, which the first screen asks about. */
export const GAMES: readonly GameChoice[] = [
  { label: "Fifth edition", offer: "A bestiary, attacks and saves in one tap, conditions and rests.", ruleset: "5e" },
  {
    label: "Pathfinder or 3.5",
    offer: "Handle Animal: tricks, purposes and rearing. Paste a stat block.",
    ruleset: "handle-animal",
    skill: { input: "bonus", label: "Their Handle Animal bonus" },
  },
  {
    label: "Old-school",
    offer: "Horses, dogs and birds with Morale, or your own stat line.",
    ruleset: "osr",
    ways: { ours: "Pick a horse, dog or bird, and roll it up", own: "Paste or type its figures from my own book" },
  },
  { label: "Anything else", offer: "A name is enough. Add your own figures, rolls and training.", ruleset: "any" },
];

/** Every ruleset, with those of the games ahead of the rest. */
export const FIRST_TO_LAST: RulesetId[] = [...new Set([...GAMES.map(({ ruleset }) => ruleset), ...RULESET_IDS])];

const MASCOTS: Record<string, string> = {
  valenor: "dire wolf",
  strife: "bear",
  shadowrun: "hound",
  osr: "horse",
  ninja: "monkey",
  "5e": "owl",
  "handle-animal": "panther",
  any: "fox",
} satisfies Partial<Record<RulesetId, string>>;

export const mascotOf = (ruleset: string): string => MASCOTS[ruleset] ?? "";
