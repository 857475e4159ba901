import { capitalised, fold, forNow, listed, type Reason, SIZES, type World } from "../../../kit.ts";
import { type Animal, bonds, type Handler, type Strife, type VITAL } from "../state.ts";
import { METHODS, type Method, methodNames } from "./methods.ts";

// What an animal's figures and its past say of it.

export const MOST_INTELLECT_TO_TAME = 5;

export const choosesForItself = ({ strife }: Animal): boolean => strife.intellect > MOST_INTELLECT_TO_TAME;

export const hasConsented = (animal: Animal): boolean => bonds.all(animal).some(([, { consent }]) => consent);

/** As far as anyone can see: it rests on no secret. */
export function isWild(animal: Animal): boolean {
  return animal.strife.stock === "wild" && !animal.strife.tamed && !hasConsented(animal);
}

export function knows({ strife }: Animal, set: string): boolean {
  return strife.sets.some((known) => fold(known) === fold(set));
}

export const takesARider = ({ strife }: Animal): boolean => strife.broken === true || strife.willing;

export function canCarry(animal: Animal, rider: Handler, world: World<Strife>): boolean {
  const bulk = (who: Animal | Handler): number => SIZES.indexOf(world.figure(who, "size") ?? "medium");
  return animal.strife.mount || bulk(animal) > bulk(rider);
}

export function wrongMethod({ name, strife: { methods } }: Animal, method: Method): string | false {
  return (
    !methods.includes(method) &&
    `${name} does not answer to ${capitalised(method)}; it answers to ${methodNames(methods)}.`
  );
}

/** "Threat 1, Resolve 8 and any method". */
export function figuresText({ strife }: Animal, keys: readonly (typeof VITAL)[number][]): string {
  const methods = strife.methods.length === METHODS.length ? "any method" : methodNames(strife.methods);
  return listed(keys.map((key) => (key === "methods" ? methods : `${capitalised(key)} ${strife[key]}`)));
}

export function lacksFigures(animal: Animal): Reason | false {
  const { lacking = [] } = animal.strife;
  if (lacking.length === 0) return false;
  const asked = `First give ${animal.name} its ${listed(lacking.map(capitalised))}, on its sheet or with "set".`;
  return forNow(`${asked} We suggest ${figuresText(animal, lacking)}.`);
}
