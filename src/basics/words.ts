import { distance } from "fastest-levenshtein";
import { remembered } from "./remembered.ts";

/** The form in which two names are compared: letter case, accents' encoding and spacing do not count. */
export function fold(name: string): string {
  return singleSpaced(name.normalize("NFC").trim().toLowerCase());
}

/** Each run of white space as one space. Most text has nothing to replace, and is not copied. */
export function singleSpaced(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, " ");
}

/** As `fold`, for the product's own keywords, where "Guard dog", "guard-dog" and "guard_dog" are one. */
export const slug: (name: string) => string = remembered((name) => fold(name).replace(/[ _]/g, "-"));

/** A sentence to append to an error, or nothing when no candidate is close. */
export function didYouMean(typed: string, candidates: Iterable<string>): string {
  const wanted = fold(typed).slice(0, 60);
  let best: string | undefined;
  let bestDistance = Math.max(2, Math.floor(wanted.length / 3)) + 1;
  for (const candidate of candidates) {
    const folded = fold(candidate);
    const apart = wanted.length > 2 && folded.includes(wanted) ? 1.5 : distance(wanted, folded);
    if (apart < bestDistance) [best, bestDistance] = [candidate, apart];
  }
  return best === undefined ? "" : ` Did you mean "${best}"?`;
}

/** As `didYouMean`, but it lists the choices when none is close. */
export function meantOrChoices(typed: string, choices: readonly string[]): string {
  return didYouMean(typed, choices) || (choices.length > 0 ? ` The choices are ${listed(choices)}.` : "");
}

/** "1,234.5": at most `places` decimals. Intl is avoided because loading it doubles the command's start-up. */
export function number(value: number, places: number = 2): string {
  if (!Number.isFinite(value)) return "∞";
  const size = Math.abs(value);
  if (size >= 1e15) return value.toExponential(2);
  const scale = 10 ** places;
  const digits = String(Math.round(size * scale) / scale);
  const grouped = size < 1000 ? digits : digits.replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
  return value < 0 && digits !== "0" ? `−${grouped}` : grouped;
}

/** "31.6%". A chance that is merely tiny or near certain never reads as 0% or 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.00005) return "under 0.01%";
  if (chance > 0.9995 && chance < 1 - 1e-12) return "over 99.9%";
  return `${number(chance * 100, chance < 0.001 ? 2 : 1)}%`;
}

/** "+7" or "−4". */
export function signed(value: number): string {
  return value < 0 ? number(value) : `+${number(value)}`;
}

/** "1 day", "2.5 days". */
export function count(amount: number, one: string, many: string = `${one}s`): string {
  const written = number(amount, 1);
  return `${written} ${written === "1" ? one : many}`;
}

/** "0.25 lb", "3 rations": an abbreviation takes no plural. */
export function measured(amount: number, unit: string): string {
  const written = number(amount);
  return `${written} ${written === "1" || unit.length <= 3 ? unit : `${unit}s`}`;
}

/** "a trick", "an ability". */
export function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;
}

/** "Stay, Heel and Fetch". */
export function listed(items: readonly string[], conjunction: string = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** The first `most` of a long list, and then "4 more". A single one is named rather than counted. */
export function firstFew(items: readonly string[], most: number, more: string = "more"): readonly string[] {
  return items.length > most + 1 ? [...items.slice(0, most), `${number(items.length - most)} ${more}`] : items;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "hitDice" → "hit-dice". */
export function kebab(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** "hit-dice" or "hit dice" → "hitDice". */
export function camel(name: string): string {
  return slug(name).replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** "guard-dog" or "guardDog" → "Guard dog". */
export function titled(name: string): string {
  return capitalised(kebab(name).replace(/-/g, " "));
}

/** "20 lb", "1 slot": `unit` is as several are written. */
export function inUnit(amount: number, unit: string): string {
  const written = number(amount, amount < 1 ? 2 : 1);
  return `${written} ${written === "1" ? unit.replace(/s$/, "") : unit}`;
}
