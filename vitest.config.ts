import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "menagerie-rpg/kit": `${import.meta.dirname}/src/kit.ts` } },
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/seeded.ts"],
    testTimeout: 120_000,
    maxWorkers: "100%",
  },
});
