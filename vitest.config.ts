import { defineConfig } from "vitest/config";

// Generous, since many tests run the real compiler and model. They only have to catch a hang.
const TIMEOUT_MS = 180_000;

export default defineConfig({
  test: {
    include: ["{src,tools,scripts}/**/*.test.{ts,tsx}"],
    testTimeout: TIMEOUT_MS,
    hookTimeout: TIMEOUT_MS,
    // Node loads the built checker's 3 MB much faster than Vite transforms them.
    server: { deps: { external: [/checker\/build\//] } },
  },
});
