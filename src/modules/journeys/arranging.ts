import { type Animal, HAIR, type Handler, type Id, type World } from "../../kit.ts";
import { gameFigure } from "./figures.ts";
import { canBeRidden, membersOf } from "./party.ts";
import { type Assessment, assess } from "./provisioning.ts";
import type { Journey, Journeys } from "./state.ts";
import { daysShort } from "./warnings.ts";

/** What is wrong with an arrangement. Less is better. */
export interface Faults {
  overload: number;
  strain: number;
  short: number;
  /** Days for each mile. */
  slowness: number;
}

export function faultsOf(assessment: Assessment, supply?: string): Faults {
  const { goods, room, party, provisions, itinerary } = assessment;
  const over = ({ carried, capacity, onFoot }: (typeof party.marchers)[number]): number =>
    onFoot ? Math.max(0, carried - capacity) : 0;
  const miles = itinerary.miles - (assessment.journey.underWay?.miles ?? 0);
  return {
    overload: party.marchers.reduce((sum, one) => sum + over(one), Math.max(0, goods - room)),
    strain: itinerary.daily.filter(({ strained }) => strained.length > 0).length,
    short: provisions.reduce(
      (sum, one) => sum + ((supply ?? one.supply.name) === one.supply.name ? daysShort(one, assessment) : 0),
      0,
    ),
    slowness: itinerary.daily.length / Math.max(HAIR, miles),
  };
}

/** By the first of these faults in which they differ. */
export function isBetter(one: Faults, other: Faults, order: readonly (keyof Faults)[]): boolean {
  const key = order.find((fault) => Math.abs(one[fault] - other[fault]) > HAIR);
  return key !== undefined && one[key] < other[key];
}

const WORST_FIRST = ["overload", "short", "strain", "slowness"] as const;

/** Those in the saddle stay there. Others take a mount: their own if they can, else one that is nobody's own. */
export function usualRiders(
  going: Animal<Journeys>[],
  people: Handler<Journeys>[],
  world: World<Journeys>,
): Record<Id, Id> {
  const riders: Record<Id, Id> = {};
  const walking = new Set(people.map(({ id }) => id));
  const animals = going.filter(({ hidden }) => !hidden);
  const mounts = animals.filter((animal) => gameFigure(animal, "role", world) === "mount");
  const offer = (mount: Animal, rider: Id | undefined): void => {
    if (rider && !(mount.id in riders) && walking.delete(rider)) riders[mount.id] = rider;
  };
  for (const animal of animals) offer(animal, animal.journeys.rider);
  for (const mount of mounts) offer(mount, gameFigure(mount, "master", world));
  for (const mount of mounts) offer(mount, mount.owner);
  for (const mount of mounts) if (!world.ownerOf(mount)) offer(mount, walking.values().next().value);
  return riders;
}

export function mountsOf(journey: Journey, world: World<Journeys>): Animal<Journeys>[] {
  return membersOf(journey, world)[0].filter((animal) => canBeRidden(animal, world));
}

/** What the GM left open is settled for the lightest loads, the longest stores and the fastest pace; a tie keeps the usual way. */
export function bestArranged(
  usual: Journey,
  open: { riders: boolean; carriers: boolean },
  world: World<Journeys>,
): Journey {
  const mounts = mountsOf(usual, world);
  const seated = Object.fromEntries(
    mounts.flatMap(({ id, journeys }) => (journeys.rider && usual.riders[id] ? [[id, journeys.rider]] : [])),
  );
  const leads = open.riders && Object.keys(seated).length < Object.keys(usual.riders).length;
  const seatings = leads ? [usual, { ...usual, riders: seated }] : [usual];
  const loadings = open.carriers && mounts.length > 1 ? [usual.carriers, mounts.map(({ id }) => id)] : [usual.carriers];
  const choices = seatings.flatMap((journey) => loadings.map((carriers) => ({ ...journey, carriers })));
  if (choices.length === 1) return usual;
  return choices
    .map((journey) => ({ journey, faults: faultsOf(assess(journey, world)) }))
    .reduce((best, one) => (isBetter(one.faults, best.faults, WORST_FIRST) ? one : best)).journey;
}
