import type { Burden, Overload } from "../../campaign/contract/gear.ts";
import type { Play, World } from "../../campaign/contract/world.ts";
import { unlessSecret } from "../../campaign/play/secrets.ts";
import type { Session } from "../../campaign/play/session.ts";
import { onceWhileUnchanged } from "../../campaign/play/unchanging.ts";
import { checkedOnce } from "../../campaign/play/whole-call.ts";
import { WorldView } from "../../campaign/play/world-view.ts";
import { type Animal, type Handler, type Id, isAnimal, type Parts } from "../../campaign/state/records.ts";
import { cartOf, gearOf, weightOfAll } from "./items.ts";
import { HAIR, weightText } from "./units.ts";

export type Carrier = Animal | Handler;

/** So many times as much can be drawn as carried. */
export const DRAUGHT = 5;

/** The cart and all that is in it. */
export function drawnBy(who: Carrier): number {
  const cart = cartOf(who);
  return weightOfAll(gearOf(who).filter((item) => item === cart || item.stowed === "cart"));
}

const pullsFor = (helper: Animal, lead: Carrier): boolean =>
  helper.hitchedTo === lead.id && helper.place === lead.place && !helper.away && !helper.hidden && !cartOf(helper);

/** The one whose cart it draws or helps to draw. */
export function leadOf(who: Carrier, world: World): Carrier | undefined {
  if (cartOf(who)) return who;
  if (!isAnimal(who) || !who.hitchedTo) return undefined;
  return world.animalsAmong([who.hitchedTo]).find((lead) => cartOf(lead) && !lead.hidden && pullsFor(who, lead));
}

const hitchedTo = (helper: Animal): Id | undefined => helper.hitchedTo;

function teamOf(lead: Carrier, world: World): Carrier[] {
  if (isAnimal(lead) && lead.hidden) return [lead];
  return [lead, ...world.animalsBy(hitchedTo, lead.id).filter((one) => pullsFor(one, lead))];
}

/** The load that each unit in the cart makes on one of its team, who pull by their strength. */
export function pullOn(who: Carrier, lead: Carrier, world: World): number {
  const team = teamOf(lead, world);
  if (team.length === 1) return 1 / DRAUGHT;
  const strength = (one: Carrier): number => world.figure(one, "capacity") ?? 1;
  return strength(who) / team.reduce((sum, one) => sum + strength(one), 0) / DRAUGHT;
}

/** The load that each unit on its back makes. */
export const bulkOn = (who: Carrier, world: World): number => world.figure(who, "marching")?.bulk ?? 1;

/** The load that its gear makes, with its part of a cart. */
export function gearLoad(who: Carrier, world: World): number {
  const lead = leadOf(who, world);
  const onBack = who.gear ? (weightOfAll(who.gear) - drawnBy(who)) * bulkOn(who, world) : 0;
  return onBack + (lead ? drawnBy(lead) * pullOn(who, lead, world) : 0);
}

export function burdensOn(who: Carrier, world: World): Burden[] {
  return world.ruleset.modules.flatMap(({ gear }) => gear?.burdens?.(who, world) ?? []);
}

/** The party's goods, by those who carry them. */
export const sharesIn = onceWhileUnchanged(
  (world: World): ReadonlyMap<Id, Burden[]> =>
    new Map(world.ruleset.modules.flatMap(({ gear }) => [...(gear?.shares?.(world) ?? [])])),
);

export const totalOf = (burdens: readonly Burden[]): number => burdens.reduce((sum, { weight }) => sum + weight, 0);

/** Its gear and any rider. */
export const ownLoad = (who: Carrier, world: World): number => gearLoad(who, world) + totalOf(burdensOn(who, world));

export function overloadOn(who: Carrier, world: World): Overload[] {
  const limit = world.figure(who, "capacity");
  const load = ownLoad(who, world);
  if (limit === undefined || load <= limit + HAIR) return [];
  const reason = `That makes ${weightText(load, world)}, and the limit for ${who.name} is ${weightText(limit, world)}.`;
  return [{ key: who.id, excess: load - limit, reason }];
}

/** Returns the check that none of these overloads has grown since. The player who gives the command may not know. */
function watching(play: Session, overloads: (world: WorldView) => Overload[]): () => void {
  const { ruleset, draft, options } = play;
  const now = (): Overload[] | undefined =>
    unlessSecret(() => overloads(new WorldView(ruleset, draft, options.player).guarded()));
  const before = now();
  return () => {
    const after = now();
    const had = new Map(before?.map(({ key, excess }) => [key, excess]));
    // The first is the most particular.
    const worse = after?.find(({ key, excess }) => excess > (had.get(key) ?? 0) + HAIR);
    if (!before || !after) play.refuse("It turns on a secret.");
    else if (worse && !play.overruled.includes(worse.reason)) play.refuse(worse.reason, true);
  };
}

/**
 * Every way of adding to a load goes through this. It refuses work that leaves any load further past its limit than it
 * was, so one who is overloaded can always be lightened.
 */
export function withinLimits<S extends Parts>(play: Play<S>, takers: readonly Carrier[], work: () => void): void {
  const session = play as unknown as Session;
  const theirs = (world: WorldView): Overload[] =>
    takers.flatMap(({ id }) => overloadOn(world.subject(id) as Carrier, world));
  const partys = (world: WorldView): Overload[] =>
    world.ruleset.modules.flatMap(({ gear }) => gear?.overloads?.(world) ?? []);
  checkedOnce(
    play,
    "loads",
    () => watching(session, partys),
    () => {
      const check = watching(session, theirs);
      work();
      check();
    },
  );
}
