import { count } from "../../basics/words.ts";
import type { MonthView } from "../../campaign/views/month.ts";
import { styled } from "../terminal.ts";
import { secretMark } from "./cards.ts";
import { columns } from "./layout.ts";

export function monthLines({ title, season, columns: width, weekdays, blanks, days, festivals }: MonthView): string[] {
  // Every day has room for its mark, so that the numbers stand under one another.
  const digits = Math.max(2, ...days.map(({ label }) => label.length));
  const cell = (label: string, marked: boolean): string => label.padStart(digits) + (marked ? "*" : " ");
  const cells = [
    ...Array<string>(blanks).fill(cell("·", false)),
    ...days.map(({ label, items }) => cell(label, items.length > 0)),
  ];
  const weeks = Array.from({ length: Math.ceil(cells.length / width) }, (_, row) =>
    cells.slice(row * width, (row + 1) * width),
  );
  const told = [...days, ...festivals].flatMap(({ date, items, more }) => [
    ...items.map(({ text, due, secret }, place) => [
      place === 0 ? date : "",
      `${due ? "Due: " : ""}${text}${secretMark(secret)}`,
    ]),
    ...(more ? [["", `…and ${count(more, "more", "more")}`]] : []),
  ]);
  return [
    [styled("bold", title), season].filter(Boolean).join(" · "),
    ...columns(
      weeks,
      weekdays?.map((name) => name.slice(0, 3)),
    ),
    ...festivals.map(({ label }) => `Then ${label}.`),
    ...(told.length > 0 ? ["", ...columns(told)] : []),
  ];
}
