import { exact } from "../../basics/exact.ts";
import { capitalised, count, listed, number } from "../../basics/words.ts";
import { type Block, type Button, button, type Card, type Stat, tableOf } from "../../campaign/contract/sheet.ts";
import type { World } from "../../campaign/contract/world.ts";
import { DAY } from "../../campaign/state/time.ts";
import { activityOf, type Travels } from "./journey.ts";
import { plannedInput, routeText } from "./journey-planning.ts";
import { BAND_NAMES, limitOf, stone } from "./load.ts";
import { ACTIVITIES, type Activity, ladenWith, routineAt, watchesInDay, watchMiles } from "./marching.ts";
import { type Assessment, assess, daysOf, daysToGo, fodderText, warningsOf } from "./provisioning.ts";
import { isBeast, type Journey, type Osr } from "./shape.ts";
import { totalOf } from "./upkeep.ts";

const MOST_ROWS = 60;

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
      label: "Pace",
      value: `${count(watchMiles(laden, route.pace, world.rulings), "mile")} a Watch`,
      note: setters.length > 0 && setters.length <= 3 ? `set by ${listed(setters)}` : undefined,
    },
    {
      label: "Distance",
      value: count(outlook.miles, "mile"),
      note: `in ${count(outlook.days, "day")}, if no Watch is lost`,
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
        : [{ type: "text", text: "The stores will last, and nobody is at the limit.", tone: "good" } as const]),
      routineChips(journey, world),
      ...(underWay
        ? playButtons(journey as Travels, assessment, world)
        : [{ type: "buttons", public: false, items: planning } as const]),
    ],
  };
}

function partyCard({ party, goods }: Assessment): Card {
  const laden = ladenWith(party.marchers, goods);
  const mounts = new Map(party.animals.map((animal) => [party.riderOf.get(animal.id)?.id, animal.name]));
  const rows = party.members.slice(0, MOST_ROWS).map((member, index) => {
    const { load = 0, band = 0, miles } = laden[index] ?? {};
    const { bears = 0, encumbrance = 0, exhaustion = 0 } = party.marchers[index] ?? {};
    const rider = party.riderOf.get(member.id);
    const roles = [
      rider && `carries ${rider.name}`,
      mounts.has(member.id) && `rides ${mounts.get(member.id)}`,
      bears > 0 && "carries the goods",
    ].filter((role) => typeof role === "string");
    const role = capitalised(listed(roles)) || (isBeast(member) && miles === undefined ? "Flies along" : "On foot");
    const phantom = exhaustion > 0 ? `, ${number(exhaustion)} of it exhaustion` : "";
    return [
      member.name,
      role,
      `${number(load, 1)} of ${limitOf(encumbrance)}${phantom}`,
      BAND_NAMES[band],
      miles ?? "keeps up",
    ];
  });
  return {
    title: "The party",
    subtitle:
      party.members.length > MOST_ROWS
        ? `The first ${MOST_ROWS} of ${number(party.members.length)}`
        : `${stone(goods)} of cargo and stores`,
    wide: true,
    public: true,
    blocks: [tableOf(["Who", "Does", "Load (stone)", "Band", "Miles a Watch"], rows)],
  };
}

function storesCard(journey: Journey, assessment: Assessment, world: World<Osr>): Card {
  const days = daysToGo(journey, assessment);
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
  const water = journey.route.dry
    ? "Water is carried."
    : "Our ruling: water is found on the way, unless the country is dry.";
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
  let covered = underWay?.miles ?? 0;
  const rows = outlook.daily.slice(0, 14).map(({ day, miles, goods }) => {
    covered += miles;
    return [world.date(start + day * DAY), number(goods, 1), number(miles), number(covered)];
  });
  return {
    title: "The days ahead",
    public: true,
    blocks: [tableOf(["Day", "Stone carried", "Miles", "In all"], rows)],
  };
}

export function journeyCards(world: World<Osr>): Card[] {
  const { journey } = world.data;
  if (!journey) return [INVITATION];
  const assessment = assess(journey, world);
  return [
    headCard(journey, assessment, world),
    partyCard(assessment),
    storesCard(journey, assessment, world),
    daysCard(journey, assessment, world),
  ];
}
