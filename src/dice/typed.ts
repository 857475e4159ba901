import { InputError } from "../basics/errors.ts";
import { LIMITS } from "../basics/limits.ts";
import { count, number } from "../basics/words.ts";

/** A face, "?" to roll this one, "..." to roll the rest, or a whole roll's total before modifiers. */
export type TypedDie = number | "?" | "..." | { total: number };

/** Reads a list such as "10, 9 ? =17 ...". */
export function parseTypedDice(text: string): TypedDie[] {
  const words = text
    .replace(/=\s+/g, "=")
    .replace(/…|\.\.\./g, " ... ")
    .split(/[\s,;]+/)
    .filter((word) => word !== "");
  if (words.length > LIMITS.diceInCommand) fail(`The limit is ${number(LIMITS.diceInCommand)} dice in one command.`);
  return words.map((word, index): TypedDie => {
    if (/^\d{1,15}$/.test(word)) return Number(word);
    if (/^=[-−]?\d{1,15}$/.test(word)) return { total: Number(word.slice(1).replace("−", "-")) };
    if (word === "?" || (word === "..." && index === words.length - 1)) return word;
    if (word === "...") fail('"..." rolls all the remaining dice, so it must come last.');
    return fail(`"${word.slice(0, 20)}" is not a die's face. Give whole numbers, ? to roll one, or =17 for a total.`);
  });
}

/** Hands out a typed list in order, checking each entry against the die it is used for. */
export class TypedDice {
  private readonly list: readonly TypedDie[];
  private used = 0;

  constructor(dice: string | readonly TypedDie[]) {
    this.list = typeof dice === "string" ? parseTypedDice(dice) : dice;
  }

  /** Takes a typed total if one is next. `range` is what the dice can total, and is absent where faces matter. */
  total(range: readonly [number, number] | undefined): number | undefined {
    const next = this.list[this.used];
    if (typeof next !== "object") return undefined;
    if (!range) fail(`=${next.total} cannot be used here: this roll needs the face of each die.`);
    const [min, max] = range;
    if (!Number.isInteger(next.total) || next.total < min || next.total > max) {
      const span = Number.isFinite(max) ? `${number(min)} to ${number(max)}` : `${number(min)} or more`;
      fail(`These dice cannot total ${next.total}: before modifiers they give ${span}.`);
    }
    this.used++;
    return next.total;
  }

  /** The next face; "roll" when the product is to roll it; "missing" when the list has run out. */
  face(sides: number): number | "roll" | "missing" {
    const next = this.list[this.used];
    if (next === undefined) return "missing";
    if (next === "...") return "roll";
    if (typeof next === "object") fail(`=${next.total} comes partway through a roll. Give its total or all its faces.`);
    const face = next === 0 && sides === 10 ? 10 : next;
    if (face !== "?" && !(Number.isInteger(face) && face >= 1 && face <= sides)) {
      fail(`A d${sides} cannot show ${face}: its faces are 1 to ${sides}.`);
    }
    this.used++;
    return face === "?" ? "roll" : face;
  }

  /** How many are still to be used. */
  get spare(): number {
    return this.list.slice(this.used).filter((die) => die !== "...").length;
  }

  /** Call when no more dice are wanted. */
  finish(): void {
    const { spare } = this;
    if (spare > 0) fail(`Too many dice: ${count(this.used, "was", "were")} needed, and ${spare} more given.`);
  }
}

function fail(message: string): never {
  throw new InputError(message, "dice");
}
