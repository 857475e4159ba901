import { at, isRecord, type Loose, line, list, records } from "../../../../formats/loose.ts";
import { slotsOf } from "../../../../formats/spreadsheet.ts";
import { InputError } from "../../../../kit.ts";
import type { Attack, Creature } from "../../creature.ts";
import { attackTitle } from "../../wording.ts";
import { wordingOf } from "./attack-wording.ts";
import { CREATURE_SLOTS, draftOfRow } from "./columns.ts";
import { hpFormulaText } from "./defences.ts";
import type { RawCreature } from "./draft.ts";
import { FANTASY_STATBLOCKS } from "./fantasy-statblocks.ts";
import { type Paragraph, SECTIONS } from "./features.ts";
import { FIFTH_DATABASE } from "./fifth-database.ts";
import { FIVE_ETOOLS } from "./five-etools.ts";
import { FOUNDRY } from "./foundry.ts";
import { IMPROVED_INITIATIVE } from "./improved-initiative.ts";
import { features, type Mapping } from "./mapping.ts";
import { type FixtureParts, OPEN5E_V1, OPEN5E_V2 } from "./open5e.ts";
import { TETRA_CUBE } from "./tetra-cube.ts";

/** A creature as this program exports it. */
const MENAGERIE: Mapping = {
  format: "Menagerie",
  recognises: (entry) => entry.format === "menagerie-creature",
  draft(entry) {
    const pairs = (value: unknown): string[] =>
      records(value).map(({ mode, skill, ability, feet, bonus, bonusFormula }) =>
        line([mode ?? skill ?? ability, feet ?? bonusFormula ?? bonus]).replace(", ", " "),
      );
    const attacks = (isBonus: boolean): Paragraph[] =>
      (records(entry.attacks) as Attack[])
        .filter(({ bonusAction = false }) => bonusAction === isBonus)
        .map((attack) => ({ name: attackTitle(attack), text: wordingOf(attack) }));
    return {
      ...entry,
      check: undefined,
      tags: entry.swarm && "swarm",
      ac: entry.acFormula ?? entry.ac,
      hp: entry.hpFormula ? hpFormulaText(entry as Creature) : entry.hp,
      hitDice: entry.hpDice ?? entry.hitDice,
      speed: pairs(entry.speeds),
      skills: pairs(entry.skills),
      saves: pairs(entry.saves),
      // The first release gave only a trait's name.
      traits: features(list(entry.traits).map((trait) => (isRecord(trait) ? trait : [trait]))),
      actions: [...features(entry.actions), ...attacks(false)],
      bonusActions: [...features(entry.bonusActions), ...attacks(true)],
      reactions: features(entry.reactions),
      legendaryActions: features(entry.legendaryActions),
    };
  },
};

/** Any other record whose keys read like a spreadsheet's headers. */
const LOOSE: Mapping = {
  format: "JSON or YAML records",
  recognises(entry) {
    const keys = Object.keys(entry);
    if (!keys.some((key) => /^(?:cr|challenge|hit.?dice|wis)/i.test(key))) return false;
    const slots = slotsOf(keys, CREATURE_SLOTS).filter((slot) => slot !== null);
    return slots.includes("name") && slots.length >= 4;
  },
  draft(entry) {
    const scores = [entry.stats, entry.abilities, entry.ability_scores, entry.abilityScores].find(isRecord);
    const pairs = Object.entries({ ...entry, ...scores });
    const slots = slotsOf(
      pairs.map(([key]) => key),
      CREATURE_SLOTS,
    );
    const values: Loose = Object.fromEntries(pairs.map(([, value], index) => [slots[index], value]));
    const cell = (value: unknown): string => (typeof value === "string" ? value : line(value));
    const draft = draftOfRow(Object.fromEntries(Object.entries(values).map(([key, value]) => [key, cell(value)])));
    for (const section of SECTIONS) if (records(values[section]).length > 0) draft[section] = features(values[section]);
    return draft;
  },
};

const MAPPINGS = [
  MENAGERIE,
  FOUNDRY,
  FIFTH_DATABASE,
  OPEN5E_V2,
  TETRA_CUBE,
  IMPROVED_INITIATIVE,
  FANTASY_STATBLOCKS,
  OPEN5E_V1,
  FIVE_ETOOLS,
  LOOSE,
];
const DEEPEST = 6;

/** A creature that has been found. It is drafted later, when every file is in and a fault can be its alone. */
export type FoundCreature = { format: string; line?: number; name: unknown; draft: () => RawCreature };

/** Looks for creatures through whatever wraps them: a list, an API page, a fixture's row, a backup's keys. */
export function findsIn(data: unknown, parts: FixtureParts): FoundCreature[] {
  const finds: FoundCreature[] = [];
  const seen = new Set<unknown>();
  const visit = (value: unknown, depth: number, key?: unknown): void => {
    if (typeof value !== "object" || value === null || depth > DEEPEST || seen.has(value)) return;
    seen.add(value);
    if (isRecord(value)) {
      if (parts.take(value)) return;
      const mapping = MAPPINGS.find((candidate) => candidate.recognises(value));
      if (mapping) {
        const draft = (): RawCreature => mapping.draft(key === undefined ? value : { ...value, ...parts.of(key) });
        finds.push({ format: mapping.format, name: value.name ?? value.Name, draft });
        return;
      }
    }
    // A 5etools file also gives scores to its vehicles and objects.
    if (isRecord(value) && Array.isArray(value.monster)) visit(value.monster, depth + 1);
    else if (Array.isArray(value)) visitList(value, depth + 1);
    else for (const inner of Object.values(value)) visit(unpacked(inner), depth + 1, at(value, "pk"));
  };
  /** What is listed among creatures, but is not known for one, is reported rather than passed over. */
  const visitList = (items: unknown[], depth: number): void => {
    const strays = items.filter((item) => {
      const before = finds.length;
      visit(unpacked(item), depth);
      return finds.length === before;
    });
    const format = finds.at(-1)?.format;
    if (!format || strays.length === items.length) return;
    for (const stray of records(strays)) {
      const name = stray.name ?? stray.Name;
      if (name) finds.push({ format, name, draft: refuseStray });
    }
  };
  visit(data, 0);
  return finds;
}

function refuseStray(): never {
  throw new InputError("It does not state a creature's figures.");
}

/** Improved Initiative's older backups keep each creature as JSON in a string. */
function unpacked(value: unknown): unknown {
  if (typeof value !== "string" || !value.startsWith('{"')) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}
