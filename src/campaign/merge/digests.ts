import { checksumOf } from "../../basics/checksum.ts";
import { addTo } from "../../basics/grouping.ts";
import type { Die, Step } from "../journal/entries.ts";
import { isAdvance, lengthOf } from "./sides.ts";

/** The digest of a step that a story lacks. */
export const ABSENT = "";

export function digestOf(value: unknown): string {
  return checksumOf(JSON.stringify(value));
}

/** An advance that has been split is several steps with one id. */
export function byId(steps: readonly Step[]): Map<string, Step[]> {
  const groups = new Map<string, Step[]>();
  for (const step of steps) addTo(groups, step.id, step);
  return groups;
}

export const spanOf = (parts: readonly Step[] = []): number => parts.reduce((sum, part) => sum + lengthOf(part), 0);

/** Of what a person chose about a step, as against what came of it. The dice of an advance are weighed one roll at a time. */
export function intentOf(parts: readonly Step[] = []): string {
  const [first] = parts;
  if (!first) return ABSENT;
  return digestOf(isAdvance(first) ? spanOf(parts) : [first.struck, first.command, first.dice.map((die) => die[5])]);
}

export const rollKey = (die: Die): string => die.slice(0, 3).join("|");

/** The dice of passing time, by roll. */
export function rollsIn(steps: readonly Step[]): Map<string, Die[]> {
  const rolls = new Map<string, Die[]>();
  for (const step of steps.filter(({ struck, lapsed }) => !struck && !lapsed))
    for (const die of step.dice) if (isAdvance(step) || die[2] > step.at) addTo(rolls, rollKey(die), die);
  return rolls;
}
