import { isRecord, line, list } from "../../../../formats/loose.ts";
import { withoutLinks } from "../../../../formats/markup.ts";
import { ABILITIES } from "../../creature.ts";
import { eachAbility, features, type Mapping, sharedKeys } from "./mapping.ts";

/** How the plugin saves a link: its target and perhaps its words, between two marks. */
const SAVED_LINK = /<STATBLOCK-(?:WIKI|MARKDOWN)-LINK>(?:[^<|]{0,300}\|)?([^<]{0,300})<STATBLOCK-[A-Z]{4,8}-LINK>/g;

function bare(value: unknown): string {
  return withoutLinks(line(value).replace(SAVED_LINK, "$1"));
}

/** A list of paragraphs, or a line, with the words of its links. */
function unlinked(value: unknown): unknown {
  if (typeof value === "string") return bare(value);
  return features(value).length === 0
    ? value
    : features(value).map(({ name, text }) => ({ name, text: line(text).replace(SAVED_LINK, "$1") }));
}

/** Obsidian's Fantasy Statblocks plugin, in its fifth-edition layout. */
export const FANTASY_STATBLOCKS: Mapping = {
  format: "Fantasy Statblocks",
  recognises: (entry) => (Array.isArray(entry.stats) && entry.stats.length === 6) || "skillsaves" in entry,
  draft(entry) {
    const bonuses = (value: unknown): string[] =>
      list(value).map((one) => bare(isRecord(one) && "desc" in one ? `${line(one.name)} ${line(one.desc)}` : one));
    const isPartial = "monster" in entry || "creature" in entry || "extends" in entry;
    return {
      // The plugin's own bestiary spells apostrophes as entities.
      name: line(entry.name).replace(/&#(?:x27|39);/g, "'"),
      source: bare(list(entry.source)[0]),
      size: bare(entry.size),
      type: bare(entry.type),
      tags: entry.subtype,
      alignment: bare(entry.alignment),
      cr: entry.cr,
      hitDice: entry.hit_dice,
      hp: entry.hp,
      ac: entry.ac,
      armor: bare(entry.ac_class),
      ...eachAbility((short) => list(entry.stats)[ABILITIES.indexOf(short)]),
      languages: isPartial && entry.languages === undefined ? undefined : bare(entry.languages),
      speed: bare(entry.speed),
      skills: bonuses(entry.skillsaves ?? entry.skills),
      saves: bonuses(entry.saves),
      senses: bare(entry.senses),
      ...sharedKeys((key) => unlinked(entry[key])),
    };
  },
};
