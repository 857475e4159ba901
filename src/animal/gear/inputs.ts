import { InputError } from "../../basics/errors.ts";
import { Field, Misread, type Option } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import { forNow, type Reasons } from "../../campaign/contract/reasons.ts";
import type { World } from "../../campaign/contract/world.ts";
import { isAnimal } from "../../campaign/state/records.ts";
import { isTravelling } from "../place.ts";
import { gearOf, itemText, MOST_OF_A_KIND } from "./items.ts";
import type { Carrier } from "./load.ts";

export const item = field.name("Item");
export const quantity = field.integer("Quantity", { min: 1, max: MOST_OF_A_KIND });
export const fromCart = field.flag("Those in the cart").advanced().help("Where some are on its back as well.");

/** An animal or a handler. */
export const taker = new Field<Carrier, string>(
  { kind: "handler", label: "To", required: true, help: "An animal or a handler." },
  (raw, lookup) => {
    for (const kind of ["animal", "handler"] as const) {
      try {
        return lookup[kind](raw);
      } catch (fault) {
        if (!(fault instanceof InputError)) throw fault;
      }
    }
    throw new Misread("must be an animal or a handler of the campaign");
  },
  ({ id }: Carrier) => ({ id }),
);

const option = (value: string, label: string = value): Option => ({ value, label });

export const itemOptions = (who: Carrier | undefined): Option[] =>
  who ? [...new Map(gearOf(who).map((one) => [one.name, option(one.name, itemText(one))])).values()] : [];

export const takerOptions = (world: World): Option[] =>
  [...world.animals(), ...world.handlers()].map(({ name }) => option(name));

/** Gear passes only between two in one place. What one that has left carried is wherever it is wanted. */
export function outOfReach(from: Carrier, to: Carrier, world: World): Reasons {
  if (isAnimal(to) && to.gone) return [`${to.name} is no longer with the party (${to.gone.how}).`];
  if (isAnimal(from) && from.gone) return [];
  const [travels, stays] = isTravelling(from, world) ? [from, to] : [to, from];
  return [
    ...[from, to].map((who) => isAnimal(who) && who.away && forNow(`${who.name} is ${who.away}.`)),
    isTravelling(travels, world) &&
      !isTravelling(stays, world) &&
      forNow(`${travels.name} is on the road, and ${stays.name} is not.`),
  ];
}
