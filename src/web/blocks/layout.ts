import type { Block } from "../../campaign/contract/sheet.ts";
import type { CardView } from "../../campaign/views/cards.ts";

const LETTERS_IN_A_LINE = 50;
/** Neighbours that would end within this many lines of each other end together. */
const NEAR = 5;

const linesOf = (labels: { label: string }[], padding: number): number =>
  Math.ceil(labels.reduce((sum, { label }) => sum + label.length + padding, 0) / LETTERS_IN_A_LINE);

/** Roughly how many lines tall it is in a half-width card. */
function heightOf(block: Block): number {
  switch (block.type) {
    case "text":
      return linesOf([{ label: block.text }], 0);
    case "stats":
      return Math.ceil(block.items.length / 3) * (block.items.some(({ note }) => note) ? 3.3 : 2.4);
    case "chips":
      return linesOf(block.items, 5) * 1.4 + (block.caption ? 1 : 0);
    case "tree":
    case "buttons":
      return linesOf(block.items, 12) * 2.2;
    case "forecast":
      return block.bars ? 10 : 2.5;
    case "group":
      return Math.ceil(block.items.length / 4) * 4;
    case "road":
      return 8;
    case "loads":
      return block.brief ? 0 : block.items.length * 4;
    case "lanes":
      return block.items.length * 2.7;
    case "table":
      return 1 + block.items.length * 1.7;
    case "rolls":
      return block.items.length * 3;
    case "tracks":
      return block.items.length * 1.4;
  }
}

/**
 * Where each card goes in two columns, as a CSS grid area. Each takes the shorter column, so short cards stack beside a
 * tall one; the rows size themselves, so a wrong guess of height costs only some white space.
 */
export function gridAreas(cards: readonly CardView[]): string[] {
  type Area = { top: number; bottom: number; left: number; right: number };
  let floor = 1;
  let lowest: [Area?, Area?] = [];

  function level(): void {
    const [left, right] = lowest;
    floor = Math.max(floor, left?.bottom ?? 0, right?.bottom ?? 0);
    if (left) Object.assign(left, { bottom: floor, right: right ? 2 : 3 });
    if (right) right.bottom = floor;
    lowest = [];
  }

  const areas = cards.map(({ wide, blocks }) => {
    if (wide) level();
    const [left = floor, right = floor] = [lowest[0]?.bottom, lowest[1]?.bottom];
    const column = right < left ? 1 : 0;
    const top = Math.min(left, right);
    const height = wide ? 1 : Math.round(blocks.reduce((sum, block) => sum + heightOf(block) + 0.5, 3));
    const area = { top, bottom: top + height, left: column + 1, right: column + 2 };
    const beside = lowest[1 - column];
    lowest[column] = area;
    if (wide || (beside && Math.abs(beside.bottom - area.bottom) < NEAR)) level();
    return area;
  });
  level();

  // Only the lines on which a card begins or ends need to be rows of the grid.
  const lines = [...new Set(areas.flatMap(({ top, bottom }) => [top, bottom]))].sort((a, b) => a - b);
  const row = new Map(lines.map((line, index) => [line, index + 1]));
  return areas.map(({ top, left, bottom, right }) => `${row.get(top)} / ${left} / ${row.get(bottom)} / ${right}`);
}
