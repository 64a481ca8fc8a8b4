import { statSync } from "node:fs";
import { createRequire } from "node:module";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { offersFixes } from "./scripts/offers-fixes.ts";
import { licenceNotices } from "./src/app/build/licence-notices.ts";
import { lightPage } from "./src/app/build/light-page.ts";
import { offlineApp } from "./src/app/build/offline-app.ts";
import { packedRuntime } from "./src/app/build/packed-runtime.ts";
import { securityPolicy } from "./src/app/build/security-policy.ts";
import { frameFallback } from "./src/app/frame/fallback-plugin.ts";

const sizeOf = (runtime: string): number =>
  statSync(createRequire(import.meta.url).resolve(`onnxruntime-web/${runtime}`)).size;

const notices = licenceNotices();

export default defineConfig({
  // Relative addresses let one build work under any sub-path.
  base: "./",
  plugins: [
    react(),
    lightPage(),
    securityPolicy(),
    notices.collect(),
    notices.emit(),
    frameFallback(),
    packedRuntime(),
    offlineApp(),
  ],
  worker: { format: "es", plugins: () => [notices.collect()] },
  define: {
    __OFFERS_FIXES__: offersFixes(),
    // A compressed response does not tell its full size, and the progress bar needs it.
    __RUNTIME_BYTES__: {
      wasm: sizeOf("ort-wasm-simd-threaded.wasm"),
      webgpu: sizeOf("ort-wasm-simd-threaded.asyncify.wasm"),
    },
  },
  optimizeDeps: { entries: ["index.html", "src/**/*.worker.ts"], exclude: ["onnxruntime-web"] },
  build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 4000, reportCompressedSize: false },
});
