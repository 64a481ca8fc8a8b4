import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findingsOn } from "../analysis/examine.ts";
import { checker } from "../analysis/testing.ts";
import { checkFile } from "../project/snapshot.ts";
import { isCandidate } from "../rank/input/reading.ts";
import { applyEdits, textOf } from "../syntax/span.ts";
import { descendants, isExpression } from "../syntax/tree.ts";
import type { Statement } from "./reason.ts";
import { reasonAt } from "./testing.ts";

/** The reason at the suspect between « and », with each statement followed by the code that it points at. */
async function reasonFor(marked: string, expected?: string): Promise<Record<string, unknown>> {
  const source = marked.replace(/[«»]/g, "");
  const span = { from: marked.indexOf("«"), to: marked.indexOf("»") - 1 };
  const file = { text: source, expected };
  const message = checkFile(checker, file).failures[0].message();
  const { is, needs, ...rest } = reasonAt(await findingsOn(checker, file), span, message);
  const told = (statement?: Statement): string | undefined =>
    statement && (statement.span ? `${statement.text} → ${textOf(source, statement.span)}` : statement.text);
  return { is: told(is), needs: told(needs), ...rest };
}

const saying = (words: string): unknown => expect.stringContaining(words);

describe("what is needed, and by which code", () => {
  test("a use of the result, through a recursive call", async () => {
    expect(
      await reasonFor("let rec sum l = match l with\n  | [] -> «[]»\n  | h :: t -> h + sum t"),
    ).toMatchObject({
      is: "This branch gives a list. → []",
      needs: "The `+` on line 3 needs the result of `sum` to be an `int`. → +",
      wanted: "int",
    });
  });

  test.each([
    [
      'let f b =\n  if b then «0»\n  else "many"',
      'The branch on line 3 gives a `string`, and all the branches must have the same type. → "many"',
    ],
    ["let l = [1; 2; «'c'»]", "`1` is an `int`, and all the items of a list must have the same type. → 1"],
    ['let f x : int =\n  «"a"»', "The annotation on line 1 needs the value to be an `int`. → int"],
    ["let f x = if «x + 1» then 1 else 2", "The `if` needs its condition to be a `bool`. → if"],
    [
      "let f l = List.filter (fun x -> «x + 1») l",
      "`List.filter` needs the result of the `fun` to be a `bool`. → List.filter",
    ],
    [
      'let twice n = 2 * n\nlet x = twice «"a"»',
      "`twice` needs its argument to be an `int`, because the `*` on line 1 treats `n` as one. → *",
    ],
    [
      'let n = 1 + List.hd «["a"]»',
      "`List.hd` needs its argument to be an `int list`, because the `+` needs the result to be an `int`. → +",
    ],
    [
      'let f (s : string) = s.[0] = «"a"»',
      "The `=` needs its right side to be a `char`, because `s.[0]` is a `char`. → s.[0]",
    ],
    [
      "type p = { age : int }\nlet p = { age = «1.5» }",
      saying("The field `age` on line 1 needs its value to be an `int`."),
    ],
    [
      "let f x : int =\n  let y = x +. 1. in\n  «y»",
      "The annotation on line 1 needs the value to be an `int`. → int",
    ],
    [
      "let mean a =\n  let s = ref «0» in\n  Array.iter (fun x -> s := !s +. x) a",
      "The `+.` on line 3 needs `!s` to be a `float`. → +.",
    ],
    ["let rate = «3»\nlet gain x = x *. rate", "The `*.` on line 2 needs `rate` to be a `float`. → *."],
  ])("%s", async (marked, needs) => {
    expect((await reasonFor(marked)).needs).toEqual(needs);
  });

  test("a library function that the program has redefined is taken as it is now", async () => {
    const { needs } = await reasonFor("let print_int s = print_string s\nlet () = print_int «1»");
    expect(needs).toContain("`print_int` needs its argument to be a `string`");
  });
});

describe("where a type comes from", () => {
  test.each([
    [
      "let log x =\n  if x > 0 then print_int x\nlet twice x = log x; log x\nlet r = 1 + «twice 3»",
      "`twice 3` gives `unit`, because the `if` on line 2 has no `else`. → if",
    ],
    [
      "let fill a =\n  for i = 0 to 2 do a.(i) <- 0 done\nlet b = fill [|1|]\nlet n = Array.length «b»",
      "`b` is `unit`, because the `for` loop on line 2 gives no value. → for",
    ],
    [
      "let next r =\n  r := !r + 1\nlet n = 1 + «next (ref 0)»",
      saying("because the `:=` on line 2 changes something"),
    ],
    [
      'let f x =\n  print_int x;\n  «x» ^ "!"',
      "`x` is an `int`, because `print_int` on line 2 treats it as one. → print_int",
    ],
    [
      "let f = function [] -> 0 | h :: t -> 1 + «t»",
      saying("the pattern `h :: t` makes it the rest of a list"),
    ],
  ])("%s", async (marked, is) => {
    expect((await reasonFor(marked)).is).toEqual(is);
  });
});

describe("errors that baffle beginners", () => {
  test.each<[string, Record<string, string>]>([
    ["let rec last = function [x] -> «[x]» | x :: _ -> x", { note: "Square brackets do not group" }],
    [
      "let add a b = a + b\nlet n = «add 1 2 3»",
      { is: "given three arguments", needs: "takes only two arguments" },
    ],
    [
      "let add a b = a + b\nlet n = 1 + «add 1»",
      { is: "takes two arguments and is given only one", needs: "The `+`" },
    ],
    ["let add a b = a + b\nlet n = add «(1, 2)»", { is: "a single argument", needs: "one after another" }],
    [
      "let add (a, b) = a + b\nlet n = add «1» 2",
      { is: "separate arguments", needs: "a tuple of two values" },
    ],
    ["let n = «1»\nprint_int n", { is: "not a function", note: "A new line does not end a definition" }],
    ["let n = «1» 2", { is: "not a function", needs: "reads this as a call" }],
    [
      "let f x = «if x > 0 then 1»",
      { is: "has no `else`", needs: "`then` branch gives an `int`", note: "no value to give" },
    ],
    [
      'let () = Printf.printf «"%s: %d"» "a" 1.5',
      { is: "asks for an `int`. → %d", needs: "`1.5` is a `float`" },
    ],
    [
      'let show age name = Printf.printf «"%d: %i"» age name\nlet () = show 3 "bob"',
      { is: "needs `name` to be an `int`. → %i", needs: "is a `string`, where an `int` is needed" },
    ],
    [
      'let show n = Printf.printf «"%*d"» 3 n\nlet () = show "a"',
      { is: "`show` gets the type `int -> unit`" },
    ],
    ['let n = 1 + Scanf.scanf «"%d %d"» (fun a -> a + 1)', { is: "This format settles" }],
    ["type t = A\nlet a = A\ntype t = B\nlet l = [B; «a»]", { note: "have the same name" }],
    ["let f (t : int array) = 1 + «t[0]»", { note: "do not index it" }],
    ["exception Bad of int\nlet f n = «raise Bad n»", { note: "`Bad` does not get what follows it" }],
    ["let corner m = m.(«0, 0»)", { note: "array of arrays" }],
    ["let () = Printf.printf «1»", { is: "is an `int`", needs: "needs a format" }],
    ['let () = «Printf.printf "%d %d" 1»', { is: "one argument", needs: "asks for two arguments" }],
    ['let s = "%d"\nlet () = Printf.printf «s» 1', { needs: "needs a format", note: "is not a format" }],
    [
      "type t = N of int * int\nlet n = «N 1»",
      { is: "given one argument", needs: "declared on line 1 with two" },
    ],
    ["let r = ref []\nlet () = r := [stdin]\nlet () = r := [«(1, 2)»]", { note: "The type of `r` is weak" }],
    [
      "module M : sig val f : int -> int end =\n  struct let f x = «x +. 1.» end",
      { note: "`float -> float`", needs: "asks for `val f : int -> int`" },
    ],
    [
      "let «f» n = if n = 0 then 0 else f (n - 1)",
      { is: "not defined as a recursive", needs: "not defined yet. → f" },
    ],
    [
      "type p = { «x : int» }\nlet move p = p.x <- 1",
      { is: "→ <-", needs: "does not allow that. → x : int" },
    ],
    ["type p = { x : int; y : int }\nlet p = «{ x = 1 }»", { needs: "also has `y`" }],
    ["let f ~a b = a + b\nlet n = f ~c:«1» 2", { is: "the label `~c`", needs: "takes the label `~a`" }],
  ])("%s", async (marked, parts) => {
    const expected = Object.entries(parts).map(([part, words]) => [part, saying(words)]);
    expect(await reasonFor(marked)).toMatchObject(Object.fromEntries(expected));
  });

  test("a signature mismatch names the function at fault, wherever the suspect is", async () => {
    const marked = "module M : sig val f : int val g : int end =\n  struct let f = «1» let g = 2.5 end";
    expect((await reasonFor(marked)).is).toBe("As written, `g` has the type `float`. → g");
  });

  const LONG = "1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1";
  test.each([
    "let f = function `A n -> n + 1\nlet x = «f» (`A 1.5)",
    `let a = (${LONG}, 1)\nlet b = (${LONG}, 'c')\nlet l = [a; «b»]`,
  ])("types that only look alike when shortened are not called namesakes: %j", async (marked) => {
    expect((await reasonFor(marked)).note ?? "").not.toContain("same name");
  });

  test("an error that is no clash has at least the compiler's words", async () => {
    const { is } = await reasonFor("let f = function «(x, 1) | (1, _)» -> x | _ -> 0");
    expect(is).toContain("must occur on both sides");
  });

  test("where no entry is likely, the clash is stated and no more", async () => {
    expect(await reasonFor("let f (c : in_channel) = 1 + «c»")).not.toHaveProperty("note");
  });
});

describe("the part that differs", () => {
  test.each([
    [
      "let l : (int * string) list = «List.map (fun n -> (n, n)) [1]»",
      "in the second item of each item: an `int`, where a `string`",
    ],
    [
      "let f (g : int -> string -> int) = ()\nlet h a b = a + b\nlet () = f «h»",
      "in the second parameter: an `int`, where a `string`",
    ],
  ])("%s", async (marked, words) => {
    expect((await reasonFor(marked)).difference).toContain(words);
  });
});

test("the steps follow each type to the code that settles it", async () => {
  const { steps } = await reasonFor(
    "let rate () = 1.5\nlet twice n = 2 * n\nlet r = rate ()\nlet x = twice «r»",
  );
  const texts = (side) => steps[side].map(({ text }) => text);
  expect(texts("is")).toEqual([
    "`r` is defined as `rate ()`.",
    "`rate` returns `1.5`.",
    "`1.5` is a `float`, by the way that it is written.",
  ]);
  expect(texts("needs")).toEqual([
    "`twice` needs its argument to be an `int`.",
    "In `twice`, that argument is the parameter `n`.",
    "The `*` needs its right side to be an `int`.",
  ]);
});

describe("suspects that are not expressions", () => {
  test.each([
    ["let f x = x «+» 1.5", "`+` works on ints only", "`1.5` is a `float`, not an `int`."],
    ["let f x = «print_int» (x +. 1.)", "`print_int` takes an `int`", "`x +. 1.` gives a `float`"],
    ["let f c = match c with 'a' -> 1 | «\"b\"» -> 2", "matches a `string`", "`'a'` matches a `char`"],
    [
      "let n l = List.fold_left (fun «w» n -> n + String.length w) 0 l",
      "`w` is used as a `string`",
      "`List.fold_left` passes it an `int`",
    ],
    ["let f x : «int» = x +. 1.", "The annotation says `int`.", "gives a `float`"],
    [
      'type t = Leaf of «int»\nlet x = Leaf "a"',
      "says `Leaf of int`",
      "a `string`, where an `int` is needed",
    ],
  ])("%s", async (marked, is, needs) => {
    expect(await reasonFor(marked)).toMatchObject({ is: saying(is), needs: saying(needs) });
  });
});

describe("code is shown as OCaml grouped it", () => {
  test.each([
    [
      "let rec down n = if n = 0 then [] else n :: down (n - 1)\nlet l n = «down n(* less *)-1»",
      "(down n) - 1",
    ],
    [
      "let f r =\n  «if !r > 9 then None\n  else\n    incr r;\n    Some !r»",
      "(if !r > 9 then None else incr r); Some !r",
    ],
    ["let f x = «0 < x < 10»", "(0 < x) < 10"],
  ])("%s", async (marked, readAs) => {
    expect((await reasonFor(marked)).readAs).toBe(readAs);
  });

  test("but not when grouping is not the cause", async () => {
    expect((await reasonFor("let f x = succ x + «1.5»")).readAs).toBeUndefined();
  });
});

const SOUND = `type shape = Dot | Box of int * float
type tally = { mutable count : int; names : string list }
let rec area (shapes : shape list) = match shapes with
  | [] -> 0.
  | Box (w, h) :: rest when w > 0 -> float w *. h +. area rest
  | _ :: rest -> area rest
let note t ~name = if name <> "" then t.count <- t.count + 1; name :: t.names
let () = List.iter (fun n -> Printf.printf "%s %f" n (area [Dot; Box (1, 2.)])) (note { count = 0; names = [] } ~name:"a")
`;

test("every suspect of a damaged program gets whole sentences, and a wanted type clears the error", async () => {
  const tokens = checker.compiler
    .tokens(SOUND)
    .filter(({ kind, text }) => kind !== "symbol" || /^[-+*:<]/.test(text));
  const replacements = fc.constantFrom(
    "",
    "1",
    '"s"',
    "()",
    "[]",
    "area",
    "rest",
    "t",
    "+",
    "@",
    "Dot",
    "(1, 2)",
  );
  let wantedTypes = 0;
  const holds = fc.asyncProperty(fc.constantFrom(...tokens), replacements, async (token, insert) => {
    const source = applyEdits(SOUND, [{ ...token, insert }]);
    const { evidence, repairs } = (await findingsOn(checker, { text: source })) ?? {};
    if (!evidence) return;
    const suspects = evidence.definitions.flatMap(({ tree }) => descendants(tree)).filter(isCandidate);
    for (const node of suspects.filter(
      (each, index) => evidence.findings.get(each)?.cast || index % 9 === 0,
    )) {
      const { is, needs, wanted, note, remedy, hint, difference, steps } = reasonAt(
        { evidence, repairs },
        node,
        "Error: No.",
      );
      const words = [note, remedy, hint, difference].flatMap((text) => (text ? { text } : []));
      for (const { text, span } of [is, needs ?? [], words, steps?.is ?? [], steps?.needs ?? []].flat()) {
        expect(text).toMatch(/^[A-Z`].*[.?]$/);
        expect(text).not.toMatch(/undefined|\[object|\*unknown/);
        expect(span === undefined || textOf(source, span).length > 0).toBe(true);
      }
      if (!wanted || !isExpression(node)) continue;
      const insert = `(assert false : ${wanted.replace(/'[a-z]\w*/g, "_")})`;
      const { failures } = checkFile(checker, {
        text: applyEdits(source, [{ from: node.from, to: node.to, insert }]),
      });
      expect(failures.filter(({ definition }) => definition.from <= evidence.fault.definition.from)).toEqual(
        [],
      );
      wantedTypes++;
    }
  });
  await fc.assert(holds, { seed: 5, numRuns: 50 });
  expect(wantedTypes).toBeGreaterThan(15);
}, 180_000);
