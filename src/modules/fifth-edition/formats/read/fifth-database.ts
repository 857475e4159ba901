import { at, line, list, records } from "../../../../formats/loose.ts";
import { eachAbility, type Mapping, names, sharedKeys } from "./mapping.ts";

/** 5e-bits/5e-database, from 2019 on. */
export const FIFTH_DATABASE: Mapping = {
  format: "5e-database",
  recognises: (entry) => "proficiencies" in entry && ("hit_points" in entry || "challenge_rating" in entry),
  draft(entry) {
    const proficiencies = records(entry.proficiencies).map(
      (one) => `${line(at(one, "proficiency", "name") ?? one.name)} ${line(one.value)}`,
    );
    const armour = list(entry.armor_class)[0];
    return {
      name: entry.name,
      size: entry.size,
      type: entry.type,
      tags: entry.subtype,
      alignment: entry.alignment,
      cr: entry.challenge_rating,
      hitDice: entry.hit_points_roll ?? entry.hit_dice,
      hp: entry.hit_points,
      ac: at(armour, "value") ?? armour,
      armor: at(armour, "type") === "natural" ? "natural armor" : names(at(armour, "armor")),
      hover: at(entry.speed, "hover"),
      ...eachAbility((_, long) => entry[long]),
      languages: entry.languages,
      speed: entry.speed,
      skills: proficiencies.filter((text) => text.startsWith("Skill")),
      saves: proficiencies.filter((text) => text.startsWith("Saving")),
      senses: entry.senses,
      ...sharedKeys((key) => entry[key]),
    };
  },
};
