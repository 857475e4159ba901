import { inUnit } from "../../basics/words.ts";
import { Field, Misread } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { Rules } from "../../campaign/contract/world.ts";

/** A slot makes a fifth-edition person's limit their Strength. */
const POUNDS_IN = { lb: 1, stone: 14, coins: 0.1, slots: 15, kg: 2.2046226 };
type Unit = keyof typeof POUNDS_IN;

const SPELLINGS: [RegExp, Unit][] = [
  [/^(lbs?|pounds?)$/i, "lb"],
  [/^(st|stones?)$/i, "stone"],
  [/^(cn|coins?)$/i, "coins"],
  [/^slots?$/i, "slots"],
  [/^(kgs?|kilos?|kilograms?)$/i, "kg"],
];

const HEAVIEST = 1_000_000;

/** Shares of a load are thirds and the like, which must not fall a hair short of a threshold. */
export const HAIR = 1e-9;

export const loadUnit = field
  .choice("Unit of load", { game: "The game's own", pounds: "Pounds", stone: "Stone", coins: "Coins", slots: "Slots" })
  .or("game")
  .help("A stone is 14 lb, a slot 15 lb, and ten coins a pound. What is carried already is converted.");

export function unitNamed(word: string): Unit | undefined {
  return SPELLINGS.find(([spelling]) => spelling.test(word))?.[1];
}

function gameUnit(rules: Rules): Unit {
  return unitNamed(rules.ruleset.modules.findLast(({ travel }) => travel)?.travel?.(rules).unit ?? "") ?? "lb";
}

/** The campaign's, in which weights are typed and shown. */
export function unitOf(rules: Rules): Unit {
  return unitNamed((rules.rulings as { loadUnit: string }).loadUnit) ?? gameUnit(rules);
}

const converted = (weight: number, from: Unit, to: Unit): number =>
  from === to ? weight : (weight * POUNDS_IN[from]) / POUNDS_IN[to];

/** A number in the campaign's unit, or a number and its unit: "2 stone". */
export type TypedWeight = number | string;

/** In the game's own unit, as it is stored. */
export function ownWeight(typed: TypedWeight, rules: Rules): number {
  const [amount, word = ""] = String(typed).split(" ");
  return converted(Number(amount), unitNamed(word) ?? unitOf(rules), gameUnit(rules));
}

/** In the campaign's unit, without the noise of converting it. */
export function shownWeight(weight: number, rules: Rules): number {
  return Number(converted(weight, gameUnit(rules), unitOf(rules)).toPrecision(12));
}

/** "20 lb", from the game's own unit. */
export const weightText = (weight: number, rules: Rules): string => inUnit(shownWeight(weight, rules), unitOf(rules));

export function weightField(label: string): Field<TypedWeight, TypedWeight> {
  const plain = field.number(label, { min: 0, max: HEAVIEST });
  return new Field(plain.spec, (raw, lookup) => {
    const [, amount, word] = (typeof raw === "string" && /^\s*([\d./]+)\s*([a-z]+)\.?\s*$/i.exec(raw)) || [];
    if (!amount || !word) return plain.read(raw, lookup);
    const unit = unitNamed(word);
    if (!unit) throw new Misread(`can be in lb, stone, coins, slots or kg, not "${word.slice(0, 20)}"`);
    return `${plain.read(amount, lookup)} ${unit}`;
  });
}
