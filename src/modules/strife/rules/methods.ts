import { capitalised, listed } from "../../../kit.ts";

/** The six methods, each with the handler's stat that it uses. */
export const STAT_OF = {
  force: "strength",
  dominance: "stamina",
  will: "resolve",
  affection: "charm",
  insight: "intellect",
  cunning: "wisdom",
} as const;

export type Method = keyof typeof STAT_OF;
export type Stat = (typeof STAT_OF)[Method];

export const METHODS = Object.keys(STAT_OF) as Method[];

export function statName(method: Method): string {
  return capitalised(STAT_OF[method]);
}

/** "Force or Will". */
export function methodNames(methods: readonly Method[], conjunction: string = "or"): string {
  return listed(methods.map(capitalised), conjunction) || "no method";
}
