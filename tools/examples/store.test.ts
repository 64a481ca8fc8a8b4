import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { readJson, writeJsonLines } from "../shared/json-lines.ts";
import { ExampleStore } from "./store.ts";

const out = mkdtempSync(join(tmpdir(), "culprit-examples-"));
afterAll(() => rmSync(out, { recursive: true }));

async function add(code, source, name) {
  writeFileSync(join(out, "maker.ts"), code);
  const store = new ExampleStore(out, [pathToFileURL(join(out, "maker.ts"))]);
  const path = join(store.folder, name);
  await writeJsonLines(path, []);
  await store.list(source, [path]);
  return path;
}

const listed = () =>
  Object.values(readJson(join(out, "index.json")).shards)
    .flat()
    .map((name) => join(out, name));

test("only the latest shards of each source are listed, and none that other code made", async () => {
  const real = await add("1", "sp14", "a.jsonl");
  await add("1", "generated", "b.jsonl");
  const regenerated = await add("1", "generated", "c.jsonl");
  expect(listed()).toEqual([real, regenerated]);

  const remade = await add("2", "generated", "c.jsonl");
  expect(listed()).toEqual([remade]);
  expect([real, regenerated, remade].map(existsSync)).toEqual([false, false, true]);
});
