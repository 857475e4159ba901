import { defineConfig, type Plugin, type RolldownOptions } from "rolldown";
import { licences } from "./scripts/licences.ts";

/** What the package exports. */
export const LIBRARY = { index: "src/index.ts", kit: "src/kit.ts", laws: "src/laws/index.ts" };

const node = { platform: "node", checks: { bundlerTimings: false } } satisfies RolldownOptions;

/** Commander can run other programs, which we never ask of it. Loading that brings in Node's streams and sockets. */
const spawnOnDemand: Plugin = {
  name: "spawn-on-demand",
  transform: {
    filter: { id: /commander/ },
    handler: (code) => code.replace("require('node:child_process')", "{ get spawn() { return $&.spawn; } }"),
  },
};

/**
 * One character beyond ASCII makes Node decode a whole file slowly, and hold it at twice the size. The `charset` option
 * spares tagged templates; ours are phrases and patterns, where an escape means the same.
 */
const asciiOnly: Plugin = {
  name: "ascii-only",
  generateBundle(_, bundle) {
    const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
    for (const file of Object.values(bundle))
      if (file.type === "chunk") file.code = file.code.replace(/[\u0080-\uffff]/g, escaped);
  },
};

// Dependencies are bundled, so the package installs nothing else and the command starts from a few files.
export default defineConfig([
  {
    ...node,
    input: { main: "src/cli/main.ts" },
    plugins: [licences("command-and-library"), spawnOnDemand, asciiOnly],
    // On Node 20, CommonJS starts sooner than ES modules do.
    output: {
      dir: "dist/cli",
      format: "cjs",
      entryFileNames: "[name].cjs",
      chunkFileNames: "[name]-[hash].cjs",
      dynamicImportInCjs: false,
      minify: true,
      comments: false,
      cleanDir: true,
    },
  },
  {
    ...node,
    input: "src/cli/launcher.ts",
    external: ["./main.cjs"],
    output: { file: "dist/cli/menagerie.cjs", format: "cjs" },
  },
  { ...node, input: LIBRARY, output: { dir: "dist/library", format: "esm", cleanDir: true } },
]);
