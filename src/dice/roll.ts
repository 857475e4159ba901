import { InputError } from "../basics/errors.ts";
import { number } from "../basics/words.ts";
import { termsOf } from "./expression.ts";
import { countedAs, type FaceRules, faceRulesText, shownBy } from "./faces.ts";
import { bareDice, parseAfresh, parseDice, rangeOf } from "./notation.ts";
import { freshSeed, type Random, seededRandom } from "./random.ts";
import { type ThrownDie, throwDice } from "./throwing.ts";
import { TypedDice, type TypedDie } from "./typed.ts";

export interface RollOptions {
  /** Makes the roll repeatable. */
  readonly seed?: string | number;
  /** Faces thrown by hand, as a list or as text such as "17,?". */
  readonly dice?: string | readonly TypedDie[];
}

export class RollResult {
  constructor(
    readonly expression: string,
    readonly total: number,
    /** Every die in the order thrown. Empty when the total was typed. */
    readonly dice: readonly ThrownDie[],
  ) {}

  /** "2d20kh1 [17, (4)] + 3 = 20": dropped dice are in brackets, "6+2" exploded, and "1→5" was rolled again or raised. */
  get working(): string {
    const text = bareDice(this.expression);
    const terms = termsOf(parseDice(this.expression));
    let line = "";
    let at = 0;
    for (const term of this.dice.length > 0 ? terms : []) {
      const thrown = this.dice.filter((die) => die.term === term.index);
      line += `${spaced(text.slice(at, term.start))}${term.text} [${facesText(thrown, term.faces)}]`;
      at = term.start + term.text.length;
    }
    const read = terms.flatMap(({ faces }) => (faces ? faceRulesText(faces) : []));
    const sum = `${line}${spaced(text.slice(at))}`.replace(/\s+/g, " ").trim();
    return `${sum} = ${number(this.total)}${read.length > 0 ? ` (${[...new Set(read)].join("; ")})` : ""}`;
  }
}

function spaced(arithmetic: string): string {
  return arithmetic.replace(/\[[^\]]*\]|>=|[-−+*/x×÷≥]/gi, " $& ");
}

function facesText(dice: readonly ThrownDie[], rules: FaceRules | undefined): string {
  const texts: string[] = [];
  let throws = "";
  for (const { face, kept, exploded, rerolled } of dice) {
    const shown = shownBy(face, rules);
    throws += `${number(shown)}${exploded ? "+" : rerolled ? "→" : ""}`;
    if (exploded || rerolled) continue;
    if (rules && countedAs(shown, rules) !== shown) throws += `→${number(countedAs(shown, rules))}`;
    texts.push(kept ? throws : `(${throws})`);
    throws = "";
  }
  return texts.join(", ");
}

let unseeded: Random | undefined;

/** Rolls dice notation such as "2d20kh1+3", keeping each die. */
export function roll(expression: string, options?: RollOptions): RollResult {
  const parsed = parseAfresh(expression);
  unseeded ??= seededRandom(freshSeed());
  const random = options?.seed === undefined ? unseeded : seededRandom(options.seed);
  const thrown: ThrownDie[] = [];
  if (options?.dice === undefined) return new RollResult(expression, throwDice(parsed, random, thrown), thrown);

  const typed = new TypedDice(options.dice);
  const face = (sides: number): number => {
    const next = typed.face(sides);
    if (next === "missing") throw new InputError(`Too few dice: "${expression}" needs another d${sides}.`, "dice");
    return next === "roll" ? random.face(sides) : next;
  };
  const total = typed.total(rangeOf(expression)) ?? throwDice(parsed, { face }, thrown);
  typed.finish();
  return new RollResult(expression, total, thrown);
}
