import { createWriteStream, mkdirSync, readFileSync, renameSync } from "node:fs";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { $ZodError, prettifyError } from "zod/v4/core";

/** Checks a value's shape, as a Zod schema does. */
interface Schema<T> {
  parse(value: unknown): T;
}

/** `place` is named if the text is not what it should be. Trimming also removes a byte-order mark. */
function parseJson<T>(text: string, place: string, schema?: Schema<T>): T {
  try {
    const value = JSON.parse(text.trim());
    return schema ? schema.parse(value) : value;
  } catch (cause) {
    const fault =
      cause instanceof $ZodError
        ? `is not as expected:\n${prettifyError(cause)}`
        : `is not JSON: ${(cause as Error).message}`;
    throw new Error(`${place} ${fault}`, { cause });
  }
}

export const readJson = <T>(path: string, schema?: Schema<T>): T =>
  parseJson(readFileSync(path, "utf8"), path, schema);

/** The record on each line that is not blank. The file is cut as bytes, since a large one does not fit in a string. */
export function* recordsIn<T>(path: string, schema?: Schema<T>): Generator<T> {
  const bytes = readFileSync(path);
  for (let from = 0, number = 1; from < bytes.length; number++) {
    const to = bytes.indexOf("\n", from) + 1 || bytes.length;
    const line = bytes.toString("utf8", from, to);
    if (line.trim() !== "") yield parseJson(line, `${path}:${number}`, schema);
    from = to;
  }
}

export const readJsonLines = <T>(path: string, schema?: Schema<T>): T[] => [...recordsIn(path, schema)];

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
