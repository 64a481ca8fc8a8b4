import { testCases } from "../testing.ts";

testCases({
  "unclosed-bracket": [
    ["let f x = (x + 1\nlet y = 2", "`(` on line 1 has no matching `)`", "let f x = (x + 1)\nlet y = 2"],
    ["let f x = abs (succ (x + 1", "no matching `)`", "let f x = abs (succ (x + 1))"],
    [
      "let f () =\n  for i = 1 to 3 do\n    print_int i\nlet y = 2",
      "`done`",
      "let f () =\n  for i = 1 to 3 do\n    print_int i\n  done\nlet y = 2",
    ],
  ],
  "surplus-bracket": [
    ["let f x = (x + 1))", "closes nothing", "let f x = (x + 1)"],
    ["let l = [1; 2)", "no matching `]`", "let l = [1; 2]"],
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
    ['let f x =\n  let y = failwith "later"', "has no `in`", `let f x =\n  let y = failwith "later" in ⟨'a⟩`],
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
    ["let f x = let y = in y", "Nothing follows the `=`", "let f x = let y = ⟨'a⟩ in y"],
    [
      "let f x =\n  let y = 1 in\n\nlet z = 2\nlet w = 3",
      "Nothing follows the `in` on line 2",
      "let f x =\n  let y = 1 in ⟨'a⟩\n\nlet z = 2\nlet w = 3",
    ],
  ],
  "missing-operand": [["let a, b, c = (1, , 2)", "`,` on line 1", "let a, b, c = (1, ⟨'a⟩, 2)"]],
  "in-at-top-level": [
    ["let x = 1 in\nlet y = 2\nlet z = 3", "top level", "let x = 1\nlet y = 2\nlet z = 3"],
    ["let x = 1\nlet y = 2 in print_int y", "`;;` is needed", "let x = 1;;\nlet y = 2 in print_int y"],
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
    ["let () = print_int 1;\nlet y = 2", "joins statements", "let () = print_int 1;;\nlet y = 2"],
  ],
  "early-end": [
    ["let f x =\n  let y = 1;;\n  x + y", "ends the whole definition", "let f x =\n  let y = 1 in\n  x + y"],
  ],
  "cut-off-tail": [
    [
      "let f x = if x then print_int 1;;\nelse ()",
      "ends the whole definition",
      "let f x = if x then print_int 1\nelse ()",
    ],
  ],
  "stray-else": [
    [
      "let f x = if x then print_int 1; else ()",
      "ends the whole `if`",
      "let f x = if x then print_int 1 else ()",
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
  "fun-or-function": [["let f = function x y -> x + y", "exactly one argument", "let f = fun x y -> x + y"]],
  "malformed-head": [["let first h :: t = h", "Without parentheses", "let first (h :: t) = h"]],
  "wildcard-as-value": [
    ["let f = function _ :: t -> (_, t)", "used as a value", "let f = function _ :: t -> (⟨'a⟩, t)"],
  ],
  "misspelt-keyword": [["let f x = if x than 1 else 2", "keyword `then`", "let f x = if x then 1 else 2"]],
  "missing-let": [
    ["rec f x = f x", "has no `let`", "let rec f x = f x"],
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
  ],
  "logical-and": [
    ["let f a b = if a and b then 1 else 2", "`&&`", "let f a b = if a && b then 1 else 2"],
    ["let f x = x > 1 and x < 5", "`&&`", "let f x = x > 1 && x < 5"],
  ],
  "other languages": [
    ["val x = 1", "defined with `let`", "let x = 1"],
    ["let f l = case l of [] => 0 | _ => 1", "no `case … of`", "let f l = match l with [] -> 0 | _ -> 1"],
    ["let f x = let val y = x in y + 1 end", "no such word", "let f x = let y = x in y + 1"],
    ["let next = fn x => x + 1", "`fun x -> …`", "let next = fun x -> x + 1"],
  ],
  "a constructor's argument": [
    [
      "type e = Num of float | Pair of e * e\nlet f n e = Pair (Num float n, e)",
      "parentheses",
      "type e = Num of float | Pair of e * e\nlet f n e = Pair (Num (float n), e)",
    ],
  ],
  "a type error elsewhere in the definition": [
    [
      "let f x =\n  let y = x + 1\n  print_int y;\n  y +. 1",
      "has no `in`",
      "let f x =\n  let y = x + 1 in\n  print_int y;\n  y +. 1",
    ],
  ],
  "several slips in one definition": [
    [
      "let f n =\n  let sum = ref 0\n  for i = 1 to n\n    sum := !sum + i\n  !sum",
      "has no `in`",
      "let f n =\n  let sum = ref 0 in\n  for i = 1 to n do\n    sum := !sum + i\n  done;\n  !sum",
    ],
    ["let f x =\n  let y = x + 1\n  if y > 0 then y else 0 ? ? ? ] ] ~ ~", "has no `in`. Inside"],
  ],
  "unfinished work": [
    [
      "let rec sum l =\n  match l\n\nlet n = sum [1]",
      "has no `with`",
      "let rec sum l =\n  match l with _ -> ⟨'a⟩\n\nlet n = sum [1]",
    ],
  ],
  "a pattern at the margin": [
    [
      "let f l = match l with\nh :: _ -> abs (h + 1\n| [] -> 0",
      "no matching `)`",
      "let f l = match l with\nh :: _ -> abs (h + 1)\n| [] -> 0",
    ],
  ],
  "code that is not indented": [
    [
      "let f x =\nlet y = x + 1\nlet z = y in\nz",
      "has no `in`",
      "let f x =\nlet y = x + 1 in\nlet z = y in\nz",
    ],
  ],
});
