import { defineConfig } from "rolldown";
import { dts } from "rolldown-plugin-dts";

// One file that needs no other package. It is apart from rolldown.config.ts because it takes many times as long.
export default defineConfig({
  input: { index: "src/index.ts" },
  platform: "node",
  checks: { bundlerTimings: false },
  plugins: [dts({ emitDtsOnly: true, incremental: false })],
  output: { dir: "dist/types", format: "esm", cleanDir: true },
});
