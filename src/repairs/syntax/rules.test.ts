import { type Case, testRules } from "../testing.ts";
import type { SYNTAX_RULES } from "./rules.ts";

const CASES: Record<keyof typeof SYNTAX_RULES, Case[]> = {
  pasted: [
    ["let s = “hi”", "curly quotes", 'let s = "hi"'],
    ["let f x =\n\u00a0\u00a0x + 1 (* é *)", "non-breaking", "let f x =\n  x + 1 (* é *)"],
    ["let s = (“hi”", "curly quotes", 'let s = ("hi")'],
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
    ["let p = List.fold_left (*) 1", "begins a comment", "let p = List.fold_left ( * ) 1"],
    ['(* 5" disk *)\nlet x = 1', "lone", '(* 5"" disk *)\nlet x = 1'],
  ],
  "stray-comment-end": [["let x = 1 *)", "no comment is open", "let x = 1"]],
  "unclosed-string": [
    ['let () = print_string "hi;;\nlet y = 2', "not closed", 'let () = print_string "hi";;\nlet y = 2'],
    ['let a = "one\nlet b = "two"', "line 1", 'let a = "one"\nlet b = "two"'],
  ],
  "single-quotes": [
    ["let id = fun 'a -> 1", "`'a` is a type variable"],
    ["let s = 'hello'", "exactly one character", 'let s = "hello"'],
  ],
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

testRules(CASES);
