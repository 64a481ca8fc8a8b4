import { example, type Topic } from "../example.ts";

export const RECURSION: Topic = {
  title: "Recursion",
  examples: [
    example(
      "The price of a basket",
      "The first branch fixes the result's type, so the compiler blames a later one that is fine.",
      `
(* What a basket of shopping costs. *)
let rec total basket =
  match basket with
  | [] -> «0»
  | (_, price) :: rest ->
      price +. total rest

let lunch = total [("soup", 4.5)]`,
      { repair: "0.0", checks: ["total [] = 0.0", 'total [("tea", 2.0); ("bun", 1.5)] = 3.5'] },
    ),
    example(
      "Joining words",
      "The base case must have the type of the result, not of the input.",
      `
let rec join words =
  match words with
  | [] -> «[]»
  | word :: rest ->
      word ^ " " ^ join rest`,
      { repair: '""', checks: ['String.trim (join ["a"; "b"]) = "a b"'] },
    ),
    example(
      "Counting down",
      "Calling a function binds tighter than arithmetic, so `f n - 1` is `(f n) - 1`.",
      `
let rec countdown n =
  if n = 0 then []
  else n :: «countdown n - 1»`,
      { repair: "countdown (n - 1)", checks: ["countdown 3 = [3; 2; 1]"] },
    ),
    example(
      "Raising to a power",
      "A recursive call that lacks an argument is a function, not a result.",
      `
let rec power base n =
  if n = 0 then 1
  else base * «power (n - 1)»`,
      { repair: "power base (n - 1)", isCompilerRight: true, checks: ["power 2 5 = 32"] },
    ),
  ],
};
