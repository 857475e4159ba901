import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { RULESET_IDS } from "../../src/rulesets/list.ts";
import { commandIn } from "../support/command.ts";

/** Mira has begun to tame a dire wolf; a d20 of 10 or more succeeds. */
function taming() {
  const menagerie = commandIn();
  menagerie.ok("new marsh.menagerie --rules valenor");
  menagerie.ok("do add-handler --name Mira --bonus 7");
  menagerie.ok("do add-animal --name Ash --diet meat --gm-note cursed --creature", "dire wolf");
  menagerie.ok("do tame --animal ash --handler MIRA");
  return { ...menagerie, file: join(menagerie.folder, "marsh.menagerie") };
}

describe("playing", () => {
  test("five successes tame a dire wolf, and the ledger's amounts add up to the bill", () => {
    const { ok, json } = taming();
    ok("advance 30d --dice 10,9,18,11,14,20");
    expect(json("show Ash").status).toBe("tamed");
    const [header, ...rows] = ok("ledger --csv")
      .trim()
      .split("\n")
      .map((line) => line.split(","));
    expect(rows.reduce((sum, row) => sum + Number(row[header!.indexOf("amount")]), 0)).toBeCloseTo(-74.4, 9);
  });

  test("a refusal exits 1 and says how to overrule; an overrule is marked in the journal", () => {
    const { ok, run, json } = taming();
    ok("advance 15d --dice 9,1,5");
    expect(run("do tame --animal Ash")).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("--overrule"),
    });
    ok("do tame --animal Ash --overrule", "She brings its cub back");
    expect(json("log").entries.at(-1).overrule.note).toBe("She brings its cub back");
  });

  test.each([
    ["advance 5d --dice 21", /d20/],
    ["advance 10d --dice 12", /Too few dice/],
    ["advance 5d --dice 12,12", /Too many/i],
    ["advance soon", /span of time/],
    ["advance 101y", /100 years/],
    ["advance 5d --ask", /terminal/],
    ["show Asch", /Did you mean "Ash"/],
    ["show --as Nobody", /no handler/],
    ["do tmae", /Did you mean "tame"/],
    ["do tame --animl Ash", /--animal/],
    ["do add-handler --name mira", /already someone/],
    ["do add-handler --name Bran --bonus lots", /bonus.*"lots"/i],
    ["do add-handler --name A --name B", /twice/],
    ["rule taming-sucesses ten", /Did you mean/],
    ["fix 99 --strike", /no entry 99/],
    ["redo", /nothing to redo/],
    ["new marsh.menagerie --rules valenor", /already exists/],
    ["new other.menagerie --rules valinor", /Did you mean "valenor"/],
    ["-c missing.menagerie show", /missing.menagerie/],
    ["import missing.json", /missing.json/],
    ["export foundry", /which animal/],
    ["shwo", /Did you mean "show"/],
  ])("bad input exits 2, names the cause and changes nothing: %s", (line, cause) => {
    const { run, file } = shared();
    const before = readFileSync(file);
    const { status, stdout, stderr } = run(line);
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toMatch(cause);
    expect(stderr).not.toContain("    at ");
    expect(readFileSync(file)).toEqual(before);
  });

  let saved: Buffer | undefined;
  function shared() {
    saved ??= readFileSync(taming().file);
    const menagerie = commandIn();
    const file = join(menagerie.folder, "marsh.menagerie");
    writeFileSync(file, saved);
    return { ...menagerie, file };
  }

  test("what is shown is the same before an action and after its undo", () => {
    const { ok, json } = shared();
    const before = json("show");
    ok("advance 15d --dice 9,1,5");
    ok("undo");
    expect(json("show")).toEqual(before);
  });

  test("a die once rolled is not rolled again after an undo", () => {
    const { ok, json } = shared();
    const first = json("advance 15d").events;
    ok("undo");
    expect(json("advance 15d").events).toEqual(first);
  });

  test("a correction keeps later entries, and a dry run of it changes nothing", () => {
    const { ok, json } = shared();
    ok("advance 15d --dice 9,1,5");
    ok("do add-handler --name Later");
    expect(ok("fix 4 --die 3=15 --dry-run")).toMatch(/Status +Hostile.* → Taming/);
    expect(json("show Ash").status).toBe("hostile");
    ok("fix 4 --dice 9,1,15");
    expect(json("show")).toMatchObject({
      animals: [{ status: "taming" }],
      handlers: [{ name: "Mira" }, { name: "Later" }],
    });
  });

  test("an action inserted on an earlier day splits the advance over it", () => {
    const { ok, json } = shared();
    ok("advance 12d --dice 15,3");
    ok("do sell --animal Ash --price 100 --on 4");
    expect(json("show")).toMatchObject({ day: 12, purse: expect.closeTo(100 - 4 * 2.48) });
  });

  test("a player is not shown the GM's note", () => {
    const { ok } = shared();
    expect(ok("show Ash")).toContain("cursed");
    for (const line of ["show Ash", "show Ash --json", "log --json", "export markdown Ash"])
      expect(ok(`${line} --as Mira`)).not.toContain("cursed");
  });

  test("a note cannot take over the terminal", () => {
    const { ok, json } = shared();
    const text = "\u001b[2J\u009b31m\u202ered";
    ok("do set-note --animal Ash --text", text);
    for (const line of ["show Ash", "show Ash --json", "log"])
      for (const mark of "\u001b\u009b\u202e") expect(ok(line)).not.toContain(mark);
    expect(JSON.stringify(json("show Ash"))).toContain(JSON.stringify(text));
  });

  test("with two campaigns in the folder, it asks which", () => {
    const { ok, run } = shared();
    ok("new keep.menagerie --rules strife");
    expect(run("show")).toMatchObject({ status: 2, stderr: expect.stringContaining("-c FILE") });
    expect(ok("show -c keep.menagerie")).toContain("strife");
  });

  test("an export never overwrites a file", () => {
    const { run, ok } = shared();
    expect(run("export recap -o marsh.menagerie").status).toBe(2);
    expect(ok("show")).toContain("Ash");
  });
});

test.each(RULESET_IDS)("every view of the %s example prints", (id) => {
  const { ok, json } = commandIn();
  ok(`new game.menagerie --rules ${id} --example`);
  const { animals, pages } = json("show");
  const lines = [
    "show",
    "log --all",
    "ledger",
    "agenda",
    "table",
    "rules",
    "do --all",
    "forecast 9d --trials 5",
    ...pages.map((page: any) => `page ${page.id}`),
  ];
  for (const text of [...lines.map((line) => ok(line)), ok("show", animals[0].name)])
    expect(text).toMatch(/^(?![\s\S]*(undefined|NaN|\[object ))[\s\S]{10}/);
});

test("the import's flags and the export's help include those that modules list", () => {
  const { ok, json, folder } = commandIn();
  writeFileSync(
    join(folder, "herd.csv"),
    "Name,Size,Type,CR,Int,Wis,Cha,Alignment\nYak,Large,beast,1,2,10,4,chaotic evil\nOoze,Large,ooze,1,1,1,1,unaligned\n",
  );
  const read = (flags: string): any => json(`import herd.csv --dry-run ${flags}`);
  expect(read("--alignment neutral").creatures.map(({ alignment }: any) => alignment)).toEqual(["neutral", "neutral"]);
  expect(read("--trainable").summary).not.toBe(read("--header-row 1").summary);
  expect(ok("export --help")).toMatch(/foundry,\s+statblock\s+or\s+homebrewery/);
});

test("every command has help, with no campaign at hand", () => {
  const { ok } = commandIn();
  const names = [...ok("--help").matchAll(/^ {2}([a-z]+) /gm)]
    .map(([, name]) => name!)
    .filter((name) => name !== "help");
  expect(names).toEqual(expect.arrayContaining(["serve", "do", "fix", "odds", "export"]));
  for (const name of names) expect(ok(`${name} --help`)).toContain(`Usage: menagerie ${name}`);
  expect(ok("odds valenor tame --help")).toContain("--hit-dice");
});

test("a question is answered as a sentence and a histogram, or as JSON", () => {
  const { ok, json, run } = commandIn();
  expect(ok("odds valenor tame --creature mastiff --bonus 5")).toMatch(/87\.5%[\s\S]*█/);
  expect(json("odds valenor command --bonus -1 --risk minor").outcomes.obeys).toBeCloseTo(0.5, 12);
  expect(json("roll 2d20kh1+3 --dice 4,17").total).toBe(20);
  expect(run("odds valenor tame --creature crab --bonus 5").status).toBe(1);
});
