import { at, isRecord, line, records } from "../../../../formats/loose.ts";
import { capitalised } from "../../../../kit.ts";
import { eachAbility, type Mapping, sharedKeys } from "./mapping.ts";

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
      hp: at(entry.HP, "Value"),
      hitDice: /d\d/.test(line(at(entry.HP, "Notes"))) ? at(entry.HP, "Notes") : undefined,
      ac: at(entry.AC, "Value"),
      armor: at(entry.AC, "Notes"),
      ...eachAbility((short) => at(entry.Abilities, capitalised(short))),
      languages: entry.Languages,
      speed: entry.Speed,
      skills: bonuses(entry.Skills),
      saves: bonuses(entry.Saves),
      senses: entry.Senses,
      // Its keys are the shared ones in capitals: "DamageResistances".
      ...sharedKeys((key) => entry[key.split("_").map(capitalised).join("")]),
    };
  },
};
