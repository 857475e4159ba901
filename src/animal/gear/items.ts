import { InputError } from "../../basics/errors.ts";
import { didYouMean, fold, number } from "../../basics/words.ts";
import type { Equipment } from "../../campaign/contract/gear.ts";
import type { Rules } from "../../campaign/contract/world.ts";
import type { Item } from "../../campaign/state/item.ts";
import type { Subject } from "../../campaign/state/records.ts";
import { HAIR } from "./units.ts";

const MOST_KINDS = 200;
export const MOST_OF_A_KIND = 1_000_000_000;

const NOTHING: readonly Item[] = [];

export const gearOf = (who: Subject): readonly Item[] => who.gear ?? NOTHING;

export const weightOfAll = (items: readonly Item[]): number =>
  items.reduce((sum, { quantity, weight }) => sum + quantity * weight, 0);

/** Worn or drawn. */
export const isInUse = ({ kind, stowed }: Item): boolean => kind !== undefined && !stowed;

export const cartOf = (who: Subject): Item | undefined =>
  who.gear?.find((item) => item.kind === "cart" && !item.stowed);

/** "Rope × 3". */
export const itemText = ({ name, quantity }: Pick<Item, "name" | "quantity">): string =>
  quantity === 1 ? name : `${name} × ${number(quantity)}`;

export function equipmentOf({ ruleset }: Rules): Equipment[] {
  return ruleset.modules.flatMap(({ gear }) => gear?.equipment ?? []);
}

export function listedAs(name: string, rules: Rules): Equipment | undefined {
  return equipmentOf(rules).find((one) => fold(one.name) === fold(name));
}

/** Where there are some both in its cart and on its back, `inCart` says which are meant. */
export function itemNamed(who: Subject, name: string, inCart: boolean = false): Item {
  const found = gearOf(who).filter((item) => fold(item.name) === fold(name));
  const item = found.find(({ stowed }) => (stowed === "cart") === inCart) ?? found[0];
  if (item) return item;
  const names = gearOf(who).map((one) => one.name);
  throw new InputError(`${who.name} carries no "${name}".${didYouMean(name, names)}`, "item");
}

export const isSameThing = (a: Item, b: Item): boolean =>
  fold(a.name) === fold(b.name) && Math.abs(a.weight - b.weight) < HAIR && a.kind === b.kind && a.defence === b.defence;

/** Adds to what there is of the same thing. A namesake with other figures gets a number. */
export function putOn(who: Subject, given: Item): Item {
  const gear = gearOf(who);
  const item = { ...given };
  const isNamesake = (other: Item): boolean => fold(other.name) === fold(item.name) && !isSameThing(other, item);
  for (let nth = 2; gear.some(isNamesake); nth++) item.name = `${given.name} (${nth})`;
  if (item.stowed === "cart" && !cartOf(who)) throw new InputError(`${who.name} draws no cart.`, "inCart");
  if (item.kind === "cart" && !item.stowed && (cartOf(who) || item.quantity > 1))
    throw new InputError(`${who.name} can draw only one cart.`, "item");

  const same = gear.find((other) => isSameThing(other, item) && other.stowed === item.stowed);
  if (item.quantity + (same?.quantity ?? 0) > MOST_OF_A_KIND)
    throw new InputError(`There can be at most ${number(MOST_OF_A_KIND)} of one thing.`, "quantity");
  if (same) same.quantity += item.quantity;
  else if (gear.length < MOST_KINDS) who.gear = [...gear, item];
  else throw new InputError(`${who.name} can carry at most ${MOST_KINDS} different things.`, "item");
  return item;
}

/** What comes off: so many of it, and with a cart all that is in it. */
export function takeOff(who: Subject, item: Item, quantity: number = item.quantity): [Item, ...Item[]] {
  if (quantity > item.quantity) throw new InputError(`${who.name} has only ${itemText(item)}.`, "quantity");
  const contents = item === cartOf(who) ? gearOf(who).filter(({ stowed }) => stowed === "cart") : [];
  item.quantity -= quantity;
  const left = gearOf(who).filter((one) => one.quantity > 0 && !contents.includes(one));
  who.gear = left.length > 0 ? left : undefined;
  return [{ ...item, quantity }, ...contents];
}

const CARGO = "Cargo";

/** What is carried as one unnamed weight. */
export function cargoOf(who: Subject): number {
  return weightOfAll(gearOf(who).filter(({ name }) => name === CARGO));
}

export function setCargo(who: Subject, weight: number): void {
  const others = gearOf(who).filter(({ name }) => name !== CARGO);
  const gear = weight > 0 ? [...others, { name: CARGO, quantity: 1, weight }] : others;
  who.gear = gear.length > 0 ? gear : undefined;
}
