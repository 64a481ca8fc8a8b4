import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { buildNamedIn, nameOfBuild } from "../offline/build-name.ts";

interface Entry {
  url: string;
  revision: string | null;
  size: number;
  integrity?: string;
}

/** With its hash, a file from another version, or an error page sent in its place, fails the installation. */
function pinned(folder: string, entry: Entry): Entry {
  const content = readFileSync(resolve(folder, entry.url));
  // Some hosts rewrite HTML on its way out, so it is known by the name that it carries.
  if (entry.url === "index.html") return { ...entry, revision: buildNamedIn(String(content)) ?? null };
  const hash = createHash("sha256").update(content).digest();
  const integrity = `sha256-${hash.toString("base64")}`;
  // The page asks for the model at this address too, so the browser downloads it once.
  return entry.url.endsWith(".onnx")
    ? { ...entry, integrity, url: `${entry.url}?v=${hash.toString("hex")}`, revision: null }
    : { ...entry, integrity };
}

/** The web app manifest, and a service worker that holds one whole version of the page. */
export function offlineApp(): Plugin[] {
  let folder = "";
  let models = "";
  return [
    {
      name: "culprit:build-name",
      apply: "build",
      configResolved({ root, build, publicDir }) {
        folder = resolve(root, build.outDir);
        models = resolve(publicDir, "models");
      },
      transformIndexHtml: {
        order: "post",
        handler(html) {
          // The HTML names its scripts by their hashes, and they name all else but the model.
          const hash = createHash("sha256")
            .update(html)
            .update(readFileSync(resolve(models, "manifest.json")));
          const attrs = { name: "generator", content: nameOfBuild(hash.digest("hex")) };
          return [{ tag: "meta", attrs, injectTo: "head" }];
        },
      },
    },
    ...VitePWA({
      strategies: "injectManifest",
      srcDir: "src/app/offline",
      filename: "sw.ts",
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
      injectManifest: {
        rollupFormat: "iife",
        globPatterns: ["**/*.{html,js,css,woff2,svg,png,txt,json,onnx,wasm}"],
        // Few need these, and the page keeps each once it has been used.
        globIgnores: ["models/frozen.onnx", "libraries/**"],
        maximumFileSizeToCacheInBytes: 25 * 2 ** 20,
        manifestTransforms: [(entries) => ({ manifest: entries.map((entry) => pinned(folder, entry)) })],
      },
    }),
  ];
}
