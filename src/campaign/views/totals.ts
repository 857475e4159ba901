import { approximately, exact, type Fraction } from "../../basics/exact.ts";
import type { WorldView } from "../play/world-view.ts";
import type { Id, Posting } from "../state/records.ts";

/** With `days`, it repeats daily from `day`, and the amounts are for one day. */
export type LedgerItem = Posting & { days?: number };

/** What one animal came to, or what went through one purse. */
export interface Total {
  /** Absent for what was for no animal, and for the party's purse. */
  name?: string;
  amount: number;
  text: string;
}

/** A long ledger has few different amounts, so each is counted, and multiplied once. */
function sumsBy(items: readonly LedgerItem[], key: "animal" | "payer"): Map<Id | undefined, Fraction> {
  const counts = new Map<Id | undefined, Map<string, number>>();
  for (const item of items) {
    if (item.coins === "0") continue;
    let times = counts.get(item[key]);
    if (!times) {
      times = new Map();
      counts.set(item[key], times);
    }
    times.set(item.coins, (times.get(item.coins) ?? 0) + (item.days ?? 1));
  }
  const sum = (times: Map<string, number>): Fraction =>
    [...times].reduce((all, [coins, many]) => all.add(exact(coins).mul(many)), exact(0));
  return new Map([...counts].map(([id, times]) => [id, sum(times)]));
}

export function coinsIn(items: readonly LedgerItem[]): Fraction {
  return [...sumsBy(items, "payer").values()].reduce((all, sum) => all.add(sum), exact(0));
}

/** The dearest first. */
export function totalsBy(items: readonly LedgerItem[], key: "animal" | "payer", world: WorldView): Total[] {
  return [...sumsBy(items, key)]
    .map(([id, sum]) => ({ name: id && world.nameOf(id), amount: approximately(sum), text: world.money(sum) }))
    .sort((a, b) => a.amount - b.amount || Number((a.name ?? "") > (b.name ?? "")) - 0.5);
}
