import { expect, test } from "vitest";
import { readList } from "../../src/animal/gear/list.ts";
import { evenPacking, type Lot, type Pack } from "../../src/animal/gear/packing.ts";
import { seededRandom } from "../../src/dice/random.ts";

/** The goods go to those who take them, by the room that each has left. */
function fullestWith(packs: Pack[], goods: number): number {
  const rooms = packs.map(({ load, limit, bulk, takesGoods }) => (takesGoods ? Math.max(0, limit - load) / bulk : 0));
  const room = rooms.reduce((a, b) => a + b);
  if (goods > room) return Number.POSITIVE_INFINITY;
  return Math.max(
    ...packs.map(({ load, limit, bulk }, at) => (load + (goods * bulk * rooms[at]!) / (room || 1)) / limit),
  );
}

function byTryingAll(packs: Pack[], [weight, ...rest]: number[], goods = 0): number {
  if (weight === undefined) return fullestWith(packs, goods);
  const withIt = (pack: Pack, at: number) => packs.with(at, { ...pack, load: pack.load + weight * pack.bulk });
  return Math.min(...packs.map((pack, at) => byTryingAll(withIt(pack, at), rest, goods)));
}

test("a packing loses nothing, and is as even as the best of all packings", () => {
  const random = seededRandom("packing");
  const some = <One>(most: number, one: () => One) => Array.from({ length: 1 + random.face(most - 1) }, one);
  for (let trial = 0; trial < 150; trial++) {
    const packs = some(3, () => ({
      load: random.face(3) * 5,
      limit: random.face(3) * 100,
      bulk: [1, 1, 3, 0.2][random.face(4) - 1]!,
    }));
    const lots: Lot[] = some(4, () => ({ weight: random.face(60), quantity: random.face(2) }));
    const { counts, fullest, exact } = evenPacking(packs, lots);
    expect(counts.map((row) => row.reduce((a, b) => a + b))).toEqual(lots.map(({ quantity }) => quantity));
    expect(fullest).toBeCloseTo(
      byTryingAll(
        packs,
        lots.flatMap(({ weight, quantity }) => Array(quantity).fill(weight)),
      ),
      8,
    );
    expect(exact).toBe(true);
  }
});

test("with goods that only some take, a packing is still the best of all", () => {
  const random = seededRandom("goods");
  for (let trial = 0; trial < 100; trial++) {
    const packs = [true, true, false, random.face(2) === 1].map((takesGoods) => ({
      load: random.face(3) * 5,
      limit: 100 + random.face(3) * 100,
      bulk: [1, 1, 0.2][random.face(3) - 1]!,
      takesGoods,
    }));
    const lots = [1, 1, 3].map((quantity) => ({ weight: random.face(90), quantity }));
    const pieces = lots.flatMap(({ weight, quantity }) => Array(quantity).fill(weight));
    const goods = random.face(150);
    const { fullest, exact } = evenPacking(packs, lots, goods);
    expect(fullest).toBeCloseTo(byTryingAll(packs, pieces, goods), 8);
    expect(exact).toBe(true);
  }
});

test("a heap of coins is split exactly, and a search that is cut short says so", () => {
  const packs = [0, 100].map((load) => ({ load, limit: 420, bulk: 1 }));
  expect(evenPacking(packs, [{ weight: 0.02, quantity: 17_000 }])).toMatchObject({
    counts: [[11_000, 6_000]],
    exact: true,
  });
  const many = Array.from({ length: 70 }, (_, index) => ({ weight: Math.sqrt(index + 2), quantity: 1 }));
  expect(evenPacking(packs, many).exact).toBe(false);
});

test.each([
  ["Rope", "Rope", undefined, undefined],
  ["- 3 x Rope, 10 lb", "Rope", "3", "10 lb"],
  ["Rope ×3 (10 lbs. each)", "Rope", "3", "10 lbs"],
  ["2 Tents 20 pounds", "Tents", "2", "20 pounds"],
  ["Rope (50 ft) 10 lb", "Rope (50 ft)", undefined, "10 lb"],
  ["10 ft pole, 7 lb", "10 ft pole", undefined, "7 lb"],
  ["Torch (6) 1 lb", "Torch", "6", "1 lb"],
  ["Rope\t3\t10", "Rope", "3", "10"],
  ["Rope, 3, 1/2", "Rope", "3", "1/2"],
  ["Rope,3,10 lb", "Rope", "3", "10 lb"],
  ["Box x 2, 1 stone", "Box", "2", "1 stone"],
  ["Silver x17,000, 0.02 lb", "Silver", "17000", "0.02 lb"],
  ["Weight (kg)\tItem\tQty\n2\tRope, silk\t3", "Rope, silk", "3", "2 kg"],
])("the list %j is read", (text, item, quantity, weight) => {
  expect(readList(text, "lb").map((line) => [line.item, line.quantity, line.weight])).toEqual([
    [item, quantity, weight],
  ]);
});

test("a lone number could be a count or a weight, so it is asked about", () => {
  expect(() => readList("Tent, 20 lb\nRope, 10", "lb")).toThrow("Line 2: it is not clear what 10 is");
});
