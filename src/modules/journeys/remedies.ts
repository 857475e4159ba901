import { type Button, button, count, gearOf, naming, SHARED, sharingAmong, type World } from "../../kit.ts";
import { changeRoutine } from "./actions.ts";
import { type Faults, faultsOf, isBetter, mountsOf } from "./arranging.ts";
import { forage } from "./days.ts";
import { FOOD, hasOwnTravel, travelRules } from "./figures.ts";
import { partyOf } from "./party.ts";
import { planJourney, plannedInput } from "./planning.ts";
import { type Assessment, assess, eatenAt } from "./provisioning.ts";
import { FULL_GRAZING } from "./rations.ts";
import { watchesInDay } from "./routine.ts";
import type { Journeys } from "./state.ts";
import { terrainHere } from "./upkeep.ts";
import { leftElsewhere, type Warning } from "./warnings.ts";

/** One tap, and how the journey would look after it. */
interface Remedy {
  button: Button;
  after: Assessment;
}

interface Change {
  grazing?: number;
  pace?: "fast";
  carriers?: string[];
  onFoot?: boolean;
}

function changing(label: string, change: Change, { journey }: Assessment, world: World<Journeys>): Remedy {
  const { route } = journey;
  const next = {
    ...journey,
    route: { ...route, grazing: change.grazing ?? route.grazing, haste: change.pace ?? route.haste },
    carriers: change.carriers ? mountsOf(journey, world).map(({ id }) => id) : journey.carriers,
  };
  const after = assess(next, world, partyOf(next, world, change.onFoot));
  if (journey.underWay) return { button: button(label, changeRoutine, change), after };
  return { button: button(label, planJourney, { ...plannedInput(journey, world), ...change }), after };
}

function balancing({ journey, party }: Assessment, world: World<Journeys>): Remedy[] {
  const mounts = mountsOf(journey, world);
  if (mounts.length < 2 || !mounts.some((animal) => gearOf(animal).length > 0)) return [];
  const { shifts, better } = sharingAmong(mounts, world);
  if (!better) return [];
  const shiftOf = new Map(mounts.map(({ id }, index) => [id, shifts[index] ?? 0]));
  const marchers = party.marchers.map((one, index) => ({
    ...one,
    carried: one.carried + (shiftOf.get(party.members[index]?.id ?? "") ?? 0),
  }));
  const animals = mounts.map(({ name }) => name);
  return [
    {
      button: button("Balance the loads", SHARED.balanceLoads, { animals }),
      after: assess(journey, world, { ...party, marchers }),
    },
  ];
}

/** The mildest first, since a tie goes to the earlier. */
function remediesFor(assessment: Assessment, world: World<Journeys>): Remedy[] {
  const { journey, party } = assessment;
  const { grazing, marches, haste } = journey.route;
  const mounts = mountsOf(journey, world);
  const bearing = new Set(party.members.filter((_, index) => party.marchers[index]?.bears).map(({ id }) => id));
  const carriers = mounts.some(({ id }) => !bearing.has(id)) ? mounts.map(({ name }) => name) : undefined;
  const onFoot = party.riderOf.size > 0;
  const most = Math.min(FULL_GRAZING, watchesInDay(travelRules(world)) - marches);
  const longer = Array.from({ length: most - grazing }, (_, more) => grazing + more + 1);
  const changes: [string, Change | false | undefined][] = [
    ...longer.map((watches): [string, Change] => [
      `Graze ${count(watches, "Watch", "Watches")} a day`,
      { grazing: watches },
    ]),
    ["Load every mount", carriers && { carriers }],
    ["Lead the mounts", onFoot && { onFoot }],
    ["Lead and load the mounts", onFoot && carriers && { onFoot, carriers }],
    ["Go at a fast pace", !hasOwnTravel(world) && haste !== "fast" && { pace: "fast" }],
  ];
  return [
    ...balancing(assessment, world),
    ...changes.flatMap(([label, change]) => (change ? changing(label, change, assessment, world) : [])),
  ];
}

const MENDS = { overload: "overload", short: "short", strain: "strain", late: "slowness", slow: "slowness" } as const;

/** Where no change of arrangement helps. */
function lastResort(
  { kind, supply, who }: Warning,
  assessment: Assessment,
  world: World<Journeys>,
): Button | undefined {
  const { journey, provisions, itinerary } = assessment;
  if (who) return button("Heal", SHARED.heal, naming(who), { form: true });
  if (kind === "left") {
    const plan = plannedInput(journey, world);
    const animals = [...(plan.animals as string[]), ...leftElsewhere(journey, world).map(({ name }) => name)];
    return button("Bring along", planJourney, { ...plan, animals });
  }
  const provision = provisions.find((one) => one.supply.name === supply);
  if (!supply || !provision || (journey.route.buying && !journey.underWay)) return undefined;
  // In barren country a day of foraging eats more than it finds.
  if (supply === FOOD && journey.underWay && !terrainHere(journey, world).barren)
    return button("Forage for a day", forage, {}, { rolls: true });
  const quantity = eatenAt(itinerary.meals, provision).sub(provision.stock).ceil().valueOf();
  return button(`Stock up on ${supply}`, SHARED.buySupplies, { supply, quantity }, { form: true });
}

/** For each warning, the tap that mends it most and overloads nobody. */
export function bestRemedies(
  warnings: readonly Warning[],
  assessment: Assessment,
  world: World<Journeys>,
): (Button | undefined)[] {
  const remedies = warnings.some(({ kind }) => kind in MENDS) ? remediesFor(assessment, world) : [];
  return warnings.map((warning) => {
    const fault: keyof Faults | undefined = MENDS[warning.kind as keyof typeof MENDS];
    const now = faultsOf(assessment, warning.supply);
    let best: { faults: Faults; button?: Button } = { faults: now };
    for (const { button: tap, after } of fault ? remedies : []) {
      const faults = faultsOf(after, warning.supply);
      const helps = isBetter(faults, now, [fault]) && !isBetter(now, faults, ["overload"]);
      if (helps && isBetter(faults, best.faults, [fault, "overload", "short"])) best = { faults, button: tap };
    }
    return best.button ?? lastResort(warning, assessment, world);
  });
}
