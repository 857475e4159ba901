import { inUnit, number } from "../../basics/words.ts";
import type { GearRow, LoadsBlock, LoadView } from "../../campaign/contract/gear.ts";
import { styled } from "../terminal.ts";
import { bar, columns, indented } from "./layout.ts";

const WIDTH = 16;

export function loadLines({ items, unit, brief }: LoadsBlock): string[] {
  const gauge = ({ carried, limit }: Pick<LoadView, "carried" | "limit">): string =>
    limit === undefined
      ? inUnit(carried, unit)
      : `${bar(carried / (limit || 1), WIDTH).padEnd(WIDTH, "·")}  ${number(carried, 1)} of ${inUnit(limit, unit)}`;
  const rowLines = (rows: GearRow[]): string[] =>
    indented(columns(rows.map(({ label, weight }) => [label, inUnit(weight, unit)])));
  return items.flatMap((load) => [
    `  ${[!brief && styled("bold", load.name), gauge(load), load.note].filter(Boolean).join("  ")}`,
    ...rowLines(load.rows),
    ...(load.cart ? [`    Draws  ${gauge(load.cart)}`, ...rowLines(load.cart.rows).map((line) => `  ${line}`)] : []),
  ]);
}
