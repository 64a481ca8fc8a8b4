import type { Marked } from "./marked.ts";

// Branches, statements and things that change.

export const FLOW_LESSONS = {
  "immutable-variable": [
    "A name never changes",
    "`let` gives a name to a value, for good. For something that changes, make a reference with `ref`, read it with `!` and change it with `:=`.",
    `let sum_to n =
  let total = «0¦ref 0» in
  for i = 1 to n do
    total := «total¦!total» + i
  done;
  «total¦!total»
let six = sum_to 3`,
  ],
  "immutable-field": [
    "Only a `mutable` field can change",
    "Any other field keeps its first value. `{ r with … }` makes a changed copy.",
    `type counter = { «¦mutable »count : int }
let clicks = { count = 0 }
let () = clicks.count <- 1
let one = clicks.count`,
  ],
  "reference-as-value": [
    "A reference is a box",
    "`ref 0` makes the box, `!r` reads what is in it, and `r := 1` puts something else in it. The box and its contents have different types.",
    `let lives = ref 3
let () = lives := «lives¦!lives» - 1
let two = !lives`,
  ],
  "wrong-assignment": [
    "`=` only compares",
    "A reference is changed with `:=`. An array's cell or a mutable field is changed with `<-`.",
    `let scores = [| 0; 0 |]
let () = scores.(0) «=¦<-» 10
let ten = scores.(0)`,
  ],
  negation: [
    "`!` is not “not”",
    "`!` reads a reference. A condition is negated with the function `not`.",
    `let is_odd n = «!¦not »(n mod 2 = 0)
let yes = is_odd 3`,
  ],
  "unstored-value": [
    "Computing changes nothing",
    "An operator or a function such as `List.rev` gives a new value, and leaves its arguments as they were. Name the new value, or store it.",
    `let last items =
  «List.rev items;¦let items = List.rev items in»
  List.hd items
let three = last [1; 2; 3]`,
  ],
  "loop-return": [
    "A loop cannot return",
    "There is no `return` or `break`. A loop runs for what it does, and gives `()`. Keep the answer in a reference, or use recursion.",
    `let find cells x =«¦
  let place = ref (-1) in»
  for i = 0 to Array.length cells - 1 do
    if cells.(i) = x then «i¦place := i»
  done«¦;
  !place»
let one = find [| 5; 7 |] 7`,
  ],
  "missing-else": [
    "An `if` that gives a value needs an `else`",
    "Without one, it gives `()` when the condition is false, so its branch must give `()` too.",
    `let bonus score = if score > 90 then 10«¦ else 0»
let none = bonus 50`,
  ],
  "unit-as-value": [
    "Doing is not returning",
    "Printing, assigning and looping give `()`, the only value of type `unit`. A function's result is the value of its last expression.",
    `let double n = «print_int (2 * n)¦2 * n»
let seven = double 3 + 1`,
  ],
  "value-as-statement": [
    "Some places want no value",
    "A loop's body, `let () = …` and the function of `List.iter` are run for what they do. A value there must be printed, stored or ignored.",
    `let () = «¦print_int (»2 + 3«¦)»`,
  ],
  "base-case": [
    "The base case has the result's type",
    "What a recursive function gives for the smallest input is used like any other of its results.",
    `let rec sum numbers =
  match numbers with
  | [] -> «[]¦0»
  | first :: rest -> first + sum rest
let six = sum [1; 2; 3]`,
  ],
  "branch-types": [
    "All the branches have one type",
    "A result cannot be a number in one case and a message in another. For “no answer”, use an option or an exception.",
    `let half n = if n mod 2 = 0 then «n / 2¦Some (n / 2)» else «"odd"¦None»
let nothing = half 3`,
  ],
  "missing-case": [
    "A `match` must cover every value",
    "OCaml only warns, but the program stops with `Match_failure` when a value has no case.",
    `let first numbers =
  match numbers with
  | n :: _ -> n«¦
  | [] -> 0»
let zero = first []`,
  ],
  "case-order": [
    "The first case that matches is used",
    "A name or `_` matches everything, so it belongs last.",
    `let describe n =
  match n with
  | «_ -> "many"¦0 -> "none"»
  | «0 -> "none"¦_ -> "many"»
let none = describe 0`,
  ],
  "pattern-compares": [
    "A name in a pattern is a new variable",
    "It matches anything, even if that name already has a value. To compare, use `when`.",
    `let guess secret n =
  match n with
  | «secret¦n when n = secret» -> "right"
  | _ -> "wrong"
let wrong = guess 7 3`,
  ],
  "repeated-pattern-name": [
    "A pattern binds each name once",
    "Writing a name twice does not ask for two equal parts. Use two names and a `when`.",
    `let is_double pair =
  match pair with
  | «(a, a)¦(a, b) when a = b» -> true
  | _ -> false
let yes = is_double (4, 4)`,
  ],
  "unused-name": [
    "An unused name is often a slip",
    "Either other code uses the wrong name, or a `let` was meant to change a variable, which it never does.",
    `let with_tax price =
  let total = price + price / 5 in
  «price¦total»
let twelve = with_tax 10`,
  ],
  exceptions: [
    "An exception must be raised",
    "Writing one only makes a value of type `exn`. `raise` throws it, and so fits wherever any type is wanted. `failwith` does the same with a message.",
    `exception Empty
let double_first items =
  match items with
  | n :: _ -> 2 * n
  | [] -> «Empty¦raise Empty»
let six = double_first [3]`,
  ],
  "after-raise": [
    "Nothing runs after an exception is raised",
    "`raise` and `failwith` take one argument, and never return.",
    `let check n = if n < 0 then failwith «"negative: " n¦("negative: " ^ string_of_int n)» else n
let three = check 3`,
  ],
} satisfies Record<string, Marked>;
