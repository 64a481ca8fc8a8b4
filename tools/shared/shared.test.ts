import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, it } from "vitest";
import { readJsonLines } from "./json-lines.ts";
import { revisionOf } from "./revision.ts";

const folder = mkdtempSync(join(tmpdir(), "culprit-tools-"));
afterAll(() => rmSync(folder, { recursive: true }));

function write(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

it("reads JSON lines as Windows saves them, and names the line of a bad record", () => {
  const path = write("records.jsonl", '\uFEFF{"n":1}\r\n\r\n{"n":2}');
  expect(readJsonLines(path)).toEqual([{ n: 1 }, { n: 2 }]);
  expect(() => readJsonLines(write("cut.jsonl", '{"n":1}\n\n{"n":'))).toThrow("cut.jsonl:3");
});

it("gives code a new revision when anything that it runs changes, and only then", () => {
  const entry = pathToFileURL(
    write("entry.ts", 'import "./middle.ts";\nimport type { T } from "./types.ts";'),
  );
  write("middle.ts", 'import "./entry.ts";\nexport { n } from "./leaf.ts";');
  write("leaf.ts", "export const n = 1;");
  const first = revisionOf(entry);
  write("types.ts", "export type T = 2;");
  expect(revisionOf(entry)).toBe(first);
  write("leaf.ts", "export const n = 2;");
  expect(revisionOf(entry)).not.toBe(first);
});
