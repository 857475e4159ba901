import { exact, type Fraction, measured, type Play, SHARED, say, type World } from "../../kit.ts";
import { goodsOf, partyOf } from "./party.ts";
import { type Assessment, dailyRations, type Provision } from "./provisioning.ts";
import type { Journey, Journeys } from "./state.ts";

// A player's view has no hidden animals in it, so it would share their burdens among the rest.

/** Whether the others' loads depend on a hidden animal: it carries, it is ridden, or its rations are still to be bought. */
function restsOnHidden(journey: Journey, world: World<Journeys>): boolean {
  if (world.animals(({ hidden }) => Boolean(hidden)).length === 0) return false;
  const { animals, marchers, riderOf } = partyOf(journey, world);
  const buying = !journey.underWay && journey.route.buying;
  const laden = goodsOf(journey, world) > 0;
  return animals.some(
    ({ id, hidden }, index) => hidden && (buying || riderOf.has(id) || (laden && marchers[index]?.bears)),
  );
}

/** The view cannot find this out for itself, so the journey keeps it. */
export function reviewVeil(play: Play<Journeys>): void {
  const { journey } = play.data.journeys;
  if (!journey) return;
  const veiled = restsOnHidden(journey, play) || undefined;
  if (journey.veiled !== veiled) journey.veiled = veiled;
}

/** The loads that this viewer could work out would be false. */
export function isVeiled({ player, data }: World<Journeys>): boolean {
  return player !== undefined && data.journeys.journey?.veiled === true;
}

/** A hidden animal's share is posted to that animal, which keeps it out of the players' journal and ledger. */
export function buyProvision(
  play: Play<Journeys>,
  { supply, bought, daily }: Provision,
  { party, journey }: Assessment,
): void {
  const { grazing, dry } = journey.route;
  let open: Fraction = bought;
  for (const animal of party.animals.filter(({ hidden }) => hidden)) {
    const ration = dailyRations({ ...party, animals: [animal] }, grazing, dry, play).find(
      (one) => one.supply.name === supply.name,
    );
    if (!ration?.amount.gt(0)) continue;
    const share = bought.mul(ration.amount).div(daily);
    const cost = exact(supply.price).mul(share);
    const goods = `${measured(share.valueOf(), supply.unit)} of ${supply.name}`;
    play.restock(`Stocked ${supply.name}`, supply.name, share, cost.neg(), animal);
    play.tell("stocked", say`For ${animal}, the stores gain ${goods} for ${play.money(cost)}.`, { public: true });
    open = open.sub(share);
  }
  if (open.gt(0)) play.run(SHARED.buySupplies, { supply: supply.name, quantity: open.toFraction() });
}
