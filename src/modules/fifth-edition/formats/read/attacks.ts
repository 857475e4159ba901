import { line } from "../../../../formats/loose.ts";
import { remembered } from "../../../../kit.ts";
import type { Ability, Attack } from "../../creature.ts";
import { DAMAGE_TYPES, type DamagePart, damageTypesIn, partsText } from "../../damage-types.ts";
import { mentionsOwner, PRODUCT, SUM, spaced, withTerms } from "./formulas.ts";
import { CONDITION_NAMES, defined } from "./terms.ts";

const ABILITY = "(str|dex|con|int|wis|cha)[a-z]{0,9}";
const SIGNED = `[+-] ?${SUM}|spell attack`;
const TO_HIT = new RegExp(
  String.raw`(${SIGNED})\)? ?to ?hit|attack(?: roll)? ?: ?(?:bonus equals )?\(?(${SIGNED}|${SUM})`,
  "i",
);
const DICE = String.raw`\d{1,4} ?d ?\d{1,4}`;
const AMOUNT = `${DICE}(?: ?[+-] ?-?(?:${DICE}|${PRODUCT})){0,6}`;
const HARM = DAMAGE_TYPES.join("|");
/** Dice need only a known kind of harm after them, or a further part; a bare number needs the word "damage". */
const PART = String.raw`(?:(?:\d{1,4} ?)?\( ?(${AMOUNT}) ?\)|\b(${AMOUNT}|${SUM}(?= ?(?:[a-z]+ ){0,3}damage))) ?(?:points? of |(?:non)?magical )?(?:(${HARM}|[a-z]{3,12}(?= damage))\b|(?=damage|plus |\+ ))(?: ?damage)?`;
const FIRST_PART = new RegExp(PART, "i");
/** Other damage for a two-handed grip, or if something holds, may stand between two parts. */
const INSTEAD = ",? or [^.]{0,90}?two hands[^.,]{0,40}|(?:, | ?- ?)or [^.]{0,60}? if [^.,]{1,90}?(?:,| ?-)(?= ?plus)";
/** A part that comes "if" something holds is left to the wording. */
const NEXT_PART = new RegExp(`^(?:${INSTEAD})?,? ?(?:plus|and|\\+) ${PART}`, "i");
const DEPENDS = /^ (?:if|when|against|to an?)\b/;
const ADDED_HARM = new RegExp(String.raw`(?:\bplus|\+) [^.,;]{1,60}?\b(?:${HARM}) damage`, "gi");

const SAVES = [
  new RegExp(`DC ?(?<dc>${SUM}) ?(?:(?<ability>${ABILITY}) )?sav`, "i"),
  new RegExp(
    String.raw`\b(?<ability>${ABILITY}) sav(?:e|ing throw) ?(?:[:(]? ?DC ?(?:equals )?|against )(?<dc>${SUM})`,
    "i",
  ),
];
const CONDITION = new RegExp(
  `(?:be|becomes?|is|are|knocked|falls?|has the|have the) (?:magically )?(${CONDITION_NAMES.join("|")})`,
  "i",
);
const RECHARGE = / ?\(recharges? (\d)(?: ?[–—-] ?6)?\)/i;

/** "1d4 + -2" → "1d4-2". */
export const diceOf: (text: string) => string = remembered((text) =>
  text
    .replace(/(?<=\d) ?d ?(?=\d)/gi, "d")
    .replace(/ ?([+×-]) ?/g, "$1")
    .replaceAll("+-", "-")
    .replace(/[+-]0$/, ""),
);

/** The first damage in a text, with each part that is added to it. */
function partsFrom(text: string): DamagePart[] {
  const parts: DamagePart[] = [];
  let rest = text;
  for (let found = FIRST_PART.exec(rest); found && parts.length < 10; found = NEXT_PART.exec(rest)) {
    rest = rest.slice(found.index + found[0].length);
    if (parts.length > 0 && DEPENDS.test(rest)) break;
    parts.push(defined({ dice: diceOf(found[1] ?? found[2] ?? ""), type: found[3]?.toLowerCase() }));
  }
  return parts;
}

export function withDamage([first, ...extra]: DamagePart[]): Pick<Attack, "damage" | "damageType" | "extraDamage"> {
  return { damage: first?.dice, damageType: first?.type, extraDamage: partsText(extra) };
}

/** Where the sentence that is under way at `from` ends. "5 ft. of" is no end. */
export function sentenceEnd(text: string, from: number): number {
  const length = text.slice(from).search(/(?<!\bft)\.(?= [A-Z]|$)/);
  return length < 0 ? text.length : from + length + 1;
}

/** The sentence that asks for a save, and the one that says what a failure brings. */
function failureIn(text: string, from: number): string {
  const end = sentenceEnd(text, from);
  const later = text
    .slice(end)
    .search(/\b(?:On a fail|Failure:|If the sav\w+(?: throw)? fails\b(?! by))|(?<=^ )[^.]{0,120} on a failed save/);
  return text.slice(from, end) + (later < 0 ? "" : ` ${text.slice(end + later, sentenceEnd(text, end + later))}`);
}

/** A number, or the formula that stands in its place. */
function figureOf(sum: string | undefined): [number?, string?] {
  if (sum === undefined) return [];
  return mentionsOwner(sum) ? [undefined, spaced(sum)] : [Number.parseInt(sum.replaceAll(" ", ""), 10) || 0];
}

/** The attack that an action's wording describes, in either edition; nothing if it has no roll to hit and no save. */
export function attackOf(name: string, wording: string): Attack | undefined {
  const text = withTerms(wording.replace(/[‐-―−]/g, "-").replaceAll("’", "'"));
  const toHit = TO_HIT.exec(text);
  // A swallower's save to keep its meal down is its own.
  const asked = text.split(/\btakes \d+ damage or more/)[0] ?? "";
  const save = SAVES[0]?.exec(asked) ?? SAVES[1]?.exec(asked);
  const hitAt = text.search(/\bHit:/);
  if (!toHit && !save && hitAt !== 0) return undefined;

  const isRolled = toHit !== null || hitAt === 0;
  const failure = save ? failureIn(text, save.index) : "";
  const hit = text.slice(
    Math.max(0, hitAt),
    Math.min(hitAt < 0 ? Infinity : sentenceEnd(text, hitAt), save?.index ?? Infinity),
  );
  const failing = partsFrom(failure.replace(/(?:While|At the (?:start|end)) .*/, ""));
  const parts = isRolled ? partsFrom(hit) : failing.length > 0 ? failing : partsFrom(text.slice(0, save?.index));
  const [bonus, bonusFormula] = figureOf(toHit?.[1] ?? toHit?.[2]);
  const [saveDc, saveDcFormula] = figureOf(save?.groups?.dc);
  const reach = isRolled ? /\breach (\d{1,3}) ?(?:ft|feet|')/i.exec(text)?.[1] : undefined;
  const isHalved = save && (isRolled ? failing : parts).length > 0 && /\bhalf (?:as much|(?:the )?damage)/i.test(text);
  const named = namedOf(name);
  const { damage, damageType, extraDamage } = withDamage(parts);
  return defined({
    name: named.name,
    recharge: named.recharge,
    bonus,
    damage,
    damageType,
    extraDamage,
    saveDc,
    saveAbility: save?.groups?.ability?.slice(0, 3).toLowerCase() as Ability | undefined,
    saveDamage: isRolled ? partsText(failing) : undefined,
    half: isHalved || undefined,
    condition: CONDITION.exec(failure)?.[1]?.toLowerCase(),
    reach: reach === undefined ? undefined : Number(reach),
    range: isRolled ? /\branged? (\d{1,4})(?: ?ft\.?)?(\/\d{1,4})?/i.exec(text)?.slice(1).join("") : undefined,
    bonusFormula,
    saveDcFormula,
  });
}

/** A type of damage that the wording adds to every hit, but that none of the attack's parts has. */
export function harmMissedIn(text: string, attack: Attack): string | undefined {
  const hitAt = text.indexOf("Hit:");
  if (hitAt < 0) return undefined;
  const hit = text.slice(hitAt, sentenceEnd(text, hitAt));
  const read = `${attack.damageType} ${attack.extraDamage} ${attack.saveDamage}`;
  for (const found of hit.matchAll(ADDED_HARM)) {
    // Of "lightning or thunder damage", either will do.
    const types = damageTypesIn(found[0]).map(({ type }) => type);
    const depends = DEPENDS.test(hit.slice(found.index + found[0].length));
    if (!depends && !types.some((type) => read.includes(type))) return types.at(-1);
  }
  return undefined;
}

/** "Web (Recharge 5–6)" is Web, which recharges on a 5. */
export function namedOf(written: string): Pick<Attack, "name" | "recharge"> {
  const recharge = Number(RECHARGE.exec(written)?.[1]);
  if (!(recharge >= 1 && recharge <= 6)) return { name: written || "Attack" };
  return { name: written.replace(RECHARGE, "") || "Attack", recharge };
}

/** The name of a trait or action, without its closing full stop. */
export function featureName(name: unknown): string {
  return line(name).replace(/ ?[.:]$/, "");
}
