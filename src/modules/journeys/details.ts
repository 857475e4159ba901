import {
  type Activity,
  type Block,
  type Button,
  block,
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
  weightText,
} from "../../kit.ts";
import { changeRoutine, endJourney } from "./actions.ts";
import { routineNow, watch } from "./days.ts";
import { distanceText, inHexes } from "./distance.ts";
import { hasOwnTravel, travelRules } from "./figures.ts";
import { type Laden, ladenWith, type Marcher } from "./loads.ts";
import { goersOf, journeyUnderWay } from "./party.ts";
import { type Assessment, costOf, daysOf, eatenAt } from "./provisioning.ts";
import { weightOf } from "./rations.ts";
import { ACTIVITIES, isMarch, isOpenEnded, routineAt, watchesInDay } from "./routine.ts";
import type { Journey, Journeys, JourneyUnderWay } from "./state.ts";
import { feedsPeople } from "./upkeep.ts";
import { dayFromNow, fodderText, paceOf } from "./warnings.ts";

// The working behind the journey's strip and loads.

const UNIT = "distance-unit";
const MOST_ROWS = 60;
const MOST_SETTERS = 3;

function watchButtons(journey: JourneyUnderWay, world: World<Journeys>): Block[] {
  const { startedAt, day } = journey.underWay;
  const usual = routineNow(journey);
  const others = (Object.keys(ACTIVITIES) as Activity[]).filter(
    (activity) => activity !== usual && (hasOwnTravel(world) || !isMarch(activity)),
  );
  const wholeDay: Button = {
    label: "Play out the day",
    command: { type: "advance", span: Math.max(1, startedAt + (day + 1) * DAY - world.now) },
  };
  return [
    block.gmButtons([
      button(`Play this Watch: ${ACTIVITIES[usual].toLowerCase()}`, watch, {}),
      !isOpenEnded(journey.route) && wholeDay,
    ]),
    block.gmButtons(others.map((activity) => button(`${ACTIVITIES[activity]} instead`, watch, { activity }))),
    block.gmButtons([
      button("Change the routine", changeRoutine, {}, { form: true }),
      inHexes(world)
        ? button("Count in miles", SHARED.rule, { name: UNIT, value: "miles" })
        : button("Count in hexes", SHARED.rule, { name: UNIT, value: "hexes" }),
      button("End the journey", endJourney, {}),
    ]),
  ];
}

function figures(assessment: Assessment, world: World<Journeys>): Stat[] {
  const { itinerary } = assessment;
  const { route, underWay } = assessment.journey;
  const { miles, setters } = paceOf(assessment, world);
  const walkers = assessment.party.marchers.filter(({ onFoot }) => onFoot).length;
  const setBy =
    setters.length > 0 && setters.length <= MOST_SETTERS && setters.length < walkers
      ? `set by ${listed(setters.map(({ name }) => name))}`
      : undefined;
  const note = ["in the open", route.haste && `at a ${route.haste} pace`, setBy].filter(Boolean).join(", ");
  const length = isOpenEnded(route)
    ? [
        {
          label: "So far",
          value: distanceText(underWay?.miles ?? 0, world),
          note: underWay?.day ? `in ${count(underWay.day, "day")}` : undefined,
        },
      ]
    : [
        { label: "Distance", value: distanceText(itinerary.miles, world), note: `in ${count(itinerary.days, "day")}` },
        { label: "Ends", value: world.date((underWay?.startedAt ?? world.now) + itinerary.days * DAY) },
      ];
  return [
    { label: "Each march", value: distanceText(miles, world), note },
    ...length,
    ...(underWay ? [] : [{ label: "To buy", value: world.money(costOf(assessment)) }]),
  ];
}

function routineCard(assessment: Assessment, world: World<Journeys>): Card {
  const { route, underWay } = assessment.journey;
  const onTheRoad = journeyUnderWay(world);
  const items = Array.from({ length: watchesInDay(travelRules(world)) }, (_, index) => ({
    label: ACTIVITIES[routineAt(index, route, underWay?.miles ?? 0)],
    tone: index === underWay?.watch ? ("good" as const) : undefined,
  }));
  const caption = `${underWay ? "Today" : "Each day"}, by Watches`;
  return {
    title: "Pace and routine",
    public: true,
    blocks: [
      block.stats(figures(assessment, world)),
      { type: "chips", caption, items },
      ...(onTheRoad ? watchButtons(onTheRoad, world) : []),
    ],
  };
}

function storesCard(assessment: Assessment, world: World<Journeys>): Card {
  const { journey, provisions, itinerary, daysToGo } = assessment;
  const rows = provisions.map((provision) => {
    const { supply, stock, bought } = provision;
    const [carried, lasts] = [stock.add(bought), daysOf(provision, itinerary)];
    const enough = lasts >= (isOpenEnded(journey.route) ? Number.POSITIVE_INFINITY : daysToGo);
    return [
      capitalised(supply.name),
      ...[eatenAt(itinerary.meals, provision), carried].map((amount) => number(amount.valueOf(), 1)),
      weightText(carried.mul(weightOf(supply)).valueOf(), world),
      enough ? "All the way" : `To ${dayFromNow(lasts, world)}`,
    ];
  });
  const uncounted = journey.underWay && !feedsPeople(journey, world);
  const feed = uncounted && button("Count the people's food", changeRoutine, { feedPeople: true });
  return {
    title: "Provisions",
    subtitle: `For ${count(daysToGo, "day")}`,
    public: true,
    blocks: [
      tableOf(["Supply", "Needed", "Carried", "Weight", "Lasts"], rows),
      block.text(
        `${fodderText(assessment, world)} Our ruling: only in country marked dry does the party carry its water.`,
      ),
      block.gmButtons([button("Stock the stores", SHARED.buySupplies, {}, { form: true }), feed]),
    ],
  };
}

/** Where load slows: each one's band and pace. */
function partyCard({ party, goods }: Assessment): Card {
  const laden = ladenWith(party.marchers, goods);
  const mounts = new Map(party.animals.map((animal) => [party.riderOf.get(animal.id)?.id, animal.name]));
  const rows = party.members.slice(0, MOST_ROWS).map(({ id, name }, index) => {
    const [{ bears, onFoot, weariness }, { band }] = [party.marchers[index] as Marcher, laden[index] as Laden];
    const burdens = listed([party.riderOf.get(id)?.name ?? [], bears ? "goods" : []].flat());
    const alone = onFoot ? "On foot" : "Flies along";
    const role = mounts.has(id) ? `Rides ${mounts.get(id)}` : burdens ? `Carries ${burdens}` : alone;
    const tired = weariness.exhaustion > 0 ? `, ${number(weariness.exhaustion)} exhaustion` : "";
    return [name, role, band.name + tired, onFoot ? band.miles : "–"];
  });
  const more =
    party.members.length > MOST_ROWS ? `The first ${MOST_ROWS} of ${number(party.members.length)}` : undefined;
  return {
    title: "The party",
    subtitle: more,
    public: true,
    blocks: [tableOf(["Who", "Does", "Load", "Miles"], rows)],
  };
}

/** One row for each run of days at the same pace. */
function daysCard({ journey: { underWay }, itinerary: { daily } }: Assessment, world: World<Journeys>): Card {
  const start = dayOf(underWay?.startedAt ?? world.now);
  const rows: string[][] = [];
  let [covered, first] = [underWay?.miles ?? 0, 0];
  for (const [index, { day, miles }] of daily.entries()) {
    covered += miles;
    if (number(daily[index + 1]?.miles ?? -1) === number(miles)) continue;
    const { day: from = day, goods = 0 } = daily[first] ?? {};
    const dates = [...new Set([from, day])].map((one) => world.dayText(start + one));
    rows.push([dates.join(" to "), weightText(goods, world), distanceText(miles, world), distanceText(covered, world)]);
    first = index + 1;
  }
  const table = tableOf(["When", "Goods at first", "A day", "In all"], rows.slice(0, MOST_ROWS));
  return { title: "The days ahead", subtitle: "If no Watch is lost", public: true, blocks: [table] };
}

function unseenCard(journey: Journey, world: World<Journeys>): Card {
  const items = goersOf(journey, world)[0].flatMap(({ hidden, name, kind }) => (hidden ? { name, kind } : []));
  return { title: "Going unseen", subtitle: "They carry nothing for the party", blocks: [{ type: "group", items }] };
}

export function detailCards(assessment: Assessment, world: World<Journeys>): Card[] {
  return [
    routineCard(assessment, world),
    storesCard(assessment, world),
    ...(hasOwnTravel(world) ? [partyCard(assessment), daysCard(assessment, world)] : []),
    unseenCard(assessment.journey, world),
  ];
}
