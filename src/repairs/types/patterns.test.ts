import { testRules } from "./testing.ts";

testRules([
  ["list-pattern", "let rec sum = function [] -> 0 | «[h :: t]¦h :: t» -> h + sum t"],
  ["list-pattern", "let f = function [] -> 0 | «(h, t)¦h :: t» -> h + List.length t"],
  ["tuple-pattern", "let f () = match (1, 2, 3) with «(a, b)¦(a, b, _)» -> a + b"],
  ["constructor-pattern", "let f l = match List.nth_opt l 0 with None -> 0 | «x¦Some x» -> x + 1"],
  ["constructor-pattern", "type t = A of int * int * int\nlet f = function «A (a, b)¦A (a, b, _)» -> a + b"],
  ["tuple-pattern", "let month «(_, m)¦(_, m, _)» = m\nlet n = month (1, 2, 'c') + 1"],
  ["wrong-separator", "let f (c : char) = match c with 'a'«,¦ |» 'e' -> true | _ -> false"],
  [
    "deeper-pattern",
    "let rec up = function [] | [_] -> true | h :: «t¦(next :: _ as t)» -> h < «t¦next» && up t",
  ],
  ["exception-case", "let f l = match List.assoc 1 l + 1 with n -> n | «Not_found¦exception Not_found» -> 0"],
  ["list-pattern", "let f (l : int list) = match l with «(a, b)¦[a; b]» -> a + b | _ -> 0"],
  ["discarded-result", "let «()¦_» = List.length []"],
]);
