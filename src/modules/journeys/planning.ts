import {
  type Animal,
  field,
  type Handler,
  type Id,
  type Input,
  InputError,
  isWithParty,
  places,
  type Reasons,
  say,
  type Values,
  type World,
} from "../../kit.ts";
import { bestArranged, usualRiders } from "./arranging.ts";
import { routeText } from "./diary.ts";
import { inHexes } from "./distance.ts";
import { canBeRidden, journeyUnderWay } from "./party.ts";
import { assess } from "./provisioning.ts";
import { beyondTheGame, changed, legsInput, paceOptions, routeFields, routeInput } from "./route.ts";
import { type Journey, type Journeys, kit, type Route } from "./state.ts";
import { fodderText, warningsOf } from "./warnings.ts";

export const ridingFields = {
  riders: field
    .rows("Riders", { rider: kit.handler("Rider"), mount: kit.animal("Mount") })
    .optional()
    .advanced()
    .help("Such as Mira:Dusk. Left empty on a plan, each rides a riding horse, unless leading it is faster."),
  onFoot: field.flag("Nobody rides").advanced(),
};

const fields = {
  to: field.name("Where to").optional(),
  days: routeFields.days
    .optional()
    .help("With a distance too, it is a deadline. With neither, the party goes a day at a time."),
  miles: routeFields.miles.optional(),
  hexes: routeFields.hexes.optional().advanced(),
  terrain: routeFields.terrain.optional(),
  grazing: routeFields.grazing,
  cargo: routeFields.cargo.or(0),
  feedPeople: routeFields.feedPeople,
  animals: kit.animals("Animals going").optional().help("Left empty, all that are with the party."),
  legs: routeFields.legs.optional().advanced(),
  weather: routeFields.weather.optional().advanced(),
  marches: routeFields.marches.or(1).advanced(),
  carriers: kit
    .animals("Carriers")
    .optional()
    .advanced()
    .help("Left empty, the pack animals, and the mounts too if that is faster."),
  people: field
    .list(kit.handler(), "People going")
    .optional()
    .advanced()
    .help("Left empty, all who are with the party."),
  ...ridingFields,
  unaccompanied: field.flag("No character goes").advanced(),
  pace: routeFields.pace.or("march").advanced(),
  dry: routeFields.dry.advanced(),
  storesOnly: field.flag("Buy nothing on setting out").advanced(),
  from: field.name("Where from").optional().advanced(),
  leaveAt: places.field("Other animals are left at").or("Stables").advanced(),
};

type Asked = Partial<Values<typeof fields>>;
type Pairs = { rider: Handler<Journeys>; mount: Animal<Journeys> }[];

const PLAIN_ROUTE: Route = { marches: 1, grazing: 0, pace: "march", dry: false, cargo: 0, buying: true };

/** Players see who carries what, so a hidden animal cannot be named for it. */
export function checkBearers(carriers: readonly Animal[], pairs: Pairs): void {
  const hidden = [...carriers, ...pairs.map(({ mount }) => mount)].find((animal) => animal.hidden);
  if (hidden)
    throw new InputError(`${hidden.name} is hidden, so it carries nothing for the party. Reveal it first.`, "carriers");
  if (new Set(pairs.flatMap(({ rider, mount }) => [rider.id, mount.id])).size < 2 * pairs.length)
    throw new InputError("Each rider has one mount, and each mount one rider.", "riders");
}

export function unfitToRide(
  { riders = [], onFoot }: Pick<Asked, "riders" | "onFoot">,
  world: World<Journeys>,
): Reasons {
  return riders.map(({ mount }) => !onFoot && !canBeRidden(mount, world) && `${mount.name} is not a riding animal.`);
}

export function journeyOf(asked: Asked, world: World<Journeys>): Journey {
  const { to, from, carriers = [] } = asked;
  const pairs = asked.onFoot ? [] : (asked.riders ?? []);
  const going = asked.animals?.length ? asked.animals : world.animals((one) => isWithParty(one, world));
  const animals = [...new Set([...going, ...carriers, ...pairs.map(({ mount }) => mount)])];
  const walkers = asked.people?.length ? asked.people : world.handlers().filter((one) => isWithParty(one, world));
  const people = [...new Set([...(asked.unaccompanied ? [] : walkers), ...pairs.map(({ rider }) => rider)])];
  if (animals.length + people.length === 0) throw new InputError("Add an animal or a character first.", "animals");
  const gone = animals.find((animal) => animal.gone);
  if (gone) throw new InputError(`${gone.name} is no longer with the party.`, "animals");
  checkBearers(carriers, pairs);

  const open = { riders: !asked.onFoot && pairs.length === 0, carriers: carriers.length === 0 };
  const usual: Journey = {
    route: changed({ ...PLAIN_ROUTE, to, from, buying: !asked.storesOnly }, asked, 0, world),
    animals: animals.map(({ id }) => id),
    people: Object.fromEntries(people.map(({ id }) => [id, true])),
    riders: open.riders
      ? usualRiders(animals, people, world)
      : Object.fromEntries(pairs.map(({ rider, mount }) => [mount.id, rider.id])),
    carriers: carriers.map(({ id }) => id),
    leaveAt: asked.leaveAt?.name ?? "Stables",
  };
  return bestArranged(usual, open, world);
}

/** A plan as its form would be filled in. */
export function plannedInput({ route, ...plan }: Journey, world: World<Journeys>): Input<typeof fields> {
  const names = (ids: Id[]): string[] => world.animalsAmong(ids).map(({ name }) => name);
  const riders = world
    .animalsAmong(Object.keys(plan.riders))
    .flatMap(({ id, name, hidden }) =>
      hidden ? [] : { rider: world.handler(plan.riders[id] as Id).name, mount: name },
    );
  const people = Object.keys(plan.people).map((id) => world.handler(id).name);
  return {
    ...routeInput(route, world),
    to: route.to,
    from: route.from,
    legs: legsInput(route, world),
    animals: names(plan.animals),
    carriers: world.animalsAmong(plan.carriers).flatMap(({ name, hidden }) => (hidden ? [] : name)),
    people,
    riders,
    onFoot: riders.length === 0,
    unaccompanied: people.length === 0,
    storesOnly: !route.buying,
    leaveAt: plan.leaveAt,
  };
}

function briefing(journey: Journey, world: World<Journeys>): string {
  const assessment = assess(journey, world);
  return [fodderText(assessment, world), ...warningsOf(assessment, world).map(({ text }) => text)].join(" ");
}

export const planJourney = kit.action({
  name: "plan-journey",
  label: "Plan a journey",
  summary: "Who goes, who rides and what is carried. Nothing is spent until the party sets out.",
  fields,
  available: (world) => !journeyUnderWay(world),
  form(world, asked) {
    const hexes = inHexes(world) ? "A length in hexes is under More." : undefined;
    const hasLength = asked.days ?? asked.miles ?? asked.hexes ?? asked.legs?.length;
    return {
      options: { pace: paceOptions(world) },
      hint: hasLength ? briefing(journeyOf(asked, world), world) : hexes,
    };
  },
  guards: (world, asked) => [...unfitToRide(asked, world), ...beyondTheGame(asked.marches, asked.pace, world)],
  run(play, asked) {
    if (journeyUnderWay(play)) throw new InputError("A journey is under way. End it first (end-journey).");
    const journey = journeyOf(asked, play);
    play.data.journeys.journey = journey;
    // The briefing names animals in plain text, so it cannot follow one that is hidden; players read the Journey page.
    const aside = { text: briefing(journey, play) };
    play.tell("journey-planned", say`A journey is planned: ${routeText(journey.route, play)}.`, {
      public: true,
      aside,
    });
  },
});
