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
      { repair: "2; 3; 5; 7", checks: ["sum = 17"] },
    ),
    example(
      "Adding to the end",
      "`@` joins two lists, so a single item needs brackets of its own.",
      `
let rec up_to n =
  if n = 0 then []
  else up_to (n - 1) @ «n»`,
      { repair: "[n]", isCompilerRight: true, checks: ["up_to 3 = [1; 2; 3]"] },
    ),
    example(
      "Flattening rows",
      "`::` adds a whole row as one item, so the rows stay nested; `@` joins them.",
      `
let rec flatten rows =
  match rows with
  | [] -> []
  | row :: rest -> row «::» flatten rest

let six =
  List.fold_left ( + ) 0
    (flatten [[1; 2]; [3]])`,
      { repair: "@", checks: ["flatten [[1; 2]; [3]] = [1; 2; 3]"] },
    ),
    example(
      "It compiles, and is wrong",
      "With its expected type given, a definition that is too narrow becomes an error.",
      `
let rec reverse items =
  match items with
  | [] -> []
  | x :: rest -> reverse rest @ «x»`,
      {
        repair: "[x]",
        expected: "val reverse : 'a list -> 'a list",
        checks: ["reverse [1; 2; 3] = [3; 2; 1]"],
      },
    ),
  ],
};
