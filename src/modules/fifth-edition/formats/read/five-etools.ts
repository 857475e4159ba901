import { at, isRecord, line, list } from "../../../../formats/loose.ts";
import { ABILITY_NAMES } from "../../creature.ts";
import { eachAbility, features, type Mapping } from "./mapping.ts";
import type { Feature } from "./normalise.ts";
import { MODES, plus } from "./terms.ts";

export const FIVE_ETOOLS: Mapping = {
  format: "5etools",
  recognises: (entry) =>
    ("_copy" in entry && ["cr", "hp", "action", "isNpc", "size"].some((key) => key in entry)) ||
    ("wis" in entry && (Array.isArray(entry.size) || isRecord(entry.hp) || "passive" in entry)),
  draft(entry) {
    const armour = list(entry.ac)[0];
    const type = at(entry.type, "type") ?? entry.type;
    const speed = (mode: string): unknown => at(entry.speed, mode, "number") ?? at(entry.speed, mode);
    return {
      name: entry.name,
      source: entry.source,
      size: line(entry.size) === "V" ? "varies" : entry.size,
      type: at(type, "choose") ?? type,
      tags: at(entry.type, "swarmSize") && "swarm",
      alignment: alignmentOf(entry.alignment),
      cr: at(entry.cr, "cr") ?? entry.cr,
      hitDice: at(entry.hp, "formula"),
      hp: isRecord(entry.hp) ? (entry.hp.average ?? /^\d+$/.exec(line(entry.hp.special))?.[0]) : entry.hp,
      ac: isRecord(armour) ? (armour.ac ?? armour.special) : armour,
      ...eachAbility((short) => (isRecord(entry[short]) ? undefined : entry[short])),
      // A copy leaves its languages to the creature it copies, which is not looked up.
      languages: "_copy" in entry && !entry.languages ? undefined : untagged(entry.languages),
      speed: isRecord(entry.speed) ? Object.fromEntries(MODES.map((mode) => [mode, speed(mode)])) : entry.speed,
      skills: isRecord(entry.skill) ? { ...entry.skill, other: undefined } : entry.skill,
      saves: entry.save,
      senses: [untagged(entry.senses), { "passive Perception": entry.passive }],
      traits: worded(entry.trait).map((trait) => trait.name),
      actions: worded(entry.action, entry.bonus),
    };
  },
};

function alignmentOf(codes: unknown): string {
  const parts = list(codes);
  if (parts.some(isRecord)) {
    return parts.map((part) => line(at(part, "special")) || joined(list(at(part, "alignment")))).join(" or ");
  }
  return joined(parts);
}

function joined(codes: unknown[]): string {
  if (codes.length > 2) return "one of several alignments";
  // NX and NY are neutral on one axis.
  return codes.map((code) => line(code).replace(/^N[XY]$/, "N")).join(" ");
}

function worded(...lists: unknown[]): Feature[] {
  return features(...lists).map(({ name, text }) => ({ name: untagged(name), text: untagged(text) }));
}

/** "{@hit 4} to hit" → "+4 to hit". */
function untagged(value: unknown): string {
  return line(value).replace(/\{@(\w{1,30})(?: ([^{}]*))?\}/g, (_, tag: string, content: string = "") => {
    const [first = "", , shown] = content.split("|");
    if (tag === "hit") return plus(Number(first));
    if (tag === "dc") return `DC ${first}`;
    if (tag === "h") return "Hit: ";
    if (tag === "atk" || tag === "atkr") return "Attack:";
    if (tag === "actSave") return `${Reflect.get(ABILITY_NAMES, first)} Saving Throw:`;
    if (tag === "recharge") return `(Recharge ${first && first !== "6" ? `${first}-6` : "6"})`;
    return shown || first;
  });
}
