import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { applyEdits } from "../../ocaml/span.ts";
import { statusOf } from "../status.ts";
import { toplevel } from "../testing.ts";
import { Workbench } from "../workbench.ts";
import { type Advice, advise } from "./advise.ts";
import type { SCOPE_RULES } from "./scope/search.ts";
import type { SYNTAX_RULES } from "./syntax/rules.ts";

/** A broken program, words that its hint must have, and the program after the first fix if there is one. */
type Case = [broken: string, hint: string, fixed?: string];

function adviceOn(source: string): Advice {
  const bench = Workbench.of(toplevel, source);
  const [failure] = bench.survey();
  if (!failure) throw new Error("The program has no error.");
  return advise(bench, failure);
}

const SYNTAX: Record<keyof typeof SYNTAX_RULES, Case[]> = {
  "strange-characters": [
    ["let s = “hi”", "curly quotes", 'let s = "hi"'],
    ["let f x =\n\u00a0\u00a0x + 1 (* é *)", "non-breaking", "let f x =\n  x + 1 (* é *)"],
    ["let cost = 3€", "the character `€`"],
  ],
  "stray-return": [["let x = 1\n\r \nlet y = 2", "carriage return", "let x = 1\n  \nlet y = 2"]],
  "markdown-fence": [
    ["```ocaml\nlet x = 1", "Markdown fence", "\nlet x = 1"],
    ["let x = 1\n```", "Markdown fence", "let x = 1\n"],
  ],
  transcript: [
    ["# let x = 1;;", "prompt", "let x = 1;;"],
    ["let x = 1;;\nval x : int = 1", "answer of the toplevel", "let x = 1;;\n(* val x : int = 1 *)"],
    ["1 + 1;;\n- : int = 2", "answer of the toplevel", "1 + 1;;\n(* - : int = 2 *)"],
  ],
  "foreign-comment": [
    ["// the answer\nlet x = 42", "does not begin a comment", "(* the answer *)\nlet x = 42"],
    ["/* one */\nlet x = 1", "does not begin a comment", "(* one *)\nlet x = 1"],
  ],
  "unclosed-comment": [
    ["let x = 1\n(* two\nlet y = 2", "never closed", "let x = 1\n(* two *)\nlet y = 2"],
    ["let p = List.fold_left (*) 1", "begins a comment", "let p = List.fold_left ( * ) 1"],
    ['(* 5" disk *)\nlet x = 1', "lone", '(* 5"" disk *)\nlet x = 1'],
  ],
  "stray-comment-end": [["let x = 1 *)", "no comment is open", "let x = 1"]],
  "unclosed-string": [
    ['let () = print_string "hi;;\nlet y = 2', "not closed", 'let () = print_string "hi";;\nlet y = 2'],
    ['let a = "one\nlet b = "two"', "line 1", 'let a = "one"\nlet b = "two"'],
  ],
  "single-quotes": [["let s = 'hello'", "exactly one character", 'let s = "hello"']],
  "malformed-number": [
    ["let p = (.5, -.25)", "digit before its point", "let p = (0.5, -.25)"],
    ["let f p = p.1", "`fst` and `snd`"],
  ],
  backslash: [["let f = \\x -> x + 1", "`fun x -> …`", "let f = fun x -> x + 1"]],
  "unclosed-bracket": [
    ["let f x = (x + 1\nlet y = 2", "`(` on line 1 has no matching `)`", "let f x = (x + 1)\nlet y = 2"],
    ["let f x = abs (succ (x + 1", "no matching `)`", "let f x = abs (succ (x + 1))"],
    [
      "let f () =\n  for i = 1 to 3 do\n    print_int i\nlet y = 2",
      "`done`",
      "let f () =\n  for i = 1 to 3 do\n    print_int i done\nlet y = 2",
    ],
  ],
  "surplus-bracket": [
    ["let f x = (x + 1))", "closes nothing", "let f x = (x + 1)"],
    ["let l = [1; 2)", "needs `]`", "let l = [1; 2]"],
  ],
  "missing-in": [
    [
      "let f x =\n  let y = x + 1 (* next *)\n  y * 2",
      "`let y` on line 2 has no `in`",
      "let f x =\n  let y = x + 1 in (* next *)\n  y * 2",
    ],
    ["let f x =\n  let y = x;\n  y * 2", "`;` does not do", "let f x =\n  let y = x in\n  y * 2"],
    [
      "let f x =\n  let a = 1\n  let b = 2\n  a + b + x",
      "has no `in`",
      "let f x =\n  let a = 1 in\n  let b = 2 in\n  a + b + x",
    ],
    ['let f x =\n  let y = failwith "later"', "has no `in`"],
  ],
  "missing-keyword": [
    ["let f x = if x > 0 1 else 2", "has no `then`", "let f x = if x > 0 then 1 else 2"],
    [
      "let f l = match l\n  | [] -> 0\n  | _ -> 1",
      "has no `with`",
      "let f l = match l with\n  | [] -> 0\n  | _ -> 1",
    ],
    [
      "let f () = for i = 1 to 3\n  print_int i\n  done",
      "has no `do`",
      "let f () = for i = 1 to 3 do\n  print_int i\n  done",
    ],
    ["let f = fun x => x", "has no `->`", "let f = fun x -> x"],
  ],
  "missing-arrow": [
    ["let f = function [] -> 0 | _ :: _ 1", "has no `->`", "let f = function [] -> 0 | _ :: _ -> 1"],
    ["let f = function [] = 0 | _ -> 1", "has no `->`", "let f = function [] -> 0 | _ -> 1"],
  ],
  "missing-equals": [
    ["let f x\n  if x then 1 else 2", "`let f` on line 1 has no `=`", "let f x =\n  if x then 1 else 2"],
  ],
  "missing-expression": [
    ["let f x = let y = in y", "between the `=` on line 1 and the `in`"],
    ["let f x =\n  let y = 1 in\n\nlet z = 2\nlet w = 3", "Nothing follows the `in` on line 2"],
  ],
  "missing-operand": [["let p = (1, , 2)", "no value between", "let p = (1, 2)"]],
  "in-at-top-level": [
    ["let x = 1 in\nlet y = 2\nlet z = 3", "top level", "let x = 1\nlet y = 2\nlet z = 3"],
    ["let x = 1\nlet y = 2 in print_int y", "top-level definition", "let x = 1;;\nlet y = 2 in print_int y"],
  ],
  "missing-separator": [
    ["let x = 1\nif x > 0 then print_int x", "`;;`", "let x = 1;;\nif x > 0 then print_int x"],
    [
      "let f x =\n  print_int x\n  if x > 0 then print_int 1",
      "`;`",
      "let f x =\n  print_int x;\n  if x > 0 then print_int 1",
    ],
  ],
  "semicolon-before-definition": [
    ["let () = print_int 1;\nlet y = 2", "joins statements", "let () = print_int 1\nlet y = 2"],
  ],
  "early-end": [
    ["let f x =\n  let y = 1;;\n  x + y", "ends the whole definition", "let f x =\n  let y = 1 in\n  x + y"],
  ],
  "cut-off-tail": [["let f x = if x then print_int 1;;\nelse ()", "must not end with `;;`"]],
  "stray-else": [
    [
      "let f x = if x then print_int 1; else ()",
      "ends the whole `if`",
      "let f x = if x then print_int 1 else ()",
    ],
    [
      "let f x = if x then print_int 1; print_int 2 else ()",
      "`begin … end`",
      "let f x = if x then begin print_int 1; print_int 2 end else ()",
    ],
  ],
  "stray-then": [
    [
      "let f x = if x > 0 then 1 elif x < 0 then 2 else 0",
      "no `elif`",
      "let f x = if x > 0 then 1 else if x < 0 then 2 else 0",
    ],
  ],
  "missing-bar": [
    [
      "let f l = match l with\n  [] -> 0\n  h :: _ -> h",
      "does not begin with `|`",
      "let f l = match l with\n  [] -> 0\n  | h :: _ -> h",
    ],
  ],
  "cases-without-match": [
    [
      "let f l =\n  | [] -> 0\n  | _ -> 1",
      "no `match … with`",
      "let f l = match l with\n  | [] -> 0\n  | _ -> 1",
    ],
    ["let f = fun [] -> 0 | _ -> 1", "only one case", "let f = function [] -> 0 | _ -> 1"],
  ],
  "computation-in-pattern": [
    [
      "let f n = match n with n < 0 -> 0 | _ -> 1",
      "guard",
      "let f n = match n with n when n < 0 -> 0 | _ -> 1",
    ],
    ["let f l = match l with a @ [b] -> b", "cannot use `@`"],
  ],
  "fun-or-function": [["let f = function x y -> x + y", "exactly one argument", "let f = fun x y -> x + y"]],
  "malformed-head": [["let first h :: t = h", "needs parentheses", "let first (h :: t) = h"]],
  "wildcard-as-value": [["let f = function _ :: t -> (_, t)", "used as a value"]],
  "keyword-as-name": [["let f x = let val = x in val + 1", "keyword", "let f x = let val_ = x in val_ + 1"]],
  "wrong-case": [
    ["let Add x y = x + y", "begins with a capital", "let add x y = x + y"],
    ["type Shape = Dot", "begins with a capital", "type shape = Dot"],
  ],
  "misspelt-keyword": [["let f x = if x than 1 else 2", "keyword `then`", "let f x = if x then 1 else 2"]],
  "missing-let": [
    ["rec f x = f x", "does not begin with `let`", "let rec f x = f x"],
    [
      "let a = 1\nlet f x =\n  y = x + 1 in\n  y",
      "has no `let`",
      "let a = 1\nlet f x =\n  let y = x + 1 in\n  y",
    ],
  ],
  "wrong-punctuation": [
    ["type t = A of int, int", "joined by `*`", "type t = A of int * int"],
    ["type p = { x : int, y : int }", "separated by `;`", "type p = { x : int; y : int }"],
    [
      "type p = { x : int; y : int }\nlet p = { x: 1; y: 2 }",
      "with `=`",
      "type p = { x : int; y : int }\nlet p = { x = 1; y = 2 }",
    ],
    ["let f (x : int, y : int) = x", "parentheses of its own"],
  ],
  "logical-and": [
    ["let f a b = if a and b then 1 else 2", "`&&`", "let f a b = if a && b then 1 else 2"],
    ["let f x = x > 1 and x < 5", "`&&`", "let f x = x > 1 && x < 5"],
  ],
  "foreign-syntax": [
    ["val x = 1", "defined with `let`", "let x = 1"],
    ["let h x = x ./ 2.", "dot last", "let h x = x /. 2."],
    ["def f(x):\n  return x", "no `def`"],
    ["let f x = x > 0 ? 1 : 2", "no `? :`"],
    ["let f l = case l of [] -> 0", "no `case … of`"],
  ],
};

const SCOPE: Record<keyof typeof SCOPE_RULES, Case[]> = {
  "misspelt-name": [
    ["let f total = totl + totl", "there is `total`", "let f total = total + total"],
    ["let n = List.lenght []", "`List.length`", "let n = List.length []"],
    ["let f count = Count + 1", "Capitals matter", "let f count = count + 1"],
    ["type t = Circle\nlet c = Circel", "`Circle`", "type t = Circle\nlet c = Circle"],
    ["type t = { name : int }\nlet f r = r.nmae", "`name`", "type t = { name : int }\nlet f r = r.name"],
    ["let n = Lsit.length []", "`List`", "let n = List.length []"],
  ],
  "missing-space": [["let g x = succx + x", "space missing", "let g x = succ x + x"]],
  "fused-operators": [["let f x = x=-1", "one operator", "let f x = x= -1"]],
  "unused-name": [
    [
      "let f items = List.length xs",
      "`items`, from line 1, is never used",
      "let f items = List.length items",
    ],
  ],
  "missing-module-name": [["let f l = 1 :: rev l", "`List.rev`", "let f l = 1 :: List.rev l"]],
  "module-syntax": [
    ["let f l = list.length l", "begins with a capital", "let f l = List.length l"],
    ["let f (s : string) = s.length + 1", "no methods", "let f (s : string) = String.length s + 1"],
  ],
  "absent-module": [
    ["open Core\nlet x = 1", "library that Culprit does not have"],
    ["let x = Tester.run ()", "another file of your course"],
    ['#use "lib.ml";;\nlet x = helper 1', '`#use "lib.ml"`'],
  ],
  "foreign-name": [
    ["let f n = n%2", "`mod`", "let f n = n mod 2"],
    ["let b = True", "`true`", "let b = true"],
    ["let f (x : integer) = x", "`int`", "let f (x : int) = x"],
  ],
  "foreign-statement": [
    ["let f x = return x + 1", "no `return`", "let f x = x + 1"],
    ["let f x =\n  y = x + 1;\n  y * 2", "`=` only compares", "let f x =\n  let y = x + 1 in\n  y * 2"],
    ["let f x = x += 1", "never changes"],
  ],
  "missing-end": [["let double x = 2 * x\ndouble 4", "`;;`", "let double x = 2 * x;;\ndouble 4"]],
  "missing-rec": [["let f n = if n = 0 then 0 else f (n - 1)", "recursive"]],
  "out-of-reach": [
    ["let f l = match l with h :: _ -> h | [] -> h", "only in that case"],
    [
      "let f () = let a = 1 and b = a in b",
      "cannot see each other",
      "let f () = let a = 1 in let b = a in b",
    ],
    ["let f () = let g x = x in g x", "parameter of `g`"],
  ],
  "defined-later": [["let f x = twice x\nlet twice x = 2 * x", "only later, on line 2"]],
  "local-elsewhere": [
    ["let f x = let step = 1 in x + step\nlet y = step", "local to the definition of `f`"],
    [
      "module M = struct let zero = 0 end\nlet y = zero",
      "module `M`",
      "module M = struct let zero = 0 end\nlet y = M.zero",
    ],
  ],
  "commented-out": [["(* let limit = 3 *)\nlet y = limit", "inside a comment"]],
  "not-defined": [["let f a = a + quux", "in scope are `a`"]],
};

describe.each(Object.entries({ ...SYNTAX, ...SCOPE }))("%s", (rule, cases) => {
  test.each(cases.map(([broken, hint, fixed]) => ({ broken, hint, fixed })))(
    "$broken",
    ({ broken, hint, fixed }) => {
      const advice = adviceOn(broken);
      const [draft] = advice.drafts;
      expect({
        rule: advice.rule,
        hint: advice.hint,
        fixed: draft && applyEdits(broken, draft.edits),
      }).toEqual({
        rule,
        hint: expect.stringContaining(hint),
        fixed,
      });
    },
  );
});

const SOUND = `type shape = Dot | Box of int * int
(* Sums the areas. *)
let rec total shapes =
  match shapes with
  | [] -> 0
  | Dot :: rest -> total rest
  | Box (w, h) :: rest ->
    let area = w * h in
    if area > 0 then area + total rest else total rest
let () =
  for i = 1 to 2 do
    Printf.printf "%d" (total [Box (i, 2); Dot])
  done
`;

test("whichever token is lost or doubled, a fix removes its error and keeps the comments", () => {
  const tokens = toplevel.compiler.tokens(SOUND);
  const countOf = (source: string, status: string): number =>
    Workbench.of(toplevel, source)
      .survey()
      .filter((failure) => statusOf(failure) === status).length;
  let fixes = 0;
  const holds = fc.property(fc.constantFrom(...tokens), fc.boolean(), (token, isDoubled) => {
    const broken = applyEdits(SOUND, [{ ...token, insert: isDoubled ? `${token.text} ${token.text}` : "" }]);
    const bench = Workbench.of(toplevel, broken);
    for (const failure of bench.survey().filter((each) => statusOf(each) !== "type-error")) {
      for (const { edits } of advise(bench, failure).drafts) {
        const fixed = applyEdits(broken, edits);
        const isSyntax = statusOf(failure) === "syntax-error";
        expect(countOf(fixed, "syntax-error")).toBeLessThanOrEqual(
          countOf(broken, "syntax-error") - Number(isSyntax),
        );
        expect(fixed).toContain("(* Sums the areas. *)");
        expect(fixed).not.toMatch(/failwith|assert|Obj\.magic/);
        fixes++;
      }
    }
  });
  fc.assert(holds, { seed: 3, numRuns: 120 });
  expect(fixes).toBeGreaterThan(20);
}, 120_000);
