import { line, plain } from "../../../../formats/loose.ts";
import type { Ability, Attack } from "../../creature.ts";
import { ABILITY_NAMES } from "../../creature.ts";
import { plus } from "./terms.ts";

const ABILITY = "(str|dex|con|int|wis|cha)[a-z]{0,9}";
const TO_HIT = /([+-] ?\d{1,3})\)? ?to ?hit|attack(?: roll)? ?: ?\(?([+-]? ?\d{1,3})\b/i;
const AMOUNT = String.raw`\d{1,4} ?d ?\d{1,4}(?: ?[+-] ?-?\d{1,4}(?![\dd]))?`;
const HARM = "acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder";
/** Dice need only a known kind of harm after them; a bare number needs the word "damage". */
const DAMAGE = new RegExp(
  String.raw`(?:\( ?(${AMOUNT}) ?\)|\b(${AMOUNT}|\d{1,4}(?= ?(?:[a-z]+ ){0,3}damage))) ?(?:points? of |(?:non)?magical )?(${HARM}|[a-z]{3,12}(?= damage)|(?=damage))\b`,
  "i",
);
const SAVE_2014 = new RegExp(String.raw`DC ?(\d{1,2}) ?(?:${ABILITY} )?sav`, "i");
const SAVE_2024 = new RegExp(String.raw`\b${ABILITY} sav(?:e|ing throw) ?[:(]? ?DC ?(\d{1,2})`, "i");

/** "1d4 + -2" → "1d4-2". */
export function diceOf(text: string): string {
  return text
    .toLowerCase()
    .replaceAll(" ", "")
    .replaceAll("+-", "-")
    .replace(/[+-]0$/, "");
}

/** The attack that an action's wording describes, in either edition; nothing if it has no roll to hit and no save. */
export function attackOf(name: unknown, wording: unknown): Attack | undefined {
  const text = plain(wording).replace(/[*_`]/g, "");
  const toHit = TO_HIT.exec(text);
  const older = SAVE_2014.exec(text);
  const newer = older ? null : SAVE_2024.exec(text);
  const damage = DAMAGE.exec(text);
  if (!toHit && !older && !newer && !/^hit:/i.test(text)) return undefined;

  const attack: Attack = { name: featureName(name) || "Attack" };
  if (toHit) attack.bonus = Number((toHit[1] ?? toHit[2] ?? "").replace(" ", "")) || 0;
  if (damage) attack.damage = diceOf(damage[1] ?? damage[2] ?? "");
  if (damage?.[3]) attack.damageType = damage[3].toLowerCase();
  const [dc, ability] = older ? [older[1], older[2]] : [newer?.[2], newer?.[1]];
  if (dc) attack.saveDc = Number(dc);
  if (ability) attack.saveAbility = ability.toLowerCase() as Ability;
  return attack;
}

/** The name of a trait or action, without its closing full stop. */
export function featureName(name: unknown): string {
  return line(name).replace(/ ?[.:]$/, "");
}

/** "2d6+3" → "10 (2d6 + 3)". */
export function averaged(dice: string): string {
  const [, count, sides, bonus = "0"] = /^(\d+)d(\d+)([+-]\d+)?$/.exec(dice) ?? [];
  if (count === undefined) return dice;
  const average = Math.floor((Number(count) * (Number(sides) + 1)) / 2) + Number(bonus);
  return `${Math.max(1, average)} (${dice.replace(/[+-]/, " $& ")})`;
}

/** A sentence that `attackOf` reads back as the same attack. */
export function wordingOf({ bonus, damage, damageType, saveDc, saveAbility }: Attack): string {
  const harm = [averaged(damage ?? ""), damageType, "damage"].filter(Boolean).join(" ");
  const save = [`DC ${saveDc}`, saveAbility && ABILITY_NAMES[saveAbility], "saving throw"].filter(Boolean).join(" ");
  const isRolled = bonus !== undefined || saveDc === undefined;
  const sentences = [
    bonus !== undefined && `Attack: ${plus(bonus)} to hit.`,
    isRolled && (damage ? `Hit: ${harm}.` : bonus === undefined && "Hit: no harm."),
    saveDc !== undefined && `The target makes a ${save}.`,
    !isRolled && damage && `Failure: ${harm}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
