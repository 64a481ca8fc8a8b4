import { example, type Topic } from "../example.ts";

export const VALUES: Topic = {
  title: "Numbers and text",
  examples: [
    example(
      "The mean of two marks",
      "Floats have their own operators; `+` makes both of its sides ints.",
      `
let mean a b = (a «+» b) /. 2.0

let mark = mean 12.5 16.0`,
      { repair: "+.", checks: ["mark = 14.25"] },
    ),
    example(
      "The area of a circle",
      "OCaml never turns an int into a float by itself.",
      `
let pi = 3.14159
let area r = pi *. r *. r

let pizza = area «15»`,
      { repair: "15.0", isCompilerRight: true, checks: ["truncate pizza = 706"] },
    ),
    example(
      "Announcing a score",
      "`^` joins strings only, so a number must be converted first.",
      `
let announce name wins =
  let points = 3 * wins in
  name ^ " has " ^ «points» ^ " points"

let winner = announce "Red" 12`,
      { repair: "string_of_int points", isCompilerRight: true, checks: ['winner = "Red has 36 points"'] },
    ),
    example(
      "Is it a vowel?",
      "Double quotes make a string and single quotes a char.",
      `
let is_vowel c =
  c = «"a"» || c = 'e' || c = 'i'
  || c = 'o' || c = 'u'

let yes = is_vowel 'o'`,
      { repair: "'a'", checks: ["is_vowel 'a'", "not (is_vowel 'b')"] },
    ),
  ],
};
