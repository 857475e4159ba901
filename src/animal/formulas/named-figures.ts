import { InputError } from "../../basics/errors.ts";
import { camel, didYouMean, fold, kebab, signed } from "../../basics/words.ts";
import { type FieldSpec, type Fields, readFields } from "../../campaign/contract/field.ts";
import type { Editing, Module } from "../../campaign/contract/module.ts";
import type { Play, World } from "../../campaign/contract/world.ts";
import { NO_NAMES } from "../../campaign/play/rule-book.ts";
import {
  type Animal,
  type Handler,
  isAnimal,
  type Parts,
  type RawInput,
  type Someone,
} from "../../campaign/state/records.ts";

// Whatever number the GM can set has a name: its label, its flag, or the first cell of its row. So a formula can use
// any module's figures, and no module need know of formulas.

export interface NamedFigure {
  label: string;
  value: number;
  /** Everyone may know it, or those who know these secrets. */
  public: true | string[];
}

/** A place where a module keeps a number. Only `value` and `inputFor` read the record's figure. */
interface Slot {
  names: string[];
  key: string;
  value(): unknown;
  /** What the module's field would be given to make it so much. */
  inputFor(value: number): unknown;
}

const LEADING_NUMBER = /^[-+−–]?\d{1,9}(?:\.\d+|\/[1-9]\d*)?/;
const NUMERIC = ["integer", "number"];

/** A number, or the one that a text begins with: "+3", "1/2", "40 ft". */
export function numberIn(value: unknown): number | undefined {
  if (typeof value !== "string") return typeof value === "number" ? value : undefined;
  const [top, bottom = 1] = LEADING_NUMBER.exec(value)?.[0].replace(/[−–]/, "-").split("/") ?? [];
  return top === undefined ? undefined : Number(top) / Number(bottom);
}

const within = (value: number, { min = value, max = value }: FieldSpec): number => Math.min(max, Math.max(min, value));

function rowSlots(key: string, { columns = {} }: FieldSpec, current: () => RawInput): Slot[] {
  const [first, second] = Object.entries(columns);
  const isPlain = Object.values(columns).every(
    ({ catalog, kind }) => !catalog && !["animal", "handler"].includes(kind),
  );
  if (!isPlain || first?.[1].kind !== "text" || !second) return [];
  const [cell, spec] = second;
  if (!NUMERIC.includes(spec.kind) && !(spec.kind === "text" && cell === "value")) return [];
  const rows = current()[key];
  if (!Array.isArray(rows)) return [];
  // A row that says what it is out of, as a track does, goes no higher.
  const written = ({ [cell]: old, of }: RawInput, value: number): unknown =>
    typeof old === "string"
      ? old.replace(LEADING_NUMBER, /^[-+−–]/.test(old) ? signed(value).replaceAll(",", "") : String(value))
      : within(Math.min(value, numberIn(of) ?? value), spec);
  return rows.map((row: RawInput, index) => ({
    names: [String(row[first[0]])],
    key,
    value: () => row[cell],
    inputFor: (value) => rows.with(index, { ...row, [cell]: written(row, value) }),
  }));
}

type Editor = Editing<Parts, Fields, Someone>;

/** A later module's come first, so that a GM's own figure stands before the game's of the same name. */
function* slotsOf(who: Someone, world: World): Generator<Slot & { module: Module; editor: Editor }> {
  for (const module of world.ruleset.modules.toReversed()) {
    const rules = isAnimal(who) ? module.animal : module.handler;
    const editor = rules?.edit as Editor | undefined;
    if (!editor || (rules?.schema && !(camel(module.id) in who))) continue;
    const current = (): RawInput => editor.current(who, world);
    for (const [key, { spec }] of Object.entries(editor.fields)) {
      if (spec.kind === "rows") for (const slot of rowSlots(key, spec, current)) yield { ...slot, module, editor };
      if (!NUMERIC.includes(spec.kind)) continue;
      const names = [spec.label, kebab(key).replaceAll("-", " ")];
      yield { names, key, value: () => current()[key], inputFor: (value) => within(value, spec), module, editor };
    }
  }
}

function slotNamed(who: Someone, name: string, world: World): (Slot & { module: Module; editor: Editor }) | undefined {
  const wanted = fold(name);
  for (const slot of slotsOf(who, world))
    if (slot.names.some((one) => fold(one) === wanted) && numberIn(slot.value()) !== undefined) return slot;
  return undefined;
}

/** The secrets that hide this key of a module's, or all of the module's if none names it. */
function secretsOver(key: string, { secrets = {} }: Module): string[] {
  const over = Object.keys(secrets).filter((id) => secrets[id]?.hides.some((path) => path.split(".").includes(key)));
  return over.length > 0 ? over : Object.keys(secrets);
}

/** A number of theirs by its name, whichever module keeps it. */
export function figureNamed<S extends Parts>(who: Someone<S>, name: string, world: World<S>): NamedFigure | undefined {
  const slot = slotNamed(who, name, world);
  if (!slot) return undefined;
  const secrets = isAnimal(who) ? secretsOver(slot.key, slot.module) : [];
  return {
    label: slot.names[0] as string,
    value: numberIn(slot.value()) as number,
    public: secrets.length === 0 || secrets,
  };
}

/** A figure that a rule cannot do without: theirs, or else what was given for it as `input`, which an error points at. */
export function neededFigure<S extends Parts>(
  who: Someone<S>,
  name: string,
  world: World<S>,
  given: RawInput,
  input: string,
): number {
  const value = figureNamed(who, name, world)?.value ?? (given[input] as number | undefined);
  if (value === undefined)
    throw new InputError(`The rules need ${who.name}'s ${name}. Enter it (${kebab(input)}).`, input);
  return Math.floor(value);
}

/** Sets it as the GM would, as far as its limits allow. Nothing is told. */
export function setFigureNamed<S extends Parts>(play: Play<S>, who: Someone<S>, name: string, value: number): void {
  const slot = slotNamed(who, name, play);
  if (!slot) return;
  const { key, editor } = slot;
  const only = { [key]: editor.fields[key] } as Fields;
  editor.apply(play, who, readFields(only, { [key]: slot.inputFor(value) }, NO_NAMES));
}

/** Those whose figures a formula can name. */
export interface Pair<S extends Parts = Parts> {
  animal: Animal<S>;
  handler?: Handler<S>;
}

/** The animal's figure, or else its handler's. "Handler's Will" is never the animal's. Throws an `InputError` for neither. */
export function figureOfPair<S extends Parts>(
  { animal, handler }: Pair<S>,
  name: string,
  world: World<S>,
): NamedFigure {
  const bare = name.replace(/^handler(?:['’]s)? /i, "");
  const those = [bare === name ? animal : undefined, handler].filter((who) => who !== undefined);
  for (const who of those) {
    const found = figureNamed(who, bare, world);
    if (found) return found;
  }
  const [first, second] = those.map((who) => who.name);
  if (!first) throw new InputError(`${animal.name} has no handler whose ${bare} could count.`);
  const lacks = second ? `Neither ${first} nor ${second} has a` : `${first} has no`;
  const known = those.flatMap((who) =>
    [...slotsOf(who, world)].flatMap((slot) => (numberIn(slot.value()) === undefined ? [] : slot.names)),
  );
  throw new InputError(`${lacks} number called "${bare}".${didYouMean(bare, known)}`);
}
