import { measured } from "../../basics/words.ts";
import type { LedgerView } from "../../campaign/views/ledger-view.ts";
import type { Total } from "../../campaign/views/totals.ts";
import { columns, section } from "./layout.ts";

function totalLines(title: string, totals: readonly Total[], nobody: string): string[] {
  return totals.some(({ name }) => name)
    ? section(title, columns(totals.map(({ name = nobody, text }) => [name, text])))
    : [];
}

export function ledgerLines({ lines, totalText, byAnimal, byPayer }: LedgerView, narrowed: boolean): string[] {
  if (lines.length === 0 && narrowed) return ["Nothing in the ledger matches. Widen the days, or leave a filter out."];
  if (lines.length === 0)
    return ['The ledger is empty. Upkeep is posted as days pass; "menagerie do income" adds money.'];
  const rows = lines.map(({ when, animal, payer, what, quantity, unit, source, amountText }) => [
    when,
    animal,
    payer ? `${what} (${payer}'s purse)` : what,
    quantity === undefined
      ? ""
      : `${measured(Math.abs(quantity), unit ?? "unit")} ${source === "stores" ? (quantity > 0 ? "into the stores" : "from the stores") : source}`,
    amountText,
  ]);
  return [
    ...columns([...rows, ["", "", "Total", "", totalText]], ["When", "Animal", "What", "Supplies", "Amount"]),
    ...totalLines("By animal", byAnimal, "For no animal"),
    ...totalLines("By payer", byPayer, "The party"),
  ];
}
