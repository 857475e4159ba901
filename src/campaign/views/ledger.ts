import { approximately, exact, type Fraction, stored } from "../../basics/exact.ts";
import { addTo } from "../../basics/grouping.ts";
import type { Step } from "../journal/entries.ts";
import { firstPlace } from "../journal/searching.ts";
import { suppliesOf } from "../play/needs.ts";
import type { WorldView } from "../play/world-view.ts";
import { type Charge, type Id, PARTY } from "../state/records.ts";
import { dayOf } from "../state/time.ts";
import { dealingsIn, upkeepStepsIn } from "./step-index.ts";
import { coinsIn, type LedgerItem } from "./totals.ts";

export interface LedgerLine {
  /** The first day, and how many equal days the line covers. */
  day: number;
  days: number;
  /** "Day 0 to Day 14". */
  when: string;
  what: string;
  animal?: string;
  /** The handler whose purse it was. Absent for the party's. */
  payer?: string;
  /** In the main coin; spending is negative. */
  amount: number;
  amountText: string;
  /** For upkeep. */
  amountPerDay?: number;
  supply?: string;
  /** Over all its days; negative when used up. */
  quantity?: number;
  unit?: string;
  /** Where a supply came from or went. */
  source?: "stores" | "bought" | "went without";
}

export interface LedgerFilter {
  /** An animal's id. */
  animal?: string;
  /** A handler's id, or `PARTY`. */
  payer?: string;
  from?: number;
  to?: number;
}

const total = ({ coins, days = 1 }: LedgerItem): Fraction => exact(coins).mul(days);

/** What the purse gained or lost, if anything: "−37.20 gp". */
export function coinsText(sum: Fraction, world: WorldView): string | undefined {
  return sum.equals(0) ? undefined : `${sum.gt(0) ? "+" : ""}${world.money(sum)}`;
}

const keyOf = ({ what, coins, payer, quantity, via }: Charge): string => `${what}|${coins}|${payer}|${quantity}|${via}`;

/** The ledger of the story as it stands, by day, with each run of equal days as one item. */
export function postingsOf(
  steps: readonly Step[],
  world: WorldView,
  { animal, payer, from = 0, to = Number.POSITIVE_INFINITY }: LedgerFilter = {},
): LedgerItem[] {
  const items: LedgerItem[] = dealingsIn(steps).filter(
    (posting) => posting.day >= from && posting.day <= to && (!animal || posting.animal === animal),
  );
  const running = new Map<Id, Map<string, LedgerItem>>();
  const end = (run: LedgerItem, day: number): void => {
    const first = Math.max(run.day, from);
    const days = Math.min(day, to + 1) - first;
    if (days > 0) items.push({ ...run, day: first, days });
  };
  const change = (id: Id, day: number, charges: readonly Charge[]): void => {
    const former = running.get(id) ?? new Map<string, LedgerItem>();
    const runs = new Map<string, LedgerItem>();
    for (const charge of charges) {
      let key = keyOf(charge);
      while (runs.has(key)) key += "|again";
      runs.set(key, former.get(key) ?? { ...charge, animal: id, day });
    }
    for (const [key, run] of former) if (!runs.has(key)) end(run, day);
    running.set(id, runs);
  };

  for (const { upkeep = [] } of upkeepStepsIn(steps))
    for (const [day, animals, charges] of upkeep)
      for (const id of animals) if (!animal || id === animal) change(id, day, charges);
  const last = steps.at(-1);
  for (const id of running.keys()) change(id, dayOf(last?.until ?? last?.at ?? 0), []);
  const paid = payer ? items.filter((item) => (item.payer ?? PARTY) === payer && item.coins !== "0") : items;
  return knownTo(world, paid.sort(inLedgerOrder), Math.min(to, world.today));
}

/** Finds what upkeep cost over a step's days: everyone's, or one animal's. */
export function upkeepMeter(steps: readonly Step[], animal?: Id): (step: Step) => Fraction {
  const daily = new Map<Id, Fraction>();
  /** From each of these days on it cost `rate` a day, having cost `before` until then. */
  const periods = [{ day: 0, rate: exact(0), before: exact(0) }];
  let rate = exact(0);
  const costTo = (day: number): Fraction => {
    const period = periods[firstPlace(periods, (one) => one.day > day) - 1] as (typeof periods)[number];
    return period.before.add(period.rate.mul(day - period.day));
  };
  for (const { upkeep } of steps)
    if (upkeep)
      for (const [day, animals, charges] of upkeep) {
        const ids = animal ? animals.filter((id) => id === animal) : animals;
        if (ids.length === 0) continue;
        const cost = charges.reduce((sum, { coins }) => sum.add(exact(coins)), exact(0));
        rate = rate.add(cost.mul(ids.length));
        for (const id of ids) {
          rate = rate.sub(daily.get(id) ?? 0);
          daily.set(id, cost);
        }
        periods.push({ day, rate, before: costTo(day) });
      }
  return ({ at, until = at }) => (dayOf(at) === dayOf(until) ? exact(0) : costTo(dayOf(until)).sub(costTo(dayOf(at))));
}

/** By day, a day's dealings before its upkeep; the same whether the days were advanced singly or at once. */
function inLedgerOrder(a: LedgerItem, b: LedgerItem): number {
  if (a.day !== b.day || !a.days || !b.days) return a.day - b.day || Number(!!a.days) - Number(!!b.days);
  const compare = (x: string = "", y: string = ""): number => x.length - y.length || Number(x > y) - Number(x < y);
  return compare(a.animal, b.animal) || compare(a.what, b.what) || compare(a.via, b.via);
}

/** The purse is common knowledge. Players get all that hidden animals cost as one sum, since its parts would give a size and a diet. */
function knownTo(world: WorldView, items: LedgerItem[], day: number): LedgerItem[] {
  if (!world.player) return items;
  const isHidden = ({ animal }: LedgerItem): boolean => {
    const subject = animal === undefined ? undefined : world.subject(animal);
    return subject !== undefined && !world.knows(subject);
  };
  const byPayer = new Map<Id | undefined, LedgerItem[]>();
  for (const item of items) if (isHidden(item)) addTo(byPayer, item.payer, item);
  const others = [...byPayer].map(([payer, its]) => ({ day, what: "Other", coins: stored(coinsIn(its)), payer }));
  return [...items.filter((item) => !isHidden(item)), ...others.filter(({ coins }) => coins !== "0")];
}

export function ledgerLines(postings: readonly LedgerItem[], world: WorldView): LedgerLine[] {
  const units = new Map(suppliesOf(world).map(({ name, unit }) => [name, unit]));
  return postings.map((posting) => {
    const { day, days = 1, supply, quantity, via } = posting;
    const animal = posting.animal ? world.subject(posting.animal) : undefined;
    const amount = total(posting);
    const line = {
      day,
      days,
      when: days > 1 ? `${world.dayText(day)} to ${world.dayText(day + days - 1)}` : world.dayText(day),
      amount: approximately(amount),
      amountText: world.money(amount),
    };
    return {
      ...line,
      what: posting.what,
      animal: animal?.name,
      payer: posting.payer && world.nameOf(posting.payer),
      amountPerDay: posting.days ? approximately(posting.coins) : undefined,
      supply,
      quantity: quantity ? approximately(exact(quantity).mul(days)) : undefined,
      unit: supply && units.get(supply),
      source: supply ? (via === "hunger" ? "went without" : (via ?? "bought")) : undefined,
    };
  });
}
