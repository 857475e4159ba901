import { InputError } from "../../basics/errors.ts";
import { exact } from "../../basics/exact.ts";
import { fold, listed } from "../../basics/words.ts";
import { animalOrHandler, sharedAction, theSubject } from "../../campaign/actions/shared.ts";
import { pursePhrase, whosePurse } from "../../campaign/actions/whose-purse.ts";
import type { Actions } from "../../campaign/contract/action.ts";
import { readFields, type Values } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { Play, World } from "../../campaign/contract/world.ts";
import { NO_NAMES } from "../../campaign/play/rule-book.ts";
import { type Item, TACK } from "../../campaign/state/item.ts";
import { type Phrase, say } from "../../campaign/state/phrase.ts";
import { isAnimal } from "../../campaign/state/records.ts";
import { fromCart, item, itemOptions, quantity } from "./inputs.ts";
import { equipmentOf, gearOf, itemNamed, itemText, listedAs, putOn, takeOff, weightOfAll } from "./items.ts";
import { readList } from "./list.ts";
import { type Carrier, ownLoad, withinLimits } from "./load.ts";
import { ownWeight, shownWeight, unitOf, weightField, weightText } from "./units.ts";

const weight = weightField("Weight of one").optional();
const defence = field.integer("Adds to defence", { min: -100, max: 100 }).optional().advanced();
const inCart = field.flag("Into its cart").advanced();

export const itemFields = {
  item,
  quantity: quantity.or(1),
  weight: weight.help("In the campaign's unit, or with its own: 2 stone. Left empty, as the rules list it."),
  kind: field
    .choice("Tack", TACK)
    .optional()
    .advanced()
    .help("It is worn or drawn, and stays put when loads are balanced."),
  defence: defence.help("For barding."),
  inCart,
};

/** What is not given is as it has the thing already, or else as the rules list it. */
function itemFrom(given: Values<typeof itemFields>, who: Carrier | undefined, world: World): Item {
  const had = who && gearOf(who).find(({ name }) => fold(name) === fold(given.item));
  const known: Partial<Item> = had ?? listedAs(given.item, world) ?? {};
  return {
    name: known.name ?? given.item,
    quantity: given.quantity,
    weight: given.weight === undefined ? (known.weight ?? 0) : ownWeight(given.weight, world),
    kind: given.kind ?? known.kind ?? (given.defence ? "barding" : undefined),
    defence: given.defence ?? known.defence,
    stowed: given.inCart ? "cart" : undefined,
  };
}

function itemsIn(list: string, intoCart: boolean, who: Carrier | undefined, world: World): Item[] {
  const lines = readList(list, unitOf(world));
  if (lines.length === 0) throw new InputError("The list names nothing.", "list");
  return lines.map(({ line, inAll, ...given }) => {
    try {
      const one = itemFrom(readFields(itemFields, { ...given, inCart: intoCart }, NO_NAMES), who, world);
      return inAll ? { ...one, weight: one.weight / one.quantity } : one;
    } catch (fault) {
      throw fault instanceof InputError ? new InputError(`Line ${line}: ${fault.message}`, "list") : fault;
    }
  });
}

function weighedText(items: Item[], world: World): string {
  return listed(items.map((one) => `${itemText(one)} (${weightText(weightOfAll([one]), world)})`));
}

function roomText(who: Carrier | undefined, world: World): string {
  const limit = who && world.figure(who, "capacity");
  if (!who || limit === undefined) return "";
  return ` ${who.name} has ${weightText(ownLoad(who, world), world)} of ${weightText(limit, world)} so far.`;
}

function give(play: Play, who: Carrier, items: Item[], paid: Phrase = []): void {
  withinLimits(play, [who], () => {
    const added = weighedText(
      items.map((one) => putOn(who, one)),
      play,
    );
    play.tell("gear", say`${who} takes on ${added}${{ phrase: paid }}.`, { public: true });
  });
}

export const addingGear: Actions = {
  "add-item": sharedAction({
    label: "Add gear",
    summary: "Something that it carries, wears or draws.",
    fields: {
      ...animalOrHandler,
      ...itemFields,
      buy: field.flag("Pay the listed price").advanced(),
      price: field.amount("Price of one").optional().advanced(),
      purse: whosePurse.advanced(),
    },
    players: true,
    form(world, { animal, handler, ...given }) {
      const who = animal ?? handler;
      const options = equipmentOf(world).map(({ name, price }) => ({
        value: name,
        label: name,
        note: world.money(price),
      }));
      const one = given.item && itemFrom({ quantity: 1, inCart: false, ...given, item: given.item }, who, world);
      const hint = `${one ? `${weighedText([one], world)}.` : `Weights are in ${unitOf(world)}.`}${roomText(who, world)}`;
      return { options: { item: options }, hint };
    },
    run(play, { animal, handler, buy, price: given, purse, ...input }) {
      const who = theSubject({ animal, handler });
      const price = given ?? (buy ? listedAs(input.item, play)?.price : 0);
      if (price === undefined)
        throw new InputError(`These rules list no price for "${input.item}". Give one.`, "price");
      const [one, cost] = [itemFrom(input, who, play), exact(price).mul(input.quantity)];
      play.post(itemText(one), cost.neg(), isAnimal(who) ? who : undefined, purse);
      give(play, who, [one], cost.gt(0) ? say`, bought for ${play.money(cost)}${pursePhrase("from", purse)}` : []);
    },
  }),

  "add-items": sharedAction({
    label: "Paste a list of gear",
    summary: "One thing on each line, or rows copied from a spreadsheet.",
    fields: {
      ...animalOrHandler,
      list: field
        .text("List", { long: true })
        .help('Such as "Rope x3, 10 lb". The weight is that of one, unless it says "in all".'),
      inCart,
    },
    players: true,
    form(world, { animal, handler, list }) {
      const who = animal ?? handler;
      return { hint: list && `${weighedText(itemsIn(list, false, who, world), world)}.${roomText(who, world)}` };
    },
    run(play, { list, inCart: intoCart, ...named }) {
      const who = theSubject(named);
      give(play, who, itemsIn(list, intoCart, who, play));
    },
  }),

  "change-item": sharedAction({
    label: "Change an item",
    summary: "Its name, how many there are, or what one weighs.",
    fields: {
      ...animalOrHandler,
      item,
      called: field.name("Now called").optional(),
      quantity: quantity.optional(),
      weight,
      defence,
      fromCart,
    },
    players: true,
    offered: ({ gear }) => gear !== undefined,
    form(world, input) {
      const who = input.animal ?? input.handler;
      const had = who && input.item ? itemNamed(who, input.item, input.fromCart) : undefined;
      const derived = had && { quantity: had.quantity, weight: shownWeight(had.weight, world), defence: had.defence };
      return { options: { item: itemOptions(who) }, derived };
    },
    run(play, input) {
      const who = theSubject(input);
      const had = itemNamed(who, input.item, input.fromCart);
      const was = weighedText([had], play);
      withinLimits(play, [who], () => {
        const [old, ...contents] = takeOff(who, had);
        const { called: name = old.name, quantity: many = old.quantity, defence: adds = old.defence } = input;
        const each = input.weight === undefined ? old.weight : ownWeight(input.weight, play);
        const kind = old.kind ?? (adds ? "barding" : undefined);
        const now = putOn(who, { ...old, name, quantity: many, weight: each, defence: adds, kind });
        for (const one of contents) putOn(who, one);
        play.tell("gear", say`${who} has ${weighedText([now], play)} in place of ${was}.`, { public: true });
      });
    },
  }),
};
