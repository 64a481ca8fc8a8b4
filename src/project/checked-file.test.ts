import fc from "fast-check";
import { expect, test } from "vitest";
import { loadCompiler } from "../compiler/load.ts";
import { weakNumbering } from "../compiler/results.ts";
import { textOf } from "../syntax/span.ts";
import { Checker } from "./checker.ts";
import { checkFile } from "./snapshot.ts";

const compiler = loadCompiler();

function verdicts(checker, text) {
  const file = checkFile(checker, { text });
  const numbered = weakNumbering();
  return file.program.definitions.map((definition) =>
    file.isSound(definition) ? numbered(file.entryOf(definition).accepted.signature(file.scope)) : "error",
  );
}

const cold = (text) => verdicts(new Checker(compiler), text);

test("an edit redoes only the definitions that see another type", () => {
  const checker = new Checker(compiler);
  const results = (text) => {
    const file = checkFile(checker, { text });
    return file.program.definitions.map((definition) => file.entryOf(definition).accepted);
  };
  const before = results("let a = 1\nlet b = 2\nlet c = a");
  const kept = (text) => results(text).map((result, index) => result === before[index]);
  expect(kept("let a = true\nlet b = 2\nlet c = a")).toEqual([false, true, false]);
  expect(kept("let a = 1 + 1\nlet b = 2\nlet c = a")).toEqual([false, true, true]);
});

test.each([
  ["a weak variable", "let r = ref []\nlet () = r := [1]", "let r = ref []\nlet () = r := [true]"],
  ["an open", "open List\nlet n = length", "open String\nlet n = length"],
  [
    "an open that hides a name",
    "open List\nlet length = 1\nlet n = length",
    "let length = 1\nopen List\nlet n = length",
  ],
  ["an operator", "let ( + ) = ( ^ )\nlet f a = a + a", "let ( + ) = ( @ )\nlet f a = a + a"],
  ["a type", "type t = A of int\nlet f (A x) = x", "type t = A of bool\nlet f (A x) = x"],
  [
    "a name that follows a character",
    "let f _ n = n + 1\nlet k = 1\nlet z = f 'q'k",
    "let f _ n = n + 1\nlet k = true\nlet z = f 'q'k",
  ],
  ["a directive", "#rectypes;;\nlet f x = x x", "let f x = x x"],
  ["warnings as errors", '[@@@warnerror "+8"]\nlet f (Some x) = x', "let f (Some x) = x"],
])("what was remembered does not leak through %s", (_, first, second) => {
  const warm = new Checker(compiler);
  const earlier = verdicts(warm, first);
  expect(verdicts(warm, second)).toEqual(cold(second));
  expect(verdicts(warm, second)).not.toEqual(earlier);
});

test("a rejected definition leaves weak variables as they were", () => {
  expect(cold('let r = ref []\nlet () = r := [1]; 1 + "a"\nlet () = r := [true]')).toEqual([
    "val r : bool list ref",
    "error",
    "",
  ]);
});

test("a weak variable cannot take a type declared after it, remembered or not", () => {
  const checker = new Checker(compiler);
  verdicts(checker, "type t = A");
  expect(verdicts(checker, "let c = ref []\ntype t = A\nlet () = c := [A]").at(-1)).toBe("error");
});

const PHRASES = [
  "let r = ref []",
  "let s = ref []",
  "let s = r",
  "let get () = !r",
  "let n = List.length !r",
  "let () = r := [1]",
  "let () = s := [true]",
  "let () = r := !s",
  "let () = r := [ref None]",
  "let () = List.hd (get ()) := Some 'c'",
  "let x = 1 :: get ()",
  "let () = M.r := !r",
  "open M",
  "let () = M.r := [2.5]",
];

test("with weak variables, a warm verdict is a cold one, and that of the whole file at once", () => {
  const warm = new Checker(compiler);
  const agrees = fc.property(
    fc.array(fc.constantFrom(...PHRASES), { minLength: 2, maxLength: 8 }),
    (phrases) => {
      const all = [
        "let r = ref []",
        "let s = ref []",
        "let get () = !s",
        "module M = struct let r = ref [] end",
        ...phrases,
      ];
      const found = verdicts(warm, all.join("\n"));
      expect(found).toEqual(cold(all.join("\n")));
      const firstError = found.includes("error") ? found.indexOf("error") : all.length;
      const isAccepted = (count) =>
        !compiler.check(compiler.initialScope, all.slice(0, count).join("\n")).error;
      expect([isAccepted(firstError), isAccepted(firstError + 1)]).toEqual([true, firstError === all.length]);
    },
  );
  fc.assert(agrees, { seed: 2, numRuns: 400, includeErrorInReport: true });
});

test("each broken function of a module is an error, and the module can still be used", () => {
  const text = 'module M = struct\n  let a = 1 + "a"\n  let ok = 1\n  let b = not 2\nend\nlet c = M.ok ^ M.a';
  const { failures } = checkFile(new Checker(compiler), { text });
  expect(failures.map((failure) => textOf(text, failure.reported()))).toEqual(['"a"', "2", "M.ok"]);
});
