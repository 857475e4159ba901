import { count } from "../../basics/words.ts";
import type { MonthView } from "../../campaign/views/month.ts";
import { styled } from "../terminal.ts";
import { secretMark } from "./cards.ts";
import { columns } from "./layout.ts";

export function monthLines({ title, season, columns: width, weekdays, blanks, days, festivals }: MonthView): string[] {
  const cells = [
    ...Array<string>(blanks).fill("·"),
    ...days.map(({ label, items }) => label + (items.length > 0 ? "*" : "")),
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
