import { exact } from "../../basics/exact.ts";
import { capitalised, count, listed, number } from "../../basics/words.ts";
import { type Block, type Button, button, type Card, type Stat, tableOf } from "../../campaign/contract/sheet.ts";
import type { World } from "../../campaign/contract/world.ts";
import { DAY, nextMidnight } from "../../campaign/state/time.ts";
import { loadTrack } from "./body-cards.ts";
import { breedOf } from "./figures.ts";
import { activityOf, type Travels } from "./journey.ts";
import { plannedInput, routeText } from "./journey-planning.ts";
import { BAND_NAMES, stone } from "./load.ts";
import {
  ACTIVITIES,
  type Activity,
  type Laden,
  ladenWith,
  type Marcher,
  routineAt,
  watchesInDay,
  watchMiles,
} from "./marching.ts";
import { type Assessment, assess, daysOf, daysToGo, fodderText, warningsOf } from "./provisioning.ts";
import type { Journey, Osr } from "./shape.ts";
import { FULL_GRAZING, totalOf } from "./upkeep.ts";

const MOST_ROWS = 60;
const MOST_TRACKS = 12;

const INVITATION: Card = {
  title: "No journey is planned",
  wide: true,
  public: true,
  blocks: [
    {
      type: "text",
      text: "Say how far or how long. You will see each one's load, the pace, and the day the stores run out, before anyone leaves.",
    },
    {
      type: "buttons",
      public: false,
      items: [button("Plan a journey", "plan-journey", {}, { form: true, primary: true })],
    },
  ],
};

function routineChips({ route, underWay }: Journey, world: World<Osr>): Block {
  const items = Array.from({ length: watchesInDay(world.rulings) }, (_, watch) => ({
    label: ACTIVITIES[routineAt(watch, route, underWay?.miles ?? 0)],
    tone: watch === underWay?.watch ? ("good" as const) : undefined,
  }));
  return {
    type: "chips",
    caption: underWay ? `Day ${underWay.day + 1} of the journey, by Watches` : "Each day, by Watches",
    items,
  };
}

function playButtons(journey: Travels, { outlook }: Assessment, world: World<Osr>): Block[] {
  const { startedAt, day, nextAt } = journey.underWay;
  const until = (label: string, days: number): Button => ({
    label,
    command: { type: "advance", span: Math.max(nextAt, startedAt + days * DAY) - world.now },
  });
  const usual = activityOf(journey);
  const others = (Object.keys(ACTIVITIES) as Activity[]).filter((activity) => activity !== usual);
  return [
    {
      type: "buttons",
      public: false,
      items: [
        button(`Play this Watch: ${ACTIVITIES[usual].toLowerCase()}`, "watch", {}, { primary: true }),
        until("Play out the day", day + 1),
        until("Play it all", outlook.days),
      ],
    },
    { type: "text", public: false, text: "Or spend this Watch another way:" },
    {
      type: "buttons",
      public: false,
      items: others.map((activity) => button(ACTIVITIES[activity], "watch", { activity })),
    },
  ];
}

/** The changes of plan that most often answer a warning, each one tap away. */
function remedies(journey: Journey, { party }: Assessment, world: World<Osr>): Button[] {
  const { grazing, marches } = journey.route;
  const plan = plannedInput(journey, world);
  const equines = party.animals.filter((animal) => breedOf(animal, world).family === "equine");
  const unloaded = equines.some((animal) => !party.marchers[party.members.indexOf(animal)]?.bears);
  const canGraze = grazing < FULL_GRAZING && marches + grazing < watchesInDay(world.rulings);
  return [
    ...(canGraze ? [button("Graze a Watch more", "plan-journey", { ...plan, grazing: grazing + 1 })] : []),
    ...(unloaded
      ? [button("Load every equine", "plan-journey", { ...plan, carriers: equines.map(({ name }) => name) })]
      : []),
  ];
}

function headCard(journey: Journey, assessment: Assessment, world: World<Osr>): Card {
  const { route, underWay } = journey;
  const { party, outlook, goods, provisions } = assessment;
  const laden = ladenWith(party.marchers, goods);
  const slowest = watchMiles(laden, "march", world.rulings);
  const setters = party.members.filter((_, index) => laden[index]?.miles === slowest).map(({ name }) => name);
  const cost = totalOf(
    "price",
    provisions.map(({ supply, bought }) => ({ supply, amount: bought })),
    world.rulings,
  );
  const warnings = warningsOf(journey, assessment, world);
  const stats: Stat[] = [
    {
      label: "Each Watch",
      value: count(watchMiles(laden, route.pace, world.rulings), "mile"),
      note: setters.length > 0 && setters.length <= 3 ? `set by ${listed(setters)}` : undefined,
    },
    {
      label: "Distance",
      value: count(outlook.miles, "mile"),
      note: `in ${count(outlook.days, "day")}`,
    },
    { label: "Ends", value: world.date((underWay?.startedAt ?? world.now) + outlook.days * DAY) },
    ...(underWay ? [] : [{ label: "To buy", value: world.money(cost) }]),
  ];
  const progress: Block[] = underWay
    ? [
        {
          type: "tracks",
          items: [
            { label: "Days", filled: underWay.day, of: outlook.days, tone: "good", marks: [] },
            {
              label: "Miles",
              filled: underWay.miles,
              of: Math.max(1, route.miles ?? outlook.miles),
              tone: "good",
              marks: [],
            },
          ],
        },
      ]
    : [];
  const planning = [
    button("Set out", "set-out", {}, { primary: true }),
    ...(underWay || warnings.length === 0 ? [] : remedies(journey, assessment, world)),
    button("Change the plan", "plan-journey", underWay ? {} : plannedInput(journey, world), { form: true }),
    button("Call it off", "end-journey"),
  ];
  return {
    title: capitalised(routeText(route)),
    subtitle: underWay ? "On the road" : "Planned; nobody has left yet",
    wide: true,
    public: true,
    blocks: [
      ...progress,
      { type: "stats", items: stats },
      { type: "text", text: fodderText(journey, assessment, world) },
      ...warnings.map((text): Block => ({ type: "text", text, tone: "warn" })),
      ...(warnings.length > 0
        ? []
        : [{ type: "text", text: "The stores will last, and nobody goes past the limit.", tone: "good" } as const]),
      routineChips(journey, world),
      ...(underWay
        ? playButtons(journey as Travels, assessment, world)
        : [{ type: "buttons", public: false, items: planning } as const]),
    ],
  };
}

function partyCards({ party, goods }: Assessment): Card[] {
  const laden = ladenWith(party.marchers, goods);
  const mounts = new Map(party.animals.map((animal) => [party.riderOf.get(animal.id)?.id, animal.name]));
  const shown = party.members.slice(0, MOST_ROWS).map((member, index) => ({
    member,
    ...(party.marchers[index] as Omit<Marcher, "miles">),
    ...(laden[index] as Laden),
  }));
  const rows = shown.map(({ member, bears, band, miles, exhaustion }) => {
    const rider = party.riderOf.get(member.id);
    const burdens = [...(rider ? [rider.name] : []), ...(bears > 0 ? ["goods"] : [])];
    const mount = mounts.get(member.id);
    const alone = miles === undefined ? "Flies along" : "On foot";
    const role = mount ? `Rides ${mount}` : burdens.length > 0 ? `Carries ${listed(burdens)}` : alone;
    const tired = exhaustion > 0 ? `, ${number(exhaustion)} exhaustion` : "";
    return [member.name, role, `${BAND_NAMES[band]}${tired}`, miles ?? "–"];
  });
  const loads = shown
    .filter(({ load, miles }) => load > 0 && miles !== undefined)
    .slice(0, MOST_TRACKS)
    .map(({ member, load, encumbrance }) => loadTrack(member.name, load, encumbrance));
  const more =
    party.members.length > MOST_ROWS ? `The first ${MOST_ROWS} of ${number(party.members.length)}` : undefined;
  return [
    { title: "The party", subtitle: more, public: true, blocks: [tableOf(["Who", "Does", "Band", "Miles"], rows)] },
    {
      title: "Loads",
      subtitle: `${stone(goods)} of cargo and stores`,
      public: true,
      blocks: [{ type: "tracks", items: loads }],
    },
  ];
}

function storesCard(journey: Journey, assessment: Assessment, world: World<Osr>): Card {
  const days = daysToGo(journey, assessment, world);
  const rows = assessment.provisions.map((provision) => {
    const { supply, daily, stock, bought, weight } = provision;
    const lasts =
      daysOf(provision) >= days ? "All the way" : `To ${world.date((world.today + daysOf(provision)) * DAY)}`;
    const carried = stock.add(bought);
    return [
      capitalised(supply),
      ...[daily.mul(days), carried, carried.mul(exact(weight))].map((amount) => number(amount.valueOf(), 1)),
      lasts,
    ];
  });
  const water = "Our ruling: only in country marked dry does the party carry its water.";
  const buttons = [
    button("Stock the stores", "buy-supplies", {}, { form: true }),
    ...(journey.underWay
      ? [button("Change the routine", "change-routine", {}, { form: true }), button("End the journey", "end-journey")]
      : []),
  ];
  return {
    title: "Provisions",
    subtitle: "In rations",
    public: true,
    blocks: [
      tableOf(["Supply", "Needed", "Carried", "Stone", "Lasts"], rows),
      { type: "text", text: water, ruling: "waterWeight" },
      { type: "buttons", public: false, items: buttons },
    ],
  };
}

function daysCard({ underWay }: Journey, { outlook }: Assessment, world: World<Osr>): Card {
  const start = underWay?.startedAt ?? world.now;
  const { daily } = outlook;
  let covered = underWay?.miles ?? 0;
  const rows = daily.flatMap(({ day, miles }, index) => {
    covered += miles;
    if (daily[index + 1]?.miles === miles) return [];
    const first = daily[daily.findLastIndex((one) => one.day < day && one.miles !== miles) + 1] ?? { day, goods: 0 };
    const dates = [...new Set([first.day, day])].map((one) => world.date(nextMidnight(start + one * DAY) - DAY));
    return [[dates.join(" to "), number(first.goods, 1), number(miles), number(covered)]];
  });
  return {
    title: "The days ahead",
    subtitle: "If no Watch is lost",
    public: true,
    blocks: [tableOf(["When", "Stone at first", "Miles a day", "In all"], rows.slice(0, MOST_ROWS))],
  };
}

export function journeyCards(world: World<Osr>): Card[] {
  const { journey } = world.data;
  if (!journey) return [INVITATION];
  const assessment = assess(journey, world);
  return [
    headCard(journey, assessment, world),
    ...partyCards(assessment),
    storesCard(journey, assessment, world),
    daysCard(journey, assessment, world),
  ];
}
