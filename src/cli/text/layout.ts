import stringWidth from "fast-string-width";
import { kebab } from "../../basics/words.ts";
import type { Button } from "../../campaign/contract/sheet.ts";
import { spanText } from "../../campaign/state/time.ts";
import { styled } from "../terminal.ts";

/** In a terminal's cells, of which 狼 takes two. Most text needs no measuring. */
function widthOf(text: string): number {
  return /[\u0300-\u036f\u0483-\u1fff\u200b-\u200d\u2300-\u24ff\u2600-\uffff]/.test(text)
    ? stringWidth(text)
    : text.length;
}

/** Rows in aligned columns, indented; a column of numbers is aligned to the right. */
export function columns(rows: readonly (string | number | undefined)[][], heading?: readonly string[]): string[] {
  const cells = [...(heading ? [heading] : []), ...rows].map((row) =>
    row.map((cell) => String(cell ?? "").replace(/\n/g, " ")),
  );
  const widths: number[] = [];
  for (const row of cells)
    for (const [index, cell] of row.entries()) widths[index] = Math.max(widths[index] ?? 0, widthOf(cell));
  const numeric = widths.map((_, index) =>
    rows.every((row) => /^([−+-]?[\d,.]+(%| [a-z]{1,2})?)?$/.test(String(row[index] ?? ""))),
  );
  return cells.map((row, line) => {
    const padded = row.flatMap((cell, index) =>
      widths[index] ? cell[numeric[index] ? "padStart" : "padEnd"](widths[index] + cell.length - widthOf(cell)) : [],
    );
    const text = `  ${padded.join("  ")}`.trimEnd();
    return heading && line === 0 ? styled("dim", text) : text;
  });
}

/** A heading and its lines after a blank one, or nothing when there are no lines. */
export function section(title: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : ["", styled("bold", title), ...lines];
}

export function bar(share: number, width: number): string {
  const eighths = Math.round(Math.min(1, Math.max(0, share)) * width * 8);
  return "█".repeat(Math.floor(eighths / 8)) + " ▏▎▍▌▋▊▉"[eighths % 8]?.trim();
}

function shellWord(value: unknown): string {
  const cell = (part: unknown): string => (Array.isArray(part) ? part.join("+") : String(part ?? ""));
  const item = (part: unknown): string =>
    typeof part === "object" && part ? Object.values(part).map(cell).join(":") : String(part);
  const text = Array.isArray(value) ? value.map(item).join(",") : String(value);
  return /^[\w,.:+/=-]+$/.test(text) ? text : `'${text.replace(/'/g, `'\\''`)}'`;
}

/** What to type after "menagerie" to press a button. */
export function commandLine({ command, form }: Button): string {
  if (command.type === "advance") {
    const { span } = command;
    const text =
      typeof span === "number"
        ? spanText(span)
            .replace(/,| and/g, "")
            .replace(/(\d+) (\w+)/g, (_, n, unit) => n + (unit.startsWith("m") ? "min" : unit[0]))
        : span;
    return `advance ${text}${command.through ? " --through" : ""}`;
  }
  if (command.type === "batch")
    return command.commands.map((one) => commandLine({ label: "", command: one })).join("; ");
  if (command.type !== "do") return command.type;
  const flags = Object.entries(command.input).flatMap(([key, value]) =>
    value === undefined || value === false ? [] : `--${kebab(key)}${value === true ? "" : ` ${shellWord(value)}`}`,
  );
  return ["do", command.action, ...flags, ...(form ? ["…"] : [])].join(" ");
}

export const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

/** The last line of a list that was cut short, if it was. `where` says how to see the rest: "which --all shows". */
export function andMore(left: number = 0, where?: string): string[] {
  return left > 0 ? [`  …and ${left} more${where ? `, ${where}` : ""}.`] : [];
}

export function firstLines(lines: readonly string[], most: number, where?: string): string[] {
  return [...indented(lines.slice(0, most)), ...andMore(lines.length - most, where)];
}
