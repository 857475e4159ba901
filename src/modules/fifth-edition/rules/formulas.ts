import { InputError } from "../../../kit.ts";
import { ABILITIES, type Attack, type Creature, MENTAL, OWNER_TERMS } from "../creature.ts";
import { partsIn, partsText } from "../damage-types.ts";
import { proficiencyAt } from "../figures.ts";
import type { Owner } from "../state.ts";

/** The value of each of `OWNER_TERMS`, by its name in lower case. */
export type Terms = ReadonlyMap<string, number>;

/** With no owner, it is as if for one of level 1 with no modifiers. A spell is cast as high as the owner can. */
export function termsFor(owner: Owner = { level: 1 }, spellLevel?: number): Terms {
  const proficiency = proficiencyAt(owner.level);
  const mental = MENTAL.flatMap((ability) => owner[`${ability}Mod`] ?? []);
  const casting = owner.spellMod ?? (mental.length > 0 ? Math.max(...mental) : 0);
  return new Map([
    ["pb", proficiency],
    ["level", owner.level],
    ["spell attack", proficiency + casting],
    ["spell dc", 8 + proficiency + casting],
    ["spell modifier", casting],
    ["spell level", spellLevel ?? Math.min(9, Math.ceil(owner.level / 2))],
    ...ABILITIES.map((ability) => [ability, owner[`${ability}Mod`] ?? 0] as const),
  ]);
}

const NAMES_A_TERM = new RegExp(String.raw`\b(?:${OWNER_TERMS.join("|")})\b`, "i");

/** "5 × level", or "level / 2" rounded down. Not a number if it cannot be read. */
function productOf(text: string, terms: Terms): number {
  const [, factors = text, divisor = 1] = /^(.*)\/ *([1-9]\d*) *$/.exec(text) ?? [];
  const amountOf = (factor: string): number => terms.get(factor) ?? Number(/^\d{1,6}$/.exec(factor)?.[0]);
  const product = factors.split(/[×*]| x /).reduce((so, factor) => so * amountOf(factor.trim()), 1);
  return Math.floor(product / Number(divisor));
}

/** Its dice, with their signs, and all the rest added up. Undefined if it cannot be read. */
function sumOf(formula: string, terms: Terms): { dice: string; constant: number } | undefined {
  const sum = { dice: "", constant: 0 };
  const text = formula.toLowerCase().replace(/[−–]/g, "-").trim();
  for (const part of text.split(/(?=[+-])/)) {
    const [sign, term] = [part.startsWith("-") ? "-" : "+", part.replace(/^[+-]/, "").trim()];
    if (/^\d*d\d+$/.test(term)) sum.dice += sign + term;
    else sum.constant += productOf(term, terms) * (sign === "-" ? -1 : 1);
  }
  return Number.isSafeInteger(sum.constant) ? sum : undefined;
}

export function figureBy(formula: string | undefined, terms: Terms): number | undefined {
  const sum = formula === undefined ? undefined : sumOf(formula, terms);
  return sum?.dice === "" ? sum.constant : undefined;
}

/** "1d8+2+PB" as "1d8+5". What names no term, or cannot be read, is left as it is. */
function diceBy(formula: string, terms: Terms): string {
  const sum = NAMES_A_TERM.test(formula) && sumOf(formula, terms);
  if (!sum) return formula;
  const added = sum.constant === 0 && sum.dice ? "" : `${sum.constant < 0 ? "" : "+"}${sum.constant}`;
  return (sum.dice + added).replace(/^\+/, "");
}

function formulasOf(creature: Creature): string[] {
  const { acFormula, hpFormula, hitDiceFormula, attacks = [], skills = [], saves = [] } = creature;
  const bonuses = [...attacks, ...skills, ...saves].map(({ bonusFormula }) => bonusFormula);
  const dcs = attacks.map(({ saveDcFormula }) => saveDcFormula);
  return [acFormula, hpFormula, hitDiceFormula, ...bonuses, ...dcs].filter((formula) => formula !== undefined);
}

export function followsOwner(creature: Creature): boolean {
  const inDamage = ({ damage, extraDamage, saveDamage }: Attack): boolean =>
    NAMES_A_TERM.test(`${damage} ${extraDamage} ${saveDamage}`);
  return formulasOf(creature).length > 0 || creature.attacks?.some(inDamage) === true;
}

export function checkFormulas(creature: Creature): void {
  const unread = formulasOf(creature).find((formula) => figureBy(formula, termsFor()) === undefined);
  if (unread === undefined) return;
  throw new InputError(
    `"${unread}" cannot be worked out. Add or multiply whole numbers and these: ${OWNER_TERMS.join(", ")}.`,
  );
}

export function hitPointsBy({ hp, hpFormula }: Creature, terms: Terms): number | undefined {
  const worked = figureBy(hpFormula, terms);
  return worked === undefined ? hp : Math.max(1, worked);
}

function attackBy(attack: Attack, terms: Terms): Attack {
  const worked = (parts: ReturnType<typeof partsIn>): typeof parts =>
    parts.map((part) => ({ ...part, dice: diceBy(part.dice, terms) }));
  return {
    ...attack,
    bonus: figureBy(attack.bonusFormula, terms) ?? attack.bonus,
    saveDc: figureBy(attack.saveDcFormula, terms) ?? attack.saveDc,
    damage: attack.damage && diceBy(attack.damage, terms),
    extraDamage: partsText(worked(partsIn(attack.extraDamage))),
    saveDamage: partsText(worked(partsIn(attack.saveDamage))),
  };
}

/** The creature with a number for each of its formulas. */
export function workedOut(creature: Creature, terms: Terms): Creature {
  const withBonus = <Row extends { bonus: number; bonusFormula?: string }>(row: Row): Row => ({
    ...row,
    bonus: figureBy(row.bonusFormula, terms) ?? row.bonus,
  });
  return {
    ...creature,
    ac: figureBy(creature.acFormula, terms) ?? creature.ac,
    hp: hitPointsBy(creature, terms),
    hitDice: figureBy(creature.hitDiceFormula, terms) ?? creature.hitDice,
    skills: creature.skills?.map(withBonus),
    saves: creature.saves?.map(withBonus),
    attacks: creature.attacks?.map((attack) => attackBy(attack, terms)),
  };
}
