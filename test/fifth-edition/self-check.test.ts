import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readFields } from "../../src/campaign/contract/field.ts";
import { NO_NAMES } from "../../src/kit.ts";
import { ABILITIES, type Creature, creatureFields } from "../../src/modules/fifth-edition/creature.ts";
import { readCreatures } from "../../src/modules/fifth-edition/formats/read/read.ts";
import { NEWT, reading } from "./blocks.ts";

const newt = reading(NEWT).creature;
const RUNS = Number(process.env.FUZZ_RUNS ?? 400);

describe("what is certain is mended, and said", () => {
  test.each([
    ["17 (+3)", "1 7 (+3)"],
    ["17 (+3)", "l7 (+3)"],
    ["11 (+0)", "11 (+O)"],
    ["Class 14", "Class 1 4"],
    ["27 (6d6", "2 7 (6d6"],
    ["1d10", "ld10"],
    ["1d10", "1d1O"],
    ["1d10", "1d1 0"],
    ["DC 11", "DC 1 1"],
    ["Speed 30", "Speed 3 0"],
    ["reach 10", "reach 1 0"],
    ["Challenge 1", "Challenge l"],
    ["Cinder Newt", "C INDER  N EWT"],
  ])("%s as %s", (right, slip) => {
    const { creature, mended, doubts } = reading(NEWT.replace(right, slip));
    expect(creature).toEqual(newt);
    expect([mended.length, doubts]).toEqual([1, []]);
  });
});

describe("what disagrees is flagged", () => {
  test.each([
    ["17 (+3)", "11 (+3)", "Dexterity reads 11"],
    ["17 (+3)", "1 2 (+3)", "7 numbers for 6"],
    ["17 (+3) ", "", "5 numbers for 6"],
    ["27 (6d6", "72 (6d6", "averages 27"],
    ["(1d10 + 3)", "(1d10 + 8)", "Bite's damage reads 8"],
    ["(1d10 + 3)", "(1d?0 + 3)", "Bite"],
    ["+5 to hit, reach 5", "+S to hit, reach 5", "Claw"],
    ["Challenge 1 (200", "Challenge 18 (25", "those of 1/8"],
  ])("%s as %s", (right, slip, doubt) => expect(reading(NEWT.replace(right, slip)).doubts.join()).toContain(doubt));
});

describe("a name", () => {
  test.each(["DEFENSE", "Actions", "Hit Points 13 (2d8 + 4)", "12 (+1) 14 (+2)"])("is never %s", (line) => {
    const { creature, problems } = reading(NEWT.replace("Cinder Newt", line));
    expect([creature, problems]).toEqual([undefined, [expect.stringContaining("no name")]]);
  });

  test("another game's block is turned away", () => {
    const { creature, problems } = reading(NEWT.replace("Class 14", "Class 14, touch 12, flat-footed 11"));
    expect([creature, problems]).toEqual([undefined, [expect.stringContaining("another game")]]);
  });
});

test("labels may come in any order", () => {
  const [top, labelled, rest] = [
    NEWT.split("\n").slice(0, 2),
    NEWT.split("\n").slice(2, 16),
    NEWT.split("\n").slice(16),
  ];
  const lines = labelled
    .join("\n")
    .replace("CHA\n", "CHA\t")
    .split("\n")
    .map((line) => line.replace("\t", "\n"));
  fc.assert(
    fc.property(fc.shuffledSubarray(lines, { minLength: lines.length }), (shuffled) => {
      expect(reading([...top, ...shuffled, ...rest].join("\n")).creature).toEqual(newt);
    }),
  );
  expect(reading(`${NEWT.replace("Challenge 1 (200 XP)\n", "")}\nChallenge 1 (200 XP)`).creature).toEqual(newt);
});

describe("seeded fuzzing", () => {
  /** The figures that a block states twice. */
  const checked = (creature: Creature) => [
    ...ABILITIES.map((ability) => Math.floor(creature[ability]! / 2)),
    creature.hp,
    creature.hitDice,
    creature.attacks?.map(({ damage, extraDamage, saveDamage }) => [damage, extraDamage, saveDamage]),
  ];

  test("one slip in a digit leaves those figures right, or is flagged", () => {
    const places = [...NEWT.matchAll(/\d/g)].map(({ index }) => index);
    const slips = (digit: string) => [`${digit} `, ` ${digit}`, "", `${digit}${digit}`, "l", "O", "S", "?", "9"];
    const misread = places.flatMap((at) =>
      slips(NEWT[at]!).flatMap((slip) => {
        const text = NEWT.slice(0, at) + slip + NEWT.slice(at + 1);
        const { creature, problems, doubts } = reading(text);
        const isFine = problems.length + doubts.length > 0 || String(checked(creature)) === String(checked(newt));
        return isFine ? [] : text.slice(at - 14, at + 14);
      }),
    );
    expect(misread).toEqual([]);
  });

  test("whatever is done to a block, what is read from it can be kept", () => {
    const pieces = [
      "\n",
      " ",
      "(",
      ")",
      "+",
      "-",
      "d",
      "1",
      "99999",
      "l",
      ". ",
      "DC ",
      " plus ",
      "PB",
      "×",
      "**",
      "|",
      "Hit: ",
    ];
    const cut = fc.tuple(
      fc.nat(NEWT.length),
      fc.nat(12),
      fc.string({ unit: fc.constantFrom(...pieces), maxLength: 4 }),
    );
    fc.assert(
      fc.property(fc.array(cut, { maxLength: 8 }), (cuts) => {
        const text = cuts.reduce(
          (whole, [at, length, filler]) => whole.slice(0, at) + filler + whole.slice(at + length),
          NEWT,
        );
        const { creatures, problems } = readCreatures([{ name: "file", text }]);
        expect(problems.join()).not.toContain("It is damaged");
        expect(creatures.length + problems.length).toBeGreaterThan(0);
        expect(JSON.stringify(creatures)).not.toMatch(/:null|NaN|undefined/);
        for (const creature of creatures) {
          try {
            readFields(creatureFields, creature, NO_NAMES);
          } catch (fault) {
            expect((fault as Error).message).toMatch(/must be from/);
          }
        }
      }),
      { numRuns: RUNS },
    );
  });

  test.each(["1 ", "1d6 + ", "(", "+ PB ", "DC 1 ", "one ", "a,", "Hit: 1 (1d4) plus ", "l", "your ", "A BC "])(
    "a block stuffed with %j comes to an end",
    (piece) => {
      for (const place of ["Cinder", "14 (nat", "27 (", "+5\n", "Hit: 8", "makes three", "cold"]) {
        const { creature, problems } = reading(NEWT.replace(place, piece.repeat(20_000) + place));
        expect(creature ?? problems[0]).toBeDefined();
      }
    },
  );
});
