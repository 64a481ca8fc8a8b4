import { testRules } from "./testing.ts";

testRules([
  ["wrong-annotation", "let seen : «int list¦int list ref» = ref []"],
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
  ["missing-of", 'exception Bad«¦ of string»\nlet f () = raise (Bad "input")'],
  ["missing-of", "type move = Turn | Go«¦ of int» | Stop\nlet m = Go 3"],
  [
    "missing-sharing",
    "module type N = sig type t val next : t -> t end\nmodule I : N«¦ with type t = int» = struct type t = int let next n = n + 1 end\nlet two = I.next 1",
  ],
]);
