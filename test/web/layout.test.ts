import fc from "fast-check";
import { expect, test } from "vitest";
import { gridAreas } from "../../src/web/blocks/layout.ts";

const card = (lines: number, wide = false) => ({
  title: "Card",
  wide,
  blocks: [{ type: "text" as const, text: "x".repeat(lines * 50) }],
});

test("short cards stack beside a tall one, and a card alone in its row takes all of it", () => {
  expect(gridAreas([card(20), card(7), card(8), card(2)])).toEqual([
    "1 / 1 / 3 / 2",
    "1 / 2 / 2 / 3",
    "2 / 2 / 3 / 3",
    "3 / 1 / 4 / 3",
  ]);
});

test("cards fill the grid with no overlap and no hole, and none begins above an earlier one", () => {
  const cards = fc.array(fc.tuple(fc.nat(30), fc.boolean()), { minLength: 1, maxLength: 12 });
  fc.assert(
    fc.property(cards, (sizes) => {
      const areas = gridAreas(sizes.map((size) => card(...size))).map((area) => area.split("/").map(Number));
      const cells = areas.flatMap(([top, left, bottom, right]) =>
        Array.from({ length: bottom! - top! }, (_, row) =>
          Array.from({ length: right! - left! }, (_, column) => `${top! + row} ${left! + column}`),
        ).flat(),
      );
      const rows = Math.max(...areas.map(([, , bottom]) => bottom!)) - 1;
      expect([cells.length, new Set(cells).size]).toEqual([rows * 2, rows * 2]);
      const tops = areas.map(([top]) => top!);
      expect(tops).toEqual(tops.toSorted((a, b) => a - b));
    }),
  );
});
