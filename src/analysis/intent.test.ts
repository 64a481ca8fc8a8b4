import { expect, test } from "vitest";
import { loadRunner } from "../run/load.ts";
import { applyEdits, textOf } from "../syntax/span.ts";
import { diagnosisOf } from "./diagnose.ts";
import { checker, shippedModel } from "./testing.ts";

const runner = loadRunner();
const tryOut = async (...trial) => runner.tryOut(...trial);
const diagnosed = async (request) => diagnosisOf(request, { checker, model: await shippedModel(), tryOut });
const firstFixOf = async (request) => applyEdits(request.source, (await diagnosed(request)).fixes[0].edits);

const ADD = "let add (l : int list) (x : int) = l :: x";

test.each([
  ["add [1] 2 = [1; 2]", "l @ [x]"],
  ["add [1] 2 = [2; 1]", "x :: l"],
])("with the example %s, the first fix is the one that passes it", async (example, meant) => {
  expect(await firstFixOf({ source: ADD, examples: [example] })).toContain(meant);
  expect(await firstFixOf({ source: `${ADD}\nlet () = assert (${example})` })).toContain(meant);
});

test("a fix that fails an example is less sure than with no example", async () => {
  const source = "let half (x : float) = x /. 2";
  const [plain, failing] = [
    await diagnosed({ source }),
    await diagnosed({ source, examples: ["half 4. = 7."] }),
  ];
  expect(failing.fixes[0].edits).toEqual(plain.fixes[0].edits);
  expect(failing.fixes[0].p).toBeLessThan(plain.fixes[0].p);
});

test("what has changed since the file last checked becomes likelier", async () => {
  const source = 'let pick b = if b then 1 else "none"';
  const chanceOf = async (code, lastSound) =>
    (await diagnosed({ source, lastSound })).suspects.find((each) => textOf(source, each) === code)?.p ?? 0;
  const [wasText, wasNumber] = [source.replace("1", '"one"'), source.replace('"none"', "0")];
  expect(await chanceOf("1", wasText)).toBeGreaterThan(await chanceOf("1", undefined));
  expect(await chanceOf('"none"', wasNumber)).toBeGreaterThan(await chanceOf('"none"', wasText));
});
