import { InputError } from "../../basics/errors.ts";
import { listed } from "../../basics/words.ts";
import { animalOrHandler, sharedAction, theSubject } from "../../campaign/actions/shared.ts";
import { pursePhrase, whosePurse } from "../../campaign/actions/whose-purse.ts";
import type { Actions } from "../../campaign/contract/action.ts";
import { field } from "../../campaign/contract/fields.ts";
import { core } from "../../campaign/contract/kit.ts";
import type { Play } from "../../campaign/contract/world.ts";
import type { Item } from "../../campaign/state/item.ts";
import { say } from "../../campaign/state/phrase.ts";
import { isAnimal } from "../../campaign/state/records.ts";
import { fromCart, item, itemOptions, outOfReach, quantity, taker, takerOptions } from "./inputs.ts";
import { cartOf, gearOf, itemNamed, itemText, putOn, takeOff } from "./items.ts";
import { type Carrier, leadOf, withinLimits } from "./load.ts";
import { reviewWaiting } from "./waiting.ts";

const some = quantity.optional().help("Left empty, all of them.");
const hasGear = ({ gear }: Carrier): boolean => gear !== undefined;

const itemsText = (items: readonly Item[]): string => listed(items.map(itemText));

/** As baggage: in the cart if there is one, and never worn. */
export function asBaggage(one: Item, to: Carrier): Item {
  return { ...one, stowed: cartOf(to) ? "cart" : one.kind && "spare" };
}

export function tellMoved(play: Play, items: readonly Item[], from: Carrier, to: Carrier, where: string = ""): void {
  play.tell("gear", say`${to} takes ${itemsText(items)} from ${from}${where}.`, { public: true });
}

/** Takes all of it off, the cart first. */
function unloaded(who: Carrier): Item[] {
  if (!who.gear) throw new InputError(`${who.name} carries nothing.`, "animal");
  const cart = cartOf(who);
  const all = [...(cart ? takeOff(who, cart) : []), ...gearOf(who)];
  who.gear = undefined;
  return all;
}

export const movingGear: Actions = {
  "move-item": sharedAction({
    label: "Move gear",
    summary: "To another animal or a handler, or into a cart. A cart goes with all that is in it.",
    fields: {
      ...animalOrHandler,
      item,
      quantity: some,
      to: taker,
      inCart: field.flag("Into their cart"),
      spare: field.flag("Carried as a spare").advanced().help("Tack that is not to be worn."),
      fromCart,
    },
    players: true,
    forDeparted: true,
    offered: hasGear,
    form: (world, { animal, handler }) => ({
      options: { item: itemOptions(animal ?? handler), to: takerOptions(world) },
    }),
    guards: (world, input) => outOfReach(theSubject(input), input.to, world),
    run(play, { to, inCart, spare, ...input }) {
      const from = theSubject(input);
      const had = itemNamed(from, input.item, input.fromCart);
      const stowed = inCart ? "cart" : spare && had.kind ? "spare" : undefined;
      if (from.id === to.id && (had.stowed === stowed || had === cartOf(from)))
        throw new InputError(`${to.name} has ${had.name} already.`, "to");
      withinLimits(play, [to], () => {
        const [moved, ...contents] = takeOff(from, had, input.quantity);
        putOn(to, { ...moved, stowed });
        for (const one of contents) putOn(to, asBaggage(one, to));
        const where = inCart ? " in the cart" : stowed ? " as a spare" : "";
        if (from.id !== to.id) tellMoved(play, [moved, ...contents], from, to, where && `, to go${where}`);
        else play.tell("gear", say`${to} now has ${itemText(moved)}${where || " on its back"}.`, { public: true });
      });
      reviewWaiting(play, from);
    },
  }),

  "move-gear": sharedAction({
    label: "Move all its gear",
    summary: "To another animal or a handler, who wears none of its tack.",
    fields: { ...animalOrHandler, to: taker },
    players: true,
    forDeparted: true,
    offered: hasGear,
    form: (world) => ({ options: { to: takerOptions(world) } }),
    guards: (world, input) => outOfReach(theSubject(input), input.to, world),
    run(play, { to, ...named }) {
      const from = theSubject(named);
      if (from.id === to.id) throw new InputError(`${to.name} has it already.`, "to");
      withinLimits(play, [to], () => {
        const [cart, all] = [cartOf(from) && !cartOf(to), unloaded(from)];
        for (const one of all) putOn(to, cart && one === all[0] ? one : asBaggage(one, to));
        tellMoved(play, all, from, to);
      });
      reviewWaiting(play, from);
    },
  }),

  "remove-item": sharedAction({
    label: "Remove gear",
    summary: "It is used up, lost, sold or left behind. A cart goes with all that is in it.",
    fields: {
      ...animalOrHandler,
      item: item.optional(),
      quantity: some,
      everything: field.flag("All that it carries").advanced(),
      price: field.amount("Sold for").optional().advanced().help("In all."),
      purse: whosePurse.advanced(),
      fromCart,
    },
    players: true,
    forDeparted: true,
    offered: hasGear,
    form: (_, { animal, handler }) => ({ options: { item: itemOptions(animal ?? handler) } }),
    run(play, { item: name, everything, price, purse, ...input }) {
      const who = theSubject(input);
      if (Boolean(name) === everything) throw new InputError("Name one item, or else say everything.", "item");
      if (price && play.options.player) play.refuse("The GM says what it sells for.");
      const gone = name ? takeOff(who, itemNamed(who, name, input.fromCart), input.quantity) : unloaded(who);
      if (price) play.post(`Sold ${itemsText(gone)}`, price, isAnimal(who) ? who : undefined, purse);
      const sold = price ? say`, sold for ${play.money(price)}${pursePhrase("into", purse)}` : [];
      play.tell("gear", say`${who} no longer has ${itemsText(gone)}${{ phrase: sold }}.`, { public: true });
      reviewWaiting(play, who);
    },
  }),

  hitch: sharedAction({
    label: "Hitch to a cart",
    summary: "It helps to draw another animal's cart, and the team adds its strength together.",
    fields: { animal: core.animal(), beside: core.animal("Beside").optional().help("Left empty, it is unhitched.") },
    available: (world) => world.animals((one) => cartOf(one) !== undefined).length > 0,
    offered: (animal) => !cartOf(animal),
    guards: (world, { animal, beside }) => (beside ? outOfReach(animal, beside, world) : []),
    run(play, { animal, beside }) {
      if (cartOf(animal)) throw new InputError(`${animal.name} draws a cart of its own.`, "animal");
      const former = leadOf(animal, play);
      if (!beside && !former) throw new InputError(`${animal.name} is not hitched. Say beside whom it goes.`, "beside");
      withinLimits(play, [animal, ...(former ? [former] : [])], () => {
        animal.hitchedTo = beside?.id;
      });
      if (beside && !leadOf(animal, play))
        throw new InputError(
          `${beside.name} must draw a cart, in the same place, and neither may be hidden.`,
          "beside",
        );
      play.tell("gear", beside ? say`${animal} is hitched beside ${beside}.` : say`${animal} is unhitched.`, {
        public: true,
      });
    },
  }),
};
