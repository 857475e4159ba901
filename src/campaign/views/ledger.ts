import { approximately, exact, type Fraction } from "../../basics/exact.ts";
import type { Step } from "../journal/entries.ts";
import { suppliesOf } from "../play/needs.ts";
import type { Reading } from "../play/reading.ts";
import type { Posting } from "../state/records.ts";

export interface LedgerLine {
  /** The first day, and how many equal days the line covers. */
  day: number;
  days: number;
  /** "Day 0 to Day 14". */
  when: string;
  what: string;
  animal?: string;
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
  from?: number;
  to?: number;
}

const total = ({ coins, days = 1 }: Posting): Fraction => exact(coins).mul(days);

export function coinsIn(postings: readonly Posting[]): Fraction {
  return postings.reduce((sum, posting) => (posting.coins === "0" ? sum : sum.add(total(posting))), exact(0));
}

/** What these postings did to the purse, if anything: "−37.20 gp". */
export function coinsText(postings: readonly Posting[], world: Reading): string | undefined {
  const sum = coinsIn(postings);
  return sum.equals(0) ? undefined : `${sum.gt(0) ? "+" : ""}${world.money(sum)}`;
}

/** The postings of the story as it stands, by day, with each run of equal days as one. */
export function postingsOf(
  steps: readonly Step[],
  { animal, from = 0, to = Number.POSITIVE_INFINITY }: LedgerFilter = {},
): Posting[] {
  const postings: Posting[] = [];
  const runs = new Map<string, Posting>();
  for (const step of steps)
    for (const posting of step.ledger) {
      const first = Math.max(posting.day, from);
      const days = Math.min(posting.day + (posting.days ?? 1), to + 1) - first;
      if (days <= 0 || (animal && posting.animal !== animal)) continue;
      if (posting.days === undefined) {
        postings.push(posting);
        continue;
      }
      const key = `${posting.animal}|${posting.what}|${posting.coins}|${posting.quantity}|${posting.via}`;
      const run = runs.get(key);
      if (run?.days && run.day + run.days === first) run.days += days;
      else {
        const started = { ...posting, day: first, days };
        runs.set(key, started);
        postings.push(started);
      }
    }
  return postings.sort(inLedgerOrder);
}

/** By day, a day's dealings before its upkeep; the same whether the days were advanced singly or at once. */
function inLedgerOrder(a: Posting, b: Posting): number {
  if (a.day !== b.day || !a.days || !b.days) return a.day - b.day || Number(!!a.days) - Number(!!b.days);
  const compare = (x: string = "", y: string = ""): number => x.length - y.length || Number(x > y) - Number(x < y);
  return compare(a.animal, b.animal) || compare(a.what, b.what) || compare(a.via, b.via);
}

/** The purse is common knowledge, so players see a hidden animal's lines, but not whose or what they are. */
export function ledgerLines(postings: readonly Posting[], world: Reading): LedgerLine[] {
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
    if (animal && !world.knows(animal)) return { ...line, what: "Other" };
    return {
      ...line,
      what: posting.what,
      animal: animal?.name,
      amountPerDay: posting.days ? approximately(posting.coins) : undefined,
      supply,
      quantity: quantity ? approximately(exact(quantity).mul(days)) : undefined,
      unit: supply && units.get(supply),
      source: supply ? (via === "hunger" ? "went without" : (via ?? "bought")) : undefined,
    };
  });
}
