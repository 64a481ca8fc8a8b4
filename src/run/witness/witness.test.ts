import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { checker } from "../../analysis/testing.ts";
import { checkFile } from "../../project/snapshot.ts";
import { witnessFor } from "./search.ts";

function witnessIn(source, expected = "") {
  const file = checkFile(checker, { text: source, expected });
  const failure = file.failures.at(-1);
  return witnessFor(file, failure.definition, failure.expectation);
}

const lines = ({ steps }) => steps.map(({ before, focus, after }) => `${before}«${focus}»${after}`);

describe("a witness", () => {
  it("shows each step from a small input to the place where no rule applies", () => {
    const source = "let rec sum l = match l with [] -> [] | x :: r -> x + sum r";
    const witness = witnessIn(source);
    expect(lines(witness)).toEqual(["«sum [1]»", "1 + «sum []»", "«1 + []»"]);
    expect(witness).toMatchObject({ input: "sum [1]", why: "`+` needs an `int` here, but `[]` is a list." });
    const { from, to } = witness.steps.at(-1).span;
    expect(source.slice(from, to)).toBe("x + sum r");
  });

  it.each([
    ['let n = 1 + "a"', undefined, '1 + "a"'],
    ["let greet name n = name ^ n + 1", 'greet "a" 1', '"a" ^ 2'],
    ["let f n = if n > 100 then n", "f 101", "if true then 101"],
    ["let f x = if x + 1 then 1 else 2", "f 1", "if 2 then … else …"],
    ["let f x = x + 1 :: [true]", "f 1", "2 :: [true]"],
    ["let f (a, b) = a + b\nlet g x = f (x + 0) 2", "g 1", "f 1"],
    ["let f x = (x + 0) 2", "f 1", "1 2"],
    ["let f x : string = x * 2", "f 1", "(2 : string)"],
    ["type t = A | B of int * t\nlet f = function A -> 0 | B (n, r) -> n + r", "f (B (1, A))", "1 + A"],
    ["type t = B of int * int\nlet f x = B (x + 1)", "f 1", "B 2"],
    [
      "type p = { x : int; mutable y : float }\nlet f p = p.y <- p.x",
      "f {x = 1; y = 1.0}",
      "{x = 1; y = 1.0}.y <- 1",
    ],
    ["let f a = for i = 0 to 0 do a.(i) <- a.(i) +. i done", "f [|1.0|]", "1.0 +. 0"],
    ["let f g = fst (g 1) + g 2", "f (fun _ -> (1, 1))", "1 + (1, 1)"],
    ["let f l = try List.hd l + 1 with Failure m -> m + 1", "f []", '"hd" + 1'],
    ['open Printf\nlet f x = printf "%d" (x ^ "!")', 'f "a"', 'Printf.printf "%d" "a!"'],
    ["let f s = String.trim (s + 1)", "f 1", "String.trim 2"],
    ["let f x y = if x < y then x + 1 else String.length y", "[f 0 1; f 1 1]", "String.length 1"],
    ["let f n = if n = 0 then [] else n", "[f 0; f 1]", "[[]; 1]"],
  ])("for %s", (source, input, stuck) => {
    const witness = witnessIn(source);
    expect([witness?.input, witness?.steps.at(-1).focus]).toEqual([input, stuck]);
  });

  it("takes its input from an expected type", () => {
    const witness = witnessIn("let half x = x /. 2.0", "val half : int -> int");
    expect(lines(witness).at(-1)).toBe("(«1 /. 2.0» : int)");
  });

  it.each([
    ["never gets there", "let rec f n = f n + 1 :: []"],
    ["uses labels", 'let f ~by x = by + x ^ ""'],
    ["needs a function that it does not know", "let f s = String.trim s + 1"],
    [
      "passes through integers that it cannot hold",
      "let n = if 3037000499 * 3037000499 > 0 then 1 + true else 0",
    ],
    ["would go wrong in another broken definition", 'let f x = x + ""\nlet g y = f y + true'],
    [
      "recurses very deeply first",
      "let rec f n = if n = 0 then 0 else 1 + f (n - 1)\nlet n = f 100000 + true",
    ],
    [
      "has a value that contains itself",
      "type 'a t = { mutable n : 'a t option }\nlet f () = let c = { n = None } in c.n <- Some c; c + 1",
    ],
  ])("is not made up for a program that %s", (_, source) => {
    expect(witnessIn(source)).toBeUndefined();
  });
});

describe("a well-typed program", () => {
  const witnessesIn = (file, definitions = file.program.definitions) =>
    definitions.flatMap((definition) => witnessFor(file, definition, undefined, 2000) ?? []);

  it.each([
    'let f x y = if x < y then x ^ y else ""',
    'let e = []\nlet p = (1 :: e, "a" :: e)',
    'let f () = let id x = x in (id 1, id "a")',
    'let log format = Printf.printf format\nlet () = log "%d" 1',
    "type a = X | Y\ntype b = X of int\nlet f (v : a) = match v with X -> 1 | Y -> 2",
    "type _ t = I : int -> int t | B : bool -> bool t\nlet f (v : int t) = match v with I n -> n",
    "type p = { id : 'a. 'a -> 'a }\nlet f p = p.id 1 + String.length (p.id \"\")",
    'let ( + ) = ( ^ )\nlet f x = x + "a"\nlet g x = let ( * ) a b = a @ b in [x] * []',
    "module List = struct let length n = n + 1 end\nlet n = List.length 1",
    "open Float\nlet f x = abs (x +. 1.0)",
    "let f ?(by = 1) x = x + by\nlet n = f 1 + 1",
    'type t = int\nlet f (type t) (x : t) = x\nlet s = f "a"',
    "let f x = x; 1\nlet n = f 2",
  ])("has no witness: %s", (text) => {
    const file = checkFile(checker, { text });
    expect(file.failures).toEqual([]);
    expect(witnessesIn(file)).toEqual([]);
  });

  it("has no witness, when it is put together at random", () => {
    const forms = [
      "# + #",
      "# ^ #",
      "# :: #",
      "# @ #",
      "# = #",
      "# < #",
      "#, #",
      "[#; #]",
      "# #",
      "fst #",
      "Some #",
      "ref #",
      "! #",
      "# := #",
      "# && #",
      "fun z -> #",
      "let z = # in #",
      "if # then # else #",
      "if # then #",
      "List.map # #",
      "match # with [] -> # | z :: y -> #",
      "match # with None -> # | Some z -> #",
      "List.fold_left # # #",
      "max # #",
    ];
    const leaf = fc.constantFrom("x", "y", "z", "x", "y", "z", "1", '"a"', "[]", "None", "()");
    const expression = (depth) =>
      depth === 0
        ? leaf
        : fc.oneof(
            leaf,
            ...[1, 2].map(() =>
              fc
                .tuple(
                  fc.constantFrom(...forms),
                  fc.array(expression(depth - 1), { minLength: 3, maxLength: 3 }),
                )
                .map(
                  ([form, parts]) =>
                    `(${form.split("#").reduce((text, next, at) => text + parts[at - 1] + next)})`,
                ),
            ),
          );
    const counts = { wellTyped: 0, illTyped: 0, witnessed: 0 };
    fc.assert(
      fc.property(expression(3), (body) => {
        const file = checkFile(checker, { text: `let f x y z = ${body}` });
        const witnesses = witnessesIn(file);
        if (file.failures.length === 0) expect(witnesses).toEqual([]);
        counts[file.failures.length === 0 ? "wellTyped" : "illTyped"]++;
        counts.witnessed += witnesses.length;
      }),
      { seed: 15, numRuns: 500 },
    );
    expect(counts.wellTyped).toBeGreaterThan(150);
    expect(counts.witnessed).toBeGreaterThan(counts.illTyped / 2);
  });

  it("has no witness, among the project's own", () => {
    const seeds = new URL("../../../seeds/", import.meta.url);
    for (const name of readdirSync(seeds).filter((_, index) => index % 17 === 0)) {
      const file = checkFile(checker, { text: readFileSync(new URL(name, seeds), "utf8") });
      expect(witnessesIn(file)).toEqual([]);
    }
  });
});
