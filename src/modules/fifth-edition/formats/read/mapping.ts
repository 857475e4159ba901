import { at, isRecord, type Loose, line, list, record } from "../../../../formats/loose.ts";
import { ABILITIES, ABILITY_NAMES, type Ability } from "../../creature.ts";
import { attackTitle } from "../../wording.ts";
import type { RawCreature } from "./draft.ts";
import type { Paragraph } from "./features.ts";
import { SENSES } from "./terms.ts";

/** How one structured format's records are told from the others', and where they keep each figure. */
export type Mapping = {
  format: string;
  recognises: (entry: Loose) => boolean;
  draft: (entry: Loose) => RawCreature;
};

/** `long` is the ability's whole name in lower case. */
export function eachAbility(read: (short: Ability, long: string) => unknown): Record<Ability, unknown> {
  const values = ABILITIES.map((ability) => [ability, read(ability, ABILITY_NAMES[ability].toLowerCase())]);
  return Object.fromEntries(values);
}

/** Named paragraphs, as pairs or under whichever keys the format uses for the name and the wording. */
export function features(...lists: unknown[]): Paragraph[] {
  const numbered = (value: unknown): unknown[] =>
    isRecord(value) && "0" in value ? Object.values(value) : list(value);
  return lists.flatMap(numbered).flatMap((entry) => {
    if (Array.isArray(entry)) return { name: entry[0], text: entry.slice(1) };
    if (!isRecord(entry)) return [];
    return {
      name: withUsage(entry),
      text: entry.desc ?? entry.description ?? entry.Content ?? entry.entries ?? entry.text,
    };
  });
}

/** Several formats keep a recharge or a daily limit apart from the name. */
function withUsage(entry: Loose): unknown {
  const name = entry.name ?? entry.Name;
  const usage = record(entry.usage ?? entry.usage_limits);
  const kind = line(usage.type ?? entry.uses_type).toLowerCase();
  const amount = line(usage.min_value ?? usage.times ?? usage.param ?? entry.uses_param);
  if (line(name).includes("(")) return name;
  if (/rest/.test(kind)) return `${line(name)} (Recharges after a Short or Long Rest)`;
  if (amount && /^recharge/.test(kind)) return attackTitle({ name: line(name), recharge: Number(amount) });
  if (amount && /^per.day/.test(kind)) return `${line(name)} (${amount}/Day)`;
  return line(entry.Usage) ? `${line(name)} (${line(entry.Usage)})` : name;
}

/** Under the keys that most formats share. `read` gives the value of one. */
export function sharedKeys(read: (key: string) => unknown): RawCreature {
  // An item may be a record with a name. One that has commas of its own is set apart.
  const listed = (key: string): string =>
    list(read(key))
      .map((item) => line(at(item, "name") ?? item))
      .reduce((text, item) => text + (text && (item.includes(",") ? "; " : ", ")) + item, "");
  return {
    vulnerabilities: listed("damage_vulnerabilities"),
    resistances: listed("damage_resistances"),
    immunities: listed("damage_immunities"),
    conditionImmunities: listed("condition_immunities"),
    traits: features(read("special_abilities") ?? read("traits")),
    actions: features(read("actions")),
    bonusActions: features(read("bonus_actions")),
    reactions: features(read("reactions")),
    legendaryActions: features(read("legendary_actions")),
  };
}

export function names(entries: unknown): unknown[] {
  return features(entries).map((feature) => feature.name);
}

/** Some sources write 0 for every skill and save that the creature has no training in. */
export function withoutZeros(bonuses: unknown): Loose {
  return Object.fromEntries(Object.entries(record(bonuses)).filter(([, bonus]) => Number(bonus) !== 0));
}

/** The values of the keys that match, each under its key's first captured part. */
export function keyed(entry: Loose, pattern: RegExp): Loose {
  const found: Loose = {};
  for (const key in entry) {
    const part = pattern.exec(key)?.[1];
    if (part) found[part] = entry[key];
  }
  return found;
}

export function sensesOf(range: (sense: string) => unknown, passive: unknown, unit: string = "ft."): unknown[] {
  const ranges = SENSES.map((sense) => (Number(range(sense)) > 0 ? `${sense} ${line(range(sense))} ${unit}` : ""));
  return [ranges, { "passive Perception": passive }];
}
