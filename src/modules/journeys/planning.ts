import {
  type Animal,
  field,
  type Handler,
  type Id,
  type Input,
  InputError,
  isWithParty,
  type MarchPace,
  places,
  type Reasons,
  type Rules,
  say,
  type Values,
  type World,
} from "../../kit.ts";
import { gameFigure, hasOwnTravel, travelRules } from "./figures.ts";
import { canBeRidden, journeyUnderWay } from "./party.ts";
import { assess } from "./provisioning.ts";
import { FULL_GRAZING } from "./rations.ts";
import { LONGEST_JOURNEY, PACES, watchesInDay } from "./routine.ts";
import { type Journey, type Journeys, kit, type Route } from "./state.ts";
import { fodderText, routeText, warningsOf } from "./warnings.ts";

export const routeFields = {
  days: field.integer("Days", { min: 1, max: LONGEST_JOURNEY }),
  miles: field.number("Miles", { min: 1, max: 100_000 }),
  marches: field.integer("Marches a day", { min: 1, max: 24 }),
  grazing: field
    .integer("Watches of grazing a day", { min: 0, max: FULL_GRAZING })
    .or(0)
    .help("Each covers a third of the fodder."),
  pace: field.choice("Pace", PACES),
  dry: field.flag("Dry country: water must be carried"),
  cargo: field.number("Cargo", { min: 0, max: 1_000_000 }).help("In the game's unit of load: stone, or else pounds."),
};

const fields = {
  to: field.name("Where to").optional(),
  days: routeFields.days
    .optional()
    .help("With miles too, it is a deadline. With neither, the party goes a day at a time."),
  miles: routeFields.miles.optional(),
  grazing: routeFields.grazing,
  marches: routeFields.marches.or(1),
  cargo: routeFields.cargo.or(0),
  animals: kit.animals("Animals going").optional().help("Left empty, all that are with the party."),
  carriers: kit.animals("Carriers").optional().help("Left empty, the pack animals carry the cargo and stores."),
  people: field
    .list(kit.handler(), "People going")
    .optional()
    .advanced()
    .help("Left empty, all who are with the party."),
  riders: field
    .rows("Riders", { rider: kit.handler("Rider"), mount: kit.animal("Mount") })
    .optional()
    .advanced()
    .help("Such as Mira:Dusk. Left empty, each takes a riding horse if these rules know of one."),
  onFoot: field.flag("Nobody rides").advanced(),
  unaccompanied: field.flag("No character goes").advanced(),
  pace: routeFields.pace.or("march").advanced(),
  dry: routeFields.dry.advanced(),
  storesOnly: field.flag("Buy nothing on setting out").advanced(),
  leaveAt: places.field("Other animals are left at").or("Stables").advanced(),
};

type Asked = Partial<Values<typeof fields>>;

/** A game with no rules for the road gives the pace of one ordinary march a day, and no cost for more. */
export function beyondTheGame(marches: number, pace: MarchPace, rules: Rules<Journeys>): Reasons {
  return [
    !hasOwnTravel(rules) && (marches > 1 || pace !== "march") && "These rules give only one ordinary march a day.",
  ];
}

export function checkDay({ marches, grazing }: Pick<Route, "marches" | "grazing">, rules: Rules<Journeys>): void {
  const watches = watchesInDay(travelRules(rules));
  if (marches + grazing > watches)
    throw new InputError(`A day has only ${watches} Watches for marches and grazing together.`, "marches");
}

/** Those in the saddle stay there. Others take a mount: their own if they can, else one that is nobody's own. */
function usualRiders(animals: Animal<Journeys>[], people: Handler<Journeys>[], world: World<Journeys>): Record<Id, Id> {
  const riders: Record<Id, Id> = {};
  const walking = new Set(people.map(({ id }) => id));
  const mounts = animals.filter((animal) => !animal.hidden && gameFigure(animal, "role", world) === "mount");
  const offer = (mount: Animal, rider: Id | undefined): void => {
    if (rider && !(mount.id in riders) && walking.delete(rider)) riders[mount.id] = rider;
  };
  for (const animal of animals) if (!animal.hidden) offer(animal, animal.journeys.rider);
  for (const mount of mounts) offer(mount, gameFigure(mount, "master", world));
  for (const mount of mounts) offer(mount, mount.owner);
  for (const mount of mounts) if (!world.ownerOf(mount)) offer(mount, walking.values().next().value);
  return riders;
}

/** Players see who carries what. */
export function inPlainSight<Some extends Animal[]>(bearers: Some, input: string): Some {
  const hidden = bearers.find((animal) => animal.hidden);
  if (hidden)
    throw new InputError(`${hidden.name} is hidden, so it carries nothing for the party. Reveal it first.`, input);
  return bearers;
}

export function journeyOf(asked: Asked, world: World<Journeys>): Journey {
  const { to, days, miles, marches = 1, grazing = 0, pace = "march", dry = false, cargo = 0, carriers = [] } = asked;
  const pairs = asked.onFoot ? [] : (asked.riders ?? []);
  const going = asked.animals?.length ? asked.animals : world.animals((one) => isWithParty(one, world));
  const animals = [...new Set([...going, ...carriers, ...pairs.map(({ mount }) => mount)])];
  const walkers = asked.people?.length ? asked.people : world.handlers().filter((one) => isWithParty(one, world));
  const people = [...new Set([...(asked.unaccompanied ? [] : walkers), ...pairs.map(({ rider }) => rider)])];
  if (animals.length + people.length === 0) throw new InputError("Add an animal or a character first.", "animals");
  const gone = animals.find((animal) => animal.gone);
  if (gone) throw new InputError(`${gone.name} is no longer with the party.`, "animals");
  if (new Set(pairs.flatMap(({ rider, mount }) => [rider.id, mount.id])).size < 2 * pairs.length)
    throw new InputError("Each rider has one mount, and each mount one rider.", "riders");
  checkDay({ marches, grazing }, world);
  inPlainSight([...carriers, ...pairs.map(({ mount }) => mount)], "carriers");

  const named = Object.fromEntries(pairs.map(({ rider, mount }) => [mount.id, rider.id]));
  return {
    route: { to, days, miles, marches, grazing, pace, dry, cargo, buying: !asked.storesOnly },
    animals: animals.map(({ id }) => id),
    people: Object.fromEntries(people.map(({ id }) => [id, true])),
    riders: asked.onFoot || pairs.length > 0 ? named : usualRiders(animals, people, world),
    carriers: carriers.map(({ id }) => id),
    leaveAt: asked.leaveAt?.name ?? "Stables",
  };
}

/** A plan as its form would be filled in. */
export function plannedInput(
  { route: { buying, ...route }, ...plan }: Journey,
  world: World<Journeys>,
): Input<typeof fields> {
  const names = (ids: Id[]): string[] => world.animalsAmong(ids).map(({ name }) => name);
  const riders = world
    .animalsAmong(Object.keys(plan.riders))
    .map(({ id, name }) => ({ rider: world.handler(plan.riders[id] as Id).name, mount: name }));
  const people = Object.keys(plan.people).map((id) => world.handler(id).name);
  return {
    ...route,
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

function briefing(journey: Journey, world: World<Journeys>): string {
  const assessment = assess(journey, world);
  return [fodderText(assessment, world), ...warningsOf(assessment, world)].join(" ");
}

export const planJourney = kit.action({
  name: "plan-journey",
  label: "Plan a journey",
  summary: "Who goes, who rides and what is carried. Nothing is spent until the party sets out.",
  fields,
  available: (world) => !journeyUnderWay(world),
  form: (world, asked) => ({
    hint: (asked.days ?? asked.miles) ? briefing(journeyOf(asked, world), world) : undefined,
  }),
  guards: (world, { riders = [], onFoot, marches, pace }) => [
    ...riders.map(({ mount }) => !onFoot && !canBeRidden(mount, world) && `${mount.name} is not a riding animal.`),
    ...beyondTheGame(marches, pace, world),
  ],
  run(play, asked) {
    if (journeyUnderWay(play)) throw new InputError("A journey is under way. End it first (end-journey).");
    const journey = journeyOf(asked, play);
    play.data.journeys.journey = journey;
    // The briefing names animals in plain text, so it cannot follow one that is hidden; players read the Journey page.
    const aside = { text: briefing(journey, play) };
    play.tell("journey-planned", say`A journey is planned: ${routeText(journey.route)}.`, { public: true, aside });
  },
});
