import { InputError } from "../basics/errors.ts";
import { number } from "../basics/words.ts";
import { termsOf } from "./expression.ts";
import { parseAfresh, parseDice, rangeOf } from "./notation.ts";
import { freshSeed, type Random, seededRandom } from "./random.ts";
import { type Die, throwDice } from "./throwing.ts";
import { parseTypedDice, TypedDice, type TypedDie } from "./typed.ts";

export interface RollOptions {
  /** Makes the roll repeatable. */
  readonly seed?: string | number;
  /** Faces thrown by hand, as a list or as text such as "17,?". */
  readonly dice?: string | readonly TypedDie[];
}

export class Rolled {
  constructor(
    readonly expression: string,
    readonly total: number,
    /** Every die in the order thrown. Empty when the total was typed. */
    readonly dice: readonly Die[],
  ) {}

  /** "2d20kh1 [17, (4)] + 3 = 20": dropped dice are in brackets, and "6+2" is a die that exploded. */
  get working(): string {
    let rest = this.expression;
    let line = "";
    for (const { text, index } of this.dice.length > 0 ? termsOf(parseDice(this.expression)) : []) {
      const at = rest.indexOf(text);
      line += `${spaced(rest.slice(0, at))}${text.trim()} [${faces(this.dice.filter((die) => die.term === index))}]`;
      rest = rest.slice(at + text.length);
    }
    return `${`${line}${spaced(rest)}`.replace(/\s+/g, " ").trim()} = ${number(this.total)}`;
  }
}

function spaced(arithmetic: string): string {
  return arithmetic.replace(/>=|[-−+*/x×÷≥]/gi, " $& ");
}

function faces(dice: readonly Die[]): string {
  const shown: string[] = [];
  let throws = "";
  for (const { face, kept, exploded } of dice) {
    throws += exploded ? `${face}+` : face;
    if (exploded) continue;
    shown.push(kept ? throws : `(${throws})`);
    throws = "";
  }
  return shown.join(", ");
}

let unseeded: Random | undefined;

/** Rolls dice notation such as "2d20kh1+3", keeping each die. */
export function roll(expression: string, options?: RollOptions): Rolled {
  const parsed = parseAfresh(expression);
  unseeded ??= seededRandom(freshSeed());
  const random = options?.seed === undefined ? unseeded : seededRandom(options.seed);
  const thrown: Die[] = [];
  if (options?.dice === undefined) return new Rolled(expression, throwDice(parsed, random, thrown), thrown);

  const typed = new TypedDice(typeof options.dice === "string" ? parseTypedDice(options.dice) : options.dice);
  const face = (sides: number): number => {
    const next = typed.face(sides);
    if (next === "missing") throw new InputError(`Too few dice: "${expression}" needs another d${sides}.`, "dice");
    return next === "roll" ? random.face(sides) : next;
  };
  const total = typed.total(rangeOf(expression)) ?? throwDice(parsed, { face }, thrown);
  typed.finish();
  return new Rolled(expression, total, thrown);
}
