import { type Exact, exact, stored } from "../../basics/exact.ts";
import { LIMITS } from "../../basics/limits.ts";
import { didYouMean, listed, singleSpaced, slug, titled, number as written } from "../../basics/words.ts";
import { bareDice, parseDice } from "../../dice/notation.ts";
import type { RawInput } from "../state/records.ts";
import {
  Field,
  type FieldSpec,
  type Fields,
  type Input,
  Misread,
  readFields,
  specsOf,
  storeFields,
  type Values,
} from "./field.ts";
import { dateField, daysField } from "./time-fields.ts";

interface Range {
  min: number;
  max: number;
}

const LONGEST_LIST = LIMITS.animals;
const YES = new Set(["true", "yes", "y", "on", "1", "x"]);
const NO = new Set(["false", "no", "n", "off", "0"]);

const spec = (kind: FieldSpec["kind"], label: string, more?: Partial<FieldSpec>): FieldSpec => ({
  kind,
  label,
  required: true,
  ...more,
});

const quoted = (raw: unknown): string => (typeof raw === "object" ? "that" : `"${String(raw).slice(0, 60)}"`);

function plainText(raw: unknown): string {
  if (typeof raw === "object") throw new Misread("must be a single value");
  return String(raw).trim();
}

/** "7", "+7", "−1", "2.5" or "1/8", as digits that a fraction can be made from. */
function numeral(raw: unknown, wanted: string): string {
  const digits = plainText(raw).replace(/^[−–]/, "-").replace(/^\+/, "");
  if (/^-?(\d{1,15}(\.\d{1,15})?|\.\d{1,15}|\d{1,15}\/0*[1-9]\d{0,14})$/.test(digits)) return digits;
  const hint = /^-?[\d,.]+$/.test(digits) ? " (write it with no commas, and a point for decimals)" : "";
  throw new Misread(`must be ${wanted}, not ${quoted(raw)}${hint}`);
}

function numberIn(raw: unknown, wanted: string, { min, max }: Range): number {
  const value = typeof raw === "number" ? raw : exact(numeral(raw, wanted)).valueOf();
  if (value >= min && value <= max) return value;
  throw new Misread(`must be from ${written(min, 4)} to ${written(max, 4)}, not ${quoted(raw)}`);
}

function items(raw: unknown, separator: RegExp): unknown[] {
  // A blank means that nothing was given, so an empty list needs a word.
  if (typeof raw === "string" && slug(raw) === "none") return [];
  const found = Array.isArray(raw) ? raw : plainText(raw).split(separator);
  if (found.length > LONGEST_LIST) throw new Misread(`holds at most ${written(LONGEST_LIST)} items`);
  return found.filter((item) => item !== "");
}

/** The kinds of input. Each is required until `.optional()` or `.or(default)` says otherwise. */
export const field = {
  /** One line, or several with `long`. `suggestions` are offered, not enforced. */
  text(
    label: string,
    { long, suggestions }: { long?: boolean; suggestions?: readonly string[] } = {},
  ): Field<string, string> {
    const longest = long ? LIMITS.textLength : 1_000;
    const options = suggestions?.map((value) => ({ value, label: value }));
    return new Field(spec("text", label, { long, options }), (raw) => {
      const text = plainText(raw);
      if (text.length > longest) throw new Misread(`holds at most ${written(longest)} characters`);
      return long ? text : singleSpaced(text);
    });
  },

  name(label: string = "Name"): Field<string, string> {
    return new Field(spec("text", label), (raw) => {
      const name = singleSpaced(plainText(raw));
      if (name.length > LIMITS.nameLength) throw new Misread(`holds at most ${LIMITS.nameLength} characters`);
      if (/\p{Cc}/u.test(name)) throw new Misread("cannot hold control characters");
      return name;
    });
  },

  integer(label: string, range: Range): Field<number, number> {
    return new Field(spec("integer", label, range), (raw) => {
      const value = numberIn(raw, "a whole number", range);
      if (!Number.isInteger(value)) throw new Misread(`must be a whole number, not ${quoted(raw)}`);
      return value;
    });
  },

  /** A date as it is shown, read as the campaign's number for that day. */
  date: dateField,

  /** Whole days: "45", "2 months", or a date to come. */
  days(label: string, range: Range): Field<number, number | string> {
    return daysField(field.integer(label, range));
  },

  /** A decimal or a fraction such as 1/8. Not for money or rations. */
  number(label: string, range: Range): Field<number, number | string> {
    return new Field(spec("number", label, range), (raw) => numberIn(raw, "a number", range));
  },

  /** Money or rations, kept exact. */
  amount(label: string, range: Range = { min: 0, max: 1e12 }): Field<Exact, number | string> {
    return new Field(spec("amount", label, range), (raw) => {
      numberIn(raw, "a number", range);
      return stored(typeof raw === "number" ? raw : numeral(raw, "a number"));
    });
  },

  dice(label: string): Field<string, string> {
    return new Field(spec("dice", label), (raw) => {
      const text = plainText(raw);
      parseDice(text);
      // A rule may add to the dice, which a closing comment would swallow.
      return bareDice(text).trim();
    });
  },

  /** False unless given. */
  flag(label: string): Field<boolean, boolean | undefined> {
    return new Field(spec("flag", label, { required: false, default: false }), (raw) => {
      if (typeof raw === "boolean") return raw;
      const word = slug(plainText(raw));
      if (YES.has(word) || NO.has(word)) return YES.has(word);
      throw new Misread(`must be yes or no, not ${quoted(raw)}`);
    });
  },

  /** Values are lower case with hyphens. Give a record to label them yourself. */
  choice<const Value extends string>(
    label: string,
    choices: readonly Value[] | Readonly<Record<Value, string>>,
  ): Field<Value, Value> {
    const options = Array.isArray(choices)
      ? choices.map((value: Value) => ({ value, label: titled(value) }))
      : (Object.entries(choices) as [Value, string][]).map(([value, shown]) => ({ value, label: shown }));
    const values = options.map(({ value }) => value);
    return new Field(spec("choice", label, { options }), (raw) => {
      if (values.includes(raw as Value)) return raw as Value;
      const word = slug(plainText(raw));
      const found = options.find((option) => slug(option.value) === word || slug(option.label) === word);
      if (found) return found.value;
      throw new Misread(`must be ${listed(values, "or")}, not ${quoted(raw)}.${didYouMean(word, values)}`);
    });
  },

  /** Typed as "a,b,c"; within a row's cell, as "a+b+c". */
  list<Value, Raw>(item: Field<Value, Raw>, label: string = item.spec.label): Field<Value[], readonly Raw[] | string> {
    const separator = item.spec.kind === "choice" ? /\s*[,;+]\s*/ : /\s*[,;]\s*/;
    return new Field(
      spec("list", label, { of: item.spec }),
      (raw, lookup) => items(raw, separator).map((one) => item.read(one, lookup)),
      (values: never[]) => values.map((value) => item.store(value)),
    );
  },

  /** Typed as "2:force+will,1:will" or "force=11,will=9", with the cells in the order of `columns`. */
  rows<F extends Fields>(label: string, columns: F): Field<Values<F>[], readonly Input<F>[] | string> {
    const keys = Object.keys(columns);
    const cellsOf = (row: unknown): RawInput => {
      if (typeof row === "object" && row !== null) return row as RawInput;
      const cells = String(row).split(/\s*[:=]\s*/);
      if (cells.length > keys.length) throw new Misread(`takes rows of the form ${keys.join(":")}, not ${quoted(row)}`);
      const cell = (key: string, text: string | undefined): unknown =>
        columns[key]?.spec.kind === "list" ? text?.split(/\s*\+\s*/) : text;
      return Object.fromEntries(keys.map((key, index) => [key, cell(key, cells[index])]));
    };
    return new Field(
      spec("rows", label, { columns: specsOf(columns) }),
      (raw, lookup) =>
        items(
          typeof raw === "object" && !Array.isArray(raw)
            ? Object.entries(raw ?? {}).map((pair) => pair.join("="))
            : raw,
          /\s*[,;]\s*/,
        ).map((row) => readFields(columns, cellsOf(row), lookup)),
      (rows: RawInput[]) => rows.map((row) => storeFields(columns, row)),
    );
  },
};
