import { testRules } from "./testing.ts";

testRules([
  ["constructor-arguments", "type t = Tip | Fork of t * t\nlet t = «Fork Tip¦Fork (Tip, Tip)»"],
  [
    "tuple-size",
    "let rec walk (x, y, turn) = function [] -> x + y | a :: b :: r -> walk «(x + a + turn, y + b)¦(x + a + turn, y + b, turn)» r | _ -> 0",
  ],
  ["tuple-size", "let f (a : int) (b : string) : int * string = «a¦(a, b)»"],
]);
