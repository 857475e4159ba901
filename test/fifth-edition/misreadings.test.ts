import { expect, test } from "vitest";
import { reading } from "./blocks.ts";

const block = ({ top = "Hit Points 9 (2d8)", hit = "3 (1d6) piercing damage." }) =>
  reading(`Tin Hound
Medium construct, unaligned
Armor Class 15
${top}
Speed 40 ft.
STR DEX CON INT WIS CHA
14 (+2) 12 (+1) 11 (+0) 4 (-3) 10 (+0) 6 (-2)
Actions
Bite. Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: ${hit}`);

test.each([
  "Hit Points 2 + your Intelligence modifier + 5 times your level",
  "Hit Points 2 + Int + 5 × level",
  "Hit Points equal the hound's Constitution modifier + 5",
  "Hit Points Int + 5",
])("an ability in %j is no score", (top) => {
  expect(block({ top }).creature).toMatchObject({ con: 11, int: 4 });
});

test("a score that is given twice, and differently, is flagged", () => {
  expect(block({ top: "Hit Points 9\nDexterity 18" }).doubts).toEqual([expect.stringContaining("both 18 and 12")]);
});

test.each([
  "5 (1d4 + 3) Piercing damage, or 8 (2d4 + 3) Piercing damage if it moved 20 feet, plus 2 (1d4) Fire damage.",
  "5 (1d4 + 3) Piercing damage—or 8 (2d4 + 3) Piercing damage if it is Bloodied—plus 2 (1d4) Fire damage.",
  "5 (1d4 + 3) piercing damage plus 2 (1d4)\n142 CHAPTER 4 | BESTIARY\nfire damage.",
])("both parts are read of %j", (hit) => {
  const { creature, doubts } = block({ hit });
  expect([creature.attacks, doubts]).toMatchObject([[{ damage: "1d4+3", extraDamage: "1d4 fire" }], []]);
});

test.each([
  "1d8 + 2 + half your level bludgeoning damage.",
  "2 piercing damage plus PBd6 poison damage.",
  "3 (1d6) piercing damage plus some fire damage.",
])("damage that is only partly read is flagged: %j", (hit) => {
  expect(block({ hit }).doubts).toEqual([expect.stringContaining("Bite's")]);
});

test.each(["fire damage if it is angry", "fire or cold damage"])("a further %j is no fault", (part) => {
  expect(block({ hit: `3 (1d6) piercing damage plus 2 (1d4) ${part}.` }).doubts).toEqual([]);
});
