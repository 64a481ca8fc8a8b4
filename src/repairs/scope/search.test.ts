import { type Case, testRules } from "../testing.ts";
import type { SCOPE_RULES } from "./search.ts";

const CASES: Partial<Record<keyof typeof SCOPE_RULES, Case[]>> = {
  "misspelt-name": [
    ["let f total = totl + totl", "there is `total`", "let f total = total + total"],
    ["let n = List.lenght []", "`List.length`", "let n = List.length []"],
    ["let f count = Count + 1", "Capitals matter", "let f count = count + 1"],
    ["type t = Circle\nlet c = Circel", "`Circle`", "type t = Circle\nlet c = Circle"],
    ["type t = { name : int }\nlet f r = r.nmae", "`name`", "type t = { name : int }\nlet f r = r.name"],
    ["let n = lenght [1]", "`List.length`", "let n = List.length [1]"],
    ["let n = Lsit.length []", "`List`", "let n = List.length []"],
  ],
  "capital-name": [
    ["let Limit = 3\nlet f x = x + Limit", "begins with a capital", "let limit = 3\nlet f x = x + limit"],
    ["let area Side = Side * Side", "begins with a capital", "let area side = side * side"],
    ["let Twice x = 2 * x\nlet y = Twice 1", "begins with a capital", "let twice x = 2 * x\nlet y = twice 1"],
  ],
  "missing-space": [["let g x = succx + x", "space missing", "let g x = succ x + x"]],
  "fused-operators": [["let f x = x=-1", "one operator", "let f x = x= -1"]],
  "unknown-value": [
    ["let total = 1 + quux", "gives `quux` a meaning", "let total = 1 + ⟨int⟩"],
    [
      "let f l = match l with h :: _ -> h | [] -> h",
      "only in that case",
      "let f l = match l with h :: _ -> h | [] -> ⟨'a⟩",
    ],
    ["let f () = let g x = x in 1 + g x", "parameter of `g`", "let f () = let g x = x in 1 + g ⟨int⟩"],
    ["(* let limit = 3 *)\nlet y = limit", "inside a comment", "(* let limit = 3 *)\nlet y = ⟨'a⟩"],
    ['#use "lib.ml";;\nlet x = helper 1', '`#use "lib.ml"`', `#use "lib.ml";;\nlet x = ⟨int -> 'a⟩ 1`],
  ],
  "missing-parameter": [
    [
      "let scale = fun x -> x * factor\nlet six = scale 2 3",
      "parameters",
      "let scale = fun x factor -> x * factor\nlet six = scale 2 3",
    ],
  ],
  "ignored-value": [
    [
      "let rec last = function [x] -> x | _ :: _ -> last rest | [] -> 0",
      "ignores a value",
      "let rec last = function [x] -> x | _ :: rest -> last rest | [] -> 0",
    ],
  ],
  "removed-name": [
    ['let s = String.uppercase "a"', "removed in OCaml 5", 'let s = String.uppercase_ascii "a"'],
    ["let a = Array.create 3 0", "`Array.make`", "let a = Array.make 3 0"],
    ["let n = Pervasives.abs 1", "`Stdlib`", "let n = Stdlib.abs 1"],
    ["let n = vect_length [| 1 |]", "Caml Light", "let n = Array.length [| 1 |]"],
    ["let s = Stream.of_list [1]", "`Seq`"],
  ],
  "other-name": [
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
  ],
  "foreign-name": [
    ["let f n = n%2", "`mod`", "let f n = n mod 2"],
    ["let b = True", "`true`", "let b = true"],
    ["let f (x : integer) = x", "`int`", "let f (x : int) = x"],
  ],
  "foreign-statement": [
    ["let f x = return x + 1", "no `return`", "let f x = x + 1"],
    ["let f x =\n  y = x + 1;\n  y * 2", "`=` only compares", "let f x =\n  let y = x + 1 in\n  y * 2"],
    ["let f a b = if a then { b } else { a }", "Braces", "let f a b = if a then ( b ) else ( a )"],
    ["let f x = y + y + y where y = x", "no `where`"],
    ["type 'a t = Node of 'a * a t list", "apostrophe", "type 'a t = Node of 'a * 'a t list"],
    ["leet twice x = 2 * x", "Without `let`", "let twice x = 2 * x"],
    ["let f x = x += 1", "never changes"],
  ],
  "missing-end": [["let double x = 2 * x\ndouble 4", "`;;`", "let double x = 2 * x;;\ndouble 4"]],
  "missing-rec": [
    ["let f n = if n = 0 then 0 else f (n - 1)", "recursive", "let rec f n = if n = 0 then 0 else f (n - 1)"],
  ],
  "out-of-reach": [
    [
      "let f () = let a = 1 and b = a in b",
      "cannot see each other",
      "let f () = let a = 1 in let b = a in b",
    ],
  ],
  "defined-later": [
    [
      "let f x = twice x\nlet twice x = 2 * x",
      "only later, on line 2",
      "let twice x = 2 * x\n\nlet f x = twice x",
    ],
    [
      "let even n = n = 0 || odd (n - 1)\nlet odd n = n > 0 && even (n - 1)",
      "call each other",
      "let rec even n = n = 0 || odd (n - 1)\nand odd n = n > 0 && even (n - 1)",
    ],
  ],
  "local-elsewhere": [
    ["let f x = let step = 1 in x + step\nlet y = step * step * step", "local to the definition of `f`"],
    [
      "module M = struct let zero = 0 end\nlet y = zero",
      "module `M`",
      "module M = struct let zero = 0 end\nlet y = M.zero",
    ],
  ],

  "not-defined": [["let c = Purple", "no type defined before here"]],
};

testRules(CASES);
