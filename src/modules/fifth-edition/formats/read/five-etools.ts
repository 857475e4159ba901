import { at, isRecord, type Loose, line, list, record, records } from "../../../../formats/loose.ts";
import { ABILITY_NAMES } from "../../creature.ts";
import { type Paragraph, proseOf } from "./features.ts";
import { eachAbility, features, type Mapping } from "./mapping.ts";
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
      hp: isRecord(entry.hp) ? (entry.hp.average ?? untagged(entry.hp.special)) : entry.hp,
      ac: isRecord(armour) ? (armour.ac ?? armour.special) : armour,
      ...eachAbility((short) => (isRecord(entry[short]) ? undefined : entry[short])),
      // A copy leaves its languages to the creature it copies, which is not looked up.
      languages: "_copy" in entry && !entry.languages ? undefined : untagged(entry.languages),
      speed: isRecord(entry.speed) ? Object.fromEntries(MODES.map((mode) => [mode, speed(mode)])) : entry.speed,
      skills: isRecord(entry.skill) ? { ...entry.skill, other: undefined } : entry.skill,
      saves: entry.save,
      senses: [untagged(entry.senses), { "passive Perception": entry.passive }],
      armor: untagged(at(armour, "from")),
      hover: at(entry.speed, "canHover"),
      vulnerabilities: defences(entry.vulnerable, "vulnerable"),
      resistances: defences(entry.resist, "resist"),
      immunities: defences(entry.immune, "immune"),
      conditionImmunities: defences(entry.conditionImmune, "conditionImmune"),
      traits: worded([...list(entry.trait), ...records(entry.spellcasting).map(spellcasting)]),
      actions: worded(entry.action),
      bonusActions: worded(entry.bonus),
      reactions: worded(entry.reaction),
      legendaryActions: worded(entry.legendary),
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

/** An item may be a group with a remark: "from nonmagical attacks". */
function defences(items: unknown, key: string): string {
  const groups = records(items).map((group) =>
    [group.special, group.preNote, group[key], group.note].map(untagged).filter(Boolean).join(" "),
  );
  return [line(list(items).filter((item) => !isRecord(item))), ...groups].filter(Boolean).join("; ");
}

function spellcasting({ name, headerEntries, will, daily, spells, footerEntries }: Loose): Loose {
  const lists = [
    will && `At will: ${line(will)}.`,
    ...Object.entries(record(daily)).map(
      ([uses, known]) => `${uses.replace(/\d+/, "$&/day").replace(/e$/, " each")}: ${line(known)}.`,
    ),
    ...Object.entries(record(spells)).map(
      ([level, known]) => `${level === "0" ? "Cantrips" : `Level ${level}`}: ${line(at(known, "spells"))}.`,
    ),
  ];
  return { name, entries: [headerEntries, lists, footerEntries] };
}

function worded(entries: unknown): Paragraph[] {
  return features(entries).map(({ name, text }) => ({ name: untagged(name), text: untagged(proseOf(text)) }));
}

const ATTACK_WORDS: Record<string, string> = { m: "Melee", r: "Ranged", w: "Weapon", s: "Spell" };

/** The tags that stand for fixed words. */
const WORDS = new Map([
  ["h", "Hit: "],
  ["hitYourSpellAttack", "your spell attack modifier"],
  ["dcYourSpellSave", "your spell save DC"],
  ["actSaveFail", "Failure:"],
  ["actSaveSuccess", "Success:"],
  ["actSaveSuccessOrFail", "Failure or Success:"],
  ["actTrigger", "Trigger:"],
  ["actResponse", "Response:"],
]);

/** "mw,rw" → "Melee or Ranged Weapon". */
function attackKind(codes: string): string {
  const words = (letters: string): string[] =>
    [...letters].flatMap((code) => (codes.includes(code) && ATTACK_WORDS[code]) || []);
  return [words("mr").join(" or "), ...words("ws")].join(" ");
}

/** "{@hit 4} to hit" → "+4 to hit". */
function untagged(value: unknown): string {
  return line(value).replace(/\{@(\w{1,30})(?: ([^{}]*))?\}/g, (_, tag: string, content: string = "") => {
    const [first = "", , shown] = content.split("|");
    if (tag === "hit") return plus(Number(first));
    if (tag === "dc") return `DC ${first}`;
    if (tag === "atk" || tag === "atkr") return `${attackKind(first)} Attack${tag === "atkr" ? " Roll" : ""}:`;
    if (tag === "actSave") return `${Reflect.get(ABILITY_NAMES, first)} Saving Throw:`;
    if (tag === "recharge") return `(Recharge ${first && first !== "6" ? `${first}-6` : "6"})`;
    return WORDS.get(tag) ?? (shown || first);
  });
}
