import { example, type Topic } from "../example.ts";

export const EFFECTS: Topic = {
  title: "Unit and state",
  examples: [
    example(
      "Where did unit come from?",
      "An `if` without `else` gives `()`, so its `then` must too.",
      `
let discount price =
  «if price > 100 then price - 10»

let to_pay = discount 120 + 5`,
      {
        repair: "if price > 100 then price - 10\n  else price",
        checks: ["discount 120 = 110", "discount 50 = 50"],
      },
    ),
    example(
      "Reading a counter",
      "A reference is a box; `!` takes out what is in it.",
      `
let visits = ref 0

let visit () =
  visits := «visits» + 1`,
      { repair: "!visits", isCompilerRight: true, checks: ["visit (); visit (); !visits = 2"] },
    ),
    example(
      "Summing in a loop",
      "`=` asks whether two things are equal; `:=` changes a reference.",
      `
let sum_to n =
  let sum = ref 0 in
  for i = 1 to n do
    sum «=» !sum + i
  done;
  !sum`,
      { repair: ":=", checks: ["sum_to 4 = 10"] },
    ),
    example(
      "Saying hello",
      "Without `;`, the next line becomes more arguments of this one.",
      `
let greet name =
  «print_string "Hello, "»
  print_endline name`,
      { repair: 'print_string "Hello, ";' },
    ),
  ],
};
