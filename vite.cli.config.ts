import { defineConfig } from "vite";
import { offersFixes } from "./scripts/offers-fixes.ts";

// The `culprit` command. Packages stay outside the bundle, so all that it imports must be in `dependencies`.
export default defineConfig({
  publicDir: false,
  define: { __OFFERS_FIXES__: offersFixes() },
  build: {
    ssr: true,
    target: "node20",
    outDir: "dist-cli",
    reportCompressedSize: false,
    rolldownOptions: {
      input: {
        culprit: "src/cli/main.ts",
        worker: "src/cli/worker/main.ts",
        runner: "src/cli/worker/runner-main.ts",
      },
      // src/cli/installation.ts counts on one flat folder.
      output: { chunkFileNames: "shared-[name].js" },
    },
  },
});
