import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { COMMAND, ROOT, scratchFolder } from "../support/command.ts";

const pages = [
  ...readdirSync(ROOT),
  ...readdirSync(join(ROOT, "docs"), { recursive: true, encoding: "utf8" }).map((name) => join("docs", name)),
]
  .filter((name) => name.endsWith(".md"))
  .map((name) => ({ name, text: readFileSync(join(ROOT, name), "utf8") }));

const blocks = (text: string, language: string) =>
  [...text.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms"))].map(([, code]) => code!);

const commandsOf = (text: string) => blocks(text, "sh").filter((code) => /^menagerie /m.test(code));

test.each(pages.filter(({ text }) => commandsOf(text).length > 0))("the commands in $name run", ({ text }) => {
  const script = [`menagerie() { "${process.execPath}" "${COMMAND}" "$@"; }`, ...commandsOf(text)].join("\n");
  const { status, stderr } = spawnSync("sh", ["-ec", script], {
    cwd: scratchFolder(),
    encoding: "utf8",
    timeout: 100_000,
  });
  expect(status, stderr).toBe(0);
});

const programsOf = (text: string) => blocks(text, "ts").filter((code) => code.includes('from "menagerie-rpg"'));

test.each(pages.filter(({ text }) => programsOf(text).length > 0))(
  "the programs in $name type-check and run",
  ({ text }) => {
    const folder = scratchFolder();
    mkdirSync(join(folder, "node_modules"));
    symlinkSync(ROOT, join(folder, "node_modules/menagerie-rpg"));
    const names = programsOf(text).map((code, index) => {
      writeFileSync(join(folder, `example${index}.mts`), code);
      return `example${index}`;
    });
    const node = (...args: string[]) => {
      const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
      expect(status, stdout + stderr).toBe(0);
    };
    node(
      join(ROOT, "node_modules/typescript/bin/tsc"),
      "--strict",
      "--module",
      "nodenext",
      ...names.map((name) => `${name}.mts`),
    );
    for (const name of names) node(`${name}.mjs`);
  },
);

test.each(pages)("the links in $name lead somewhere", ({ name, text }) => {
  const targets = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target!);
  expect(targets.filter((target) => !existsSync(join(ROOT, dirname(name), target)))).toEqual([]);
});

test("the code in the guide to writing a ruleset is the example ruleset's own", () => {
  const folder = join(ROOT, "examples/pigeons");
  const squeezed = (code: string) => code.replace(/\s+/g, "");
  const files = [
    ...readdirSync(folder).map((name) => join(folder, name)),
    join(ROOT, "test/pigeons/laws.test.ts"),
    join(ROOT, "e2e/new-ruleset.spec.ts"),
  ];
  const source = squeezed(files.map((file) => readFileSync(file, "utf8")).join(""));
  const excerpts = blocks(readFileSync(join(ROOT, "docs/writing-a-ruleset.md"), "utf8"), "ts");
  expect(excerpts.length).toBeGreaterThan(3);
  expect(excerpts.filter((code) => !source.includes(squeezed(code)))).toEqual([]);
});
