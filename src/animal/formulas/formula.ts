import { InputError } from "../../basics/errors.ts";
import { Field } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import { termsOf } from "../../dice/expression.ts";
import { bareDice, parseDice, rangeOf } from "../../dice/notation.ts";
import type { Modifier } from "../../dice/roller.ts";

// A formula is dice notation in which a figure's name stands for a number: "d20 + Handling − Wildness", "(Charm + 2)d6".
// Nothing in it is run. Each name is replaced by its number, and the result is read as any other dice are.

/** Odds are worked out as a form is typed in and whenever a card is drawn. */
const MOST_DICE = 100;
const LONGEST = 200;

const WORD = String.raw`\p{L}[\p{L}\p{M}\p{N}'’]*`;
const DICE = String.raw`d(?:[\d%]|f(?!\p{L}))`;
const TIMES = String.raw`x(?!\p{L})`;
/** The notation's own words come first, so that only what is left over is captured as a name. */
const TOKEN = String.raw`\[[^\]]*\]|${DICE}[a-z\d!]*|(?:ceil|floor)(?= *\()|${TIMES}|(${WORD}(?: (?!${DICE}|${TIMES})${WORD})*)`;
const COUNT_OF_DICE = String.raw`(?<!\p{L} ?)\(((?:[^()]|\([^()]*\))*)\) ?(?=${DICE})`;

/** Built when first used, since classes of letters take milliseconds that a command with no formulas should not pay. */
const patterns = new Map<string, RegExp>();

function pattern(source: string): RegExp {
  if (!patterns.has(source)) patterns.set(source, new RegExp(source, "giu"));
  return patterns.get(source) as RegExp;
}

export interface Resolved {
  dice: string;
  /** The figures that are simply added or taken away, which a roll's working names. */
  modifiers: Modifier[];
}

export function namesIn(formula: string): string[] {
  try {
    parseDice(formula);
    return [];
  } catch {
    return [...new Set([...formula.matchAll(pattern(TOKEN))].flatMap(([, name]) => name ?? []))];
  }
}

/** What is added up at the top level, each part with its sign. */
function addendsOf(formula: string): string[] {
  const addends = [""];
  let depth = 0;
  for (const character of formula) {
    depth += Number("([".includes(character)) - Number(")]".includes(character));
    if (depth === 0 && "+-−".includes(character) && !/(?:^|[-+−*/×÷]|[ \d)]x) ?$/i.test(addends.at(-1) as string))
      addends.push("");
    addends[addends.length - 1] += character;
  }
  return addends;
}

function withNumbers(formula: string, names: string[], numberFor: (name: string) => number): Resolved {
  const modifiers: Modifier[] = [];
  // A comparison takes in the whole sum, so nothing can be moved out of it.
  const rest = (/>=|≥/.test(formula) ? [formula] : addendsOf(formula)).filter((addend) => {
    const label = addend.replace(/^[-+−]/, "").trim();
    if (!names.includes(label)) return true;
    modifiers.push({ label, value: /^[-−]/.test(addend) ? 0 - numberFor(label) : numberFor(label) });
    return false;
  });
  const dice = rest
    .join("")
    .replace(pattern(TOKEN), (token, name?: string) => (name ? `(${numberFor(name)})` : token))
    .replace(pattern(COUNT_OF_DICE), (whole, count: string) => {
      const [least, most] = rangeOf(count);
      return least === most ? String(Math.max(0, least)) : whole;
    });
  return { dice: dice.replace(/^\+/, "").trim() || "0", modifiers };
}

/** Throws an `InputError` that quotes the formula, or whatever `numberFor` throws. */
export function resolved(formula: string, numberFor: (name: string) => number): Resolved {
  const names = namesIn(formula);
  const numbers = new Map(names.map((name) => [name, Math.floor(numberFor(name))]));
  const fail = (cause: string): never => {
    throw new InputError(`Cannot roll "${formula}": ${cause}`);
  };
  let result: Resolved = { dice: formula, modifiers: [] };
  let thrown = 0;
  try {
    if (names.length > 0) result = withNumbers(formula, names, (name) => numbers.get(name) as number);
    for (const { count } of termsOf(parseDice(result.dice))) thrown += count;
  } catch (fault) {
    if (!(fault instanceof InputError)) throw fault;
    // The parser quotes the numbers that stood in for names, which the user never wrote.
    const cause = fault.message.replace(/^Cannot roll ".*?": /, "");
    fail(cause.replace(/ at "(.*)"/, (place, rest: string) => (formula.includes(rest) ? place : "")));
  }
  return thrown > MOST_DICE ? fail(`a formula throws at most ${MOST_DICE} dice.`) : result;
}

/** With a different stand-in for each name, which is enough to tell whether it is well written. */
export function withStandIns(formula: string): Resolved {
  const names = namesIn(formula);
  return resolved(formula, (name) => 5 + names.length - names.indexOf(name));
}

export function throwsDice({ dice }: Resolved): boolean {
  return termsOf(parseDice(dice)).length > 0;
}

export function formulaField(label: string): Field<string, string | number> {
  const text = field.text(label);
  // As dice, it is drawn as narrow as a number is.
  return new Field({ ...text.spec, kind: "dice" }, (raw, lookup) => {
    const formula = bareDice(text.read(raw, lookup)).trim();
    if (formula.length > LONGEST) throw new InputError(`A formula holds at most ${LONGEST} characters.`);
    withStandIns(formula);
    return formula;
  });
}
