import type { Source } from "../../campaign/queries.ts";
import { ledgerLines, postingsOf } from "../../campaign/views/ledger.ts";
import { roster } from "../../campaign/views/overview.ts";

type Cell = string | number | undefined;

/** A number is written plainly. Text that a spreadsheet would run as a formula gets an apostrophe before it. */
function cell(value: Cell): string {
  if (typeof value === "number") return value.toFixed(Math.abs(value) < 1e5 ? 10 : 4).replace(/\.?0+$/, "");
  const text = (value ?? "").replace(/^[=+@\t\r-]/, "'$&");
  return /[",;\t\n\r]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function csv(header: readonly string[], rows: readonly Cell[][]): string {
  return [header, ...rows].map((row) => `${row.map(cell).join(",")}\n`).join("");
}

/** `animal` is an animal's id. `amount` is in the main coin, and spending is negative. */
export function ledgerCsv(
  { campaign, world }: Source,
  filter: { animal?: string; from?: number; to?: number } = {},
): string {
  const columns = ["day", "days", "when", "what", "animal", "amount", "supply", "quantity", "unit", "source"] as const;
  const lines = ledgerLines(postingsOf(campaign.steps, filter), world);
  return csv(
    columns,
    lines.map((line) => columns.map((column) => line[column])),
  );
}

export function rosterCsv({ world }: Source): string {
  const rows = roster(world).animals.map(({ name, kind, badge, owner, place, conditions, line, hidden }) => [
    ...[name, kind, badge, owner, place, conditions.join(", "), line],
    ...(world.player ? [] : [hidden ? "yes" : "no"]),
  ]);
  return csv(
    ["name", "kind", "standing", "owner", "place", "conditions", "summary", ...(world.player ? [] : ["hidden"])],
    rows,
  );
}
