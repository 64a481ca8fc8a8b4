import fc from "fast-check";
import { expect, it } from "vitest";
import { isSkipped } from "../source-file.ts";
import { compiler } from "./compiler.ts";
import { type Cutting, cutFile } from "./cut.ts";

function sources(definitions: readonly string[], cutting: Cutting = "pieces"): string[] {
  const pieces = cutFile(definitions.join("\n"), cutting);
  if (isSkipped(pieces)) throw new Error(pieces.reason);
  return pieces.map(({ source }) => source);
}

const program = (...definitions: string[]): string => `${definitions.join("\n\n")}\n`;

const POINT = "type point = { x : int; y : int }";
const NORM = "let norm p = abs p.x + abs p.y";
const FAR = "let far points = List.filter (fun p -> norm p > 10) points";
const LONG = "let long words = List.filter (fun word -> length word > 3 + 4 + 5) words";

it("takes a definition with what it needs and nothing else, longest first", () => {
  expect(sources([POINT, "let points = 3", "let x = 1", NORM, FAR])).toEqual([
    program(POINT, NORM, FAR),
    program(POINT, NORM),
  ]);
});

it("takes the latest definition of a name", () => {
  expect(sources(["let length = 0", "let length = String.length", LONG])).toEqual([
    program("let length = String.length", LONG),
  ]);
});

it.each([
  [
    "the second of two recursive modules",
    "module rec A : sig end = struct end and B : sig val n : int end = struct let n = 1 end",
    "B.n",
  ],
  ["a constructor added to a type", "type exn += Stop of int", "Stop 1"],
  ["a class", "class counter = object end", "new counter"],
  ["an operator", "let ( +! ) a b = a + b", "1 +! 2"],
])("takes %s along", (_, needed, use) => {
  const user = `let many = List.map (fun _ -> ${use}) [1; 2; 3; 4; 5; 6]`;
  expect(sources([needed, POINT, user])).toContain(program(needed, user));
});

it("keeps an `open` only where it is needed", () => {
  expect(sources(["open String", LONG, POINT, NORM])).toEqual([
    program("open String", LONG),
    program(POINT, NORM),
  ]);
});

it.each([
  ["another library", "let length = Base.String.length"],
  ["an exercise left to do", 'let length word = failwith "TODO"'],
  ["an ill-typed definition", "let length word = word + 1.5"],
])("leaves out what depends on %s", (_, definition) => {
  expect(sources([definition, LONG])).toEqual([]);
});

it("keeps a program whole only if all of it checks", () => {
  expect(sources([POINT, NORM], "whole")).toEqual([`${POINT}\n${NORM}\n`]);
  expect(sources([POINT, FAR], "whole")).toEqual([]);
});

it("cuts only programs that the compiler accepts as one file", () => {
  const phrase = fc.constantFrom(
    POINT,
    NORM,
    FAR,
    LONG,
    "open String",
    "let norm = List.length",
    "let cell = ref []",
    "let show n = print_int n; print_newline ();",
    "show (norm { x = 1; y = 2 })",
    "cell := [{ x = 1; y = 2 }; { x = 3; y = 4 }]",
    "let ( +! ) a b = show a; a + b",
    "let three = 1 +! 2",
  );
  const property = fc.property(fc.array(phrase, { minLength: 8, maxLength: 14 }), (phrases) => {
    for (const source of sources(phrases.map((each) => `${each} ;;`))) {
      expect(compiler.check(compiler.initialScope, source).error?.message(), source).toBeUndefined();
    }
  });
  fc.assert(property, { seed: 3, numRuns: 40 });
}, 60_000);

it("refuses a weak variable that would stand for a later type", () => {
  const cut = sources(["let cell = ref []", POINT, NORM, "let () = cell := [{ x = 1; y = 2 }]"]);
  expect(cut).toEqual([program(POINT, NORM)]);
});
