import { defineConfig } from "@playwright/test";
import { launchOptions } from "./e2e/support/browser.ts";
import { THRIFT } from "./e2e/support/thrift.ts";

// The tests serve the production build in dist/ themselves, so run `vite build` first.
export default defineConfig({
  testDir: "e2e",
  // Generous, since the real compiler and model run. They only have to catch a hang.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  // Each test has a site and a browser profile of its own.
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    launchOptions: launchOptions(["--disable-gpu", ...THRIFT]),
    viewport: { width: 1280, height: 800 },
    actionTimeout: 60_000,
    // Only offline.spec.ts wants the service worker. Elsewhere it would hide the server's faults.
    serviceWorkers: "block",
  },
});
