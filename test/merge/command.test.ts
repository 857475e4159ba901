import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openCampaign, Refusal } from "../../src/index.ts";
import { isConflictedCopy } from "../../src/storage/file-name.ts";
import { commandIn } from "../support/command.ts";

const COPY = "keep.sync-conflict-20260301-101500-AB12CD3.menagerie";

/** Each file has its own Rex. */
function twoFiles() {
  const command = commandIn();
  const [keep, copy] = ["keep.menagerie", COPY].map((name) => join(command.folder, name)) as [string, string];
  command.ok("new keep.menagerie --rules valenor");
  copyFileSync(keep, copy);
  command.ok("-c keep.menagerie do add-animal --name Rex --creature owl");
  command.ok(`-c ${COPY} do add-animal --name Rex --creature cat`);
  return { ...command, keep, copy };
}

test("the command offers a conflicted copy, exits 1 naming a conflict, and never changes the copy", () => {
  const { run, ok, json, keep, copy } = twoFiles();
  const texts = () => [keep, copy].map((file) => readFileSync(file, "utf8"));
  const before = texts();
  expect(run("show").stderr).toContain(`merge "${COPY}"`);
  expect(run(`merge ${COPY}`)).toMatchObject({ status: 1, stderr: expect.stringMatching(/Rex.*--prefer/s) });
  expect(ok(`merge ${COPY} --prefer other --dry-run`)).toContain("nothing was changed");
  expect(run("-c keep.menagerie merge nowhere.menagerie").status).toBe(2);
  expect(texts()).toEqual(before);

  expect(json(`merge ${COPY} --prefer other`).status).toBe("done");
  expect(texts()[1]).toBe(before[1]);
  ok("-c keep.menagerie fix 2.1 --set name=Tom");
  expect(
    json("-c keep.menagerie show")
      .animals.map(({ name }: any) => name)
      .sort(),
  ).toEqual(["Rex 2", "Tom"]);
});

test("the library refuses a conflict until a side is preferred", async () => {
  const { keep, copy } = twoFiles();
  const [here, other] = await Promise.all([openCampaign(keep), openCampaign(copy)]);
  await expect(here.merge(other)).rejects.toThrow(Refusal);
  expect((await here.merge(other, { prefer: "here" })).brought).toHaveLength(1);
});

test("the library asks a function about each conflict, and refuses if it names no side", async () => {
  const { keep, copy } = twoFiles();
  const [here, other] = await Promise.all([openCampaign(keep), openCampaign(copy)]);
  await here.do("add-animal", { name: "Pip", creature: "owl" });
  await other.do("add-animal", { name: "Pip", creature: "cat" });
  await expect(here.merge(other, { prefer: () => undefined })).rejects.toThrow(Refusal);
  await here.merge(other, { prefer: (conflict) => (conflict.includes("Rex") ? "here" : "other") });
  const { animals } = await here.show();
  expect(Object.fromEntries(animals.map(({ name, kind }) => [name, kind]))).toMatchObject({ Rex: "Owl", Pip: "Cat" });
});

test("the command lists, copies, deletes and restores campaigns", () => {
  const { ok, json } = commandIn();
  ok("new keep.menagerie --rules valenor");
  ok("do add-animal --name Rex --creature owl");
  ok("do add-animal --name Shade --creature cat --hidden");
  ok("do rename-campaign --name Marsh");
  const { file } = json("campaigns copy keep.menagerie --name Trial");
  const listed = () =>
    json("campaigns")
      .campaigns.map(({ name, animals }: any) => `${name} ${animals.length}`)
      .sort();
  expect(listed()).toEqual(["Marsh 1", "Trial 1"]);
  const deleted = json(`campaigns delete ${file}`).file;
  expect(listed()).toEqual(["Marsh 1"]);
  expect(json(`campaigns restore ${deleted}`).file).toBe(file);
});

test.each(["archive", "delete"])("after campaigns %s FILE, the same FILE restores it", (verb) => {
  const { ok, json } = commandIn();
  ok("new keep.menagerie --rules valenor");
  ok(`campaigns ${verb} keep.menagerie`);
  expect(json("campaigns restore keep.menagerie").file).toBe("keep.menagerie");
});

test.each([
  ["keep (Ann's conflicted copy 2026-03-01).menagerie", true],
  [COPY, true],
  ["keep-conflict-at-sea.menagerie", false],
  ["keeper (conflicted copy).menagerie", false],
])("whether %s is a conflicted copy of keep.menagerie", (name, expected) => {
  expect(isConflictedCopy(name, "keep.menagerie")).toBe(expected);
});
