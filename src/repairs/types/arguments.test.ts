import { testRules } from "./testing.ts";

testRules([
  ["curried-arguments", "let put table x y = Hashtbl.add table «x y¦(x, y)» true"],
  ["tupled-arguments", "let s = String.make«(3, 'a')¦ 3 'a'»"],
  ["curried-arguments", "let area (w, h) = w * h\nlet a = area «2 3¦(2, 3)»"],
  ["swapped-arguments", 'let s = String.concat «["a"; "b"] ", "¦", " ["a"; "b"]»'],
  ["missing-unit", "let n = 1 + «read_int¦read_int ()»"],
  ["missing-argument", "let f (l : int list) = 1 + List.fold_left ( + ) 0«¦ l»"],
  ["missing-argument", "let f (count : int ref) = 1 + max 0«¦ !count»"],
  ["extra-argument", "let f a b = succ a« b¦»"],
  ["labels", "let scale ~by x = by *. x\nlet y = scale «~times:¦~by:»2. 3."],
  ["labels", "let l = List.map «~f:¦»succ [1]"],
  ["missing-argument", "let n = 1 + max 0«¦ ⟨int⟩»"],
  [
    "missing-argument",
    'let pad ~width s = s ^ String.make width \' \'\nlet t = "[" ^ pad "a"«¦ ~width:⟨int⟩»',
  ],
]);
