type Cell = string | number | undefined;

/** A number is written plainly. Text that a spreadsheet would run as a formula gets an apostrophe before it. */
function cell(value: Cell): string {
  if (typeof value === "number") return String(Number(value.toPrecision(15)));
  const text = (value ?? "").replace(/^[=+@\t\r-]/, "'$&");
  return /[",;\t\n\r]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function csvText(header: readonly string[], rows: readonly (readonly Cell[])[]): string {
  return [header, ...rows].map((row) => `${row.map(cell).join(",")}\n`).join("");
}
