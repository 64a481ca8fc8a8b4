import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Site } from "./site.ts";

/** The gzipped size of the distinct files that the browser has asked for, or of `only` some. */
export function megabytesGzipped({ requested, folder, url }: Site, only = /./): number {
  const names = new Set(
    requested
      .filter((path) => only.test(path))
      .map((path) => path.slice(new URL(url).pathname.length) || "index.html"),
  );
  return [...names].reduce((sum, name) => sum + gzipSync(readFileSync(join(folder, name))).length, 0) / 1e6;
}
