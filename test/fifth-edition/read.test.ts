import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { LIMITS } from "../../src/basics/limits.ts";
import type { ReadOptions } from "../../src/kit.ts";
import { normalise } from "../../src/modules/fifth-edition/formats/read/normalise.ts";
import { readCreatures as readWhole } from "../../src/modules/fifth-edition/formats/read/read.ts";
import { importReport } from "../../src/modules/fifth-edition/formats/read/report.ts";
import { CSV, FIFTH_DATABASE, HOUND, SAMPLES, STATBLOCK, TEXT_2014, V2_FIXTURES } from "../formats/samples.ts";

/** The samples differ in their wording, and in how much they say beyond the figures that all of them give. */
function readCreatures(...args: Parameters<typeof readWhole>) {
  const reading = readWhole(...args);
  const creatures = reading.creatures.map(({ armor, actions, multiattack, hpDice, ...creature }) => ({
    ...creature,
    ...(creature.traits && { traits: creature.traits.map(({ name }) => ({ name })) }),
    ...(creature.attacks && { attacks: creature.attacks.map(({ text, reach, ...attack }) => attack) }),
  }));
  return { ...reading, creatures };
}

const read = (text: string, options?: ReadOptions) => readCreatures([{ name: "file", text }], options);
const hound = { ...HOUND, source: "file" };

describe("every format gives the same creature", () => {
  test.each(Object.entries(SAMPLES))("%s", (format, text) => {
    const reading = readCreatures([{ name: "notes/file", bytes: new TextEncoder().encode(text) }]);
    expect(reading).toMatchObject({ problems: [], formats: [format.replace(/ \(.*/, "")] });
    expect(reading.creatures).toEqual([hound]);
    expect(read(text.replaceAll("\n", "\r\n")).creatures).toEqual([hound]);
  });

  test.each(["CSV", "Open5e v2", "Fantasy Statblocks (bare YAML)"])("%s pasted from a chat", (format) => {
    const pasted = `\`\`\`\n${SAMPLES[format]!.replaceAll(": ", ":\u00a0").replaceAll("\n", "\r")}\n\`\`\`\n`;
    expect(read(pasted)).toMatchObject({ problems: [], creatures: [hound] });
  });

  test("as YAML, and with a record on each line", () => {
    const actor = JSON.parse(SAMPLES["Foundry VTT (activities)"]!);
    expect(read(stringify(actor)).creatures).toEqual([hound]);
    const pack = [actor, { ...actor, name: "Fen Hound" }].map((one) => JSON.stringify(one)).join("\n");
    expect(read(pack).creatures.map(({ name }) => name)).toEqual(["Moor Hound", "Fen Hound"]);
  });

  test("Open5e v2 fixtures are joined across files, in any order", () => {
    const files = Object.entries(V2_FIXTURES).map(([name, rows]) => ({ name, text: JSON.stringify(rows) }));
    expect(readCreatures(files.toReversed()).creatures).toEqual([{ ...HOUND, source: "Creature.json" }]);
    const [alone] = readCreatures(files.slice(0, 1)).creatures;
    expect(alone).toEqual({ ...HOUND, source: "Creature.json", attacks: undefined, traits: undefined });
    expect(readCreatures(files.slice(1)).problems).toEqual([expect.stringContaining("Creature.json")]);
  });

  test.each([
    ["latin1", "M\ufffdor Hound"],
    ["utf16le", "Möor Hound"],
  ] as const)("in %s, its name reads %s", (encoding, name) => {
    const text = TEXT_2014.replaceAll("−", "-").replace("Moor", "Möor");
    const bytes = Buffer.from(encoding === "utf16le" ? `\ufeff${text}` : text, encoding);
    expect(readCreatures([{ name: "file", bytes }]).creatures).toEqual([{ ...hound, name }]);
  });
});

describe("figures", () => {
  const one = (draft: object) => normalise({ name: "X", ...draft });

  test.each(["", [], null, "-", "–", "—", "\u0097", "&mdash;", "None", "â€”"].map((one) => [one]))(
    "%j is no language",
    (languages) => {
      expect(one({ languages }).languages).toBe("none");
    },
  );

  test("a language that is only understood is a language", () => {
    expect(importReport(one({ languages: "understands Giant but can&#x27;t speak" })).hasLanguages).toBe(true);
  });

  test.each(["1/8", 0.125, "0.125", "0,125", "⅛", "1/8 (25 XP)", "1/8 (XP 25; PB +2)", "8-Jan"])("CR %j", (cr) => {
    expect(one({ cr }).cr).toBe(0.125);
  });

  test.each(["7d8", "(7d8-7)", "7d8 − 1", "7d8 + -2", 7])("hit dice %j", (hitDice) => {
    expect(one({ hitDice }).hitDice).toBe(7);
  });

  test.each([
    { heading: "Medium swarm of Tiny beasts, unaligned" },
    { heading: "Medium Beast (Swarm), Unaligned" },
    { size: "med", type: "Beast", tags: "Swarm" },
    { size: ["M"], type: "beast", name: "Beetle, Clacker Swarm" },
  ])("a swarm keeps its own size and its members' type: %j", (draft) => {
    expect(one(draft)).toMatchObject({ size: "medium", type: "beast", swarm: true });
  });

  test.each(["1200", "1,200 (80d20)", "1.200", "1 200"])("%s hit points", (hp) => {
    expect(one({ hp }).hp).toBe(1200);
  });

  test("a comma among the tags does not start the alignment", () => {
    const creature = one({ heading: "Large monstrosity (shapechanger, titan), neutral" });
    expect(creature).toMatchObject({ type: "monstrosity", alignment: "neutral" });
  });

  test("what a file does not say stays unknown, though 0 is a rating", () => {
    const [wolf] = read("name,cr,size\nWolf,0,NA").creatures;
    expect(wolf).toEqual({ name: "Wolf", cr: 0, source: "file" });
    expect(importReport(wolf!)).toMatchObject({
      cr: 0,
      size: null,
      hitDice: null,
      hasLanguages: null,
      unaligned: null,
    });
  });

  test("the alignment can be given for the whole import", () => {
    const evil = SAMPLES["Open5e v2"]!.replace("unaligned", "chaotic evil");
    expect(read(evil).problems).toEqual([expect.stringContaining("1 beast as chaotic evil")]);
    expect(read(evil, { alignment: "unaligned" })).toMatchObject({ problems: [], creatures: [hound] });
  });
});

describe("spreadsheets", () => {
  test("a title, blank rows, a repeated header, a total and another separator change nothing", () => {
    const [header, row] = CSV.split("\n");
    const semicolons = (line: string) => line.replace(/"[^"]*"|,/g, (part) => (part === "," ? ";" : part));
    const untidy = ["My beasts;;", "", header!.toUpperCase(), ";;;", row!, header!.toUpperCase(), "Total;1"];
    const reading = read(untidy.map(semicolons).join("\n").replace("0.25", "0,25"));
    expect(reading).toMatchObject({ problems: [], creatures: [hound] });
  });

  test("columns can be remapped by header or by number, and left out", () => {
    const sheet = "Tier,Witz,Stufe,cr\nWolf,3,1/4,9";
    expect(read(sheet).problems).toEqual([expect.stringContaining("which column holds the names")]);
    const reading = read(sheet, { columns: { tier: "Name", 2: "int", Stufe: "Challenge rating" } });
    expect(reading.creatures).toEqual([{ name: "Wolf", int: 3, cr: 0.25, source: "file" }]);
    expect(reading.columns?.map(({ slot }) => slot)).toEqual(["name", "int", "cr", null]);
    expect(read(sheet, { columns: { Tier: "nmae" } }).problems[0]).toContain('Did you mean "Name"?');
  });

  test("a row with too many cells is reported, not shifted", () => {
    const reading = read("name,size,cr\nRat, Giant,Small,1\nCat,Tiny,0");
    expect(reading.problems).toEqual([expect.stringMatching(/line 2: Rat was left out.*4 cells/)]);
    expect(reading.creatures).toHaveLength(1);
  });
});

describe("faults", () => {
  test("one bad creature is named and the rest come in", () => {
    const records = [FIFTH_DATABASE, { ...FIFTH_DATABASE, name: "Blur", size: "Vast" }];
    expect(read(JSON.stringify(records))).toMatchObject({
      creatures: [hound],
      problems: [expect.stringMatching(/^file: Blur was left out. Its size reads "vast"/)],
    });
    const note = ["name: Broken\nstats: [1, 2", STATBLOCK, "monster: Wolf"].map(
      (yaml) => `\`\`\`statblock\n${yaml}\n\`\`\``,
    );
    expect(read(note.join("\n"))).toMatchObject({
      creatures: [hound],
      problems: [expect.stringMatching(/line 1: Broken.*Line 3/), expect.stringContaining('only points to "Wolf"')],
    });
  });

  test("namesakes stay apart, and repeats are one", () => {
    const reading = read([TEXT_2014, TEXT_2014.replace("2d8", "3d8"), TEXT_2014].join("\n"));
    expect(reading.creatures.map(({ hitDice }) => hitDice)).toEqual([2, 3]);
  });

  test.each([
    ["", "empty"],
    ["Dear diary. Nothing happened", "No creature"],
    ['[\n{"name": "Wolf"\n"cr": 1}]', "Line 3"],
    ["%PDF-1.7", "not a text file"],
    [`a: ${"[".repeat(100_000)}`, "nested"],
  ])("unusable file %# is refused with its cause", (text, cause) => {
    expect(read(text).problems).toEqual([expect.stringContaining(cause)]);
  });

  test("more than the limit is refused before it is read", () => {
    expect(() => readCreatures([{ name: "big", bytes: new Uint8Array(LIMITS.importBytes + 1) }])).toThrow("50 MB");
  });

  test("a damaged file gives creatures or problems, never a crash", () => {
    const damage = fc.tuple(fc.nat(), fc.nat(40), fc.string({ unit: fc.constantFrom(...'{}[]"*_:,|\n <>-(d19&\\') }));
    fc.assert(
      fc.property(fc.constantFrom(...Object.values(SAMPLES)), fc.array(damage, { maxLength: 4 }), (sample, cuts) => {
        const text = cuts.reduce((whole, [at, length, filler]) => {
          const start = at % whole.length;
          return whole.slice(0, start) + filler + whole.slice(start + length);
        }, sample);
        const { creatures, problems } = read(text);
        expect(problems.join()).not.toMatch(/is not a function|undefined/);
        expect(JSON.stringify(creatures)).not.toMatch(/:null|NaN/);
      }),
      { numRuns: 300 },
    );
  });
});
