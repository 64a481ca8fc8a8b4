import { createWriteStream, mkdirSync, readFileSync, renameSync } from "node:fs";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";

/** The complete lines of a file. It is cut as bytes, since a large file does not fit in one string. */
export function* linesOf(path: string): Generator<string> {
  const bytes = readFileSync(path);
  for (let from = 0, to = bytes.indexOf("\n"); to >= 0; from = to + 1, to = bytes.indexOf("\n", from)) {
    if (to > from) yield bytes.toString("utf8", from, to);
  }
}

export const readJsonLines = <T>(path: string): T[] => Array.from(linesOf(path), (line) => JSON.parse(line));

/** Readers see the old file or the whole new one, even if the run is killed. */
export async function writeWhole(path: string, chunks: Iterable<string>): Promise<void> {
  mkdirSync(dirname(path), { recursive: true });
  await pipeline(chunks, createWriteStream(`${path}.partial`));
  renameSync(`${path}.partial`, path);
}

export function writeJsonLines(path: string, records: Iterable<unknown>): Promise<void> {
  function* lines(): Generator<string> {
    for (const record of records) yield `${JSON.stringify(record)}\n`;
  }
  return writeWhole(path, lines());
}
