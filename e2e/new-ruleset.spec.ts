import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Menagerie } from "./support/menagerie.ts";
import { button, card, expect, openExample, tapDice, test } from "./support/test.ts";

const MODULE = `
  pigeons: {
    name: "Pigeons",
    summary: "Train homing pigeons.",
    role: "training",
    optional: true,
    load: async () => (await import("../modules/pigeons/index.ts")).pigeons,
  },`;

const RULESET = `
  pigeons: {
    name: "Pigeons",
    summary: "Train homing pigeons.",
    coin: "cp",
    modules: ["pigeons"],
    example: async () => (await import("../modules/pigeons/example.ts")).example,
  },`;

/** A copy of the project with the example ruleset listed, built. Returns its command. */
function builtWithPigeons(copy: string): string {
  const root = resolve(import.meta.dirname, "..");
  for (const part of ["src", "scripts", "package.json", "tsconfig.json", "rolldown.config.ts", "vite.config.ts"])
    cpSync(join(root, part), join(copy, part), { recursive: true });
  cpSync(join(root, "examples/pigeons"), join(copy, "src/modules/pigeons"), { recursive: true });
  symlinkSync(join(root, "node_modules"), join(copy, "node_modules"));
  for (const name of readdirSync(join(copy, "src/modules/pigeons"))) {
    const file = join(copy, "src/modules/pigeons", name);
    writeFileSync(file, readFileSync(file, "utf8").replace("menagerie-rpg/kit", "../../kit.ts"));
  }
  const list = join(copy, "src/rulesets/list.ts");
  const listed = readFileSync(list, "utf8").replace("export const MODULES = {", `$&${MODULE}`);
  writeFileSync(list, listed.replace("export const RULESETS = {", `$&${RULESET}`));
  for (const script of ["build:node", "build:web"]) execFileSync("npm", ["run", script], { cwd: copy, stdio: "pipe" });
  return join(copy, "dist/cli/menagerie.cjs");
}

test("a new ruleset needs only its folder and a place in the list to work in the command and the app", async ({
  page,
}) => {
  test.slow();
  const copy = mkdtempSync(join(tmpdir(), "menagerie-"));
  const menagerie = new Menagerie(builtWithPigeons(copy));
  try {
    // 2d6 + 2 reaches 9 on 21 throws in 36, and three good flights are needed.
    const { values } = JSON.parse(await menagerie.run("odds", "pigeons", "train", "--skill", "2", "--json"));
    expect(values.days.mean).toBeCloseTo((3 * 36) / 21, 9);

    await page.goto(await menagerie.serve());
    await openExample(page, "Pigeons");
    await page.getByRole("link", { name: /Slate/ }).first().click();
    await button(card(page, "Training"), "Type my die: Fly it").click();
    await tapDice(page, 6, 6);
    await expect(page.getByText("Day 3").first()).toBeVisible();

    await menagerie.run("advance", "1d", "--dice", "5,5");
    await expect(page.getByText("Slate knows the way home. Sell it?").first()).toBeVisible();
  } finally {
    await menagerie.dispose();
    rmSync(copy, { recursive: true });
  }
});
