import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

interface Entry {
  url: string;
  revision: string | null;
  size: number;
  integrity?: string;
}

/** With its hash, a file from another version, or an error page sent in its place, fails the installation. */
function pinned(folder: string, entry: Entry): Entry {
  // Some hosts rewrite HTML on its way out.
  if (entry.url.endsWith(".html")) return entry;
  const hash = createHash("sha256")
    .update(readFileSync(resolve(folder, entry.url)))
    .digest();
  const integrity = `sha256-${hash.toString("base64")}`;
  // The page asks for the model at this address too, so the browser downloads it once.
  return entry.url.endsWith(".onnx")
    ? { ...entry, integrity, url: `${entry.url}?v=${hash.toString("hex")}`, revision: null }
    : { ...entry, integrity };
}

/** The web app manifest, and a service worker that holds one whole version of the page. */
export function offlineApp(): Plugin[] {
  let folder = "";
  return [
    {
      name: "culprit:output-folder",
      configResolved({ root, build }) {
        folder = resolve(root, build.outDir);
      },
    },
    ...VitePWA({
      registerType: "prompt",
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        name: "Culprit",
        short_name: "Culprit",
        description: "The real cause of an OCaml type error",
        display: "standalone",
        theme_color: "#26231f",
        background_color: "#f7f5f0",
        icons: [192, 512].map((size) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: "image/png",
        })),
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,woff2,svg,png,txt,json,onnx,wasm}"],
        // Most visitors never use the WebGPU runtime. The page caches it for those who do.
        globIgnores: ["**/*asyncify*.wasm"],
        maximumFileSizeToCacheInBytes: 32 * 2 ** 20,
        manifestTransforms: [(entries) => ({ manifest: entries.map((entry) => pinned(folder, entry)) })],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        // Other pages may live below this one, so only the page's own address is answered from the cache.
        navigateFallback: null,
        ignoreURLParametersMatching: [/^(?!v$)/],
      },
    }),
  ];
}
