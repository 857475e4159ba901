import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fileText } from "../../src/formats/export-list.ts";
import { prepareImport } from "../../src/formats/import.ts";
import { CHAT_LIMIT, chatParts } from "../../src/formats/write/chat-parts.ts";
import { creatures } from "../../src/modules/fifth-edition/bestiary.ts";
import { NEWT, reading } from "../fifth-edition/blocks.ts";
import { Game } from "../support/game.ts";
import { ninja, valenor } from "../support/rulesets.ts";
import { bring } from "./importing.ts";

const names = (game: Game) =>
  game
    .world()
    .animals()
    .map(({ name }) => name);

describe("every row is accounted for", () => {
  test("a cell that reads like a header makes no header of its row", async () => {
    const game = new Game(valenor);
    const sheet = "Called,What,Role\nAsh,Wolf,Guard\nPip,Owl,Scout\nHazel,Cat,Pet\nGrit,Mule,Pack";
    const { sheet: read } = await bring(game, sheet, { into: "animal", columns: { 1: "name", 2: "creature" } });
    expect([read?.header?.row, names(game)]).toEqual([1, ["Ash", "Pip", "Hazel", "Grit"]]);
  });

  test.each(["none", "No one", "?"])("an owner of %j is no handler", async (owner) => {
    const game = new Game(valenor);
    const { rows } = await bring(game, `Name,Creature,Owner\nAsh,Wolf,${owner}`);
    expect([rows.map(({ name }) => name), game.world().animals()[0]?.owner]).toEqual([["Ash"], undefined]);
  });

  test("a new owner comes in only with an animal of theirs", async () => {
    const game = new Game(valenor);
    const { rows } = await bring(game, "Name,Creature,Owner\nAsh,Wulf,Mira\nGrim,Wulf,Odo\nPip,Owl,Odo");
    expect(rows.map(({ name }) => name)).toEqual(["Odo", "Pip"]);
    expect(game.world().handlers()).toMatchObject([{ name: "Odo" }]);
  });

  test("an owner whom two files name is one row, which the animals of both need", async () => {
    const files = ["Ash,Wulf", "Pip,Owl"].map((row, n) => ({ name: `${n}`, text: `Name,Creature,Owner\n${row},Mira` }));
    const { rows } = (await prepareImport(files, {}, new Game(valenor).campaign)).preview;
    expect(rows).toMatchObject([{ name: "Mira" }, { name: "Pip", needs: rows[0]?.key }]);
  });

  test("an owned animal's form shows that it comes in as a pet, which can be corrected", async () => {
    const sheet = "Name,Creature,Owner\nAsh,Wolf,Mira";
    const pet = async (corrections = {}) =>
      (await bring(new Game(valenor), sheet, { show: ["Ash"], corrections })).rows[1]?.form?.values.pet;
    expect([await pet(), await pet({ Ash: { pet: false } })]).toEqual([true, false]);
  });

  test("a count in full-width digits is a count", async () => {
    const game = new Game(valenor);
    const sheet = "Name,Creature,Count\nBilly,Goat,２";
    await bring(game, sheet);
    expect([(await bring(game, sheet)).standings, names(game)]).toEqual([{ Billy: "present" }, ["Billy 1", "Billy 2"]]);
  });

  test("the header row can be chosen, or none", async () => {
    const game = new Game(valenor);
    await bring(game, "Ash,Wolf\nPip,Owl", { into: "animal", headerRow: 0, columns: { 1: "name", 2: "creature" } });
    const { problems } = await bring(game, "Name,Kind\nName,Creature\nGrit,Mule", { headerRow: 2 });
    expect(names(game)).toEqual(["Ash", "Pip", "Grit"]);
    expect(problems).toEqual([expect.stringContaining('line 1: "Name, Kind" was passed over')]);
    await expect(bring(game, "Name,Creature", { headerRow: 9 })).rejects.toThrow("no row 9");
  });

  test("each line is brought in, or named with a reason", async () => {
    const cell = fc.constantFrom("Ash", "Total", "Pet", "Name", "Owner", "#1", "Wolf", "Owl", "Wulf", "3", "Kind", "");
    await fc.assert(
      fc.asyncProperty(fc.array(fc.array(cell, { minLength: 1, maxLength: 4 }), { maxLength: 8 }), async (rows) => {
        const lines = ["Name,Creature,Note", ...rows.map((cells) => cells.join())];
        const file = { name: "f", text: lines.join("\n") };
        const { preview } = await prepareImport([file], { into: "animal" }, new Game(valenor).campaign);
        const told = [...preview.rows.map(({ key }) => `${key}:`), ...preview.problems, ...preview.notes].join();
        lines.forEach((line, index) => {
          if (/[^,]/.test(line) && index + 1 !== preview.sheet?.header?.row)
            expect(told).toContain(`line ${index + 1}:`);
        });
      }),
    );
  });

  test("an animal may be called Total, or as a handler is", async () => {
    const game = new Game(valenor);
    game.do("add-handler", { name: "Ilse" });
    const sheet = "Name,Creature,Owner\nTotal,Wolf,\nIlse,Owl,\nOdo,Cat,\nGrit,Mule,Odo\nTotal,4,";
    expect((await bring(game, sheet)).notes).toEqual([expect.stringContaining("it is a total")]);
    expect(names(game)).toEqual(["Total", "Ilse (Owl)", "Odo (Cat)", "Grit"]);
    expect((await bring(game, sheet)).summary).toBe("Nothing to bring in; 4 already there.");
  });

  test("an animal with an owner comes in as a pet, unless the sheet says not", async () => {
    const game = new Game(valenor);
    await bring(game, "Name,Creature,Owner,Already a pet\nGrit,Mule,Odo,\nAsh,Wolf,Odo,no\nPip,Owl,,");
    expect(names(game).map((name) => game.sheet(name).status)).toEqual(["tamed", "wild", "wild"]);
  });

  test("a figure that is rolled or guessed says so", async () => {
    const { rows } = await bring(new Game(ninja), "Name,Species,Health\nRex,Dog,");
    expect(rows[0]?.remarks?.map(({ text }) => text).join()).toMatch(/rolled: Health, Stamina/);
    const places = await bring(new Game(ninja), "Place,Routine,Fee\nThe Inn,,2");
    expect(places.rows[0]?.remarks).toEqual([
      { kind: "guessed", text: expect.stringMatching(/is empty, so it is taken as/) },
    ]);
  });
});

describe("ticks belong to rows", () => {
  const sheet = "Name,Creature,Owner\nAsh,Wolf,Mira\nPip,Owl,Mira\nBad,Wulf,Tom\nGrit,Mule,Odo\nJet,Raven,Tom";

  test("exactly the ticked rows come in, but an animal and its new owner only together", () =>
    fc.assert(
      fc.asyncProperty(fc.subarray([0, 1, 2, 3, 4, 5, 6]), fc.boolean(), async (only, byKey) => {
        const game = new Game(valenor);
        const { rows } = (await prepareImport([{ name: "book.txt", text: sheet }], {}, game.campaign)).preview;
        const leaveOut = rows.filter((_, index) => !only.includes(index)).map(({ key }) => key);
        await bring(game, sheet, byKey ? { leaveOut } : { only });
        const ticked = rows.filter(({ key, needs = "" }) => !leaveOut.includes(key) && !leaveOut.includes(needs));
        const wanted = ticked.filter(({ kind, key }) => kind === "animal" || ticked.some(({ needs }) => needs === key));
        const added = [...game.world().handlers(), ...game.world().animals()];
        expect(added.map(({ name }) => name).sort()).toEqual(wanted.map(({ name }) => name).sort());
      }),
      { numRuns: 40 },
    ));
});

describe("the preview", () => {
  const slip = NEWT.replace("27 (6d6", "72 (6d6");

  test("shows a block as it was read, and flags what disagrees", async () => {
    const { rows, problems } = await bring(new Game(valenor), slip);
    expect(rows[0]?.printed).toContainEqual({ label: "Hit Points", text: "72 (6d6 + 6)" });
    expect(problems).toEqual(["Check Cinder Newt: Its total of hit points reads 72, but 6d6+6 averages 27."]);
  });

  test("takes a correction, and refuses a bad one whole", async () => {
    const game = new Game(valenor);
    await expect(bring(game, slip, { corrections: { "Cinder Newt": { hp: "lots" } } })).rejects.toThrow("whole number");
    await expect(bring(game, slip, { corrections: { "Cinder Nwt": { hp: 27 } } })).rejects.toThrow("Did you mean");
    expect((await bring(game, slip, { corrections: { "cinder newt": { hp: "27", armor: "" } } })).problems).toEqual([]);
    expect(game.world().entry(creatures, "Cinder Newt")).toMatchObject({ hp: 27 });
    expect(game.world().entry(creatures, "Cinder Newt")?.armor).toBeUndefined();
  });

  test("says when only the wording differs from the campaign's", async () => {
    const game = new Game(valenor);
    await bring(game, NEWT);
    expect((await bring(game, NEWT)).rows[0]?.remarks).toBeUndefined();
    expect((await bring(game, NEWT.replace("glows", "shines"))).rows[0]?.remarks?.[0]?.text).toContain("wording");
  });
});

describe("bytes", () => {
  const read = async (...parts: Buffer[]) =>
    (await prepareImport([{ name: "f.csv", bytes: Buffer.concat(parts) }], {}, new Game(valenor).campaign)).preview;

  test("one stray byte is flagged, and spoils no other accent", async () => {
    const { rows, problems } = await read(
      Buffer.from("Name,Creature\nZoë,Owl\nRe"),
      Buffer.from([0xe9]),
      Buffer.from("x,Cat"),
    );
    expect(rows.map(({ name }) => name)).toEqual(["Zoë", "Re\ufffdx"]);
    expect(problems).toEqual([expect.stringContaining("f.csv, line 3: Some text could not be decoded")]);
  });

  test("another encoding is flagged, and not guessed at", async () => {
    const { rows, problems } = await read(Buffer.from("Name,Creature\nZoë,Owl", "latin1"));
    expect([rows[0]?.name, problems]).toEqual(["Zo\ufffd", [expect.stringContaining("Save the file as UTF-8")]]);
  });

  test.each([
    ["UTF-8", Buffer.from("\ufeffName,Creature\nZoë,Owl")],
    ["UTF-16LE", Buffer.from("\ufeffName,Creature\nZoë,Owl", "utf16le")],
    ["UTF-16BE", Buffer.from("\ufeffName,Creature\nZoë,Owl", "utf16le").swap16()],
  ])("a byte order mark names %s", async (_, bytes) => {
    expect(await read(bytes)).toMatchObject({ rows: [{ name: "Zoë" }], problems: [] });
  });

  test("a CSV file begins with the mark that Excel needs", () => {
    expect(["text/csv", "text/markdown"].map((mediaType) => fileText({ mediaType, text: "é" }))).toEqual([
      "\ufeffé",
      "é",
    ]);
  });
});

test.each([
  ['Name,Size,CR\nYak,"Large beast, unaligned",1', { size: "large", type: "beast", alignment: "unaligned" }],
  ['Name,Size/Type,CR\nYak,"Large beast, unaligned",1', { size: "large", type: "beast", alignment: "unaligned" }],
  ["Name,Size,#,d,CR\nYak,Large,3,10,1", { hitDice: 3 }],
])("a sheet's columns: %s", (sheet, figures) => expect(reading(sheet).creature).toMatchObject(figures));

describe("house entries", () => {
  test("a trick cannot need one that is not there, or itself", () => {
    const game = new Game(valenor);
    expect(() => game.do("house-trick", { name: "Guard", needs: "Stya" })).toThrow('Did you mean "Stay"');
    expect(() => game.do("house-trick", { name: "Stay", needs: "Heel" })).toThrow("before itself");
  });

  test.each([
    "format: menagerie-pack\nruleset: valenor\ntricks:\n  - name: Guard\n    needs: [Bark]\n  - name: Bark",
    "Trick,Needs\nGuard,Bark\nBark,",
  ])("a file may give a trick before the one that it needs", async (text) => {
    const game = new Game(valenor);
    expect((await bring(game, text)).standings).toEqual({ Bark: "new", Guard: "new" });
    expect(() => game.do("remove-house-rule", { kind: "trick", name: "Bark" })).toThrow("Guard needs Bark");
  });

  test("the form for a creature starts from a beast with no language, which odds need to know", () => {
    const { values } = new Game(valenor).query("form", { action: "house-creature" });
    expect(values).toMatchObject({ type: "beast", languages: "none" });
  });
});

test("a recap's parts each fit a chat, and together hold every word", () => {
  const line = fc.oneof(
    fc.lorem({ maxCount: 20 }),
    fc.lorem({ maxCount: 900, size: "max" }),
    fc.constant("x".repeat(4500)),
  );
  fc.assert(
    fc.property(fc.array(fc.array(line, { maxLength: 12 }), { minLength: 1, maxLength: 6 }), (days) => {
      const text = days
        .map((lines, day) => [`**Day ${day}**`, ...lines.map((one) => `- ${one}`)].join("\n"))
        .join("\n\n");
      const parts = chatParts(text);
      const words = (whole: string) => whole.replace(/\*\*Day \d\*\*|\s/g, "");
      expect(parts.filter((part) => part.length > CHAT_LIMIT || !part.startsWith("**Day"))).toEqual([]);
      expect(words(parts.join(""))).toBe(words(text));
    }),
    { numRuns: 40 },
  );
});
