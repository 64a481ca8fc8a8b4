import { example, type Topic } from "../example.ts";

export const LISTS: Topic = {
  title: "Lists",
  examples: [
    example(
      "The first primes",
      "Commas build a tuple, so this is a list of one item.",
      `
let primes = [«2, 3, 5, 7»]

let sum = List.fold_left ( + ) 0 primes`,
    ),
    example(
      "Adding to the end",
      "`::` takes an item and a list; `@` takes two lists.",
      `
let rec up_to n =
  if n = 0 then []
  else up_to (n - 1) @ «n»`,
      { claim: "compiler-right" },
    ),
    example(
      "Flattening rows",
      "Putting a list where an item belongs asks for a type that contains itself.",
      `
let rec flatten rows =
  match rows with
  | [] -> []
  | row :: rest -> row «::» flatten rest

let six =
  List.fold_left ( + ) 0
    (flatten [[1; 2]; [3]])`,
    ),
    example(
      "It compiles, and is wrong",
      "With its expected type given, a definition that is too narrow becomes an error.",
      `
let rec reverse items =
  match items with
  | [] -> []
  | x :: rest -> reverse rest @ «x»`,
      { expected: "val reverse : 'a list -> 'a list" },
    ),
  ],
};
