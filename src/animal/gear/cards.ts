import { firstFew, listed, number } from "../../basics/words.ts";
import type { Burden, GearRow, LoadsBlock, LoadView } from "../../campaign/contract/gear.ts";
import { SHARED } from "../../campaign/contract/shared-actions.ts";
import { button, type Card } from "../../campaign/contract/sheet.ts";
import type { World } from "../../campaign/contract/world.ts";
import { onceWhileUnchanged } from "../../campaign/play/unchanging.ts";
import { isWithParty } from "../../campaign/play/whereabouts.ts";
import type { WorldView } from "../../campaign/play/world-view.ts";
import type { Item } from "../../campaign/state/item.ts";
import { type Id, isAnimal } from "../../campaign/state/records.ts";
import { cartOf, gearOf, isInUse, itemText, weightOfAll } from "./items.ts";
import { burdensOn, type Carrier, DRAUGHT, drawnBy, gearLoad, leadOf, pullOn, sharesIn, totalOf } from "./load.ts";
import { HAIR, shownWeight, unitOf } from "./units.ts";

const MOST_LOADS = 60;
const MOST_TAKERS = 12;
const MOST_NAMED = 2;
const NEARLY_FULL = 0.9;
/** An animal's baggage comes straight after its attacks. Tack alone can wait. */
const ORDER = { laden: -28, unladen: 20 };

/** Finds all that weighs on each besides its gear. */
export function burdensIn(world: World): (who: Carrier) => Burden[] {
  const shares = sharesIn(world);
  return (who) => [...burdensOn(who, world), ...(shares.get(who.id) ?? [])];
}

/** Its own baggage comes first, as that is what is looked for. */
function summaryOf(who: Carrier, burdens: readonly Burden[]): string {
  const gear = gearOf(who);
  const names = [
    ...gear.filter((one) => !isInUse(one)).map(itemText),
    ...burdens.map(({ label }) => label.split(", ")[0] as string),
    ...gear.filter(isInUse).map(itemText),
  ];
  return `Carries ${listed(firstFew(names, MOST_NAMED, "more things")) || "nothing"}`;
}

/** All that is on it, and its limit, so far as the viewer may know them. */
export function loadOf(who: Carrier, world: World, burdens: Burden[]): { carried: number; limit?: number } {
  const gear = world.ifKnown(who, gearLoad) ?? weightOfAll(gearOf(who)) - drawnBy(who) * (1 - 1 / DRAUGHT);
  const limit = world.ifKnown(who, (known, seen) => seen.figure(known, "capacity"));
  return { carried: gear + totalOf(burdens), limit };
}

function loadView(who: Carrier, world: World, burdens: Burden[]): LoadView {
  const shown = (weight: number): number => shownWeight(weight, world);
  const gone = isAnimal(who) ? who.gone : undefined;
  const { carried: weight, limit } = loadOf(who, world, burdens);
  const marching = gone ? undefined : world.ifKnown(who, (known, seen) => seen.figure(known, "marching"));
  const weariness = Object.entries(marching?.weariness ?? {}).filter(([, stone]) => stone > 0);
  // Nobody draws the cart of one that has left, so it counts in full.
  const carried = gone ? weightOfAll(gearOf(who)) : weariness.reduce((sum, [, stone]) => sum + stone, weight);
  const bands = marching?.bands ?? [];
  const band = bands.findLastIndex(({ from }) => carried + HAIR >= from);
  const over = limit !== undefined && carried > limit + HAIR;
  const [cart, lead] = [cartOf(who), gone ? undefined : leadOf(who, world)];
  const row = (one: Item): GearRow => ({
    label: itemText(one) + (one.stowed === "spare" ? ", spare" : ""),
    weight: shown(weightOfAll([one])),
    item: { name: one.name, quantity: one.quantity, inCart: one.stowed === "cart" || undefined },
  });
  const plain = ({ label, weight: each }: Burden): GearRow => ({ label, weight: shown(each) });
  const pull = lead && world.ifKnown(who, (known, seen) => pullOn(known, leadOf(known, seen) ?? known, seen));
  const helps =
    lead && !cart ? [{ label: `Draws the cart with ${lead.name}`, weight: drawnBy(lead) * (pull ?? 0) }] : [];
  const notes = [
    gone && `Its gear waits (${gone.how})`,
    !gone && over && "Past its limit",
    !over && band > 0 && bands[band]?.name,
    who.place,
  ];
  const known = (world as WorldView).asAnyPlayer().ifKnown(who, (one, seen) => seen.figure(one, "capacity"));
  return {
    public: isAnimal(who) && who.hidden ? false : undefined,
    name: who.name,
    kind: isAnimal(who) ? who.kind : undefined,
    summary: summaryOf(who, burdens),
    carried: shown(carried),
    limit: limit === undefined || gone ? undefined : shown(limit),
    secretLimit: (limit !== undefined && known === undefined) || undefined,
    tone:
      over || band > 1
        ? "bad"
        : band > 0 || carried > NEARLY_FULL * (limit ?? Number.POSITIVE_INFINITY)
          ? "warn"
          : "good",
    marks: bands
      .filter(({ from }) => from > 0 && from < (limit ?? 0))
      .map(({ from, name }) => ({ at: shown(from), label: name })),
    note: notes.filter(Boolean).join(" · ") || undefined,
    waiting: gone && true,
    rows: [
      ...gearOf(who).flatMap((one) => (one === cart || one.stowed === "cart" ? [] : row(one))),
      ...[...burdens, ...helps].map(plain),
      ...weariness.map(([what, stone]) =>
        plain({ label: what === "fatigue" ? "Fatigue" : "Exhaustion", weight: stone }),
      ),
    ],
    cart: cart && {
      name: cart.name,
      carried: shown(drawnBy(who)),
      limit: limit === undefined || !pull ? undefined : shown(Math.max(0, drawnBy(who) + (limit - carried) / pull)),
      rows: [cart, ...gearOf(who).filter(({ stowed }) => stowed === "cart")].map(row),
    },
  };
}

const takersIn = onceWhileUnchanged((world: World): string[] => {
  const near = (who: Carrier): boolean => isWithParty(who, world);
  const people = world
    .handlers()
    .filter(near)
    .slice(0, MOST_TAKERS / 2);
  const animals = world.animals((one) => !one.hidden && near(one)).slice(0, MOST_TAKERS - people.length);
  return [...animals, ...people].map(({ name }) => name);
});

/** These carriers' loads, side by side. `planned` stands in place of the burdens that they have. */
export function loadsBlock(
  carriers: readonly Carrier[],
  world: World,
  planned?: ReadonlyMap<Id, Burden[]>,
): LoadsBlock {
  const burdensOf = planned ? ({ id }: Carrier): Burden[] => planned.get(id) ?? [] : burdensIn(world);
  const items = carriers.slice(0, MOST_LOADS).map((who) => loadView(who, world, burdensOf(who)));
  return { type: "loads", unit: unitOf(world), items, takers: takersIn(world) };
}

export const firstOf = (carriers: readonly Carrier[]): string | undefined =>
  carriers.length > MOST_LOADS ? `The first ${MOST_LOADS} of ${number(carriers.length)}` : undefined;

export function gearCard(who: Carrier, world: World): Card[] {
  if (isAnimal(who) && who.gone && !who.gear) return [];
  const block = loadsBlock([who], world);
  const items = block.items.map((load) => ({ ...load, public: undefined }));
  const stores = sharesIn(world).get(who.id) ?? [];
  const isLaden = isAnimal(who) && (stores.length > 0 || !gearOf(who).every(isInUse));
  return [
    {
      title: "Gear",
      order: isLaden ? ORDER.laden : ORDER.unladen,
      public: true,
      blocks: [{ ...block, items, brief: true }],
    },
  ];
}

/** Those that have died or left, and still have gear. */
export const leftWithGear = (world: World): Carrier[] =>
  (world as WorldView).roster().filter(({ gone, gear }) => gone && gear);

export function gearPage(world: World): Card[] {
  const all = [...world.animals(), ...world.handlers()];
  const carriers = [...leftWithGear(world), ...all.filter(({ gear }) => gear), ...all.filter(({ gear }) => !gear)];
  const laden = world.animals(({ gear }) => gear !== undefined).length > 0;
  const items = [
    ...(laden && world.animals().length > 1
      ? [button("Balance the loads", SHARED.balanceLoads, {}, { public: false })]
      : []),
    ...(all.length > 0 ? [button("Paste a list", SHARED.addItems, {}, { form: true })] : []),
  ];
  const blocks: Card["blocks"] =
    all.length === 0
      ? [{ type: "text", text: "Add an animal or a handler, and then say what each carries." }]
      : [{ type: "buttons", items }, loadsBlock(carriers, world)];
  return [{ title: "Who carries what", subtitle: firstOf(carriers), wide: true, public: true, blocks }];
}
