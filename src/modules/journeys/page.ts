import {
  type Button,
  block,
  button,
  type Card,
  capitalised,
  count,
  DAY,
  firstOf,
  gearOf,
  leftWithGear,
  loadsBlock,
  type RoadBlock,
  SHARED,
  type World,
  weightText,
} from "../../kit.ts";
import { arrive, endJourney, setOut, turnBack } from "./actions.ts";
import { burdensOf } from "./burdens.ts";
import { terrains, weathers } from "./country.ts";
import { camp, forage, graze, travel } from "./days.ts";
import { detailCards } from "./details.ts";
import { routeText } from "./diary.ts";
import { distanceText, inHexes } from "./distance.ts";
import { isKnown } from "./figures.ts";
import { membersOf } from "./party.ts";
import { planJourney, plannedInput } from "./planning.ts";
import { type Assessment, assess, daysOf } from "./provisioning.ts";
import { bestRemedies } from "./remedies.ts";
import { isOpenEnded } from "./routine.ts";
import type { Journey, Journeys, Traveller } from "./state.ts";
import { daysBehind, daysToCome } from "./strip.ts";
import { isBarren } from "./upkeep.ts";
import { debtOf, warningsOf } from "./warnings.ts";

const INVITATION: Card = {
  title: "No journey is planned",
  wide: true,
  public: true,
  blocks: [
    block.text(
      "Say how far or how long, and see each one's load, the pace and the day the stores run out, before anyone leaves. Or set out now, and go a day at a time.",
    ),
    block.gmButtons([
      button("Plan a journey", planJourney, {}, { form: true, primary: true }),
      button("Set out with no plan", setOut, {}),
    ]),
  ],
};

type Controls = Pick<RoadBlock, "controls" | "further" | "going">;

function controlsFor({ journey, party, itinerary }: Assessment, world: World<Journeys>): Controls {
  const { route, underWay } = journey;
  if (!underWay) {
    const change = button("Change the plan", planJourney, plannedInput(journey, world), { form: true });
    return {
      controls: [button("Set out", setOut, {}, { primary: true }), change, button("Call it off", endJourney, {})],
      further: [],
    };
  }
  const hexes = inHexes(world);
  const span = Math.max(underWay.nextAt, underWay.startedAt + itinerary.days * DAY) - world.now;
  const controls = [
    hexes && button("Go a hex", travel, { hexes: 1 }, { primary: true }),
    button("Travel a day", travel, {}, { primary: !hexes }),
    button("Make camp", camp, {}),
    underWay.miles > (route.turnedAt ?? 0) && button("Turn back", turnBack, {}),
  ];
  const further = [
    party.animals.length > 0 && !isBarren(journey, world) && button("Graze", graze, {}),
    party.members.length > party.animals.length && button("Forage", forage, {}, { rolls: true }),
    !isOpenEnded(route) && { label: "Play it all", command: { type: "advance", span } },
    button("Arrive", arrive, {}, { form: true }),
  ];
  const going = {
    action: travel.name,
    terrains: world.entries(terrains).map(({ name, picture }) => ({ name, picture })),
    weathers: world.entries(weathers).map(({ name }) => name),
    weather: route.weather,
  };
  return { controls: controls.filter(Boolean) as Button[], further: further.filter(Boolean) as Button[], going };
}

const titleOf = ({ route }: Journey, world: World<Journeys>): string =>
  route.to ? `To ${route.to}` : capitalised(routeText(route, world));

/** "5 days out · 60 miles · 48 miles to go". */
function progressOf({ route, underWay }: Journey, world: World<Journeys>): string[] {
  if (!underWay) return [`planned: ${routeText({ ...route, to: undefined }, world)}`];
  const toGo = route.miles === undefined ? [] : [`${distanceText(route.miles - underWay.miles, world)} to go`];
  return [
    underWay.day === 0 ? "setting out" : `${count(underWay.day, "day")} out`,
    distanceText(underWay.miles, world),
    ...toGo,
  ];
}

/** Of the supply that runs out first. */
function storesText({ journey, provisions, itinerary }: Assessment): string[] {
  const lasting = provisions.map((one) => ({ name: one.supply.name, days: daysOf(one, itinerary) }));
  const [first] = lasting.filter(({ days }) => Number.isFinite(days)).sort((a, b) => a.days - b.days);
  if (!first) return [];
  return [
    first.days === 0
      ? `no ${first.name}`
      : `${first.name} for ${count(first.days, journey.underWay ? "more day" : "day")}`,
  ];
}

function roadCard(assessment: Assessment, world: World<Journeys>): Card {
  const { journey } = assessment;
  const warnings = warningsOf(assessment, world);
  const remedies = world.player ? [] : bestRemedies(warnings, assessment, world);
  const notices: RoadBlock["notices"] = warnings.map(({ kind, text }, index) => ({
    text,
    tone: kind === "down" || kind === "overload" ? "bad" : kind === "left" || kind === "going" ? "plain" : "warn",
    remedy: remedies[index],
  }));
  if (notices.every(({ tone }) => tone === "plain"))
    notices.unshift({ text: "The stores will last, and nobody goes past the limit.", tone: "good" });
  for (const text of debtOf(assessment, world)) notices.push({ text, tone: "warn" });
  const days = [...daysBehind(journey, world), ...daysToCome(assessment, world)];
  const controls = world.player ? { controls: [], further: [] } : controlsFor(assessment, world);
  return {
    title: titleOf(journey, world),
    subtitle: [...progressOf(journey, world), ...storesText(assessment)].join(" · "),
    wide: true,
    public: true,
    blocks: [{ type: "road", days, notices, ...controls }],
  };
}

/** Those who carry something come first. A person who carries nothing is left out. */
function loadsCard(assessment: Assessment, world: World<Journeys>): Card {
  const burdens = burdensOf(assessment, world);
  const { members, animals } = assessment.party;
  const isLaden = (who: Traveller): boolean => gearOf(who).length > 0 || Boolean(burdens.get(who.id)?.length);
  const carriers = [...leftWithGear(world), ...members.filter(isLaden), ...animals.filter((one) => !isLaden(one))];
  const balance = animals.length > 1 && animals.some(({ gear }) => gear);
  return {
    title: "Loads",
    subtitle: [`${weightText(assessment.goods, world)} of cargo and stores`, firstOf(carriers)]
      .filter(Boolean)
      .join(" · "),
    wide: true,
    public: true,
    blocks: [
      loadsBlock(carriers, world, burdens),
      block.gmButtons([balance && button("Balance the loads", SHARED.balanceLoads, {})]),
    ],
  };
}

/** For a player from whom a figure is kept, and whom a forecast without it would mislead. */
function bareCard(journey: Journey, world: World<Journeys>): Card {
  const notices = [{ text: "Only the GM knows what each of the party can carry.", tone: "plain" } as const];
  return {
    title: titleOf(journey, world),
    subtitle: progressOf(journey, world).join(" · "),
    wide: true,
    public: true,
    blocks: [{ type: "road", days: daysBehind(journey, world), notices, controls: [], further: [] }],
  };
}

export function journeyCards(world: World<Journeys>): Card[] {
  const { journey } = world.data.journeys;
  if (!journey) return [INVITATION];
  if (
    !membersOf(journey, world)
      .flat()
      .every((who) => isKnown(who, world))
  )
    return [bareCard(journey, world)];
  const assessment = assess(journey, world);
  return [roadCard(assessment, world), loadsCard(assessment, world), ...detailCards(assessment, world)];
}
