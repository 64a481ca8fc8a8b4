import { defineConfig, type Plugin } from "vitest/config";

// Generous, since many tests run the real compiler and model. They only have to catch a hang.
const TIMEOUT_MS = 180_000;

const TESTS = "{src,tools,scripts}/**/*.test.{ts,tsx}";
/** The others share a process, and so a compiler that is loaded and warm. */
const WITH_GLOBALS = [
  "src/analysis/memory.test.ts",
  "src/app/{state,storage}/**/*.test.ts",
  "src/{analysis/supervisor,cli/worker}/*.test.ts",
];
const ON_STORED_EVIDENCE = ["src/**/*.stored.test.ts"];

const noCompiler: Plugin = {
  name: "culprit:no-compiler",
  enforce: "pre",
  resolveId(id) {
    if (id === "#checker") throw new Error("A test on stored evidence must not load the compiler.");
  },
};

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      {
        extends: true,
        test: {
          name: "shared",
          include: [TESTS],
          exclude: [...WITH_GLOBALS, ...ON_STORED_EVIDENCE],
          isolate: false,
        },
      },
      { extends: true, test: { name: "isolated", include: WITH_GLOBALS } },
      {
        extends: true,
        plugins: [noCompiler],
        test: { name: "stored", include: ON_STORED_EVIDENCE, isolate: false },
      },
    ],
    testTimeout: TIMEOUT_MS,
    hookTimeout: TIMEOUT_MS,
    // Node loads the built checker's 3 MB much faster than Vite transforms them.
    server: { deps: { external: [/checker\/build\//] } },
  },
});
