import { at, isRecord, line, records } from "../../../../formats/loose.ts";
import { capitalised } from "../../../../kit.ts";
import { eachAbility, features, type Mapping, names } from "./mapping.ts";

export const IMPROVED_INITIATIVE: Mapping = {
  format: "Improved Initiative",
  recognises: (entry) => isRecord(entry.Abilities) && "HP" in entry,
  draft(entry) {
    const bonuses = (value: unknown): string[] =>
      records(value).map((one) => `${line(one.Name)} ${line(one.Modifier)}`);
    return {
      name: entry.Name,
      source: entry.Source,
      heading: entry.Type,
      cr: entry.Challenge,
      hp: [at(entry.HP, "Value"), at(entry.HP, "Notes")],
      ac: at(entry.AC, "Value"),
      ...eachAbility((short) => at(entry.Abilities, capitalised(short))),
      languages: entry.Languages,
      speed: entry.Speed,
      skills: bonuses(entry.Skills),
      saves: bonuses(entry.Saves),
      senses: entry.Senses,
      traits: names(entry.Traits),
      actions: features(entry.Actions, entry.BonusActions),
    };
  },
};
