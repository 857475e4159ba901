import { expect, test } from "vitest";
import { Game } from "../support/game.ts";
import { valenor } from "../support/rulesets.ts";
import { parted } from "./copies.ts";

test("each entry can be read by itself, the merge and those that it brought in too", () => {
  const [laptop, phone] = parted(new Game(valenor));
  laptop.do("income", { amount: 1 });
  for (const amount of [2, 3]) phone.do("income", { amount });
  laptop.merge(phone);
  laptop.do("income", { amount: 4 });
  const { entries } = laptop.query("journal");
  expect(entries.map(({ n }) => n)).toEqual([1, 2, 2.1, 2.2, 3]);
  expect(entries.flatMap(({ n }) => laptop.query("journal", { upTo: n, last: 1 }).entries)).toEqual(entries);
});
