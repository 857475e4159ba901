import { defineConfig } from "@playwright/test";
import { launchOptions } from "./e2e/support/chromium.ts";

// The tests drive the built app, so `npm run build` comes first.
export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only on a later try is listed as flaky, and is to be mended.
  retries: process.env.CI ? 2 : 0,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions, viewport: { width: 1280, height: 800 }, actionTimeout: 15_000, reducedMotion: "reduce" },
});
