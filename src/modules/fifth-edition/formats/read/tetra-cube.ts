import { type Loose, line, records } from "../../../../formats/loose.ts";
import { listed } from "../../../../kit.ts";
import { HIT_DIE } from "../../creature.ts";
import { ARMOUR } from "../../tack.ts";
import { averaged } from "./attack-wording.ts";
import { diceOf } from "./attacks.ts";
import type { Paragraph } from "./features.ts";
import { eachAbility, features, type Mapping, names, sensesOf } from "./mapping.ts";
import { sizeOf } from "./normalise.ts";
import { MODES, modifier, plus, proficiency, SKILL_NAMES } from "./terms.ts";

/** Base armour class, and the most that Dexterity adds to it. Three of the names end in "armor" here. */
const ARMOURS = new Map(
  ARMOUR.map(([name, , , base, most]) => [
    name.toLowerCase().replace(/^(?:padded|leather|hide)$/, "$& armor"),
    [base, most] as const,
  ]),
);

/** Its files hold the form's inputs, so most figures are worked out as its page does. */
export const TETRA_CUBE: Mapping = {
  format: "Tetra-cube",
  recognises: (entry) => "strPoints" in entry,
  draft(entry) {
    const trained = entry.cr === "*" ? Number(entry.customProf) || 0 : proficiency(entry.cr);
    const bonusOf = (ability: unknown): number => modifier(entry[`${line(ability).toLowerCase()}Points`]);
    const skills = Object.fromEntries(
      records(entry.skills).map((skill) => {
        const name = line(skill.name).toLowerCase();
        const ability = skill.stat ?? SKILL_NAMES.find((known) => known.name === name)?.ability;
        return [name, bonusOf(ability) + trained * ("note" in skill ? 2 : 1)];
      }),
    );
    const defences = (type: string): string =>
      [entry.damagetypes, entry.specialdamage]
        .map((kinds) => line(names(records(kinds).filter((kind) => kind.type === type))))
        .join("; ");
    const called = line(entry.shortName) || line(entry.name).toLowerCase();
    const worded = (entries: unknown): Paragraph[] =>
      features(entries).map(({ name, text }) => ({
        name,
        text: expanded(line(text), bonusOf, trained).replace(/\[MON\]/gi, () => called),
      }));
    const hitDice = Number(entry.hitDice);
    const die = HIT_DIE[sizeOf(line(entry.size).toLowerCase() || undefined) ?? "medium"];
    return {
      name: entry.name,
      size: entry.size,
      type: entry.type,
      tags: entry.tag,
      alignment: entry.alignment,
      cr: entry.cr === "*" ? /^[\d./]+/.exec(line(entry.customCr))?.[0] : entry.cr,
      hp: entry.customHP
        ? entry.hpText
        : hitDice > 0 && averaged(diceOf(`${hitDice}d${die}${plus(hitDice * bonusOf("con"))}`)),
      ac: armourClass(entry, bonusOf("dex")),
      ...eachAbility((short) => entry[`${short}Points`]),
      languages: languagesOf(entry),
      speed: entry.customSpeed
        ? entry.speedDesc
        : Object.fromEntries(MODES.map((mode) => [mode, mode === "walk" ? entry.speed : entry[`${mode}Speed`]])),
      skills,
      saves: names(entry.sthrows).map((ability) => `${line(ability)} ${bonusOf(ability) + trained}`),
      senses: sensesOf((sense) => entry[sense], 10 + (skills.perception ?? bonusOf("wis"))),
      armor: /^(?:none|other)$/.test(line(entry.armorName)) ? undefined : entry.armorName,
      hover: entry.hover,
      vulnerabilities: defences("v"),
      resistances: defences("r"),
      immunities: defences("i"),
      conditionImmunities: names(entry.conditions),
      traits: worded(entry.abilities),
      actions: worded(entry.actions),
      bonusActions: worded(entry.bonusActions),
      reactions: worded(entry.reactions),
      legendaryActions: worded(entry.isLegendary ? entry.legendaries : []),
    };
  },
};

function armourClass(entry: Loose, dexterity: number): unknown {
  if (entry.armorName === "other") return entry.otherArmorDesc;
  const natural = entry.armorName === "natural armor" ? Number(entry.natArmorBonus) || 0 : 0;
  const [base, most] = ARMOURS.get(line(entry.armorName)) ?? [10 + natural, Infinity];
  return base + (most && Math.min(dexterity, most)) + (Number(entry.shieldBonus) || 0);
}

function languagesOf(entry: Loose): string[] {
  const languages = (isSpoken: boolean): string[] =>
    names(records(entry.languages).filter((one) => (one.speaks !== false) === isSpoken)).map((name) => line(name));
  const understood = listed(languages(false));
  const but = line(entry.understandsBut);
  return [
    ...languages(true),
    understood && `understands ${understood}${but && ` but ${but}`}`,
    Number(entry.telepathy) > 0 ? `telepathy ${line(entry.telepathy)} ft.` : "",
  ];
}

/** Works out the shorthand "[STR ATK]", "[CON SAVE]" and "[STR 2D6 + 1]". */
function expanded(text: string, bonusOf: (ability: string) => number, trained: number): string {
  const shorthand = /\[(str|dex|con|int|wis|cha)? ?(atk|save|\d{0,3}d\d{1,3})(?: ?([+-] ?\d{1,3}))?\]/gi;
  return text.replace(shorthand, (_, ability: string | undefined, what: string, extra: string = "0") => {
    const bonus = (ability ? bonusOf(ability) : 0) + Number(extra.replace(" ", ""));
    if (/atk/i.test(what)) return plus(bonus + trained);
    if (/save/i.test(what)) return String(8 + bonus + trained);
    return averaged(diceOf(what.replace(/^d/i, "1d") + plus(bonus)));
  });
}
