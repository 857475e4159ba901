import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { schemasOf } from "../../src/campaign/play/stored-records.ts";
import { RULESET_IDS } from "../../src/rulesets/list.ts";
import { loadRuleset } from "../support/rulesets.ts";

const FIXTURES = join(import.meta.dirname, "fixtures");
const linesIn = (name: string) => readFileSync(join(FIXTURES, name), "utf8").trimEnd().split("\n");

test("released campaigns are never remade or removed", () => {
  const files = readdirSync(FIXTURES, { recursive: true, encoding: "utf8" }).filter((name) =>
    /\.(menagerie|json)$/.test(name),
  );
  const sum = (name: string) =>
    createHash("sha256")
      .update(readFileSync(join(FIXTURES, name)))
      .digest("hex");
  expect(files.toSorted().map((name) => `${sum(name)}  ${name.replace("\\", "/")}`)).toEqual(linesIn("SHA256SUMS"));
});

/** Each path that a schema allows, with what it holds. */
function pathsOf(schema: any, path: string): string[] {
  if (schema.type === "optional") return pathsOf(schema.wrapped, `${path}?`);
  if (schema.entries) return Object.entries(schema.entries).flatMap(([key, part]) => pathsOf(part, `${path}.${key}`));
  if (schema.type === "picklist") return schema.options.map((option: string) => `${path} = ${option}`);
  if (schema.options) return schema.options.flatMap((option: any) => pathsOf(option, path));
  const inner = schema.item ?? schema.value;
  return inner ? pathsOf(inner, `${path}[]`) : [`${path}: ${schema.type}`];
}

test.each(RULESET_IDS)("all that this version of %s has stored or named keeps its meaning", async (id) => {
  const ruleset = await loadRuleset(id);
  const schemas = schemasOf(ruleset);
  const present = [
    ...(["animals", "handlers", "decisions", "stores"] as const).flatMap((one) => pathsOf(schemas(one, ""), one)),
    ...["rulings", "modules", "data", "calendar", "scene"].flatMap((key) => pathsOf(schemas("campaign", key), key)),
    ...ruleset.catalogs.flatMap(({ definition }) => pathsOf(schemas("house", `${definition.id}/`), definition.id)),
    ...Object.entries(ruleset.actions).flatMap(([name, { fields }]) => [
      `do ${name}`,
      ...Object.keys(fields).map((key) => `do ${name} ${key}`),
    ]),
  ];
  const name = `shapes/${id}-${ruleset.modules.map(({ version }) => version).join(".")}.txt`;
  if (process.env.FREEZE) writeFileSync(join(FIXTURES, name), `${[...new Set(present)].join("\n")}\n`, { flag: "wx" });
  const frozen = linesIn(name);
  expect(
    frozen.filter((line) => !present.includes(line)),
    "Raise its version and add a migration.",
  ).toEqual([]);
  // What is new must be optional, or lie within something that is.
  const isNeeded = (line: string) =>
    !/^do | = /.test(line) && sharedPath(line, frozen) > 0 && !line.slice(sharedPath(line, frozen)).includes("?");
  expect(
    present.filter((line) => !frozen.includes(line) && isNeeded(line)),
    "Raise its version and add a migration.",
  ).toEqual([]);
});

/** How much of a line's path was there before. A new table has none, and no old record either. */
function sharedPath(line: string, frozen: string[]) {
  let end = line.lastIndexOf(".");
  while (end > 0 && !frozen.some((old) => old.startsWith(line.slice(0, end + 1)))) end = line.lastIndexOf(".", end - 1);
  return end;
}
