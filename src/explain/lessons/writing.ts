import type { Marked } from "./marked.ts";

// Names and syntax.

export const WRITING_LESSONS = {
  "hidden-name": [
    "The nearest definition wins",
    "A new `let` or parameter hides every earlier use of its name, the library's too.",
    `let «max¦limit» = 10
let larger = max 3 «4¦limit»`,
  ],
  "wrong-name": [
    "Types catch a wrong name",
    "When a name has the wrong type for its place, the name is often the mistake, not the type.",
    `let rec sum numbers =
  match numbers with
  | [] -> 0
  | first :: rest -> «rest¦first» + sum rest
let six = sum [1; 2; 3]`,
  ],
  "misspelt-name": [
    "A name must match letter for letter",
    "Capitals, underscores and primes all count.",
    `let top_score = 9
let next = «topScore¦top_score» + 1`,
  ],
  "unknown-name": [
    "Every name is introduced before it is used",
    "A name comes from a `let`, a parameter or a pattern. OCaml never makes one up.",
    `let double n = 2 * «x¦n»
let six = double 3`,
  ],
  "out-of-scope": [
    "A local name stays local",
    "A parameter exists only in its function, and a name from `let … in` only after that `in`.",
    `let total =
  «(¦»let side = 3 in
  side * side«)¦» + side`,
  ],
  "defined-later": [
    "A file is read from the top",
    "A name can be used only below its definition. Functions that call each other are joined by `let rec … and …`.",
    `«let six = double 3
¦»let double n = 2 * n«¦
let six = double 3»`,
  ],
  "module-name": [
    "What a module holds needs its name",
    "The module's name begins with a capital, and a dot follows it.",
    `let two = «length¦List.length» ['a'; 'b']`,
  ],
  "removed-name": [
    "Some old names are gone",
    "Older books and courses use functions that today's library has replaced.",
    `let loud = String.«uppercase¦uppercase_ascii» "hey"`,
  ],
  "other-language": [
    "OCaml has its own spelling",
    "Among others: `mod` for `%`, `&&` for `and`, `else if` for `elif`, and no `return`.",
    `let is_even n = n «%¦mod» 2 = 0
let yes = is_even 4`,
  ],
  capitals: [
    "The first letter matters",
    "A constructor or a module begins with a capital. Anything else is a variable, which in a pattern matches every value.",
    `type light = Red | Green
let may_go light =
  match light with
  | «red¦Red» -> false
  | «green¦Green» -> true
let yes = may_go Green`,
  ],
  "keyword-as-name": [
    "Keywords are taken",
    "Words such as `end`, `to`, `val`, `type`, `new` and `method` cannot be names.",
    `let length start «end¦stop» = «end¦stop» - start
let three = length 2 5`,
  ],
  comments: [
    "A comment stands between `(*` and `*)`",
    "Comments nest, and there is no other kind. The operator `*` needs spaces inside parentheses: `( * )`.",
    `«// the answer¦(* the answer *)»
let answer = 42`,
  ],
  quotes: [
    "Double quotes for text",
    "Single quotes hold exactly one character. A word without quotes is a name.",
    `let greeting = «'hello'¦"hello"»`,
  ],
  "fused-operators": [
    "Symbols that touch are one operator",
    "OCaml reads `=-` or `+!` as a single name. A space parts them.",
    `let cold =«¦ »-5`,
  ],
  "computing-pattern": [
    "A pattern describes, and never computes",
    "It holds only names, constants and constructors. A test goes after `when`.",
    `let sign n =
  match n with
  | «n < 0¦n when n < 0» -> "negative"
  | _ -> "not negative"
let negative = sign (-2)`,
  ],
  "missing-in": [
    "A local `let` needs its `in`",
    "Inside a definition the form is `let name = value in code`, and the code gives the result. At the top level there is no `in`.",
    `let area r =
  let square = r *. r«¦ in»
  3.14 *. square
let disc = area 1.`,
  ],
  "missing-let": [
    "A definition begins with `let`",
    "Without it, `=` only compares.",
    `let area r =
  «¦let »square = r *. r«;¦ in»
  3.14 *. square
let disc = area 1.`,
  ],
  "function-syntax": [
    "A function without a name is `fun x -> …`",
    "A named one is `let f x = …`. `function` goes straight on to cases.",
    `let doubled = List.map («¦fun »n -> 2 * n) [1; 2]`,
  ],
  "case-syntax": [
    "Each case is `| pattern -> result`",
    "The cases follow `match value with`, or `function`.",
    `let describe n =
  match n«¦ with»
  | 0 -> "none"
  | _ -> "some"
let some = describe 2`,
  ],
  "if-syntax": [
    "The form is `if … then … else …`",
    "The condition needs no parentheses, and no word ends the whole.",
    `let larger a b = if a > b«¦ then» a else b
let five = larger 5 2`,
  ],
  brackets: [
    "Every bracket has a partner",
    "OCaml notices a missing one only when it can go no further, which may be lines later.",
    `let mean a b = (a + b«¦)» / 2
let three = mean 2 4`,
  ],
  "missing-value": [
    "Every place needs its value",
    'An operator, a branch or a `let` cannot be left empty. While you work on the rest, `failwith "TODO"` fits anywhere.',
    `let size n = if n > 9 then "big" else«¦ "small"»
let small = size 1`,
  ],
} satisfies Record<string, Marked>;
