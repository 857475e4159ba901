import { at, type Loose, line, list, record, records } from "../../../../formats/loose.ts";
import { SIZES } from "../../../../kit.ts";
import type { Paragraph } from "./features.ts";
import { eachAbility, features, keyed, type Mapping, sensesOf, sharedKeys, withoutZeros } from "./mapping.ts";
import { MODES, SKILL_NAMES } from "./terms.ts";

const OLD_SKILL = new RegExp(`^(${SKILL_NAMES.map(({ name }) => name.replaceAll(" ", "_")).join("|")})$`);

/** Also the SRD files that it grew from, where each skill is a key of its own. */
export const OPEN5E_V1: Mapping = {
  format: "Open5e v1",
  recognises: (entry) => "strength" in entry && ("armor_class" in entry || "challenge_rating" in entry),
  draft(entry) {
    // The fixtures keep nested values as JSON in a string.
    const nested = (key: string): unknown => {
      const json = entry[`${key}_json`];
      return typeof json === "string" && json ? JSON.parse(json) : (json ?? entry[key]);
    };
    return {
      name: entry.name,
      source: entry.document__title,
      size: entry.size,
      type: entry.type,
      tags: entry.subtype,
      alignment: entry.alignment,
      cr: entry.challenge_rating ?? entry.cr,
      hitDice: entry.hit_dice,
      hp: entry.hit_points,
      ac: entry.armor_class,
      armor: entry.armor_desc,
      hover: at(nested("speed"), "hover"),
      ...eachAbility((_, long) => entry[long]),
      languages: entry.languages,
      speed: nested("speed"),
      skills: nested("skills") ?? keyed(entry, OLD_SKILL),
      saves: entry.saving_throws ?? keyed(entry, /^([a-z]+)_save$/),
      senses: entry.senses,
      ...sharedKeys(nested),
    };
  },
};

export const OPEN5E_V2: Mapping = {
  format: "Open5e v2",
  recognises: (entry) => "ability_score_strength" in entry || ("ability_scores" in entry && "modifiers" in entry),
  draft(entry) {
    const speed = record(entry.speed ?? entry);
    const actions = (kind: RegExp): Paragraph[] =>
      features(records(entry.actions).filter((action) => kind.test(line(action.action_type))));
    const defences = { ...entry, ...record(entry.resistances_and_immunities) };
    return {
      name: entry.name,
      source: nameOf(entry.document),
      size: typeof entry.size === "number" ? (SIZES[entry.size - 1] ?? entry.size) : nameOf(entry.size),
      type: nameOf(entry.type),
      alignment: entry.alignment,
      cr: entry.challenge_rating ?? entry.challenge_rating_text ?? entry.challenge_rating_decimal,
      hitDice: entry.hit_dice,
      hp: entry.hit_points,
      ac: entry.armor_class,
      ...eachAbility((_, long) => at(entry.ability_scores, long) ?? entry[`ability_score_${long}`]),
      languages: line(at(entry.languages, "as_string") ?? entry.languages_desc) || spoken(entry.languages),
      speed: Object.fromEntries(MODES.map((mode) => [mode, speed[mode]])),
      skills: withoutZeros(entry.skill_bonuses ?? keyed(entry, /^skill_bonus_(.+)/)),
      saves: withoutZeros(entry.saving_throws ?? keyed(entry, /^saving_throw_(.+)/)),
      senses: sensesOf((sense) => entry[`${sense}_range`], entry.passive_perception),
      armor: entry.armor_detail,
      hover: speed.hover,
      ...sharedKeys((key) => defences[`${key}_display`] || defences[key]),
      // The rows of attack figures are often wrong, so the wording is read instead.
      actions: actions(/^(?!BONUS|REACTION|LEGENDARY)/),
      bonusActions: actions(/^BONUS/),
      reactions: actions(/^REACTION/),
      legendaryActions: actions(/^LEGENDARY/),
    };
  },
};

/** Over the versions, a size, type, language or book has been a key, an address ending in the key, and a record. */
function nameOf(value: unknown): string {
  return line(at(value, "name") ?? at(value, "key") ?? value).replace(/^https?:.*\/([^/]+)\/?$/, "$1");
}

function spoken(languages: unknown): string[] | undefined {
  return languages === undefined
    ? undefined
    : list(Array.isArray(languages) ? languages : at(languages, "data")).map(nameOf);
}

const PARTS: Record<string, string> = { "api_v2.creatureaction": "actions", "api_v2.creaturetrait": "traits" };

/** Open5e v2's fixtures keep a creature's actions and traits in other files, each row naming its `parent`. */
export class FixtureParts {
  private readonly byParent = new Map<unknown, Record<string, Loose[]>>();

  /** How many rows have been taken. */
  size = 0;

  /** Whether the row was part of some creature. */
  take(row: Loose): boolean {
    const parent = at(row.fields, "parent");
    const model = parent === undefined ? "" : line(row.model);
    if (!model.startsWith("api_v2.creature")) return false;
    const parts = this.byParent.get(parent) ?? { actions: [], traits: [] };
    this.byParent.set(parent, parts);
    parts[PARTS[model] ?? ""]?.push(record(row.fields));
    this.size++;
    return true;
  }

  of(key: unknown): Loose {
    return this.byParent.get(key) ?? {};
  }
}
