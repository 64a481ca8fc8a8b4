import type { Marked } from "./marked.ts";

// Types, and the values that have them.

export const DATA_LESSONS = {
  "int-and-float": [
    "Ints and floats never mix",
    "Each has its own constants (`2`, `2.`) and operators (`*`, `*.`). `float_of_int` and `int_of_float` convert.",
    `let mean total count = total /. «count¦float_of_int count»
let middle = mean 9. 2`,
  ],
  "char-and-string": [
    "A char is not a string",
    "`'a'` is one character. `\"a\"` is a string that happens to be short. `s.[i]` gives a char, and `String.make 1 c` makes a string of one.",
    `let initial name = «name.[0]¦String.make 1 name.[0]» ^ "."
let a = initial "Ada"`,
  ],
  "number-and-text": [
    "Nothing is converted by itself",
    "A function such as `string_of_int` names the result's type first, and the argument's last.",
    `let age = 12
let () = print_endline ("Age: " ^ «age¦string_of_int age»)`,
  ],
  "wrong-operator": [
    "Each type has its own operators",
    "`+` adds ints, `+.` adds floats, `^` joins strings and `@` joins lists.",
    `let name = "Ada" «+¦^» " Lovelace"`,
  ],
  "not-a-condition": [
    "Only a `bool` is true or false",
    "Zero, the empty list and the empty string do not count as false. Say what you are comparing with.",
    `let parity n = if n mod 2«¦ = 1» then "odd" else "even"
let odd = parity 7`,
  ],
  "option-as-value": [
    "An option may be empty",
    "An `int option` is `Some n` or `None`. To get at the `n`, match on it, and say what happens when there is none.",
    `let found = List.assoc_opt "tea" [("tea", 3)]
let price = «found + 1¦
  match found with
  | Some n -> n + 1
  | None -> 0»`,
  ],
  "missing-constructor": [
    "A constructor is part of the value",
    "`3` and `Some 3` have different types. A value of a variant type is always written with one of its constructors.",
    `let first items =
  match items with
  | [] -> None
  | x :: _ -> «x + 0¦Some x»
let seven = first [7; 8]`,
  ],
  "variant-as-value": [
    "A variant is opened with `match`",
    "What a constructor holds can be reached only by a pattern.",
    `type amount = Coins of int | Nothing
let double amount = «2 * amount¦
  match amount with
  | Coins n -> 2 * n
  | Nothing -> 0»
let six = double (Coins 3)`,
  ],
  "other-variant": [
    "Each constructor belongs to one type",
    "Two types are different even if they have the same shape. A list type of your own has nothing to do with `[]` and `::`.",
    `type chain = End | Link of int * chain
let is_empty chain = chain = End
let no = is_empty «[1]¦(Link (1, End))»`,
  ],
  "constructor-arguments": [
    "A constructor takes its values all at once",
    "In an expression and in a pattern alike, it has exactly the values of its declaration, in one pair of parentheses.",
    `type shape = Dot | Box of int * int
let area shape =
  match shape with
  | Dot -> 0
  | Box «w h¦(w, h)» -> w * h
let six = area (Box (2, 3))`,
  ],
  "constructor-as-function": [
    "A constructor is not a function",
    "It cannot be passed on, or be given its argument later. Wrap it in a `fun`.",
    `let options = List.map «Some¦(fun n -> Some n)» [1; 2]`,
  ],
  "missing-field": [
    "A record needs every field",
    "There are no defaults. `{ old with … }` copies the fields that you leave out from another record.",
    `type book = { title : string; pages : int }
let novel = { title = "Emma"«¦; pages = 474» }`,
  ],
  "shared-field": [
    "A field name means the latest record that has it",
    "If two record types share a field, an annotation says which one is meant.",
    `type cat = { name : string; lives : int }
type town = { name : string; people : int }
let call «pet¦(pet : cat)» = pet.name
let tom = call { name = "Tom"; lives = 9 }`,
  ],
  "other-record": [
    "A field belongs to one record type",
    "Reading a field tells OCaml the type of what stands before the dot.",
    `type cat = { lives : int }
type dog = { tricks : int }
let tom = { lives = 9 }
let nine = tom.«tricks¦lives»`,
  ],
  "tuple-size": [
    "Each size of tuple is a type of its own",
    "`fst` and `snd` work on pairs only. A pattern takes apart a tuple of any size.",
    `let date = (2024, 5, 17)
let «year = fst date¦(year, _, _) = date»`,
  ],
  "whole-for-part": [
    "A tuple or a record is one value",
    "To use one of its parts, name that part with a pattern, or read it with a dot.",
    `let entry = ("tea", 3)
let price = 2 * «entry¦snd entry»`,
  ],
  "cons-or-append": [
    "`::` adds an item, `@` joins lists",
    "`item :: list` puts one item at the front. `list @ list` joins two. To add at the end, write `list @ [item]`.",
    `let primes = [2; 3; 5]
let more = primes «:: 7¦@ [7]»`,
  ],
  "list-pattern": [
    "Brackets in a pattern count the items",
    "`[x]` matches a list of exactly one item. `x :: rest` matches any list that is not empty, and needs no square brackets.",
    `let rec sum numbers =
  match numbers with
  | [] -> 0
  | «[first :: rest]¦first :: rest» -> first + sum rest
let six = sum [1; 2; 3]`,
  ],
  separators: [
    "`;` separates items, `,` makes a tuple",
    "`[1, 2]` is a list with one item, the pair `(1, 2)`.",
    `let total = List.fold_left ( + ) 0 [1«,¦;» 2«,¦;» 3]`,
  ],
  "wrong-container": [
    "Lists, arrays and strings are three types",
    'A list is `[1; 2]`, an array `[|1; 2|]` and a string `"12"`. Each has a module of its own functions.',
    `let letters = «List¦String».length "four"`,
  ],
  "list-for-item": [
    "A list is not its items",
    "A function on one item does not work on a list of them. `List.map` applies it to each.",
    `let lengths = «¦List.map »String.length ["to"; "the"]`,
  ],
  "item-for-list": [
    "An item is not a list",
    "Where a list is wanted, one item needs square brackets around it.",
    `let order = String.concat ", " «"tea"¦["tea"]»`,
  ],
  "mixed-list": [
    "A list holds one type",
    "For a fixed number of different things, use a tuple. For a choice among types, declare a variant.",
    `let entry = «["tea"; 3]¦("tea", 3)»`,
  ],
  "pattern-types": [
    "A pattern looks like the value that it matches",
    "All the patterns of a `match` have the type of the matched value.",
    `let both a b =
  match (a, b) with
  | (true, true) -> "yes"
  | «false¦_» -> "no"
let no = both true false`,
  ],
  annotation: [
    "An annotation is checked, not obeyed",
    "It converts nothing. If the code has another type, one of the two is wrong.",
    `let half (n : float) : «int¦float» = n /. 2.
let one = half 2.`,
  ],
  "result-annotation": [
    "Parentheses tie a type to a parameter",
    "In `let f x : t = …`, `t` is the type of the result. A parameter's type is written `(x : t)`.",
    `let is_long «word : string¦(word : string)» = String.length word > 5
let no = is_long "tea"`,
  ],
  "weak-type": [
    "A weak type is one type, not any type",
    "Only a definition that is written as a function can work at every type. The result of a call gets a type such as `'_weak1`, which its first use settles.",
    `let count«¦ items» = List.fold_left (fun n _ -> n + 1) 0«¦ items»
let two = count [1; 2]
let one = count ["a"]`,
  ],
  "abstract-type": [
    "A signature can hide a type",
    "If it says only `type t`, no code outside the module knows what a `t` is. That code must use the module's functions.",
    `module Bag : sig
  type t
  val empty : t
  val size : t -> int
end = struct
  type t = int list
  let empty = []
  let size = List.length
end
let zero = «List.length¦Bag.size» Bag.empty`,
  ],
  "circular-type": [
    "A type cannot contain itself",
    "OCaml works out types that have an end. For nesting of any depth, declare a type, and wrap each level in its constructor.",
    `type stream = Next of int * (unit -> stream)
let rec from n = «¦Next »(n, fun () -> from (n + 1))`,
  ],
  "redefined-type": [
    "Defining a type again makes a new type",
    "Code above the second definition keeps the first, although the two look the same.",
    `type coin = Heads | Tails
let is_heads coin = coin = Heads
«type coin = Heads | Tails
¦»let no = is_heads (Tails : coin)`,
  ],
  "promised-type": [
    "A definition must be as general as its promise",
    "A type variable in a signature means every type. One operator that works on ints only is enough to break the promise.",
    `module Pair : sig
  val same : 'a -> 'a -> bool
end = struct
  let same a b = «a - b = 0¦a = b»
end
let yes = Pair.same "x" "x"`,
  ],
} satisfies Record<string, Marked>;
