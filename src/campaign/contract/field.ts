import { InputError } from "../../basics/errors.ts";
import { camel, kebab, meantOrChoices } from "../../basics/words.ts";
import type { Present } from "../calendar/calendar.ts";
import type { Animal, Handler, RawInput } from "../state/records.ts";

export interface Option {
  value: string;
  label: string;
  /** Shown beside it: figures, or why it would be refused. */
  note?: string;
  /** The rules would refuse it; it can still be picked and overruled. */
  barred?: boolean;
}

/** All that a form, a flag or a help page needs to know of an input. Plain JSON. */
export interface FieldSpec {
  kind:
    | "text"
    | "integer"
    | "number"
    | "amount"
    | "dice"
    | "date"
    | "flag"
    | "choice"
    | "list"
    | "rows"
    | "picture"
    | "entry"
    | "animal"
    | "handler";
  label: string;
  help?: string;
  required: boolean;
  default?: unknown;
  min?: number;
  max?: number;
  /** A number of days, which may be typed as "2 months". */
  span?: boolean;
  /** Several lines of text. */
  long?: boolean;
  /** Forms fold it away under "More". */
  advanced?: boolean;
  /** Forms lay its suggestions out, each a tap away. */
  onShow?: boolean;
  /** Another input's second name, which forms leave out. */
  commandOnly?: boolean;
  /** In a question: it stands in for a real figure, so a plan that uses it cannot be adopted. */
  supposed?: boolean;
  /** What may be picked; for text, mere suggestions. A form's view fills these in for entries, animals and handlers. */
  options?: Option[];
  /** A list's item. */
  of?: FieldSpec;
  /** The cells of each row. */
  columns?: Record<string, FieldSpec>;
  /** An entry's catalog. */
  catalog?: string;
  /** For a ruling: what the source says, and what we decided and why. */
  ruling?: { source: string; ours: string };
}

/** How fields find the things that input names. */
export interface Lookup {
  /** The input comes from the journal, where references are stored in their lasting form. */
  readonly fromJournal: boolean;
  /** What dates and spans are read by. Absent outside a campaign. */
  readonly present?: Present;
  animal(reference: unknown): Animal;
  /** One name, several, a numbered group ("Dog" for Dog 1 to Dog 12) or "all". */
  animals(reference: unknown): Animal[];
  handler(reference: unknown): Handler;
  entry(catalog: string, reference: unknown): { name: string };
}

/** Thrown by a field's reader with the end of a sentence: "must be a whole number". */
export class Misread extends Error {}

/** One input: how it is read, stored and described. `Raw` is what a typed caller passes. */
export class Field<Value = unknown, Raw = unknown> {
  declare readonly raw: Raw;

  constructor(
    readonly spec: FieldSpec,
    readonly read: (raw: unknown, lookup: Lookup) => Value,
    /** The form kept in the journal, which `read` accepts again. */
    readonly store: (value: never) => unknown = (value: unknown): unknown => value,
  ) {}

  optional(): Field<Value | undefined, Raw | undefined> {
    return this.with({ required: false, default: undefined });
  }

  /** Takes this value when none is given. */
  or(fallback: Raw): Field<Value, Raw | undefined> {
    return this.with({ required: false, default: fallback });
  }

  help(help: string): Field<Value, Raw> {
    return this.with({ help });
  }

  advanced(): Field<Value, Raw> {
    return this.with({ advanced: true });
  }

  onShow(): Field<Value, Raw> {
    return this.with({ onShow: true });
  }

  commandOnly(): Field<Value, Raw> {
    return this.with({ commandOnly: true });
  }

  supposed(): Field<Value, Raw> {
    return this.with({ supposed: true });
  }

  ruling(source: string, ours: string): Field<Value, Raw> {
    return this.with({ ruling: { source, ours } });
  }

  private with(changes: Partial<FieldSpec>): Field<Value, Raw> {
    return new Field({ ...this.spec, ...changes }, this.read, this.store);
  }
}

/** Keys are in camel case; flags are the same words with hyphens. */
export type Fields = Record<string, Field>;

type Flat<Type> = { [Key in keyof Type]: Type[Key] } & {};
type OptionalWhereUndefined<Type> = Flat<
  { [Key in keyof Type as undefined extends Type[Key] ? never : Key]: Type[Key] } & {
    [Key in keyof Type as undefined extends Type[Key] ? Key : never]?: Type[Key];
  }
>;

/** What fields read to. */
export type Values<F extends Fields> = OptionalWhereUndefined<{ [Key in keyof F]: ReturnType<F[Key]["read"]> }>;

/** What a typed caller passes for them. */
export type Input<F extends Fields> = OptionalWhereUndefined<{ [Key in keyof F]: F[Key]["raw"] }>;

export type AllOptional<F extends Fields> = {
  [Key in keyof F]: Field<ReturnType<F[Key]["read"]> | undefined, F[Key]["raw"] | undefined>;
};

/** The same fields with nothing required and no defaults, for changing some of a thing's figures. */
export function allOptional<F extends Fields>(fields: F): AllOptional<F> {
  return Object.fromEntries(Object.entries(fields).map(([key, one]) => [key, one.optional()])) as AllOptional<F>;
}

export function specsOf(fields: Fields): Record<string, FieldSpec> {
  return Object.fromEntries(Object.entries(fields).map(([key, { spec }]) => [key, spec]));
}

export function isBlank(raw: unknown): boolean {
  return raw === undefined || raw === null || (typeof raw === "string" && raw.trim() === "");
}

export function readField<Value>(key: string, field: Field<Value>, given: unknown, lookup: Lookup): Value | undefined {
  const { spec } = field;
  const raw = isBlank(given) ? spec.default : given;
  try {
    if (raw === undefined && spec.required) throw new Misread("is needed");
    return raw === undefined ? undefined : field.read(raw, lookup);
  } catch (fault) {
    if (fault instanceof InputError) throw new InputError(fault.message, key);
    if (!(fault instanceof Misread)) throw fault;
    const named = spec.label.toLowerCase().includes(kebab(key).replace(/-/g, " "));
    const name = named ? spec.label : `${spec.label} (${kebab(key)})`;
    throw new InputError(`${name} ${fault.message}${/[.?]$/.test(fault.message) ? "" : "."}`, key);
  }
}

/** The key of `fields` that `name` means, in any letter case and with hyphens or spaces. */
export function keyIn(fields: Fields, name: string, what: string): string {
  if (Object.hasOwn(fields, name)) return name;
  if (Object.hasOwn(fields, camel(name))) return camel(name);
  const mend = meantOrChoices(kebab(name), Object.keys(fields).map(kebab));
  throw new InputError(`There is no ${what} called "${kebab(name)}".${mend}`);
}

/** The input under the fields' own keys. A name that no field knows is an error, never ignored. */
export function keyed(fields: Fields, raw: RawInput): RawInput {
  for (const name in raw) {
    if (Object.hasOwn(fields, name) || raw[name] === undefined) continue;
    const given = Object.entries(raw).filter(([, value]) => value !== undefined);
    return Object.fromEntries(given.map(([key, value]) => [keyIn(fields, key, "input"), value]));
  }
  return raw;
}

interface Listed {
  key: string;
  field: Field;
  /** Left out, it has no value and is no error. */
  mayLack: boolean;
}

const LISTED = new WeakMap<Fields, Listed[]>();

/** A form has scores of fields, and an import reads it thousands of times. */
function listOf(fields: Fields): Listed[] {
  let list = LISTED.get(fields);
  if (!list) {
    list = Object.entries(fields).map(([key, field]) => ({
      key,
      field,
      mayLack: !field.spec.required && field.spec.default === undefined,
    }));
    LISTED.set(fields, list);
  }
  return list;
}

/** Reads every field, filling in defaults. */
export function readFields<F extends Fields>(fields: F, raw: RawInput, lookup: Lookup): Values<F> {
  const given = keyed(fields, raw);
  const values: RawInput = {};
  for (const { key, field, mayLack } of listOf(fields)) {
    if (mayLack && given[key] === undefined) continue;
    const value = readField(key, field, given[key], lookup);
    if (value !== undefined) values[key] = value;
  }
  return values as Values<F>;
}

/** The form in which the journal keeps values. */
export function storeFields(fields: Fields, values: RawInput): RawInput {
  const kept: RawInput = {};
  for (const key in values) kept[key] = fields[key]?.store(values[key] as never);
  return kept;
}
