import { testRules } from "./testing.ts";

testRules([
  ["wrong-annotation", 'let f (l : «int¦string» list) = String.concat "" l'],
  ["wrong-annotation", "let f x : «bool¦int» = x + 1"],
  ["wrong-annotation", "let same (x : «int¦'a») = x\nlet s = same true"],
  ["misplaced-annotation", "let long «s : string¦(s : string)» = String.length s > 3"],
  ["wrong-declaration", "type p = { price : «int¦float» }\nlet p = { price = 2.5 }"],
  ["wrong-declaration", "exception Low of «int¦float»\nlet f x = raise (Low (x +. 1.))"],
  [
    "wrong-declaration",
    "module M : sig val f : «'a -> int¦string -> int» end = struct let f = String.length end",
  ],
  ["wrong-declaration", 'type env = «string * int list¦(string * int) list»\nlet e : env = [("x", 1)]'],
  ["wrong-declaration", "type 'a cell = { next : «'a cell¦'a cell option» }\nlet last = { next = None }"],
  ["wrong-declaration", "type t = { at : «int * char¦char * int» }\nlet t = { at = ('a', 1) }"],
  ["wrong-declaration", "type 'a t = { top : «'a list¦'a» }\nlet t = { top = 1 }"],
  ["missing-mutable", "type c = { «¦mutable »n : int }\nlet bump c = c.n <- c.n + 1"],
  ["missing-fields", "type p = { x : int; y : int }\nlet right p = { «¦p with »x = p.x + 1 }"],
  ["missing-fields", "type p = { x : int; y : float }\nlet p = { x = 1«¦; y = ⟨float⟩» }"],
  [
    "missing-annotation",
    "type a = { id : int }\ntype b = { id : char }\nlet get «r¦(r : a)» = r.id\nlet n = get ({ id = 1 } : a)",
  ],
  ["hidden-name", "let «min¦my_min» l = List.hd l\nlet a = «min¦my_min» [1]\nlet b = min 1 2"],
  ["hidden-name", "let abs x = x *. x\nlet n = «abs¦Stdlib.abs» 3"],
]);
