import { plain } from "../../../../formats/loose.ts";
import { type Creature, HIT_DIE } from "../../creature.ts";
import { modifierOf } from "../../figures.ts";
import { diceOf } from "./attacks.ts";
import type { RawCreature } from "./draft.ts";
import { formulaIn, speaksOfOwner } from "./formulas.ts";
import type { SelfCheck } from "./self-check.ts";
import { CONDITION_NAMES, plus, stated } from "./terms.ts";

const CONDITION = new RegExp(`^(?:${CONDITION_NAMES.join("|")}|exhaust)`);
const DICE = /(?<![\d.])\d{1,4} ?d ?\d{1,4}(?: ?[+-] ?-?\d{1,5})?/;

/** A number, or a formula on its owner. One that speaks of an owner in other words is left unknown. */
function figureOf(what: string, text: string, check: SelfCheck): [number?, string?] {
  const formula = formulaIn(text);
  if (formula) return [undefined, formula];
  if (speaksOfOwner(text)) {
    check.doubt(`Its ${what} reads "${text.slice(0, 80)}", which cannot be worked out. Give a number or a formula.`);
    return [];
  }
  const digits = /\d{1,6}/.exec(text)?.[0];
  if (/\d \d/.test(text.split("(")[0] ?? "")) check.doubt(`Its ${what} reads "${text.slice(0, 40)}".`);
  return digits ? [Number(digits)] : [];
}

export function armourOf(draft: RawCreature, check: SelfCheck): Pick<Creature, "ac" | "acFormula" | "armor"> {
  const text = check.mended(`AC ${plain(draft.ac)}`).slice(3);
  const [ac, acFormula] = figureOf("armor class", text, check);
  const armor = stated(draft.armor)?.replace(/^\((.*)\)$/, "$1") ?? stated(/\(([^()]*)\)/.exec(text)?.[1]);
  return { ac, acFormula, armor: armor?.slice(0, 200) };
}

type Body = Pick<Creature, "hitDice" | "size" | "con">;

/** The dice for its hit points, where only their number is known. */
export function usualHpDice({ hitDice, size, con = 10 }: Body): string | undefined {
  return hitDice === undefined
    ? undefined
    : diceOf(`${hitDice}d${HIT_DIE[size ?? "medium"]}${plus(hitDice * modifierOf(con))}`);
}

/** `text` has been mended. Its dice are kept only where its size and Constitution would give others. */
export function readHitPoints(
  text: string,
  draft: RawCreature,
  body: Body,
  check: SelfCheck,
): Pick<Creature, "hp" | "hpFormula" | "hpDice" | "hitDiceFormula"> {
  const number = text.replace(/^\(?\d{1,4}d.*/, "").replace(/^(\d)[,. ](?=\d{3}(?![\dd]))/, "$1");
  const [hp, hpFormula] = figureOf("total of hit points", number, check);
  const hitDiceFormula = formulaIn(/\bHit Dice\b[^()]{0,20}?equal to ([^()]*)/i.exec(text)?.[1] ?? "");
  const written = DICE.exec(plain(draft.hitDice))?.[0] ?? DICE.exec(text)?.[0];
  const usual = usualHpDice(body);
  // Several formats leave out what Constitution adds.
  const dice = written && (usual?.startsWith(diceOf(written)) && !DICE.test(text) ? usual : diceOf(written));
  if (hp !== undefined && dice) check.average("Its total of hit points", hp, dice);
  return { hp, hpFormula, hitDiceFormula, hpDice: dice === usual ? undefined : dice };
}

/** As `readHitPoints` reads it back. */
export function hpFormulaText({ hpFormula, hitDiceFormula }: Creature): string {
  return `${hpFormula}${hitDiceFormula ? ` (Hit Dice equal to ${hitDiceFormula})` : ""}`;
}

type Resistances = Pick<Creature, "vulnerabilities" | "resistances" | "immunities" | "conditionImmunities">;

/** The layout of 2024 has one line for both kinds of immunity. */
export function resistancesOf(draft: RawCreature): Resistances {
  const groups = (value: unknown): string[] =>
    (stated(value)?.slice(0, 900) ?? "")
      .replace(/, (?=bludgeoning,? (?:and )?piercing[^;]* (?:from|that))/, "; ")
      .split(/ ?; ?/);
  const joined = (parts: string[]): string | undefined => parts.filter(Boolean).join("; ") || undefined;
  const immunities = groups(draft.immunities).flatMap((group) => {
    const items = group.split(", ");
    const first = items.findIndex((item) => CONDITION.test(item));
    return first > 0 ? [items.slice(0, first).join(", "), items.slice(first).join(", ")] : group;
  });
  return {
    vulnerabilities: joined(groups(draft.vulnerabilities)),
    resistances: joined(groups(draft.resistances)),
    immunities: joined(immunities.filter((group) => !CONDITION.test(group))),
    conditionImmunities:
      stated(draft.conditionImmunities)?.slice(0, 900) ?? joined(immunities.filter((group) => CONDITION.test(group))),
  };
}
