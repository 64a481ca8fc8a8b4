import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "vite";

async function bundleFallback(): Promise<string> {
  const entry = fileURLToPath(new URL("./fallback.ts", import.meta.url));
  const built = await build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    build: { write: false, lib: { entry, formats: ["iife"], name: "fallback" } },
  });
  const [bundle] = [built].flat();
  if (!bundle || !("output" in bundle)) throw new Error("The fallback for frames was not built.");
  return bundle.output[0].code;
}

/** Adds `fallback.ts` to the page as a classic script. */
export function frameFallback(): Plugin {
  let fileName = "";
  return {
    name: "culprit:frame-fallback",
    apply: "build",
    async buildStart() {
      const source = await bundleFallback();
      fileName = `assets/fallback-${createHash("sha256").update(source).digest("hex").slice(0, 8)}.js`;
      this.emitFile({ type: "asset", fileName, source });
    },
    // Deferred scripts run in order, so this one is listening by the time the module fails.
    transformIndexHtml: (html) =>
      html.replace('<script type="module"', `<script defer src="./${fileName}"></script>\n    $&`),
  };
}
