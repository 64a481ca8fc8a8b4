import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Site } from "./site.ts";

/** The gzipped size of the distinct files that the browser has asked for. */
export function megabytesGzipped({ requested, folder, url }: Site): number {
  const names = new Set(requested.map((path) => path.slice(new URL(url).pathname.length) || "index.html"));
  return [...names].reduce((sum, name) => sum + gzipSync(readFileSync(join(folder, name))).length, 0) / 1e6;
}
