import { InputError } from "../../basics/errors.ts";
import { sharedAction } from "../../campaign/actions/shared.ts";
import type { Actions } from "../../campaign/contract/action.ts";
import { core } from "../../campaign/contract/kit.ts";
import type { Play, World } from "../../campaign/contract/world.ts";
import { isWithParty } from "../../campaign/play/whereabouts.ts";
import type { Item } from "../../campaign/state/item.ts";
import { say } from "../../campaign/state/phrase.ts";
import { isAnimal } from "../../campaign/state/records.ts";
import { type LoadShares, looseGear, sharingAmong, usualCarriers } from "./balance.ts";
import { outOfReach } from "./inputs.ts";
import { cartOf, gearOf, isSameThing, putOn, takeOff } from "./items.ts";
import { type Carrier, withinLimits } from "./load.ts";
import { asBaggage, tellMoved } from "./moving.ts";
import { reviewWaiting } from "./waiting.ts";

const among = core.animals("Among").optional().help("Left empty, the party's pack animals and mounts.");

/** Each one's part of each lot. */
function partsOf({ lots, counts }: LoadShares, carrier: number): Item[] {
  return lots.map((lot, index) => ({ ...lot, quantity: counts[index]?.[carrier] ?? 0 }));
}

/** What each has over its part goes to those who have less, so that the journal can say who has whose. */
function tellExchanges(play: Play, carriers: readonly Carrier[], sharing: LoadShares): void {
  const moves = new Map<string, { from: Carrier; to: Carrier; items: Item[] }>();
  for (const [index, lot] of sharing.lots.entries()) {
    const spare = carriers.map((who, at) => {
      const held = looseGear(who).reduce((sum, one) => sum + (isSameThing(one, lot) ? one.quantity : 0), 0);
      return { who, over: held - (sharing.counts[index]?.[at] ?? 0) };
    });
    const givers = spare.filter(({ over }) => over > 0);
    for (const taker of spare)
      for (let giver = givers[0]; giver && taker.over < 0; giver = givers[0]) {
        const quantity = Math.min(giver.over, -taker.over);
        const key = `${giver.who.id} ${taker.who.id}`;
        if (!moves.has(key)) moves.set(key, { from: giver.who, to: taker.who, items: [] });
        moves.get(key)?.items.push({ ...lot, quantity });
        taker.over += quantity;
        giver.over -= quantity;
        if (giver.over === 0) givers.shift();
      }
  }
  for (const { from, to, items } of moves.values()) tellMoved(play, items, from, to);
}

function takersFor(from: Carrier, world: World): Carrier[] {
  const animals = usualCarriers(world).filter(({ id }) => id !== from.id);
  return animals.length > 0 ? animals : world.handlers().filter((one) => isWithParty(one, world));
}

export const sharingGear: Actions = {
  "balance-loads": sharedAction({
    label: "Balance the loads",
    summary:
      "Moves gear so that the party goes as fast as it can, and the fullest animal is as little full as it can be. Tack and riders stay put.",
    fields: { animals: among },
    available: (world) => world.animals((one) => one.gear !== undefined).length > 0,
    guards: (world, { animals = [] }) => animals.flatMap((one) => outOfReach(animals[0] as Carrier, one, world)),
    run(play, { animals }) {
      const carriers = animals?.length ? animals : usualCarriers(play);
      if (carriers.length < 2) throw new InputError("It takes two animals to share a load.", "animals");
      const sharing = sharingAmong(carriers, play.view);
      const evenness = sharing.exact ? "as even as they can be" : "as even as a long search could make them";
      if (sharing.better)
        withinLimits(play, carriers, () => {
          tellExchanges(play, carriers, sharing);
          for (const [at, who] of carriers.entries()) {
            for (const one of looseGear(who)) takeOff(who, one);
            for (const one of partsOf(sharing, at)) if (one.quantity > 0) putOn(who, asBaggage(one, who));
          }
        });
      play.tell("balanced", say`The loads are ${sharing.better ? "now" : "already"} ${evenness}.`, { public: true });
    },
  }),

  "share-gear": sharedAction({
    label: "Share out its gear",
    summary: "All that it carries goes to the others, as evenly as it can.",
    fields: { animal: core.animal(), animals: among },
    forDeparted: true,
    offered: ({ gear }) => gear !== undefined,
    guards: (world, { animal, animals }) =>
      (animals?.length ? animals : takersFor(animal, world)).flatMap((one) => outOfReach(animal, one, world)),
    run(play, { animal, animals }) {
      const takers = animals?.length ? animals.filter(({ id }) => id !== animal.id) : takersFor(animal, play);
      if (!animal.gear) throw new InputError(`${animal.name} carries nothing.`, "animal");
      if (takers.length === 0) throw new InputError("There is nobody to take it.", "animals");
      withinLimits(play, takers, () => {
        const cart = cartOf(animal);
        const strength = (who: Carrier): number => play.figure(who, "capacity") ?? 0;
        const free = takers.filter((one) => !cartOf(one)).sort((a, b) => strength(b) - strength(a));
        const carter = free.find((one) => isAnimal(one) && one.hitchedTo === animal.id) ?? free[0];
        if (cart && carter) {
          const drawn = takeOff(animal, cart);
          for (const one of drawn) putOn(carter, one);
          tellMoved(play, drawn, animal, carter);
        }
        const sharing = sharingAmong(takers, play.view, gearOf(animal));
        animal.gear = undefined;
        for (const [at, who] of takers.entries()) {
          const items = partsOf(sharing, at).filter(({ quantity }) => quantity > 0);
          for (const one of items) putOn(who, asBaggage(one, who));
          if (items.length > 0) tellMoved(play, items, animal, who);
        }
      });
      reviewWaiting(play, animal);
    },
  }),
};
