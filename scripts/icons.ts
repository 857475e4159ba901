// Writes the app's pictures from game-icons.net as two SVG files, so that none of them weighs on the app's script.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { PORTRAIT_ICONS } from "../src/animal/portraits/icons.ts";
import { ICONS } from "../src/web/ui/icons.ts";

const CREDIT = "Written by scripts/icons.ts from game-icons.net (CC BY 3.0); see CREDITS.md.";

const { icons } = JSON.parse(
  readFileSync(createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json"), "utf8"),
) as { icons: Record<string, { body: string }> };

function outlineOf(name: string): string {
  const outline = icons[name]?.body.match(/ d="([^"]+)"/)?.[1];
  if (!outline) throw new Error(`game-icons has no picture called "${name}".`);
  return outline;
}

const shape = (name: string): string => `<path id="${name}" d="${outlineOf(name)}"/>`;

for (const [file, names] of Object.entries({ icons: Object.values(ICONS), portraits: PORTRAIT_ICONS }))
  writeFileSync(
    new URL(`../src/web/ui/${file}.generated.svg`, import.meta.url),
    `<svg xmlns="http://www.w3.org/2000/svg"><!-- ${CREDIT} -->${names.map(shape).join("")}</svg>\n`,
  );

// A shared card holds its own icon.
const outlines = Object.fromEntries(PORTRAIT_ICONS.map((name) => [name, outlineOf(name)]));
writeFileSync(
  new URL("../src/formats/write/icon-shapes.generated.ts", import.meta.url),
  `// ${CREDIT}\nexport const ICON_SHAPES: Record<string, string> = ${JSON.stringify(outlines)};\n`,
);
