import { approximately } from "../../basics/exact.ts";
import { purseField } from "../actions/whose-purse.ts";
import { parseRange } from "../calendar/parsing.ts";
import type { Step } from "../journal/entries.ts";
import { CampaignLookup } from "../play/lookup.ts";
import type { WorldView } from "../play/world-view.ts";
import { type LedgerFilter, type LedgerLine, ledgerLines, postingsOf } from "./ledger.ts";
import { coinsIn, type Total, totalsBy } from "./totals.ts";

/** As a person gives it: by name, and by date or day number. `payer` is a handler or "party". */
export interface LedgerOptions {
  animal?: string;
  payer?: string;
  from?: number | string;
  to?: number | string;
  last?: number;
}

export interface LedgerView {
  /** Oldest first. */
  lines: LedgerLine[];
  /** How many earlier lines `last` left out. */
  earlier: number;
  /** Over all lines that match, shown or not. */
  total: number;
  totalText: string;
  byAnimal: Total[];
  byPayer: Total[];
}

export function ledgerFilter({ animal, payer, ...days }: LedgerOptions, world: WorldView): LedgerFilter {
  const lookup = new CampaignLookup(world);
  return {
    animal: animal && lookup.animal(animal).id,
    payer: payer && purseField("Payer").read(payer, lookup),
    ...parseRange(days, world),
  };
}

export function ledgerView(steps: readonly Step[], world: WorldView, options: LedgerOptions): LedgerView {
  const postings = postingsOf(steps, world, ledgerFilter(options, world));
  const earlier = Math.max(0, postings.length - (options.last ?? postings.length));
  const total = coinsIn(postings);
  return {
    lines: ledgerLines(postings.slice(earlier), world),
    earlier,
    total: approximately(total),
    totalText: world.money(total),
    byAnimal: totalsBy(postings, "animal", world),
    byPayer: totalsBy(postings, "payer", world),
  };
}
