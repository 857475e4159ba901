import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createCampaign, registerModule } from "../../src/index.ts";
import { field, Kit } from "../../src/kit.ts";
import { checkLaws } from "../../src/laws/index.ts";
import { ROOT, scratchFolder } from "../support/command.ts";

const PROGRAM = `
import { createCampaign, openCampaign, registerModule } from "menagerie-rpg";
import { doing } from "menagerie-rpg/kit";
import { checkLaws } from "menagerie-rpg/laws";
import { myHandling } from "./handling/index.ts";
import { example } from "./pigeons/example.ts";
import { pigeons } from "./pigeons/index.ts";

const loft = await registerModule(pigeons, { name: "Pigeons", coin: "cp", role: "training", example });
const handling = await registerModule(myHandling, { name: "My handling", role: "training" });
// @ts-expect-error A registered question's input is typed.
export const mistaken = () => loft.odds("train", { skill: "lots" });

const campaign = await createCampaign("pigeons", { file: "loft.menagerie", example: true });
await campaign.advance("2d", { dice: [6, 6, 6, 6] });
const mixed = await createCampaign("any", { file: "mixed.menagerie" });
await mixed.do("use-rules", { add: "my-handling" });

const secretChanges = [doing("set", { animal: "Slate", instinct: -3 })];
await registerModule({ ...pigeons, id: "leaky", secrets: {}, actions: [], projects: [], rulings: {}, questions: {}, supplies: undefined, reference: undefined,
  handler: undefined, animal: { line: (animal) => animal.gmNote ?? "" } }, { name: "Leaky" });
const opening = [doing("add-handler", { name: "Wren" }), doing("add-animal", { name: "Slate" })].map((command) => ({ command }));
const leak = { opening, secretChanges: [doing("set-gm-note", { animal: "Slate", text: "A spy's bird." })] };

console.log(JSON.stringify({
  flights: loft.odds("train", { skill: 2 }).values.days?.mean,
  obeys: handling.odds("command", { bonus: 5 }).outcomes.obeys,
  status: (await (await openCampaign("loft.menagerie")).show("Slate")).status,
  laws: (await checkLaws("pigeons", { secretChanges })).length,
  broken: await checkLaws("leaky", leak, { runs: 1 }).catch((fault: Error) => fault.message),
}));
`;

test("outside the checkout, a program registers modules of its own, plays them and checks their laws", () => {
  const cwd = scratchFolder();
  const run = (program: string, ...args: string[]) => {
    const { status, stdout, stderr } = spawnSync(program, args, { cwd, encoding: "utf8" });
    expect(status, stdout + stderr).toBe(0);
    return stdout;
  };
  const copy = (from: string, to: string, change = (text: string) => text) => {
    mkdirSync(join(cwd, to));
    for (const name of readdirSync(join(ROOT, from)))
      writeFileSync(join(cwd, to, name), change(readFileSync(join(ROOT, from, name), "utf8")));
  };
  const [{ filename }] = JSON.parse(
    execFileSync("npm", ["pack", ROOT, "--ignore-scripts", "--json"], { cwd, encoding: "utf8" }),
  );
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  run("npm", "install", "--offline", `./${filename}`);

  copy("examples/pigeons", "pigeons");
  // Under another name, Handle Animal is as much an outsider as the pigeons are.
  copy("src/modules/handle-animal", "handling", (text) =>
    text
      .replaceAll("../../kit.ts", "menagerie-rpg/kit")
      .replaceAll("handle-animal", "my-handling")
      .replaceAll("handleAnimal", "myHandling"),
  );
  writeFileSync(join(cwd, "program.ts"), PROGRAM);
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  run(process.execPath, tsc, "--strict", "--module", "nodenext", "--rewriteRelativeImportExtensions", "program.ts");

  const result = JSON.parse(run(process.execPath, "program.js"));
  expect(result).toMatchObject({
    flights: expect.closeTo(108 / 21, 9),
    obeys: expect.closeTo(0.8, 9),
    status: "homing",
  });
  expect(result.laws).toBeGreaterThan(12);
  expect(result.broken).toMatch(/changing a secret changes nothing/);

  // The command has registered neither.
  for (const [file, id] of [
    ["loft.menagerie", "pigeons"],
    ["mixed.menagerie", "my-handling"],
  ] as const) {
    const before = readFileSync(join(cwd, file));
    const { status, stderr } = spawnSync(join(cwd, "node_modules/.bin/menagerie"), ["-c", file, "advance", "1d"], {
      cwd,
      encoding: "utf8",
    });
    expect([status, stderr]).toEqual([2, expect.stringContaining(`uses rules called "${id}"`)]);
    expect(readFileSync(join(cwd, file))).toEqual(before);
  }
}, 600_000);

const bare = (id: string, version = 1) => new Kit().module({ id, version });

test.each([
  [bare("valenor"), {}, /taken/],
  [bare("any"), {}, /taken/],
  [bare("owner"), {}, /taken/],
  [bare("gear"), {}, /taken/],
  [bare("constructor"), {}, /taken/],
  [bare("My Rules"), {}, /lower-case/],
  [bare("mine", 0), {}, /version/],
  [bare("mine"), { needs: ["theirs"] }, /needs "theirs"/],
])("a module that cannot be told from another, or cannot stand, is not registered: %j", (module, more, fault) =>
  expect(registerModule(module, { name: "Mine", ...more })).rejects.toThrow(fault),
);

test("a registered module brings those that it needs, and keeps to its role", async () => {
  await registerModule(bare("falconry"), { name: "Falconry", needs: ["fifth-edition"], role: "training" });
  expect((await (await createCampaign("falconry")).show()).modules).toEqual(["fifth-edition", "falconry"]);
  await expect(createCampaign("valenor", { with: ["falconry"] })).rejects.toThrow(/one way of training/);
});

test("the laws need no fixtures and no example for a small module", async () => {
  const kit = new Kit();
  const animal = kit.plainPart("bee-hive", { temper: field.integer("Temper", { min: 1, max: 6 }).or(3) });
  await registerModule(kit.module({ id: "bee-hive", version: 1, animal }), { name: "Bees" });
  expect(await checkLaws("bee-hive", {}, { runs: 1 })).not.toHaveLength(0);
});
