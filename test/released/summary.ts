import type { Campaign } from "../../src/index.ts";

/** What a campaign holds, in terms that a change of wording leaves alone. */
export async function summaryOf(campaign: Campaign) {
  const { name, seconds, purse, stores, decisions, handlers, animals } = await campaign.show();
  const { entries } = await campaign.view("journal");
  const { lines, total } = await campaign.view("ledger");
  const current = entries.filter(({ standing }) => standing !== "undone");
  return {
    name,
    seconds,
    purse,
    stores: stores.map(({ supply, amount }) => [supply, amount]),
    decisions: decisions.length,
    handlers: handlers.map((handler) => handler.name),
    animals: animals.map((animal) => [animal.name, animal.kind, animal.status, animal.owner ?? null]),
    entries: entries.length,
    faces: current.flatMap(({ dice = [] }) => dice.map(({ face }) => face)).join(" "),
    ledger: { lines: lines.length, total },
  };
}
