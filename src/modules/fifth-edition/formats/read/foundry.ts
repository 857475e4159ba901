import { at, isRecord, type Loose, line, list, record, records } from "../../../../formats/loose.ts";
import { capitalised } from "../../../../kit.ts";
import { type Actor, flat, systemOf } from "./foundry-formulas.ts";
import { sectionsOfItems } from "./foundry-items.ts";
import { eachAbility, type Mapping, sensesOf } from "./mapping.ts";
import { MODES, modifier, proficiency, SKILL_NAMES } from "./terms.ts";

export const FOUNDRY: Mapping = {
  format: "Foundry VTT",
  recognises: (entry) => isRecord(systemOf(entry).abilities) && /^npc/i.test(line(entry.type)),
  draft(entry) {
    const system = systemOf(entry);
    const [attributes, details, traits] = [record(system.attributes), record(system.details), record(system.traits)];
    const bonusOf = (ability: unknown): number => modifier(at(system.abilities, line(ability), "value"));
    const actor = { system, trained: proficiency(details.cr), bonusOf };
    const items = records(entry.items);
    const skills = skillsOf(actor);
    const { movement, senses } = attributes;
    const unitOf = (distances: unknown): string => (at(distances, "units") === "m" ? "m" : "ft.");
    const range = (sense: string): unknown => at(senses, "ranges", sense) ?? at(senses, sense);
    const source = system.source ?? details.source;
    return {
      name: entry.name,
      source: isRecord(source) ? source.book || source.custom : source,
      size: traits.size,
      type: isRecord(details.type)
        ? details.type.value === "custom"
          ? details.type.custom
          : details.type.value
        : details.type,
      tags: at(details.type, "swarm") && "swarm",
      alignment: details.alignment,
      cr: details.cr,
      hitDice: /d\d/.test(line(at(attributes.hp, "formula"))) ? at(attributes.hp, "formula") : undefined,
      hp: at(attributes.hp, "max"),
      ac: armourClass(actor, items),
      ...eachAbility((short) => at(system.abilities, short, "value")),
      languages: traits.languages === undefined ? undefined : languagesOf(record(traits.languages)),
      speed: movement
        ? MODES.map((mode) => `${mode} ${line(at(movement, mode))} ${unitOf(movement)}`)
        : [at(attributes.speed, "value"), at(attributes.speed, "special")],
      skills,
      saves: eachAbility((short) => trainedBonus(actor, at(system.abilities, short), short, "proficient", "save")),
      senses: senses ? sensesOf(range, 10 + (skills.perception ?? bonusOf("wis")), unitOf(senses)) : traits.senses,
      hover: at(movement, "hover"),
      vulnerabilities: defencesOf(record(traits.dv)),
      resistances: defencesOf(record(traits.dr)),
      immunities: defencesOf(record(traits.di)),
      conditionImmunities: defencesOf(record(traits.ci)),
      ...sectionsOfItems(actor, line(entry.name), items),
    };
  },
};

/** Nothing for a skill or save with neither training nor a bonus. */
function trainedBonus(actor: Actor, data: unknown, ability: unknown, rank: string, kind: string): number | undefined {
  const times = Number(at(data, rank)) || 0;
  const extra = at(data, "bonuses", kind);
  if (!times && !flat(actor, extra)) return undefined;
  return actor.bonusOf(ability) + Math.floor(times * actor.trained) + flat(actor, extra);
}

function skillsOf(actor: Actor): Record<string, number | undefined> {
  return Object.fromEntries(
    SKILL_NAMES.map(({ name, key, ability }) => {
      const skill = at(actor.system.skills, key);
      return [name, trainedBonus(actor, skill, at(skill, "ability") || ability, "value", "check")];
    }),
  );
}

function armourClass(actor: Actor, items: Loose[]): unknown {
  const ac = record(at(actor.system, "attributes", "ac"));
  if (ac.calc === undefined || ac.calc === "flat") return ac.flat ?? ac.value;
  const worn = items.map(systemOf).filter((item) => item.equipped);
  const kindOf = (item: Loose | undefined): string => line(at(item, "type", "value") ?? at(item, "armor", "type"));
  const carried = worn.find((item) => kindOf(item) === "shield");
  const shield = Number(at(carried?.armor, "value")) || 0;
  if (ac.calc === "natural") return Number(ac.flat) + shield || undefined;
  if (ac.calc !== "default") return undefined;
  const suit = worn.find((item) => ["light", "medium", "heavy"].includes(kindOf(item)));
  const armour = record(suit?.armor);
  const dexterity = kindOf(suit) === "heavy" ? 0 : Math.min(actor.bonusOf("dex"), Number(armour.dex ?? Infinity));
  return Number(armour.value ?? 10) + dexterity + shield;
}

function languagesOf({ value, custom, communication }: Loose): unknown[] {
  const telepathy = Number(at(communication, "telepathy", "value"));
  const spoken = list(value).filter((language) => language !== "custom");
  return [spoken.map((language) => capitalised(line(language))), custom, telepathy > 0 && `telepathy ${telepathy} ft.`];
}

/** A physical type is not resisted from whatever bypasses it. */
function defencesOf({ value, custom, bypasses }: Loose): string {
  const kinds = list(value)
    .map((kind) => line(kind))
    .filter((kind) => kind !== "custom");
  const limited =
    list(bypasses).length > 0 ? kinds.filter((kind) => /^(?:bludgeoning|piercing|slashing)$/.test(kind)) : [];
  const metal = list(bypasses).includes("sil") ? "silvered" : list(bypasses).includes("ada") && "adamantine";
  const groups = [
    kinds
      .filter((kind) => !limited.includes(kind))
      .join(", ")
      .replace("physical", "bludgeoning, piercing, and slashing from nonmagical attacks"),
    limited.length > 0 && `${limited.join(", ")} from nonmagical attacks${metal ? ` that aren't ${metal}` : ""}`,
    line(custom),
  ];
  return groups.filter(Boolean).join("; ");
}
