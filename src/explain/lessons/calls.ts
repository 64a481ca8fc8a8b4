import type { Marked } from "./marked.ts";

// Calls, functions and the way that code is grouped.

export const CALL_LESSONS = {
  "tuple-for-arguments": [
    "Arguments go side by side",
    "`f a b` passes two arguments. `f (a, b)` passes one, a pair. A function takes them only in the way that it was defined.",
    `let area width height = width * height
let room = area «(3, 4)¦3 4»`,
  ],
  "arguments-for-tuple": [
    "A tuple is one argument",
    "A function whose parameters stand in parentheses, with commas, takes one tuple. Its callers must build that tuple.",
    `let area (width, height) = width * height
let room = area «3 4¦(3, 4)»`,
  ],
  "missing-argument": [
    "A call needs all its arguments",
    "With too few arguments, a function does not run. It gives another function, which waits for the rest, so the error often shows where that is used.",
    `let price count each = count * each
let total = price 3«¦ 20» + 5`,
  ],
  "uncalled-function": [
    "A name does not call a function",
    "A function's name stands for the function itself. To get its result, give it an argument, even if that is only `()`.",
    `let greeting () = "hello"
let line = greeting«¦ ()» ^ "!"`,
  ],
  "extra-argument": [
    "Everything after a function is an argument",
    "A call goes on up to the next operator, keyword or closing bracket, even across lines.",
    `let double n = 2 * n
let six = double 3« 2¦»`,
  ],
  "argument-order": [
    "Position decides",
    "Arguments are matched with parameters by their order. Their names play no part.",
    `let shout word times = word ^ String.make times '!'
let cry = shout «3 "go"¦"go" 3»`,
  ],
  labels: [
    "Labels are matched by name",
    "A parameter written `~name` takes its argument as `~name:value`, in any position. A function without labels accepts none.",
    `let scale ~by n = by * n
let six = scale «~times:¦~by:»2 3`,
  ],
  "optional-argument": [
    "An optional argument needs one after it",
    "OCaml takes the default only when it sees an unlabelled argument that comes later. If there is none, end with `()`.",
    `let price ?(tax = 0) ~net«¦ ()» = net + tax
let total = price ~net:10«¦ ()» + 1`,
  ],
  "not-a-function": [
    "Side by side means a call",
    "Two expressions with nothing between them are a function and its argument. Anything else needs an operator or a separator.",
    `let side = 4
let around = 4 «¦* »side`,
  ],
  "value-for-function": [
    "Pass a function, not its result",
    "Some functions take a function and call it themselves. `fun x -> …` writes one on the spot.",
    `let has_zero numbers = List.exists «0¦(fun n -> n = 0)» numbers
let answer = has_zero [3; 0; 7]`,
  ],
  "function-adds-parameter": [
    "`function` brings its own parameter",
    "`function` is short for `fun x -> match x with`. It never looks at the parameters that are written before it.",
    `let rec length items = «function¦match items with»
  | [] -> 0
  | _ :: rest -> 1 + length rest
let two = length ['a'; 'b']`,
  ],
  "parameter-count": [
    "A function has the parameters that it is written with",
    "With no parameter, a definition is a value, worked out once. A function that needs no information takes `()`.",
    `let beep«¦ ()» = print_endline "beep"
let () = beep ()`,
  ],
  "parameter-at-two-types": [
    "A parameter has one type",
    "A function defined with `let` can be used at many types. A function that arrives as a parameter has just one.",
    `let both «show¦show_int show_bool» = «show¦show_int» 1 ^ «show¦show_bool» true
let text = both string_of_int«¦ string_of_bool»`,
  ],
  "missing-step": [
    "One function's result is the next one's argument",
    "When what you have is not what a function takes, a step is missing between the two.",
    `let words text = String.split_on_char ' ' text
let line = "to be"
let two = List.length «line¦(words line)»`,
  ],
  "map-or-iter": [
    "`map` collects, `iter` does",
    "`List.map` gives the list of its function's results. `List.iter` runs a function for what it does, and gives `unit`.",
    `let doubled = List.«iter¦map» (fun n -> 2 * n) [1; 2; 3]`,
  ],
  fold: [
    "A fold carries a result along",
    "`List.fold_left f start items` calls `f so_far item` for each item. The start, the first parameter of `f` and its result all have one type.",
    `let letters words =
  List.fold_left (fun «word n¦n word» -> n + String.length word) 0 words
let five = letters ["to"; "the"]`,
  ],
  "missing-rec": [
    "Recursion must be asked for",
    "After a plain `let`, a name exists only below its definition. `let rec` makes it available inside too.",
    `let «¦rec »factorial n = if n = 0 then 1 else n * factorial (n - 1)
let six = factorial 3`,
  ],
  "recursive-value": [
    "`let rec` is for functions",
    "A value is worked out at once, so it cannot need itself. Without `rec`, the name on the right means an earlier definition.",
    `let score = 1
let «rec ¦»score = score + 1`,
  ],
  "call-before-operator": [
    "A call comes before any operator",
    "`f n - 1` means `(f n) - 1`, however it is spaced. An argument with an operator in it needs parentheses.",
    `let rec stars n = if n = 0 then "" else "*" ^ stars «n-1¦(n - 1)»
let three = stars 3`,
  ],
  "negative-argument": [
    "A negative argument needs parentheses",
    "After a function or a value, `-` subtracts, however it is spaced.",
    `let distance = abs «-3¦(-3)»`,
  ],
  "nested-call": [
    "A call inside a call needs parentheses",
    "`f g x` gives `f` two arguments. `f (g x)` gives it the result of `g x`. The parentheses go around the whole call, not around its argument.",
    `let () = print_int «String.length ("four")¦(String.length "four")»`,
  ],
  precedence: [
    "Operators have a fixed order",
    "Spacing never changes how code is grouped. When in doubt, add parentheses.",
    `let add_test n results = «n > 0¦(n > 0)» :: results
let both = add_test 1 [false]`,
  ],
  "misplaced-parenthesis": [
    "Parentheses make one value",
    "They are not part of a call. All that stands between a pair of them is worked out first, and is then one argument.",
    `let longer = max «(String.length "ab" 1)¦(String.length "ab") 1»`,
  ],
  "missing-semicolon": [
    "A line break ends nothing",
    "Two statements need a `;` between them. Without it, the second is read as more arguments for the first.",
    `let () =
  print_string "ready, "«¦;»
  print_endline "go"`,
  ],
  "unended-definition": [
    "A definition runs on",
    "It ends only at `;;`, or where the next definition begins. An expression on its own is safest as `let () = …`.",
    `let answer = 42
«¦let () = »print_int answer`,
  ],
  "branch-ends-early": [
    "A branch is one expression",
    "`;` ends an `if`, however the lines are indented. Several statements in one branch need `begin … end`.",
    `let check n =
  if n < 0 then «¦begin»
    print_endline "negative";
    0
  «¦end »else n
let zero = check (-5)`,
  ],
  "nested-match": [
    "An inner `match` takes every case after it",
    "Indentation means nothing to OCaml. Put a `match` that is inside a case in parentheses.",
    `let first_or_zero choice =
  match choice with
  | Some items ->
    «¦(»match items with
    | [] -> 0
    | first :: _ -> first«¦)»
  | None -> 0
let seven = first_or_zero (Some [7])`,
  ],
  "reaches-too-far": [
    "`fun`, `let` and `match` reach as far as they can",
    "A `;` does not end them. Only a closing bracket or a keyword does.",
    `let steps = [«¦(»fun n -> n + 1«¦)»; «¦(»fun n -> n * 2«¦)»]
let results = List.map (fun step -> step 5 + 0) steps`,
  ],
  "chained-comparison": [
    "Comparisons do not chain",
    "`a < b < c` compares the `bool` from `a < b` with `c`. Write both comparisons out.",
    `let is_digit n = 0 <= n «¦&& n »<= 9
let yes = is_digit 7`,
  ],
  "shared-comparison": [
    "Each side of `||` is a whole condition",
    "A comparison does not carry over to the next value, as it does in speech.",
    `let is_weekend day = day = "Sat" || «¦day = »"Sun"
let yes = is_weekend "Sun"`,
  ],
  "format-arguments": [
    "Each `%` takes one argument",
    "`%d` takes an int, `%f` a float, `%s` a string, `%c` a char and `%b` a bool, in the order of the format.",
    `let () = Printf.printf "%s weighs «%d¦%.1f» kg\\n" "Tom" 4.5`,
  ],
  "computed-format": [
    "A format is not a string",
    "It looks like one, but OCaml reads it while it checks the program. So it must be written in place, in quotes.",
    `let name = "Ada"
let () = Printf.printf «("Hello, " ^ name)¦"Hello, %s" name»`,
  ],
} satisfies Record<string, Marked>;
