import {
  type Activity,
  type Block,
  type Button,
  button,
  type Card,
  capitalised,
  count,
  DAY,
  dayOf,
  listed,
  number,
  SHARED,
  type Stat,
  tableOf,
  type World,
} from "../../kit.ts";
import { changeRoutine, endJourney, routineNow, setOut, travel, watch } from "./actions.ts";
import { hasOwnTravel, travelRules } from "./figures.ts";
import { type Laden, ladenWith, loadTrack, type Marcher, slowestOf, weightText } from "./loads.ts";
import { canBeRidden, goersOf, journeyUnderWay } from "./party.ts";
import { planJourney, plannedInput } from "./planning.ts";
import { type Assessment, assess, daysOf } from "./provisioning.ts";
import { FULL_GRAZING, totalOf, weightOf } from "./rations.ts";
import { ACTIVITIES, isMarch, isOpenEnded, routineAt, watchesInDay } from "./routine.ts";
import type { Journey, Journeys, JourneyUnderWay, Traveller } from "./state.ts";
import { dayFromNow, fodderText, routeText, warningsOf } from "./warnings.ts";

const MOST_ROWS = 60;
const MOST_TRACKS = 12;

const gmButtons = (items: Button[]): Block => ({ type: "buttons", public: false, items });

const INVITATION: Card = {
  title: "No journey is planned",
  wide: true,
  public: true,
  blocks: [
    {
      type: "text",
      text: "Say how far or how long, and see each one's load, the pace and the day the stores run out, before anyone leaves. Or set out now, and go a day at a time.",
    },
    gmButtons([
      button("Plan a journey", planJourney, {}, { form: true, primary: true }),
      button("Set out with no plan", setOut, {}),
    ]),
  ],
};

function playBlocks(journey: JourneyUnderWay, { itinerary }: Assessment, world: World<Journeys>): Block[] {
  const { startedAt, day, nextAt } = journey.underWay;
  const until = (label: string, days: number): Button => ({
    label,
    command: { type: "advance", span: Math.max(nextAt, startedAt + days * DAY) - world.now },
  });
  const usual = routineNow(journey);
  const thisWatch = button(`Play this Watch: ${ACTIVITIES[usual].toLowerCase()}`, watch, {});
  const [first, ...rest] = isOpenEnded(journey.route)
    ? [button("Travel a day", travel, {}), thisWatch, until("Camp until tomorrow", day + 1)]
    : [thisWatch, until("Play out the day", day + 1), until("Play it all", itinerary.days)];
  const others = (Object.keys(ACTIVITIES) as Activity[]).filter(
    (activity) => activity !== usual && (hasOwnTravel(world) || !isMarch(activity)),
  );
  return [
    gmButtons([{ ...(first as Button), primary: true }, ...rest]),
    { type: "text", public: false, text: "Or spend this Watch another way:" },
    gmButtons(others.map((activity) => button(ACTIVITIES[activity], watch, { activity }))),
  ];
}

/** With the changes of plan that most often answer a warning, each one tap away. */
function planButtons({ journey, party }: Assessment, warned: boolean, world: World<Journeys>): Block {
  const { grazing, marches } = journey.route;
  const plan = plannedInput(journey, world);
  const mounts = party.animals.filter((animal) => canBeRidden(animal, world));
  const unloaded = mounts.some((animal) => !party.marchers[party.members.indexOf(animal)]?.bears);
  const canGraze = grazing < FULL_GRAZING && marches + grazing < watchesInDay(travelRules(world));
  const carriers = mounts.map(({ name }) => name);
  return gmButtons([
    button("Set out", setOut, {}, { primary: true }),
    ...(warned && canGraze ? [button("Graze a Watch more", planJourney, { ...plan, grazing: grazing + 1 })] : []),
    ...(warned && unloaded ? [button("Load every mount", planJourney, { ...plan, carriers })] : []),
    button("Change the plan", planJourney, plan, { form: true }),
    button("Call it off", endJourney, {}),
  ]);
}

function headStats(
  { journey, party, itinerary, provisions }: Assessment,
  laden: Laden[],
  world: World<Journeys>,
): Stat[] {
  const { route, underWay } = journey;
  const slowest = slowestOf(party.marchers, laden);
  const setters = party.members.filter(
    (_, index) => party.marchers[index]?.onFoot && laden[index]?.band.miles === slowest,
  );
  const cost = totalOf(
    "price",
    provisions.map(({ supply, bought }) => ({ supply, amount: bought })),
  );
  const pace = {
    label: "Each march",
    value: count(slowest + travelRules(world).extraMiles[route.pace], "mile"),
    note: setters.length > 0 && setters.length <= 3 ? `set by ${listed(setters.map(({ name }) => name))}` : undefined,
  };
  const length = isOpenEnded(route)
    ? [{ label: "So far", value: count(underWay?.miles ?? 0, "mile"), note: `in ${count(underWay?.day ?? 0, "day")}` }]
    : [
        { label: "Distance", value: count(itinerary.miles, "mile"), note: `in ${count(itinerary.days, "day")}` },
        { label: "Ends", value: world.date((underWay?.startedAt ?? world.now) + itinerary.days * DAY) },
      ];
  return [pace, ...length, ...(underWay ? [] : [{ label: "To buy", value: world.money(cost) }])];
}

function headCard(assessment: Assessment, laden: Laden[], world: World<Journeys>): Card {
  const { journey, itinerary } = assessment;
  const { route, underWay } = journey;
  const [warnings, onTheRoad] = [warningsOf(assessment, world), journeyUnderWay(world)];
  const progress =
    underWay && !isOpenEnded(route)
      ? [
          { label: "Days", filled: underWay.day, of: itinerary.days },
          { label: "Miles", filled: underWay.miles, of: Math.max(1, route.miles ?? itinerary.miles) },
        ]
      : [];
  const routine = Array.from({ length: watchesInDay(travelRules(world)) }, (_, index) => ({
    label: ACTIVITIES[routineAt(index, route, underWay?.miles ?? 0)],
    tone: index === underWay?.watch ? ("good" as const) : undefined,
  }));
  const verdicts = warnings.length > 0 ? warnings : ["The stores will last, and nobody goes past the limit."];
  return {
    title: capitalised(routeText(route)),
    subtitle: underWay ? "On the road" : "Planned; nobody has left yet",
    wide: true,
    public: true,
    blocks: [
      { type: "tracks", items: progress.map((track) => ({ ...track, tone: "good", marks: [] })) },
      { type: "stats", items: headStats(assessment, laden, world) },
      { type: "text", text: fodderText(assessment, world) },
      ...verdicts.map((text): Block => ({ type: "text", text, tone: warnings.length > 0 ? "warn" : "good" })),
      {
        type: "chips",
        caption: `${underWay ? `Day ${underWay.day + 1} of the journey` : "Each day"}, by Watches`,
        items: routine,
      },
      ...(onTheRoad ? playBlocks(onTheRoad, assessment, world) : [planButtons(assessment, warnings.length > 0, world)]),
    ],
  };
}

function partyCards({ party, goods }: Assessment, laden: Laden[], world: World<Journeys>): Card[] {
  const mounts = new Map(party.animals.map((animal) => [party.riderOf.get(animal.id)?.id, animal.name]));
  const shown = party.members
    .slice(0, MOST_ROWS)
    .map(({ id, name }, index) => ({ id, name, ...(party.marchers[index] as Marcher), ...(laden[index] as Laden) }));
  const rows = shown.map(({ id, name, bears, band, onFoot, weariness: { exhaustion } }) => {
    const burdens = listed([party.riderOf.get(id)?.name ?? [], bears ? "goods" : []].flat());
    const alone = onFoot ? "On foot" : "Flies along";
    const role = mounts.has(id) ? `Rides ${mounts.get(id)}` : burdens ? `Carries ${burdens}` : alone;
    return [
      name,
      role,
      band.name + (exhaustion > 0 ? `, ${number(exhaustion)} exhaustion` : ""),
      onFoot ? band.miles : "–",
    ];
  });
  const loads = shown
    .filter(({ load, onFoot }) => load > 0 && onFoot)
    .slice(0, MOST_TRACKS)
    .map(({ name, load, capacity, bands }) => loadTrack(name, load, capacity, bands));
  const more =
    party.members.length > MOST_ROWS ? `The first ${MOST_ROWS} of ${number(party.members.length)}` : undefined;
  const carried = `${weightText(goods, travelRules(world).unit)} of cargo and stores`;
  return [
    { title: "The party", subtitle: more, public: true, blocks: [tableOf(["Who", "Does", "Load", "Miles"], rows)] },
    { title: "Loads", subtitle: carried, public: true, blocks: [{ type: "tracks", items: loads }] },
  ];
}

function storesCard({ journey, provisions, daysToGo }: Assessment, world: World<Journeys>): Card {
  const rows = provisions.map((provision) => {
    const { supply, daily, stock, bought } = provision;
    const carried = stock.add(bought);
    const enough = daysOf(provision) >= (isOpenEnded(journey.route) ? Number.POSITIVE_INFINITY : daysToGo);
    return [
      capitalised(supply.name),
      ...[daily.mul(daysToGo), carried, carried.mul(weightOf(supply))].map((amount) => number(amount.valueOf(), 1)),
      enough ? "All the way" : `To ${dayFromNow(daysOf(provision), world)}`,
    ];
  });
  const onTheRoad = [
    button("Change the routine", changeRoutine, {}, { form: true }),
    button("End the journey", endJourney, {}),
  ];
  return {
    title: "Provisions",
    subtitle: `For ${count(daysToGo, "day")}`,
    public: true,
    blocks: [
      tableOf(["Supply", "Needed", "Carried", capitalised(travelRules(world).unit), "Lasts"], rows),
      { type: "text", text: "Our ruling: only in country marked dry does the party carry its water." },
      gmButtons([
        button("Stock the stores", SHARED.buySupplies, {}, { form: true }),
        ...(journey.underWay ? onTheRoad : []),
      ]),
    ],
  };
}

/** One row for each run of days at the same pace. */
function daysCard({ journey: { underWay }, itinerary: { daily } }: Assessment, world: World<Journeys>): Card {
  const start = dayOf(underWay?.startedAt ?? world.now);
  const rows: string[][] = [];
  let [covered, first] = [underWay?.miles ?? 0, 0];
  for (const [index, { day, miles }] of daily.entries()) {
    covered += miles;
    if (daily[index + 1]?.miles === miles) continue;
    const { day: from = day, goods = 0 } = daily[first] ?? {};
    const dates = [...new Set([from, day])].map((one) => world.date((start + one) * DAY));
    rows.push([dates.join(" to "), number(goods, 1), number(miles), number(covered)]);
    first = index + 1;
  }
  const table = tableOf(["When", "Goods at first", "Miles a day", "In all"], rows.slice(0, MOST_ROWS));
  return { title: "The days ahead", subtitle: "If no Watch is lost", public: true, blocks: [table] };
}

/** For a player from whom a figure is kept, and whom a forecast without it would mislead. */
function bareCard({ route, underWay }: Journey): Card {
  const text = `${count(underWay?.miles ?? 0, "mile")} so far. Only the GM knows what each of the party can carry.`;
  return { title: capitalised(routeText(route)), wide: true, public: true, blocks: [{ type: "text", text }] };
}

function unseenCard(journey: Journey, world: World<Journeys>): Card {
  const items = goersOf(journey, world)[0].flatMap(({ hidden, name, kind }) => (hidden ? { name, kind } : []));
  return { title: "Going unseen", subtitle: "They carry nothing for the party", blocks: [{ type: "group", items }] };
}

export function journeyCards(world: World<Journeys>): Card[] {
  const { journey } = world.data.journeys;
  if (!journey) return [INVITATION];
  const assessment = assess(journey, world);
  const isKnown = (who: Traveller): boolean =>
    world.ifKnown(who, (known, seen) => [seen.figure(known, "capacity"), seen.figure(known, "pace")]) !== undefined;
  if (!assessment.party.members.every(isKnown)) return [bareCard(journey)];
  const laden = ladenWith(assessment.party.marchers, assessment.goods);
  return [
    headCard(assessment, laden, world),
    ...partyCards(assessment, laden, world),
    unseenCard(journey, world),
    storesCard(assessment, world),
    daysCard(assessment, world),
  ];
}
