import { expect, it } from "vitest";
import { diagnosed } from "./testing.ts";
import { plainWordsFor } from "./warnings.ts";

it.each([
  ["let f (x :: _) = x", "`Match_failure`"],
  ["let f = function _ -> 0 | 1 -> 1", "An earlier case"],
  ["let f h t = List.rev t; [h]", "thrown away. To keep it"],
  ["let f total = for i = 1 to 3 do total = total + i done", "`=` only compares"],
  ['let f x = Printf.printf "%d %d\\n" x; ()', "lacks an argument"],
  ["let f x = let y = 1 in x", "Nothing uses this name"],
])("puts the compiler's warning on %s in plain words", async (source, words) => {
  const { warnings } = await diagnosed(source);
  expect(warnings.map((warning) => plainWordsFor(warning, source))).toEqual([expect.stringContaining(words)]);
});
