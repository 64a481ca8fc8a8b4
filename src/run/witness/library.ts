import { RANKS } from "./inputs.ts";
import { decline, resolved } from "./kinds.ts";
import { Raised } from "./machine.ts";
import type { Run } from "./terms.ts";
import {
  type Atom,
  atom,
  type Data,
  data,
  FALSE,
  rowOf,
  TRUE,
  UNIT,
  type Value,
  valueCode,
} from "./values.ts";

// What the library's functions do. Their types come from the compiler, and the arguments have been checked by
// then. A call of any other function is checked too, and then ends the run.

type Primitive = (values: Value[], run: Run) => Value;

/** Numbers and text as JavaScript has them. */
// biome-ignore lint/suspicious/noExplicitAny: each is of the type that the compiler gives the parameter.
type OnAtoms = (...values: any[]) => number | string;

const LONGEST_TEXT = 1000;

const bool = (isTrue: boolean): Value => (isTrue ? TRUE : FALSE);
const nonZero = (divisor: number): number => divisor || decline();
/** In other text, OCaml's positions are not JavaScript's. */
const ascii = (text: string): string => (/^\p{ASCII}*$/u.test(text) ? text : decline());
const within = (index: number, length: number): number => (index >= 0 && index < length ? index : decline());

const ON_ATOMS: Record<Atom["head"], Record<string, OnAtoms>> = {
  int: {
    "+": (a, b) => a + b,
    "-": (a, b) => a - b,
    "*": (a, b) => a * b,
    "/": (a, b) => (a - (a % nonZero(b))) / b,
    mod: (a, b) => a % nonZero(b),
    "~-": (a) => -a,
    abs: Math.abs,
    int_of_float: Math.trunc,
    truncate: Math.trunc,
    int_of_string: (text) => (/^-?\d+$/.test(text) ? Number(text) : decline()),
    int_of_char: (char) => char.charCodeAt(0),
    "Char.code": (char) => char.charCodeAt(0),
    "String.length": (text) => ascii(text).length,
    // One of the values that it may give.
    "Random.int": (bound) => within(0, bound),
  },
  float: {
    "+.": (a, b) => a + b,
    "-.": (a, b) => a - b,
    "*.": (a, b) => a * b,
    "/.": (a, b) => a / b,
    "**": (a, b) => a ** b,
    "~-.": (a) => -a,
    abs_float: Math.abs,
    float: Number,
    float_of_int: Number,
    ...Object.fromEntries(
      (["sqrt", "sin", "cos", "tan", "atan", "exp", "log", "log10", "floor", "ceil"] as const).map((name) => [
        name,
        Math[name],
      ]),
    ),
  },
  string: {
    "^": (a, b) => a + b,
    string_of_int: String,
    string_of_float: (value) => valueCode(atom("float", value)).text.replace(/^(-?\d+\.)0$/, "$1"),
    "String.make": (length, char) => char.repeat(within(length, LONGEST_TEXT)),
    "String.sub": (text, from, length) =>
      ascii(text).substr(within(from, text.length + 1), within(length, text.length - from + 1)),
    "String.uppercase_ascii": (text) => ascii(text).toUpperCase(),
    "String.lowercase_ascii": (text) => ascii(text).toLowerCase(),
  },
  char: {
    "String.get": (text, index) => ascii(text)[within(index, text.length)] as string,
    "Char.chr": (number) => String.fromCharCode(within(number, 128)),
  },
};

const atomIn = (run: Run, value: Value | undefined): number =>
  (run.force(value as Value) as Atom).value as number;
const partsIn = (run: Run, value: Value | undefined): Value[] => (run.force(value as Value) as Data).parts;

/** Constructors whose order is known without their declaration. */
const ORDER = ["false", "true", "[]", "::", "None", "Some"];
const DEEPEST_COMPARISON = 200;

/** As `compare`, but NaN for values that differ in an order that is not known. */
function compare(run: Run, one: Value, other: Value, depth = 0): number {
  if (depth > DEEPEST_COMPARISON) decline();
  // To choose their kind here would be a guess, which later code could prove wrong.
  if (one.is === "hole" && other.is === "hole" && !resolved(one.kind).head) {
    one.rank ??= (run.choose(RANKS) + 1) % RANKS;
    other.rank ??= (run.choose(RANKS) + 1) % RANKS;
    return Math.sign(one.rank - other.rank);
  }
  const [a, b] = [run.force(one), run.force(other)];
  if (a.is === "atom" && b.is === "atom") return Number(a.value > b.value) - Number(a.value < b.value);
  if (a.is !== "data" || b.is !== "data") return decline();
  if (a.shape.name !== b.shape.name) {
    const [first, second] = [a, b].map(({ shape }) => ORDER.indexOf(shape.name ?? "")) as [number, number];
    return first < 0 ? Number.NaN : Math.sign(first - second);
  }
  let order = Math.sign(a.parts.length - b.parts.length);
  for (const [index, part] of a.parts.entries()) {
    if (order === 0) order = compare(run, part, b.parts[index] as Value, depth + 1);
  }
  return order;
}

const comparing =
  (result: (order: number) => Value): Primitive =>
  ([a, b], run) =>
    result(compare(run, a as Value, b as Value));

const ordering = (result: (order: number) => Value): Primitive =>
  comparing((order) => (Number.isNaN(order) ? decline() : result(order)));

/** Whether equal values in boxes are the very same is up to the compiler. */
function isSame([one, other]: Value[], run: Run): boolean {
  if (compare(run, one as Value, other as Value) !== 0) return false;
  const value = one?.is === "hole" ? one.value : one;
  const isBoxed =
    value?.is === "data" ? value.parts.length > 0 : value?.is === "atom" && /float|string/.test(value.head);
  return isBoxed ? decline() : true;
}

const PRINTING = /^(print_(string|endline|int|float|char|newline)|ignore|Printf\.printf)$/;

const OTHERS: Record<string, Primitive> = {
  "=": comparing((order) => bool(order === 0)),
  "<>": comparing((order) => bool(order !== 0)),
  "<": ordering((order) => bool(order < 0)),
  "<=": ordering((order) => bool(order <= 0)),
  ">": ordering((order) => bool(order > 0)),
  ">=": ordering((order) => bool(order >= 0)),
  compare: ordering((order) => atom("int", order)),
  "==": (values, run) => bool(isSame(values, run)),
  "!=": (values, run) => bool(!isSame(values, run)),
  raise: ([value]) => {
    throw new Raised(value as Value);
  },
  "Array.length": ([array], run) => atom("int", partsIn(run, array).length),
  "Array.make": ([length, item], run) => {
    const items = Array<Value>(within(atomIn(run, length), LONGEST_TEXT)).fill(item as Value);
    return data(rowOf("array", items.length), ...items);
  },
  "Array.get": ([array, index], run) => {
    const items = partsIn(run, array);
    return items[within(atomIn(run, index), items.length)] as Value;
  },
  "Array.set": ([array, index, item], run) => {
    const items = partsIn(run, array);
    items[within(atomIn(run, index), items.length)] = item as Value;
    return UNIT;
  },
};

export function primitiveNamed(name: string): Primitive | undefined {
  if (PRINTING.test(name)) return () => UNIT;
  for (const [head, functions] of Object.entries(ON_ATOMS)) {
    const work = Object.hasOwn(functions, name) && functions[name];
    if (!work) continue;
    return (values, run) => {
      const result = work(...values.map((value) => atomIn(run, value)));
      return String(result).length > LONGEST_TEXT ? decline() : atom(head as Atom["head"], result);
    };
  }
  return Object.hasOwn(OTHERS, name) ? OTHERS[name] : undefined;
}

/** The rest are written in OCaml, each as what follows `fun`. */
export const IN_OCAML: ReadonlyMap<string, string> = new Map(
  `
not: b -> if b then false else true
&&: a b -> a && b
||: a b -> a || b
succ: n -> n + 1
pred: n -> n - 1
min: a b -> if a <= b then a else b
max: a b -> if a >= b then a else b
fst: (a, _) -> a
snd: (_, b) -> b
|>: x f -> f x
@@: f x -> f x
ref: x -> { contents = x }
!: r -> r.contents
:=: r x -> r.contents <- x
incr: r -> r := !r + 1
decr: r -> r := !r - 1
failwith: text -> raise (Failure text)
invalid_arg: text -> raise (Invalid_argument text)
string_of_bool: b -> if b then "true" else "false"
@: a b -> match a with [] -> b | x :: r -> x :: (r @ b)
List.append: a b -> a @ b
List.length: l -> match l with [] -> 0 | _ :: r -> 1 + List.length r
List.hd: l -> match l with [] -> failwith "hd" | x :: _ -> x
List.tl: l -> match l with [] -> failwith "tl" | _ :: r -> r
List.nth: l n -> if n < 0 then invalid_arg "List.nth" else match l with [] -> failwith "nth" | x :: r -> if n = 0 then x else List.nth r (n - 1)
List.rev_append: a b -> match a with [] -> b | x :: r -> List.rev_append r (x :: b)
List.rev: l -> List.rev_append l []
List.concat: l -> match l with [] -> [] | x :: r -> x @ List.concat r
List.flatten: l -> List.concat l
List.mem: y l -> match l with [] -> false | x :: r -> x = y || List.mem y r
List.assoc_opt: k l -> match l with [] -> None | (a, b) :: r -> if a = k then Some b else List.assoc_opt k r
List.assoc: k l -> match List.assoc_opt k l with None -> raise Not_found | Some b -> b
List.mem_assoc: k l -> match List.assoc_opt k l with None -> false | Some _ -> true
List.combine: a b -> match a, b with [], [] -> [] | x :: r, y :: s -> (x, y) :: List.combine r s | _ -> invalid_arg "List.combine"
List.split: l -> match l with [] -> [], [] | (x, y) :: r -> let a, b = List.split r in x :: a, y :: b
List.map: f l -> match l with [] -> [] | x :: r -> f x :: List.map f r
List.iter: f l -> match l with [] -> () | x :: r -> let () = f x in List.iter f r
List.fold_left: f a l -> match l with [] -> a | x :: r -> List.fold_left f (f a x) r
List.fold_right: f l a -> match l with [] -> a | x :: r -> f x (List.fold_right f r a)
List.filter: f l -> match l with [] -> [] | x :: r -> if f x then x :: List.filter f r else List.filter f r
List.exists: f l -> match l with [] -> false | x :: r -> f x || List.exists f r
List.for_all: f l -> match l with [] -> true | x :: r -> f x && List.for_all f r
List.find: f l -> match l with [] -> raise Not_found | x :: r -> if f x then x else List.find f r
List.find_opt: f l -> match l with [] -> None | x :: r -> if f x then Some x else List.find_opt f r
List.filter_map: f l -> match l with [] -> [] | x :: r -> (match f x with None -> List.filter_map f r | Some y -> y :: List.filter_map f r)
List.concat_map: f l -> match l with [] -> [] | x :: r -> f x @ List.concat_map f r
String.concat: s l -> match l with [] -> "" | [x] -> x | x :: r -> x ^ s ^ String.concat s r
Array.iter: f a -> for i = 0 to Array.length a - 1 do let () = f a.(i) in () done
Option.get: o -> match o with None -> invalid_arg "option is None" | Some x -> x`
    .trim()
    .split("\n")
    .map((line) => [line.slice(0, line.indexOf(": ")), line.slice(line.indexOf(": ") + 2)]),
);
