import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

/**
 * Gzips the WebGPU runtime, which is otherwise over the 25 MiB that some hosts allow a file. The page unpacks
 * it. It does not end in `.gz`, since some servers would then have the browser unpack it first.
 */
export const packedRuntime = (): Plugin => ({
  name: "culprit:packed-runtime",
  enforce: "post",
  generateBundle(_, bundle) {
    for (const [fileName, file] of Object.entries(bundle)) {
      if (file.type !== "asset" || !/asyncify.*\.wasm$/.test(fileName)) continue;
      this.emitFile({
        type: "asset",
        fileName: `${fileName}.gzip`,
        source: gzipSync(file.source, { level: 4 }),
      });
      delete bundle[fileName];
    }
  },
});
