import { InputError } from "../../basics/errors.ts";
import { unitNamed } from "./units.ts";

/** A line of a list, as the inputs of `add-item`. */
export interface ListedItem {
  line: number;
  item: string;
  quantity?: string;
  weight?: string;
  /** The weight is that of all of them together. */
  inAll?: boolean;
}

type Column = "item" | "quantity" | "weight";

export const HEADERS: Record<Column, string[]> = {
  item: ["item", "items", "name", "gear", "thing", "equipment", "description"],
  quantity: ["quantity", "qty", "count", "number", "amount", "no"],
  weight: ["weight", "wt", "weight each", "unit weight", "each", "lb", "lbs", "slots", "stone"],
};

const NUMBER = String.raw`(?:\d{1,3}(?:,\d{3})+|\d+/\d+|\d*\.\d+|\d+)`;
const WEIGHT = new RegExp(
  String.raw`\(?(?<![\w./])(${NUMBER}) ?([a-z]+)\b\.?( each| ea\b\.?| in all| total)?\)?`,
  "gi",
);
const QUANTITY = [
  new RegExp(`^(${NUMBER}) ?[x×*] `, "i"),
  new RegExp(String.raw`\(?(?:\bx|×) ?(${NUMBER})\b\)?`, "i"),
  new RegExp(String.raw`\((${NUMBER})\)`),
  new RegExp(`^(${NUMBER}) (?!(?:ft|feet|foot)\\b)(?=\\p{L})`, "iu"),
];
const LAST_CELL = new RegExp(String.raw`(?:\s*[\t|]\s*|\s*,\s+|(?<!\d),|,(?!\d{3}\b))(${NUMBER})[\s,|]*$`);
const EDGES = /^[\s,|:–—-]+|[\s,|:–—-]+$/g;

const digits = (written: string): string => written.replaceAll(",", "");

/** A first line such as "Item, Qty, Weight (lb)". */
function headerIn(line: string): { separator: string; columns: (Column | undefined)[]; unit?: string } | undefined {
  const separator = ["\t", "|", ";", ","].find((one) => line.includes(one));
  if (!separator) return undefined;
  const cells = line.toLowerCase().split(separator);
  const columnOf = (cell: string): Column | undefined =>
    (Object.keys(HEADERS) as Column[]).find((key) => HEADERS[key].includes(cell.replace(/\(.*\)|\./g, "").trim()));
  const columns = cells.map(columnOf);
  const unit = cells[columns.indexOf("weight")]?.match(/[a-z]+/g)?.find(unitNamed);
  return columns.includes("item") && columns.filter(Boolean).length > 1 ? { separator, columns, unit } : undefined;
}

/** "Silver, 17,000 coins" is a count and no weight, unless loads are counted in coins. */
function readLine(written: string, line: number, unit: string): ListedItem {
  let text = written.replace(/^\s*[-*•]\s+/, "").trim();
  const listed: Partial<ListedItem> = {};
  const isWeight = ([, , word = ""]: RegExpMatchArray): boolean =>
    unitNamed(word) !== undefined && (!/^coins?$/i.test(word) || unit === "coins");
  const weight = [...text.matchAll(WEIGHT)].findLast(isWeight);
  if (weight) {
    listed.weight = `${digits(weight[1] as string)} ${weight[2]}`;
    listed.inAll = /all|total/i.test(weight[3] ?? "");
    const after = text.slice(weight.index + weight[0].length).replace(/^ of /i, " ");
    text = `${text.slice(0, weight.index)} ${after}`.trim();
  }
  const quantity = QUANTITY.map((pattern) => pattern.exec(text)).find(Boolean);
  if (quantity) {
    listed.quantity = digits(quantity[1] as string);
    text = text.replace(quantity[0], " ");
  }
  const cells: string[] = [];
  for (let cell = LAST_CELL.exec(text); cell; cell = LAST_CELL.exec(text)) {
    cells.unshift(digits(cell[1] as string));
    text = text.slice(0, cell.index);
  }
  const open = (["quantity", "weight"] as const).filter((key) => !listed[key]);
  if (cells.length > 0 && cells.length !== open.length)
    throw new InputError(`Line ${line}: it is not clear what ${cells[0]} is. Write "Rope x3, 10 ${unit}".`, "list");
  for (const [index, key] of open.entries()) listed[key] = cells[index];
  return { ...listed, line, item: text.replace(/\s+/g, " ").replace(EDGES, "") };
}

/** One thing on each line, or between semicolons: "3 x Rope, 10 lb". Rows copied from a spreadsheet are read by their header. */
export function readList(text: string, unit: string): ListedItem[] {
  const lines = text.split(/[\r\n]/.test(text) ? /\r\n?|\n/ : ";");
  const header = headerIn(lines[0] as string);
  return lines.flatMap((written, index): ListedItem | [] => {
    if (!/[\p{L}\p{N}]/u.test(written) || (header && index === 0)) return [];
    if (!header) return readLine(written, index + 1, unit);
    const cells = written.split(header.separator).map((cell) => cell.trim());
    if (cells.slice(header.columns.length).some(Boolean))
      throw new InputError(`Line ${index + 1} has more cells than the header.`, "list");
    const [item = "", quantity, weight] = (["item", "quantity", "weight"] as const).map((key) =>
      cells[header.columns.indexOf(key)]?.replace(/^\d{1,3}(?:,\d{3})+$/, digits),
    );
    const inUnit = header.unit && /^[\d./]+$/.test(weight ?? "") ? `${weight} ${header.unit}` : weight;
    return { line: index + 1, item, quantity, weight: inUnit };
  });
}
