import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { Inputs } from "./inputs.ts";
import { runsPlanned } from "./plan.ts";
import { makeRun } from "./run.ts";

const work = mkdtempSync(join(tmpdir(), "culprit-study-"));
afterAll(() => rmSync(work, { recursive: true }));

const everyday = join(work, "everyday.jsonl");
writeFileSync(
  everyday,
  '{"bad": "let x = 1 + 2.", "blame": [[12, 14]]}\n{"bad": "let y = 1. + 2.", "blame": [[11, 12]]}',
);
const inputs = new Inputs({ everyday, work });
const made = async (name) =>
  (await makeRun(inputs, { ...runsPlanned([]).get(name), tests: ["everyday"] })).run;

test("a group's shards are read once, whichever of its views are asked for", async () => {
  const cases = inputs.sets.tests.everyday();
  expect((await inputs.views("text", cases)).map(({ key }) => key)).toEqual(["everyday/0", "everyday/1"]);
  rmSync(inputs.folder, { recursive: true });
  expect(await inputs.views("nate", cases.slice(1))).toMatchObject([{ key: "everyday/1", name: "nate" }]);
});

test("a run names its compiler, and today's command never stands in for the release", async () => {
  expect(await made("compiler")).toMatchObject({
    ocaml: inputs.compiler.version,
    tests: { everyday: { top1: { mean: 50 } } },
  });
  expect((await made("frozen")).notRun).toContain("--release");
});
