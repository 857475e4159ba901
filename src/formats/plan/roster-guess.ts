import { fold } from "../../basics/words.ts";
import type { ReadOptions, Remapping, TextFile } from "../../campaign/contract/formats.ts";
import { type Layout, layoutOf, openingRows, readTable, slotsOf } from "../spreadsheet.ts";
import type { ImportPlan } from "./plan.ts";
import { kindKey } from "./roster.ts";
import type { ImportTarget } from "./sheets.ts";

/** What a file's rows are taken for. `columns` are the user's, with any that were guessed. */
export interface SheetGuess {
  target?: ImportTarget;
  layout?: Layout;
  columns?: Remapping;
}

/**
 * Where the headers do not say so, a roster is known by its cells: one column mostly names kinds that the rules list,
 * and another gives each row a name of its own.
 */
export function rosterIn(
  file: TextFile,
  headed: SheetGuess,
  targets: readonly ImportTarget[],
  { into, columns: chosen = {}, headerRow }: ReadOptions & { into?: string },
  { world }: ImportPlan,
): SheetGuess | undefined {
  const target = targets.find(({ id }) => id === "animal");
  const catalog = target?.fields[kindKey(target.fields)]?.spec.catalog;
  if (!target || !catalog) return undefined;
  // A bestiary has figures beside its names.
  const mayBeBestiary = !into && headed.target?.catalog && (headed.layout?.named.length ?? 0) <= 2;
  if (headed.target && headed.target !== target && !mayBeBestiary) return undefined;
  const layout = layoutOf(file.text, target.slots, headerRow);
  if (!layout || (!headed.target && !layout.isGrid)) return undefined;

  const rows = openingRows(file.text, layout).slice(layout.skipped + 1);
  const columns = readTable(file, layout, target.slots, chosen).columns.map(({ header, slot }, index) => ({
    place: String(index + 1),
    header,
    slot,
    cells: rows.flatMap((row) => row[index]?.trim() || []),
  }));
  if (columns.some(({ slot }) => slot === "kind" || slot === kindKey(target.fields))) return undefined;
  const spokenFor = new Set(Object.keys(chosen).map(fold));
  const open = columns.filter(({ place, header }) => !spokenFor.has(place) && !spokenFor.has(fold(header)));
  const isListed = (cell: string): boolean => world.entry(world.catalog(catalog), cell) !== undefined;
  const kinds = open.find(
    ({ header, cells }) => fold(header) !== "name" && cells.filter(isListed).length * 2 > cells.length,
  );
  const figures = headed.target?.catalog ? headed.target.slots : [];
  const isNames = ({ header, slot, cells }: (typeof columns)[number]): boolean =>
    !slot &&
    !slotsOf([header], figures)[0] &&
    new Set(cells.filter((cell) => /^\p{L}/u.test(cell))).size === Math.max(1, cells.length);
  const names =
    columns.find((one) => one !== kinds && one.slot === "name") ?? open.find((one) => one !== kinds && isNames(one));
  if (!kinds || !names) return undefined;
  // As a "kind", one that is not listed still comes in.
  const kind = target.fields.kind ? "kind" : kindKey(target.fields);
  return { target, layout, columns: { ...chosen, [kinds.place]: kind, [names.place]: "name" } };
}
