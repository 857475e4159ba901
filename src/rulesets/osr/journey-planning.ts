import { InputError } from "../../basics/errors.ts";
import { count } from "../../basics/words.ts";
import type { Values } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import { places } from "../../campaign/contract/places.ts";
import type { World } from "../../campaign/contract/world.ts";
import { say } from "../../campaign/state/phrase.ts";
import type { Id, RawInput } from "../../campaign/state/records.ts";
import { breedOf } from "./figures.ts";
import { STONE } from "./inputs.ts";
import { LONGEST_JOURNEY, PACES, watchesInDay } from "./marching.ts";
import { assess, fodderText, warningsOf } from "./provisioning.ts";
import { type Beast, type Journey, kit, OPENLY, type Osr, type Person, type Route } from "./shape.ts";

export const routeFields = {
  days: field.integer("Days", { min: 1, max: LONGEST_JOURNEY }),
  miles: field.number("Miles", { min: 1, max: 100_000 }),
  marches: field.integer("Marches a day", { min: 1, max: 24 }),
  grazing: field.integer("Watches of grazing a day", { min: 0, max: 3 }).or(0).help("Each covers a third of upkeep."),
  dry: field.flag("Dry country: water must be carried"),
  cargo: field.number("Cargo (stone)", STONE),
};

const fields = {
  to: field.name("Where to").optional(),
  days: routeFields.days.optional().help("Give days or miles. With both, the days are a deadline."),
  miles: routeFields.miles.optional(),
  grazing: routeFields.grazing,
  marches: routeFields.marches.or(1).help("An animal's second is forced, and a person's third."),
  cargo: routeFields.cargo.or(0),
  animals: kit.animals("Animals going").optional().help("Left empty, all that are with the party."),
  carriers: kit.animals("Carriers").optional().help("Left empty, the pack animals carry the cargo and stores."),
  people: field.list(kit.handler(), "People going").optional().advanced().help("Left empty, everyone."),
  riders: field
    .rows("Riders", { rider: kit.handler("Rider"), mount: kit.animal("Mount") })
    .optional()
    .advanced()
    .help("Such as Mira:Dusk. Left empty, each takes a riding horse if there is one."),
  onFoot: field.flag("Nobody rides").advanced(),
  unaccompanied: field.flag("No character goes").advanced(),
  pace: field.choice("Pace", PACES).or("march").advanced(),
  dry: routeFields.dry.advanced(),
  storesOnly: field.flag("Buy nothing on setting out").advanced(),
  leaveAt: places.field("Other animals are left at").or("Stables").advanced(),
};

type Asked = Partial<Values<typeof fields>>;

/** Those in the saddle stay there. Others take a riding horse: their own if they can, else one that is nobody's own. */
function usualRiders(animals: Beast[], people: Person[], world: World<Osr>): Record<Id, Id> {
  const riders: Record<Id, Id> = {};
  const walking = new Set(people.map(({ id }) => id));
  const horses = animals.filter((animal) => {
    const { family, pack } = breedOf(animal, world);
    return family === "equine" && !pack;
  });
  const offer = (mount: Beast, rider: Id | undefined): void => {
    if (rider && !(mount.id in riders) && walking.delete(rider)) riders[mount.id] = rider;
  };
  for (const animal of animals) offer(animal, animal.data.rider);
  for (const horse of horses) offer(horse, horse.data.master);
  for (const horse of horses) offer(horse, horse.owner);
  for (const horse of horses) if (!world.ownerOf(horse)) offer(horse, walking.values().next().value);
  return riders;
}

function routeOf(asked: Asked, world: World<Osr>): Route {
  const { to, days, miles, marches = 1, grazing = 0, pace = "march", dry = false, cargo = 0 } = asked;
  if (days === undefined && miles === undefined) throw new InputError("Say how many days, or how many miles.", "days");
  const watches = watchesInDay(world.rulings);
  if (marches + grazing > watches)
    throw new InputError(`A day has only ${watches} Watches for marches and grazing together.`, "marches");
  return { to, days, miles, marches, grazing, pace, dry, cargo, buying: !asked.storesOnly };
}

function journeyOf(asked: Asked, world: World<Osr>): Journey {
  const pairs = asked.onFoot ? [] : (asked.riders ?? []);
  const carriers = asked.carriers ?? [];
  const going = asked.animals?.length ? asked.animals : world.animals((one) => world.placeOf(one).routine === "party");
  const animals = [...new Set([...going, ...carriers, ...pairs.map(({ mount }) => mount)])];
  const walkers = asked.unaccompanied ? [] : asked.people?.length ? asked.people : world.handlers();
  const people = [...new Set([...walkers, ...pairs.map(({ rider }) => rider)])];
  if (animals.length + people.length === 0) throw new InputError("Add an animal or a character first.", "animals");
  const gone = animals.find((animal) => animal.gone);
  if (gone) throw new InputError(`${gone.name} is no longer with the party.`, "animals");
  if (new Set(pairs.flatMap(({ rider, mount }) => [rider.id, mount.id])).size < 2 * pairs.length)
    throw new InputError("Each rider has one mount, and each mount one rider.", "riders");

  const named = Object.fromEntries(pairs.map(({ rider, mount }) => [mount.id, rider.id]));
  return {
    route: routeOf(asked, world),
    animals: animals.map(({ id }) => id),
    people: Object.fromEntries(people.map(({ id }) => [id, true])),
    riders: asked.onFoot || pairs.length > 0 ? named : usualRiders(animals, people, world),
    carriers: carriers.map(({ id }) => id),
    leaveAt: asked.leaveAt?.name ?? "Stables",
  };
}

/** A plan as its form would be filled in. */
export function plannedInput({ route, ...plan }: Journey, world: World<Osr>): RawInput {
  const { buying, ...rest } = route;
  const names = (ids: Id[]): string[] => world.animalsAmong(ids).map(({ name }) => name);
  const riders = world
    .animalsAmong(Object.keys(plan.riders))
    .map(({ id, name }) => ({ rider: world.handler(plan.riders[id] as Id).name, mount: name }));
  const people = Object.keys(plan.people).map((id) => world.handler(id).name);
  return {
    ...rest,
    animals: names(plan.animals),
    carriers: names(plan.carriers),
    people,
    riders,
    onFoot: riders.length === 0,
    unaccompanied: people.length === 0,
    storesOnly: !buying,
    leaveAt: plan.leaveAt,
  };
}

export function routeText({ to, days, miles }: Route): string {
  const length = miles === undefined ? count(days ?? 1, "day") : count(miles, "mile");
  return to ? `${length} to ${to}` : length;
}

function briefing(journey: Journey, world: World<Osr>): string {
  const assessment = assess(journey, world);
  return [fodderText(journey, assessment, world), ...warningsOf(journey, assessment, world)].join(" ");
}

export const planJourney = kit.action({
  label: "Plan a journey",
  summary: "Who goes, who rides and what is carried. Nothing is spent until the party sets out.",
  fields,
  available: ({ data }) => !data.journey?.underWay,
  form(world, asked) {
    if (asked.days === undefined && asked.miles === undefined) return {};
    try {
      return { hint: briefing(journeyOf(asked, world), world) };
    } catch (fault) {
      if (fault instanceof InputError) return { hint: fault.message };
      throw fault;
    }
  },
  run(play, asked) {
    if (play.data.journey?.underWay) throw new InputError("A journey is under way. End it first (end-journey).");
    const journey = journeyOf(asked, play);
    for (const mount of play.animalsAmong(Object.keys(journey.riders)))
      if (breedOf(mount, play).family !== "equine") play.refuse(`${mount.name} is not a riding animal.`);
    play.data.journey = journey;
    // The briefing names animals in plain text, so it cannot follow one that is hidden; players read the Journey page.
    const aside = { text: briefing(journey, play) };
    play.tell("journey-planned", say`A journey of ${routeText(journey.route)} is planned.`, { ...OPENLY, aside });
  },
});
