import { example, type Topic } from "../example.ts";

export const VARIANTS: Topic = {
  title: "Variants and options",
  examples: [
    example(
      "Found, or not",
      "If one branch gives an option, every branch must.",
      `
let rec first_even numbers =
  match numbers with
  | [] -> None
  | n :: rest ->
      if n mod 2 = 0 then «n»
      else first_even rest

let four = Option.get (first_even [4])`,
      {
        repair: "Some n",
        isCompilerRight: true,
        checks: ["first_even [1; 6; 8] = Some 6", "first_even [1] = None"],
      },
    ),
    example(
      "A match inside a match",
      "An inner `match` takes all the arms that follow it, however they are indented.",
      `
let describe items =
  match items with
  | first :: _ ->
      «match first with
      | Some _ -> "starts full"
      | None -> "starts empty"»
  | [] -> "nothing"`,
      {
        repair: `(match first with
      | Some _ -> "starts full"
      | None -> "starts empty")`,
        checks: ['describe [] = "nothing"', 'describe [None] = "starts empty"'],
      },
    ),
    example(
      "The height of a tree",
      "A base case of the wrong type shows only where the result is used.",
      `
type tree = Leaf | Node of tree * tree

let rec height tree =
  match tree with
  | Leaf -> «Leaf»
  | Node (left, right) ->
      1 + max (height left)
              (height right)`,
      { repair: "0", checks: ["height (Node (Leaf, Leaf)) = 1"] },
    ),
  ],
};
