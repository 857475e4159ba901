import { defineConfig, type RolldownOptions } from "rolldown";
import { licences } from "./scripts/licences.ts";

/** What the package exports. */
export const LIBRARY = { index: "src/index.ts", kit: "src/kit.ts", laws: "src/laws/index.ts" };

const node = { platform: "node", checks: { bundlerTimings: false } } satisfies RolldownOptions;

// Dependencies are bundled, so the package installs nothing else and the command starts from a few files.
export default defineConfig([
  {
    ...node,
    input: { main: "src/cli/main.ts" },
    plugins: [licences("command-and-library")],
    // On Node 20, CommonJS starts sooner than ES modules do.
    output: {
      dir: "dist/cli",
      format: "cjs",
      entryFileNames: "[name].cjs",
      chunkFileNames: "[name]-[hash].cjs",
      dynamicImportInCjs: false,
      minify: true,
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
