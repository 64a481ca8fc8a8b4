import { expect, test } from "vitest";
import { loadCompiler } from "../compiler/load.ts";
import { Checker } from "../project/checker.ts";
import { diagnosisOf } from "./diagnose.ts";
import { shippedModel } from "./testing.ts";

const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");

// Counted in what the compiler is given, since times vary.
test.each([
  ["unindented `let … in` lines", `let f x =\n${lines(400, (i) => `let a${i} = x + ${i} in`)}\n(x + 1`],
  [
    "functions that share a reference",
    `let r = ref []\n${lines(300, (i) => `let f${i} x = r := x :: !r`)}\nlet a = f0 1\nlet b = f1 "a"`,
  ],
  [
    "formats in one function",
    `let f x =\n${lines(300, (i) => `  Printf.printf "%d\\n" (x + ${i});`)}\n  Printf.printf "%d" 2.5`,
  ],
])("a file of many %s is checked only a few times over", async (_, source) => {
  let checked = 0;
  const compiler = loadCompiler((work, characters) => {
    if (work === "check") checked += characters;
  });
  const { errors } = await diagnosisOf(
    { source },
    { checker: new Checker(compiler), model: await shippedModel() },
  );
  expect(errors).toHaveLength(1);
  expect(checked / source.length).toBeGreaterThan(0.5);
  expect(checked / source.length).toBeLessThan(40);
});
