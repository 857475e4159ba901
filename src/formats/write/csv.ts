import type { Source } from "../../campaign/queries.ts";
import { type LedgerFilter, ledgerLines, postingsOf } from "../../campaign/views/ledger.ts";
import { roster } from "../../campaign/views/overview.ts";
import { csvText } from "./csv-text.ts";

/** `animal` is an animal's id. `amount` is in the main coin, and spending is negative. */
export function ledgerCsv({ campaign, world }: Source, filter: LedgerFilter = {}): string {
  const columns = [
    "day",
    "days",
    "when",
    "what",
    "animal",
    "amount",
    "supply",
    "quantity",
    "unit",
    "source",
    "payer",
  ] as const;
  const lines = ledgerLines(postingsOf(campaign.steps, world, filter), world);
  return csvText(
    columns,
    lines.map((line) => columns.map((column) => line[column])),
  );
}

export function rosterCsv({ world }: Source): string {
  const rows = roster(world).animals.map(({ name, kind, badge, owner, place, conditions, line, hidden }) => [
    ...[name, kind, badge, owner, place, conditions.join(", "), line],
    ...(world.player ? [] : [hidden ? "yes" : "no"]),
  ]);
  return csvText(
    ["name", "kind", "standing", "owner", "place", "conditions", "summary", ...(world.player ? [] : ["hidden"])],
    rows,
  );
}
