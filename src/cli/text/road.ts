import type { RoadBlock } from "../../campaign/contract/road.ts";
import type { Button } from "../../campaign/contract/sheet.ts";
import { styled } from "../terminal.ts";
import { columns, indented } from "./layout.ts";

const MARKS = { behind: "✓", today: "▶", ahead: "·" };

export function roadLines(
  { days, notices, controls, further }: RoadBlock,
  buttonLines: (buttons: Button[]) => string[],
): string[] {
  return [
    ...columns(days.map(({ when, date, label, note, alarm }) => [MARKS[when], date, label, note, alarm])),
    ...notices.flatMap(({ text, tone, remedy }) => [
      `  ${styled(tone, text)}`,
      ...indented(buttonLines(remedy ? [remedy] : [])),
    ]),
    ...buttonLines([...controls, ...further]),
  ];
}
