import { defineConfig } from "rolldown";
import { dts } from "rolldown-plugin-dts";
import { LIBRARY } from "./rolldown.config.ts";

// Types that need no other package. This is apart from rolldown.config.ts because it takes many times as long.
export default defineConfig({
  input: LIBRARY,
  platform: "node",
  checks: { bundlerTimings: false },
  plugins: [dts({ emitDtsOnly: true, incremental: false })],
  output: { dir: "dist/types", format: "esm", cleanDir: true },
});
