import { canEndParagraph, isLore, passageAt, SENTENCE_END } from "../../../formats/lore.ts";
import { capitalised, formulaField, NO_NAMES, orFault } from "../../../kit.ts";
import { named } from "../lists.ts";
import { MOST_ROWS, type Row, type Template } from "../state.ts";

// What the readers of both kinds of stat block share.

/** As much as a figure holds. */
const LONGEST_TEXT = 1_000;

/** A block as it was read, with the line on which it begins and whatever in it could not be read. */
export interface Found {
  line: number;
  template: Template;
  doubts: string[];
  /** The beginning of each passage that was left out as lore. */
  lore: string[];
}

/** Splits at each separator that is outside all brackets. */
export function splitOutside(text: string, separator: RegExp): string[] {
  let depth = 0;
  const masked = text.replace(/[\s\S]/g, (character) => {
    if (character === ")") depth = Math.max(0, depth - 1);
    if (character === "(") depth++;
    return depth > 0 ? "_" : character;
  });
  let from = 0;
  const parts = [...masked.matchAll(separator)].map(({ index, 0: mark }) => {
    const part = text.slice(from, index);
    from = index + mark.length;
    return part;
  });
  return [...parts, text.slice(from)].map((part) => part.trim()).filter(Boolean);
}

/** "1d6+3 plus trip" is dice and a note; so is the older "2-8 + poison". */
export function damageIn(text: string): Pick<Row<"rolls">, "damage" | "note"> {
  const [range, low = 0, high = 0] = /^(\d{1,3})-(\d{1,3})\b(?!d)/.exec(text) ?? [];
  const sides = [+high / +low, +high - +low + 1].find((one) => [2, 3, 4, 6, 8, 10, 12, 20].includes(one));
  const plus = +low > 1 ? `+${+low - 1}` : "";
  const fromRange = range && sides && (sides === +high / +low ? `${low}d${sides}` : `1d${sides}${plus}`);
  const written = range ?? /^(?:\d*d\d+(?: ?[-+] ?\d+(?![\d%d]))?|\d+(?![\dd]))/i.exec(text)?.[0] ?? "";
  const damage = range ? fromRange || undefined : written.replaceAll(" ", "") || undefined;
  const note = text.slice(damage ? written.length : 0).replace(/^[\s*,;+/]+|\*+$/g, "");
  return { damage, note: capitalised(note.slice(0, 200)) || undefined };
}

function isFormula(text: string | undefined): boolean {
  return text === undefined || orFault(() => formulaField("").read(text, NO_NAMES) !== "") === true;
}

/** Gathers one block's figures and rolls. */
export class Builder {
  private readonly figures: Row<"figures">[] = [];
  private readonly rolls: Row<"rolls">[] = [];
  private readonly lore: string[] = [];
  readonly doubts: string[] = [];

  figure(name: string, written: string | undefined): void {
    const value = written?.replace(/^[\s:]+|[\s,;.]+$/g, "").slice(0, 300);
    if (value && !/^(?:-|none|nil)$/i.test(value)) this.figures.push({ name, value });
  }

  /** Each paragraph that opens as the pattern says, with a name and then text, which may wrap. */
  abilities(lines: readonly string[], opening: RegExp): void {
    lines.forEach((line, at) => {
      const [, name, start] = opening.exec(line) ?? [];
      if (!name || named(this.figures, name) || this.figures.length >= MOST_ROWS) return;
      let text = start ?? "";
      let widestWrapped = 0;
      for (let index = at + 1; index < lines.length; index++) {
        const [before = "", next = ""] = lines.slice(index - 1, index + 1);
        if (!SENTENCE_END.test(before)) widestWrapped = Math.max(widestWrapped, before.length);
        else if (canEndParagraph(before, widestWrapped) && isLore(passageAt(lines, index))) {
          this.lore.push(next);
          break;
        }
        // After a full stop, a short line that is no sentence is a heading.
        const isHeading = /[.!)]$/.test(text) && next.length < 40 && !next.endsWith(".");
        if (!next || isHeading || opening.test(next) || text.length > LONGEST_TEXT) break;
        text += ` ${next}`;
      }
      const value = text.replace(/\s+/g, " ").trim();
      if (value.length > LONGEST_TEXT) this.doubts.push(`the end of ${name}`);
      if (value) this.figures.push({ name, value: value.slice(0, LONGEST_TEXT).trim() });
    });
  }

  /** A namesake with other dice is numbered; one with the same is left out. */
  roll(name: string, roll: Partial<Row<"rolls">>): void {
    const stem = capitalised(name.slice(0, 60));
    const isTwin = (other: Row<"rolls">): boolean => other.roll === roll.roll && other.damage === roll.damage;
    if (this.rolls.some((other) => other.name === stem && isTwin(other))) return;
    if (!(roll.roll ?? roll.damage) || ![roll.roll, roll.damage].every(isFormula))
      return void this.doubts.push(`the dice of ${stem}`);
    let free = stem;
    for (let n = 2; named(this.rolls, free); n++) free = `${stem} ${n}`;
    this.rolls.push({ name: free, test: "at-least", ...roll });
  }

  found(line: number, name: string, hp: number | undefined): Found {
    const { figures, rolls, doubts, lore } = this;
    return { line, doubts, lore, template: { name, hp: hp || undefined, figures, rolls, tracks: [], upkeep: [] } };
  }
}

export const d20 = (bonus: number): string => (bonus === 0 ? "d20" : `d20${bonus > 0 ? "+" : ""}${bonus}`);

/** "2 attacks; plus grab". */
export function attackNote(times: number, note: string | undefined): string | undefined {
  return [times > 1 && `${times} attacks`, note].filter(Boolean).join(". ") || undefined;
}
