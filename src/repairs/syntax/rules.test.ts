import { type Case, testRules } from "../testing.ts";
import type { SYNTAX_RULES } from "./rules.ts";

const CASES: Record<keyof typeof SYNTAX_RULES, Case[]> = {
  pasted: [
    ["let s = “hi”", "curly quotes", 'let s = "hi"'],
    ["let f x =\n\u00a0\u00a0x + 1 (* é *)", "non-breaking", "let f x =\n  x + 1 (* é *)"],
    ["let s = (“hi”, 1", "curly quotes", 'let s = ("hi", 1)'],
    ["let x = 1\rlet y = 2\r", "carriage return", "let x = 1\nlet y = 2\n"],
    ["```ocaml\nlet x = 1", "Markdown", "let x = 1"],
    ["let x = 1\n```", "Markdown", "let x = 1\n"],
    ["1 + 1;;\n- : int = 2", "transcript", "1 + 1;;\n"],
    [
      "# let triple n = 3 * n\nval triple : int -> int = <fun>\n# triple 14",
      "transcript",
      "let triple n = 3 * n;;\ntriple 14",
    ],
  ],
  "strange-character": [["let cost = 3€", "the character `€`"]],
  "foreign-comment": [
    ["// the answer\nlet x = 42", "does not begin a comment", "(* the answer *)\nlet x = 42"],
    ["/* one */\nlet x = 1", "does not begin a comment", "(* one *)\nlet x = 1"],
  ],
  "unclosed-comment": [
    ["let x = 1\n(* two\nlet y = 2", "never closed", "let x = 1\n(* two *)\nlet y = 2"],
    [
      "(* Part 1.\n   Add one.\nlet f x = x + 1",
      "never closed",
      "(* Part 1.\n   Add one. *)\nlet f x = x + 1",
    ],
    ["let p = List.fold_left (*) 1", "begins a comment", "let p = List.fold_left ( * ) 1"],
    ['(* 5" disk *)\nlet x = 1', "lone", '(* 5"" disk *)\nlet x = 1'],
  ],
  "stray-comment-end": [["let x = 1 *)", "no comment is open", "let x = 1"]],
  "unclosed-string": [
    ['let () = print_string "hi;;\nlet y = 2', "not closed", 'let () = print_string "hi";;\nlet y = 2'],
    [
      'let f name = print_string ("Hello,  ^ name ^ "!\\n")',
      "not closed",
      'let f name = print_string ("Hello, " ^ name ^ "!\\n")',
    ],
    ['let f name = print_string (Dear " ^ name)', "not closed", 'let f name = print_string ("Dear " ^ name)'],
    ['let f x = Printf.printf "%d and %d x x', "not closed", 'let f x = Printf.printf "%d and %d" x x'],
    ['let a = "one\nlet b = "two"', "line 1", 'let a = "one"\nlet b = "two"'],
  ],
  "single-quotes": [
    ["let id = fun 'a -> 'a", "`'a` is a type variable", "let id = fun a -> a"],
    ["let s = 'ç'", "no accented one", 'let s = "ç"'],
    ["let s = 'hello'", "exactly one character", 'let s = "hello"'],
  ],
  "malformed-number": [
    ["let p = (.5, -.25)", "digit before its point", "let p = (0.5, -0.25)"],
    ["let f p = p.1", "`fst` and `snd`"],
  ],
  backslash: [["let f = \\x -> x + 1", "`fun x -> …`", "let f = fun x -> x + 1"]],
  "computation-in-pattern": [
    [
      "let f n = match n with n < 0 -> 0 | _ -> 1",
      "guard",
      "let f n = match n with n when n < 0 -> 0 | _ -> 1",
    ],
    ["let f l = match l with a @ [b] -> b", "cannot use `@`"],
    ["let f (x + 1) (y * 2) = x", "cannot compute"],
  ],
  "keyword-as-name": [
    ["let f x = let val = x in val + 1", "keyword", "let f x = let val_ = x in val_ + 1"],
    ["type t = { end : int }\nlet last t = t.end", "keyword", "type t = { end_ : int }\nlet last t = t.end_"],
  ],
  "wrong-case": [
    ["let Add x y = x + y", "begins with a capital", "let add x y = x + y"],
    [
      "let f = function some x -> x | None -> 0",
      "a small letter",
      "let f = function Some x -> x | None -> 0",
    ],
    ["exception empty\nlet f () = raise empty", "a small letter", "exception Empty\nlet f () = raise Empty"],
    [
      "let rec Sum a b = if a = 0 then b else Sum (a - 1) b",
      "begins with a capital",
      "let rec sum a b = if a = 0 then b else sum (a - 1) b",
    ],
    [
      "let rec Last l = function [] -> l | x :: t -> Last x t",
      "begins with a capital",
      "let rec last l = function [] -> l | x :: t -> last x t",
    ],
    ["type Shape = Dot", "begins with a capital", "type shape = Dot"],
  ],
  "foreign-syntax": [
    ["let h x = x ./ 2.", "dot last", "let h x = x /. 2."],
    ["let c = `a`;;", "Caml Light", "let c = 'a';;"],
  ],
  "foreign-form": [
    ["int square(int x) {\n  return x * x;\n}", "as other languages do"],
    ["def sign(n):\n  if n < 0:\n    return -1\n  else:\n    return 1", "as other languages do"],
    ["let f n =\n  for (int i = 0; i < n; i++) { print_int i; }", "`for` (line 2) only counts"],
    ["let f l = [x * 2 for x in l]", "comprehensions"],
    ["size :: [a] -> Int\nsize [] = 0", "Haskell"],
    ["let rec size [] = 0\n  | size (_ :: t) = 1 + size t", "once for each case"],
  ],
  "conditional-operator": [["let f x = x = 0 ? 1 : 2", "no `? :`", "let f x = if x = 0 then 1 else 2"]],
  "curried-pattern": [
    [
      "type t = L | N of t * int * t\nlet top = function N _ x (N _ _ _) -> x | _ -> 0",
      "all at once",
      "type t = L | N of t * int * t\nlet top = function N (_, x, (N (_, _, _))) -> x | _ -> 0",
    ],
  ],
  "power-as-comment": [["let power = (**);;", "empty comment", "let power = ( ** );;"]],
  "annotation-in-tuple": [
    ["let f (x : int, y : int) = x + y", "parentheses of its own", "let f ((x : int), (y : int)) = x + y"],
  ],
  "ungrouped-branch": [
    [
      "let f x = if x > 1 then print_int 1; print_int 2\nelse if x > 0 then print_int 3; print_int 4\nelse ()",
      "`begin … end`",
      "let f x = if x > 1 then begin print_int 1; print_int 2 end\nelse if x > 0 then begin print_int 3; print_int 4 end\nelse ()",
    ],
  ],
  "fused-equals": [["let shift ?(by=-1) x = x + by", "one operator", "let shift ?(by= -1) x = x + by"]],
  "missing-type": [["type p = { x : ; y : int }", "type is missing after the `:`"]],
  unfinished: [["let f x = (if (match [ with", "no matching `]`"]],
  "foreign-head": [
    ["def add(x, y):\n  x + y", "no `def`", "let add x y =\n  x + y"],
    ["let add(int a, int b) = a + b", "spaces between", "let add a b = a + b"],
  ],
  "braces-for-list": [
    ["let n = List.length {1, 2, 3}", "A list is written", "let n = List.length [1; 2; 3]"],
    [
      "type p = { x : int; y : int }\nlet o = {0, 1}",
      "name its fields",
      "type p = { x : int; y : int }\nlet o = {x = 0; y = 1}",
    ],
  ],
};

testRules(CASES);
