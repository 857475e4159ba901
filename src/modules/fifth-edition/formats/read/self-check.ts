import { loreLeftOut } from "../../../../formats/lore.ts";
import type { Remark } from "../../../../kit.ts";
import { challengeText } from "../../figures.ts";
import { modifier, plus } from "./terms.ts";

// A stat block states most figures twice: a score and its modifier, an average and its dice, a rating and its points.

const LOOKALIKES: Record<string, string> = { l: "1", I: "1", O: "0", o: "0" };
const asDigits = (text: string): string => text.replace(/[lIOo]/g, (letter) => LOOKALIKES[letter] as string);
const joined = (text: string): string => text.replace(/(?<=\d) (?=\d)/, "");

const AVERAGED = /(?<![\d,.])(\d{1,4}) ?\( ?(\d{1,4} ?d ?\d{1,4}(?: ?[+-] ?-?\d{1,4})?) ?\)/g;

const BRACKETED_DAMAGE = /([^\s(]{0,8}) ?\(([^()]{1,30})\)(?= ?(?:[A-Za-z]{3,12} )?damage)/g;

/** By challenge rating, from 1/8. A rating of 0 is worth 0 or 10. */
const POINTS = [
  ...[25, 50, 100, 200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10_000, 11_500, 13_000],
  ...[15_000, 18_000, 20_000, 22_000, 25_000, 33_000, 41_000, 50_000, 62_000, 75_000, 90_000, 105_000, 120_000],
  ...[135_000, 155_000],
];
const RATINGS = POINTS.map((_, index) => (index < 3 ? 2 ** (index - 3) : index - 2));

/** Of "2d6+3", rounded down; nothing for anything but one kind of die and a number. */
export function averageOf(dice: string): number | undefined {
  const [, count, sides, bonus = "0"] = /^(\d+)d(\d+)(?:\+?(-?\d+))?$/.exec(dice.replaceAll(" ", "")) ?? [];
  if (count === undefined) return undefined;
  return Math.max(1, Math.floor((Number(count) * (Number(sides) + 1)) / 2) + Number(bonus));
}

/** What copying from a PDF does to figures, and the mend, which gives back its text where it is not certain. */
const SLIPS: [RegExp, (found: string, ...parts: string[]) => string][] = [
  [/(?<![\p{L}\d])(?:[\dlI][\dlIO]?)d(?:[468]|[1lI][02Oo]|2[0Oo])(?: ?[+-] ?[\dlI][\dlIO]?)?(?![\p{L}\d])/gu, asDigits],
  [/(?<![\p{L}\d])[\dlI][\dlIO]{0,2}(?= ?\((?:[+-][\dlIO]{1,2}\)|\d{1,3}d\d))/gu, asDigits],
  [
    /(?<=\([+-])[lIO][\dO]?(?=\))|(?<=[+-]|DC |Class |AC )(?:[lI][\dlO]?|\d[lO])(?= to hit| \p{L}+ sav| \(|$)/gmu,
    asDigits,
  ],
  [/(?<![\p{L}\d])\d[Oo]{1,2}(?= ?ft\b)/gu, asDigits],
  [/(?<=\()S(?=d\d{1,2}\b)/g, () => "5"],
  [/(?<=\dd)(?:1 [02]|2 0)\b/g, joined],
  [/(?<=\dd\d{1,2} ?[+-] ?)\d \d{1,2}(?=\))|(?<=\()\d \d(?=d\d)/g, joined],
  [/(?<=\b(?:DC|Class|AC) |[+-])[1-3] \d(?= to hit| \p{L}+ sav| \(\p{L}|,|$)/gmu, joined],
  [/(?<![\d/-])[1-9]\d? [05](?= ?ft\b)/g, joined],
  [
    /(?<![\d+-])([1-3]) (\d)(?= ?\(?([+-]\d{1,2})\b)/g,
    (found, tens, units, bonus) => (modifier(tens + units) === Number(bonus) ? joined(found) : found),
  ],
  [
    /(?<![\d,.])(\d{1,2}) (\d{1,2})(?= ?\(([^()]{3,20})\))/g,
    (found, first, rest, dice) => (averageOf(dice) === Number(first + rest) ? joined(found) : found),
  ],
];

/** A score, a bonus to hit, a DC or dice, with something other than a digit in it. */
const GARBLED = new RegExp(
  [
    String.raw`(?<!\S)(?:[A-Z?]\d|\d[A-Za-z?])(?= ?\([+−-]\d)`,
    "(?<=: ?)[+−-][A-Z?]? ?to hit",
    String.raw`DC (?:[A-Z?]\d|\d[A-Z?])(?= )`,
    String.raw`(?<=\d \()(?:[A-Z?]?d\d|\d{1,3}d(?![ ]?\d))[^()]{0,8}(?=\))`,
  ].join("|"),
  "g",
);

/** Mends what is certain in one block's figures, and keeps a note of that and of whatever still disagrees. */
export class SelfCheck {
  readonly remarks: Remark[] = [];

  doubt(text: string): void {
    this.remark("doubt", text);
  }

  leftOutAsLore(text: string): void {
    this.remark("mended", loreLeftOut(text));
  }

  readAs(written: string, meant: string): string {
    if (written !== meant) this.remark("mended", `"${written}" was read as ${meant}.`);
    return meant;
  }

  /** The text with its slips mended. A number that is past mending is a doubt. */
  mended(written: string): string {
    if (!/[\d+(]/.test(written) || /^\d+$/.test(written)) return written;
    const text = this.withoutSlips(written);
    for (const [found] of text.matchAll(GARBLED)) this.doubt(`"${found}" should be a number, and cannot be read.`);
    return text;
  }

  private withoutSlips(text: string): string {
    if (!/\d \d|[\dd+(-][lIOo]|[lIO][\dd]/.test(text)) return text;
    return SLIPS.reduce(
      (mended, [slip, mend]) => mended.replace(slip, (found, ...parts) => this.readAs(found, mend(found, ...parts))),
      text,
    );
  }

  /** Every "7 (2d6)" in the text. */
  averages(what: string, text: string): void {
    for (const [, stated, dice = ""] of text.matchAll(AVERAGED)) this.average(what, Number(stated), dice);
  }

  /** Whatever stands before "piercing damage" must be an amount: "7 (2d6)", "2d6 + PB" or "1". */
  damage(name: string, text: string): void {
    for (const [found, average = "", dice = ""] of text.replace(/[‐-―−]/g, "-").matchAll(BRACKETED_DAMAGE)) {
      const isWhole =
        /^(?:(?:\w+:)?\d+|[a-z]{2,}|\w+:)$/.test(average) &&
        /^\d+ ?d ?\d+(?: ?[+-][\w'×+ -]+)?$/.test(dice.trim()) &&
        !/\d \d|[+-] ?[A-Za-z?]$|\d[A-Za-ce-z]/.test(dice);
      if (!isWhole) this.doubt(`${name}'s damage reads "${found.trim()}", which cannot be read.`);
    }
  }

  average(what: string, stated: number, dice: string): void {
    const average = averageOf(dice);
    if (average !== undefined && Math.max(1, stated) !== average)
      this.doubt(`${what} reads ${stated}, but ${dice} averages ${average}.`);
  }

  /** `text` is "17 (+3)". A PDF often loses a minus sign. */
  score(name: string, score: number, text: string): void {
    const [, sign, digits] = /^\d+ ?(?:\( ?([+-]?) ?|(?=[+-]))([+-]?\d{1,2})/.exec(text) ?? [];
    if (digits === undefined) return;
    const stated = Number((sign ?? "") + digits);
    if (stated !== (sign === "" ? Math.abs(modifier(score)) : modifier(score)))
      this.doubt(`${name} reads ${score}, but its modifier reads ${plus(stated)}.`);
  }

  /** `text` is "1/4 (50 XP)". */
  rating(cr: number, text: string): void {
    const [, before, after] = /\((?:(\d[\d,. ]{0,8}) ?xp|xp ?(\d[\d,.]{0,8}))/.exec(text) ?? [];
    const points = Number((before ?? after)?.replace(/\D/g, ""));
    const rating = points <= 10 ? 0 : RATINGS[POINTS.indexOf(points)];
    if (rating !== undefined && rating !== cr) {
      const [read, earned] = [challengeText(cr), challengeText(rating)];
      this.doubt(`Its challenge rating reads ${read}, but its experience points are those of ${earned}.`);
    }
  }

  private remark(kind: Remark["kind"], text: string): void {
    if (this.remarks.length < 20 && !this.remarks.some((other) => other.text === text))
      this.remarks.push({ kind, text });
  }
}
