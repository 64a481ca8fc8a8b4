import { testRules } from "./testing.ts";

testRules([
  [
    "constructor-pattern",
    "type t = Leaf | Node of t * t\nlet is_leaf = function Leaf -> true | «Node¦Node _» -> false",
  ],
  [
    "wrong-separator",
    "type day = Sat | Sun | Mon\nlet rests = function Mon -> false | Sat«,¦ |» Sun -> true",
  ],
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
  ["wrong-separator", "let f (l : int list) = match l with «(a, b)¦[a; b]» -> a + b | _ -> 0"],
  ["discarded-result", "let «()¦_» = List.length []"],
  ["list-pattern", "let rec f = function «[a; b; t]¦a :: b :: t» -> a + b + f t | _ -> 0"],
  ["constructor-pattern", "let f s = match int_of_string_opt s with «Ok¦Some» n -> n | «Error _¦None» -> 0"],
  ["pair-for-conjunction", "let f (a : int) (b : int) = match a« &&¦,» b with 0, _ -> 0 | _, n -> n"],
]);
