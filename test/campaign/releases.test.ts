import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import type { Campaign } from "../../src/index.ts";
import { oldFile, openUnder, release } from "./releases.ts";

const statuses = async (loft: Campaign) => (await loft.show()).animals.map(({ status }) => status);
const faces = async (loft: Campaign) =>
  (await loft.view("journal")).entries.flatMap(({ dice = [] }) => dice.map(({ face }) => face)).join();
const BOTH_HOME = ["homing", "homing"];
const NOTHING = { changes: [], lapsed: [], lost: [], ruleChanges: [] };

const RENAMED = {
  action: "school",
  dieKey: "toss",
  field: "schooled",
  migration: {
    animal({ pigeons: data }: any) {
      data.schooled = data.homing;
      delete data.homing;
    },
    call(call: any) {
      if (call.action === "train") call.action = "school";
    },
    dice: { flight: "toss" },
  },
};

test.each([
  ["a harder rule", { target: 10 }],
  ["a rule that would now refuse", { choosy: true }],
  ["a renamed action", { action: "school" }],
  ["a renamed die", { dieKey: "toss" }],
  ["names that were migrated", RENAMED],
  ["all at once", { ...RENAMED, target: 12 }],
])("under %s, an old file opens whole and a corrected label or purse changes nothing else", async (_, change) => {
  const loft = await openUnder(release(change), (await oldFile()).file);
  expect(await statuses(loft)).toEqual(BOTH_HOME);
  expect(await loft.fix(1, { input: { what: "Loot" } })).toMatchObject({ changes: [], lapsed: [], ruleChanges: [] });
  expect((await loft.fix(1, { input: { amount: 0 } })).changes).toMatchObject([{ label: "Purse" }]);
  expect([await statuses(loft), await faces(loft)]).toEqual([BOTH_HOME, "4,5,4,5,5,4,5,4"]);
});

describe("under a harder rule", () => {
  const harder = async () => openUnder(release({ target: 10 }), (await oldFile()).file);

  test("a corrected name leaves every outcome", async () => {
    const loft = await harder();
    expect((await loft.fix(3, { input: { name: "Pewter" } })).ruleChanges).toEqual([]);
    expect(await statuses(loft)).toEqual(BOTH_HOME);
  });

  test("a correction of one animal leaves another's share of the same advance as it was played", async () => {
    const loft = await harder();
    await loft.fix(3, { input: { instinct: -3 } });
    expect(await statuses(loft)).toEqual(["training", "homing"]);
    expect((await loft.view("journal", { about: "Ember" })).entries.at(-1)!.events).toHaveLength(2);
  });

  test("the preview says what the new rule alone changes, apart from the correction", async () => {
    const { ruleChanges } = await (await harder()).fix(3, { input: { instinct: -3 } }, { preview: true });
    expect(ruleChanges).toMatchObject([{ entry: 7, title: "Advance 3 days" }]);
    expect(ruleChanges![0]!.changes).toContainEqual({
      about: "Slate",
      label: "Status",
      before: "Homing",
      after: "Training",
    });
    expect(ruleChanges![0]!.changes.map(({ about }) => about)).not.toContain("Ember");
  });

  test("an insertion that cuts an advance in two leaves what it did", async () => {
    const loft = await harder();
    expect(await loft.do("note", { text: "Rain." }, { on: 1 })).toMatchObject(NOTHING);
    await loft.do("sell", { animal: "Slate", price: 1 }, { on: 2 });
    expect([await statuses(loft), await faces(loft)]).toEqual([["sold", "homing"], "4,5,4,5,5,4,5,4"]);
  });
});

describe("under a harder rule, what came before a correction stands", () => {
  /** Both learned the way home on day 2, and entry 7 goes on to day 3. */
  const harder = async () => openUnder(release({ target: 10 }), (await oldFile()).file);

  test("when an action is put in after it, within the same advance", async () => {
    const loft = await harder();
    await loft.do("set-gm-note", { animal: "Slate", text: "Swift." }, { on: 2 });
    expect(await statuses(loft)).toEqual(BOTH_HOME);
  });

  test.each(["2d", "60h", "9d"])("when the advance is made %s long", async (span) => {
    const loft = await harder();
    expect((await loft.fix(7, { input: { span } })).ruleChanges).toEqual([]);
    expect(await statuses(loft)).toEqual(BOTH_HOME);
  });

  test("when only what they eat changes", async () => {
    const loft = await harder();
    await loft.do("buy-supplies", { supply: "seed", quantity: 50, price: 0 }, { on: 0 });
    expect([await statuses(loft), (await loft.show()).purse]).toEqual([BOTH_HOME, 10]);
  });
});

test("with no migration for a renamed die, correcting that die is an error", async () => {
  const loft = await openUnder(release({ dieKey: "toss" }), (await oldFile()).file);
  await expect(loft.fix(7, { faces: { 1: 1 } })).rejects.toThrow(/has a die for "flight"/);
});

test("a step that today's rules would have refused anyway still stands when it is played again", async () => {
  const loft = await openUnder(release({ choosy: true }), (await oldFile()).file);
  expect((await loft.fix(3, { input: { instinct: -1 } })).lapsed).toEqual([]);
  expect(await statuses(loft)).toEqual(["training", "homing"]);
});

test.each([
  [{ action: "school" }, /entry 5 .* does "train"/],
  [{ dieKey: "toss" }, /entry 7 .* has a die for "flight"/],
])("with no migration for %j, a correction that needs it is an error and changes nothing", async (change, message) => {
  const { file, bytes } = await oldFile();
  const loft = await openUnder(release(change), file);
  await expect(loft.fix(3, { input: { instinct: 3 } })).rejects.toThrow(message);
  expect(readFileSync(file)).toEqual(bytes);
});

test("with no migration, a renamed field is refused by name and never read as absent", async () => {
  const { file, bytes } = await oldFile();
  await expect(openUnder(release({ field: "schooled" }), file)).rejects.toThrow(/"pigeons.homing" of Slate is unknown/);
  expect(readFileSync(file)).toEqual(bytes);
});

test("a rule that writes outside its schema stores nothing", async () => {
  const { file, bytes } = await oldFile();
  const careless = release();
  careless.actions[0].guards = undefined;
  careless.actions[0].run = (_: any, { animal }: any) => Object.assign(animal.pigeons, { homming: true });
  await expect((await openUnder(careless, file)).do("train", { animal: "Slate" })).rejects.toThrow(/homming/);
  expect(readFileSync(file)).toEqual(bytes);
});

describe("a module's migration", () => {
  test("runs once, keeps the original, and leaves a file that the older release refuses", async () => {
    const { file, bytes } = await oldFile();
    expect((await openUnder(release(RENAMED), file)).notices).toEqual([
      expect.stringMatching(/loft.menagerie.pigeons-1.bak/),
    ]);
    expect(readFileSync(`${file}.pigeons-1.bak`)).toEqual(bytes);
    expect((await openUnder(release(RENAMED), file)).notices).toEqual([]);
    await expect(openUnder(release(), file)).rejects.toThrow(/version 2 of "pigeons", from a newer Menagerie/);
  });

  test("reaches what was undone and corrected, so undo, redo and Fix work across it", async () => {
    const { file } = await oldFile();
    const before = await openUnder(release(), file);
    await before.fix(7, { faces: { 1: 1 } }, { dice: "1,1" });
    await before.do("release", { animal: "Ember" });
    await before.undo();

    const loft = await openUnder(release(RENAMED), file);
    expect(await statuses(loft)).toEqual(["training", "homing"]);
    await loft.redo();
    expect(await statuses(loft)).toEqual(["training", "released"]);
    await loft.undo();
    await loft.undo();
    expect(await statuses(loft)).toEqual(BOTH_HOME);
    expect(await loft.fix(4, { input: { instinct: 2 } })).toMatchObject({ lapsed: [], ruleChanges: [] });
    expect([await statuses(loft), await faces(loft)]).toEqual([BOTH_HOME, "4,5,4,5,5,4,5,4"]);
  });
});
