import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROOT, scratchFolder } from "../support/command.ts";

test("installed from its tarball, with nothing else, the command, the app and the typed library work", async () => {
  const cwd = scratchFolder();
  const run = (program: string, ...args: string[]) => execFileSync(program, args, { cwd, encoding: "utf8" });
  const [{ filename, files }] = JSON.parse(run("npm", "pack", ROOT, "--ignore-scripts", "--json"));
  const outsideDist = files.map(({ path }: any) => path).filter((path: string) => !path.startsWith("dist/"));
  expect(outsideDist.sort()).toEqual(["CREDITS.md", "LICENSE", "README.md", "package.json"]);
  writeFileSync(join(cwd, "package.json"), "{}");
  run("npm", "install", "--offline", `./${filename}`);

  const command = join(cwd, "node_modules/.bin/menagerie");
  run(command, "new", "marsh.menagerie", "--rules", "valenor", "--example");
  expect(run(command, "show", "Ash")).toContain("Dire wolf");

  const program = [
    'import { odds } from "menagerie-rpg";',
    'const chance: number = odds("valenor", "tame", { creature: "mastiff", bonus: 5 }).outcomes.tamed;',
    "// @ts-expect-error A question's input is typed.",
    'export const mistaken = () => odds("valenor", "tame", { creature: "mastiff", bonus: "lots" });',
    "console.log(chance);",
  ];
  writeFileSync(join(cwd, "program.mts"), program.join("\n"));
  run(
    process.execPath,
    join(ROOT, "node_modules/typescript/bin/tsc"),
    "--strict",
    "--module",
    "nodenext",
    "program.mts",
  );
  expect(Number(run(process.execPath, "program.mjs"))).toBeCloseTo(0.875, 12);

  const server = spawn(command, ["--no-open", "--port", "0", "--json"], { cwd });
  onTestFinished(() => void server.kill());
  const { url } = JSON.parse(String(await once(server.stdout, "data")));
  const script = /src="([^"]+)"/.exec(await (await fetch(url)).text())![1]!;
  expect((await fetch(new URL(script, url))).headers.get("content-type")).toContain("javascript");
});
