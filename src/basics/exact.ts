import Fraction from "fraction.js";
import { remembered } from "./remembered.ts";

/** An exact amount of money or rations as it is stored: "62/25". */
export type Exact = string;

/** Anything that stands for an exact amount. A number is read as its decimal digits, so 0.1 is one tenth. */
export type Amount = Exact | number | Fraction;

export type { Fraction };

const parsed = remembered((text) => new Fraction(text));

export function exact(amount: Amount): Fraction {
  if (typeof amount === "object") return amount;
  if (typeof amount === "string") return parsed(amount);
  return Number.isInteger(amount) ? new Fraction(amount) : parsed(amount.toFixed(10));
}

export function stored(amount: Amount): Exact {
  return exact(amount).toFraction();
}

/** For display and odds only; never fed back into the purse. */
export function approximately(amount: Amount): number {
  return typeof amount === "number" ? amount : exact(amount).valueOf();
}
