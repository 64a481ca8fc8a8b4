import { example, type Topic } from "../example.ts";

export const FUNCTIONS: Topic = {
  title: "Calling functions",
  examples: [
    example(
      "The size of a room",
      "`f (a, b)` passes one pair, where `f a b` passes two arguments.",
      `
let area width height = width * height

let room = area «(4, 5)»`,
      { repair: "4 5", isCompilerRight: true, checks: ["room = 20"] },
    ),
    example(
      "Below zero",
      "`f -3` subtracts 3 from `f`; a negative argument needs parentheses.",
      `
let fahrenheit celsius =
  celsius * 9 / 5 + 32

let cold = «fahrenheit -10»`,
      { repair: "fahrenheit (-10)", checks: ["cold = 14"] },
    ),
    example(
      "Counting letters",
      "`List.fold_left` passes the accumulator first and the element second.",
      `
let letters words =
  List.fold_left
    (fun «word count» ->
      count + String.length word)
    0 words`,
      { repair: "count word", checks: ['letters ["one"; "four"] = 7'] },
    ),
    example(
      "Rolling a die",
      "A function of `()` does nothing until it is given its `()`.",
      `
let roll () = 1 + Random.int 6

let turn position =
  let steps = «roll» in
  print_endline "Rolling...";
  position + steps`,
      { repair: "roll ()", checks: ["turn 10 > 10 && turn 10 <= 16"] },
    ),
  ],
};
