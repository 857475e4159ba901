import { defineConfig } from "rolldown";

// Dependencies are bundled, so the package installs nothing else and the command starts from a few files.
export default defineConfig([
  {
    input: { menagerie: "src/cli/main.ts" },
    platform: "node",
    // On Node 20, CommonJS starts sooner than ES modules do.
    output: {
      dir: "dist/cli",
      format: "cjs",
      entryFileNames: "[name].cjs",
      chunkFileNames: "[name]-[hash].cjs",
      cleanDir: true,
    },
  },
  {
    input: { index: "src/index.ts" },
    platform: "node",
    output: { dir: "dist/library", format: "esm", cleanDir: true },
  },
]);
