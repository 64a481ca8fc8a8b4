import { type Case, testRules } from "../testing.ts";
import type { SCOPE_RULES } from "./search.ts";

const CASES: Record<keyof typeof SCOPE_RULES, Case[]> = {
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

testRules(CASES);
