// Writes the app's pictures from game-icons.net: a few icons as a module, and the animals' portraits as one SVG file.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { PORTRAIT_NAMES } from "../src/web/ui/portraits.ts";

const ICONS = {
  animals: "paw-print",
  table: "rolling-dices",
  odds: "histogram",
  ledger: "two-coins",
  journal: "quill-ink",
  rules: "open-book",
  forecast: "sands-of-time",
  page: "bookmarklet",
  timing: "stopwatch",
  finish: "flying-flag",
  market: "shop",
  journey: "direction-signs",
  import: "scroll-unfurled",
  print: "papers",
  share: "share",
  secret: "padlock",
  die: "dice-twenty-faces-twenty",
};

const { icons } = JSON.parse(
  readFileSync(createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json"), "utf8"),
) as { icons: Record<string, { body: string }> };

function outline(name: string): string {
  const path = icons[name]?.body.match(/ d="([^"]+)"/)?.[1];
  if (!path) throw new Error(`game-icons has no picture called "${name}".`);
  return path;
}

function write(file: string, text: string): void {
  writeFileSync(new URL(`../src/web/ui/${file}`, import.meta.url), text);
}

const credit = "Written by scripts/icons.ts from game-icons.net (CC BY 3.0); see CREDITS.md.";
const outlines = Object.fromEntries(Object.entries(ICONS).map(([name, source]) => [name, outline(source)]));
const shapes = PORTRAIT_NAMES.map((name) => `<path id="${name}" d="${outline(name)}"/>`);

write("icons.generated.ts", `// ${credit}\nexport const ICONS = ${JSON.stringify(outlines, undefined, 2)};\n`);
write(
  "portraits.generated.svg",
  `<svg xmlns="http://www.w3.org/2000/svg"><!-- ${credit} -->${shapes.join("")}</svg>\n`,
);
