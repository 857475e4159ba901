import { describe, expect, test } from "vitest";
import { prepareImport } from "../../src/formats/import.ts";
import { creatures } from "../../src/modules/fifth-edition/bestiary.ts";
import { homebrewery } from "../../src/modules/fifth-edition/formats/write/stat-block.ts";
import { loadWording, withWording } from "../../src/modules/fifth-edition/wording.ts";
import { RULESET_IDS } from "../../src/rulesets/list.ts";
import { Game } from "../support/game.ts";
import { loadRuleset, ninja, strife, valenor } from "../support/rulesets.ts";
import { bring } from "./importing.ts";
import { CSV, HOUND, SAMPLES, TEXT_2014 } from "./samples.ts";

describe("creatures", () => {
  test("a preview says who can be trained", async () => {
    const { campaign } = new Game(valenor);
    const sage = TEXT_2014.replace("Moor Hound", "Sage").replace("beast", "humanoid");
    const { preview } = await prepareImport([{ name: "moor.txt", text: `${TEXT_2014}\n${sage}` }], {}, campaign);
    expect(preview).toMatchObject({ format: "Text", summary: "2 creatures to bring in.", problems: [] });
    expect(preview.rows.map(({ barred }) => !!barred)).toEqual([false, true]);
    const chosen = await prepareImport(
      [{ name: "moor.txt", text: `${TEXT_2014}\n${sage}` }],
      { trainableOnly: true },
      campaign,
    );
    expect(chosen.command?.commands).toHaveLength(1);
  });

  test("every figure is kept, a second import in another format adds nothing, and one undo takes it back", async () => {
    const game = new Game(valenor);
    await bring(game, TEXT_2014);
    expect(game.world().entry(creatures, "moor hound")).toMatchObject(HOUND);
    for (const format of ["5e-database", "Open5e v1", "Open5e v2", "Text (on one line)"]) {
      expect((await bring(game, SAMPLES[format]!, {}, "other")).standings).toEqual({ "Moor Hound": "present" });
    }
    expect(game.campaign.entries).toHaveLength(1);
    game.undo();
    expect(game.world().houseEntries(creatures)).toEqual([]);
  });

  test("the built-in bestiary, imported, is all there already", async () => {
    await loadWording();
    const book = [...creatures.builtIn.values()]
      .map((creature) => homebrewery({ creature: withWording(creature), notes: [] }))
      .join("\n");
    expect((await bring(new Game(valenor), book)).summary).toBe("Nothing to bring in; 325 already there.");
  });

  test("a namesake stands beside the other, and takes nothing from it", async () => {
    const game = new Game(valenor);
    const sheet = "name,size,cr\nWolf,Large,2\nWolf,Huge,3";
    expect((await bring(game, sheet, {}, "north.csv")).standings).toEqual({
      "Wolf (north)": "beside",
      "Wolf (north 2)": "beside",
    });
    expect(game.world().entry(creatures, "Wolf")?.cr).toBe(0.25);
    expect(game.world().entry(creatures, "Wolf (north)")?.hitDice).toBeUndefined();
    expect((await bring(game, sheet, {}, "renamed.csv")).summary).toContain("2 already there");
  });

  test("other rulesets turn them away, and say what they take", async () => {
    expect((await bring(new Game(strife), TEXT_2014)).problems.join()).toMatch(/read no stat blocks.*spreadsheet of/);
    expect((await bring(new Game(valenor), CSV)).sheet?.into).toBe("creature");
  });
});

describe("spreadsheets", () => {
  test("the header tells a Codex from a list of animals", async () => {
    const game = new Game(strife);
    const codex = await bring(
      game,
      "Species;Threat;Resolve;Method;Colour\nLynx;1;9;Will / Cunning;grey\nOx;x;3;Force;",
    );
    expect(codex.summary).toBe("1 species to bring in. Columns not used: Colour.");
    expect(codex.problems).toEqual([expect.stringMatching(/line 3: Ox was left out. Threat must be a whole number/)]);

    const list = "My animals\n\nName,Kind,Owner,GM notes\nAsh,Lynx,Mira,Cursed\nAsh,Warg,mira.,\n,Horse,party,";
    expect((await bring(game, list)).standings).toEqual({ Mira: "new", Ash: "new", "Ash (2)": "beside", Horse: "new" });
    expect(game.record("Ash")).toMatchObject({
      gmNote: "Cursed",
      strife: { resolve: 9, methods: ["will", "cunning"] },
    });
    expect(game.record("Ash (2)").owner).toBe(game.record("Mira").id);
    expect((await bring(game, list)).summary).toBe("Nothing to bring in; 3 already there.");
  });

  test("the target and the columns can be chosen, and rows picked", async () => {
    const game = new Game(strife);
    const sheet = "Tier,Gefahr\nAsh,3\nBirch,4";
    expect((await bring(game, sheet)).sheet?.columns.map(({ slot }) => slot)).toEqual([null, null]);
    const options = { into: "Animals", columns: { Tier: "name", Gefahr: "Threat" }, only: [1] };
    expect((await bring(game, sheet, options)).standings).toEqual({ Ash: "left-out", Birch: "new" });
    expect(game.record("Birch").strife.threat).toBe(4);
    await expect(bring(game, sheet, { into: "speceis" })).rejects.toThrow('Did you mean "species"?');
  });

  test.each([
    [";", "0,5", "1/2"],
    [";", "1.250,5", "2501/2"],
    [",", '"1,250"', "1250"],
    [",", "2.5E-01", "1/4"],
    [";", "1.250", undefined],
  ])("with %s between cells, %s is %s", async (separator, cell, amount) => {
    const game = new Game(ninja);
    const { problems } = await bring(game, `name,species,care per day\nRex,Dog,`.replaceAll(",", separator) + cell);
    if (amount) expect(game.record("Rex").ninja.carePerDay).toBe(amount);
    else expect(problems).toEqual([expect.stringContaining("two ways")]);
  });

  test.each(RULESET_IDS)("%s takes a table of places", async (id) => {
    const game = new Game(await loadRuleset(id));
    expect((await bring(game, "Place,Routine,Fee\nThe Inn,Stabled,2")).standings).toEqual({ "The Inn": "new" });
  });
});
