import { createWriteStream, mkdirSync, readFileSync, renameSync } from "node:fs";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";

/** The lines that are not blank. The file is cut as bytes, since a large one does not fit in a string. */
export function* linesOf(path: string): Generator<string> {
  const bytes = readFileSync(path);
  for (let from = 0; from < bytes.length; ) {
    const to = bytes.indexOf("\n", from) + 1 || bytes.length;
    const line = bytes.toString("utf8", from, to).trim();
    if (line !== "") yield line;
    from = to;
  }
}

/** `place` is named if the text is not JSON. Trimming also removes a byte-order mark. */
export function parseJson<T>(text: string, place: string): T {
  try {
    return JSON.parse(text.trim());
  } catch (cause) {
    throw new Error(`${place} is not JSON: ${(cause as Error).message}`, { cause });
  }
}

export const readJsonLines = <T>(path: string): T[] =>
  Array.from(linesOf(path), (line, index) => parseJson(line, `Record ${index + 1} of ${path}`));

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
