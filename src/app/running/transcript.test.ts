import fc from "fast-check";
import { expect, it } from "vitest";
import { loadRunner } from "../../analysis/load-runner.ts";
import { after, tailOf } from "./transcript.ts";
import { notesOf, statusOf } from "./wording.ts";

it("puts each phrase's output with it, and its value beside it", () => {
  const source = `type t = A
let f x = x + 1
let ( +! ) = f
let pair = (f 1, "a = b")
let a, b = 1, 2
let () = print_string "x"; print_string "y"
let n = List.hd []
let m = n + 1;;
[1; 2]`;
  const session = loadRunner().start();
  let entry = { source, phrases: [] };
  session.submit(source);
  for (let state = "running"; state === "running"; ) {
    const progress = session.advance();
    entry = after(entry, progress.events);
    ({ state } = progress);
  }
  expect(entry.phrases[5].output).toEqual([{ stream: "stdout", text: "xy" }]);
  expect(notesOf(entry).map(({ text }) => text)).toEqual([
    ": int -> int",
    ": int -> int",
    '= (2, "a = b")',
    "val a : int = 1 val b : int = 2",
    'raises Failure "hd"',
    "not run",
    "= [1; 2]",
  ]);
  expect(statusOf({ status: "idle", entries: [entry] })).toBe(
    "Finished, with 1 exception and 1 phrase not run",
  );
});

it("shows the end of long output, and all of short output", () => {
  const chunk = fc.record({
    stream: fc.constant("stdout"),
    text: fc.string({ unit: fc.constantFrom("a", "b", "\n") }),
  });
  const textOf = (chunks) => chunks.map(({ text }) => text).join("");
  const fits = (text) => text.length <= 12 && text.split("\n").length <= 4;
  fc.assert(
    fc.property(fc.array(chunk, { maxLength: 4 }), (output) => {
      const [all, tail] = [textOf(output), textOf(tailOf(output, 3, 12))];
      expect([all.endsWith(tail), fits(tail), tail === all]).toEqual([true, true, fits(all)]);
    }),
    { seed: 15 },
  );
});
