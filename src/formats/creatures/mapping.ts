import { ABILITIES, type Ability } from "../../rulesets/valenor/creature.ts";
import { type Loose, records } from "../loose.ts";
import type { Draft, Feature } from "./normalise.ts";
import { ABILITY_NAMES } from "./terms.ts";

/** How one structured format's records are told from the others', and where they keep each figure. */
export type Mapping = {
  format: string;
  recognises: (entry: Loose) => boolean;
  draft: (entry: Loose) => Draft;
};

/** `long` is the ability's whole name in lower case. */
export function eachAbility(read: (short: Ability, long: string) => unknown): Record<Ability, unknown> {
  const values = ABILITIES.map((ability) => [ability, read(ability, ABILITY_NAMES[ability].toLowerCase())]);
  return Object.fromEntries(values);
}

export function features(entries: unknown, nameKey: string = "name", textKey: string = "desc"): Feature[] {
  return records(entries).map((entry) => ({ name: entry[nameKey], text: entry[textKey] }));
}

export function names(entries: unknown, nameKey: string = "name"): unknown[] {
  return records(entries).map((entry) => entry[nameKey]);
}
