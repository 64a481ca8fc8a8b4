import { Level } from "../../syntax/precedence.ts";
import { code } from "./code.ts";
import type { Declarations } from "./declarations.ts";
import { decline, type Kind, resolved, unify } from "./kinds.ts";
import {
  type Atom,
  atom,
  CONS,
  data,
  type Hole,
  hole,
  NIL,
  type Routine,
  rowOf,
  type Shape,
  tupleOf,
  type Value,
  valueCode,
} from "./values.ts";

/** The values that each kind of atom may take, the plainest first. */
export type Atoms = Record<string, (number | string)[]>;

const PLAIN: Atoms = {
  int: [1, 0, 2, -1, 10],
  float: [1, 0, 2.5, -1],
  string: ["a", "", "b"],
  char: ["a", "0", " "],
};
/** In rising order, for holes that were compared before their kind was known. */
const RANKED: Atoms = { int: [0, 1, 2], float: [0, 1, 2], string: ["a", "b", "c"], char: ["a", "b", "c"] };
export const RANKS = 3;

const MOST_ATOMS = 9;
const DEEPEST_INPUT = 30;

const constantly = (value: Value): Routine => ({
  is: "function",
  name: code(`fun _ -> ${valueCode(value).text}`, Level.open),
  arity: 1,
  given: [],
  constant: value,
  run: () => value,
});

/** Invents the values that a function is tried on. */
export class Inputs {
  readonly #declarations: Declarations;
  readonly #atoms: Atoms = {};

  /** A program's own `literals` are likely to matter to it. */
  constructor(declarations: Declarations, literals: readonly Atom[]) {
    this.#declarations = declarations;
    for (const [head, plain] of Object.entries(PLAIN)) {
      const own = literals.filter((literal) => literal.head === head).map(({ value }) => value);
      const beyond = head === "int" ? own.map((value) => Number(value) + 1) : [];
      this.#atoms[head] = [...new Set([...plain, ...own, ...beyond])].slice(0, MOST_ATOMS);
    }
  }

  /** Gives a hole its outermost layer, with new holes inside. `choose` picks one of so many options. */
  fill(empty: Hole, choose: (count: number) => number): Exclude<Value, Hole> {
    const { head = "int", parts } = resolved(empty.kind);
    const pick = <T>(options: readonly T[]): T => options[choose(options.length)] ?? decline();
    const atoms = this.#atoms[head];
    if (atoms) {
      const value = empty.rank === undefined ? pick(atoms) : (RANKED[head]?.[empty.rank] ?? decline());
      empty.value = atom(head as Atom["head"], value);
    } else if (head === "function") empty.value = constantly(hole());
    else {
      const shape = pick(this.#shapesOf(head, parts.length));
      const [whole, ...inner] = shape.kinds();
      if (!unify(whole as Kind, empty.kind)) decline();
      empty.firstParts = inner.map(hole);
      empty.value = data(shape, ...empty.firstParts);
    }
    return empty.value;
  }

  /** An input as it was before the run, with plain values wherever the program never looked. */
  settled(input: Value, depth = 0): Value {
    if (input.is !== "hole" || depth > DEEPEST_INPUT) decline();
    // An empty list would hide the kind of its items, so an unseen one gets one item.
    const isRow = resolved(input.kind).head === "list" || resolved(input.kind).head === "option";
    const value = input.value ?? this.fill(input, () => (isRow ? 1 : 0));
    if (value.is === "function") return constantly(this.settled(value.constant as Value, depth + 1));
    if (value.is === "atom") return value;
    const parts = (input.firstParts ?? []).map((part, index) =>
      value.shape === CONS && index === 1 && !part.value ? NIL : this.settled(part, depth + 1),
    );
    return data(value.shape, ...parts);
  }

  #shapesOf(head: string, parts: number): Shape[] {
    if (head === "tuple") return [tupleOf(parts)];
    if (head === "array") return [1, 0, 2, 3].map((length) => rowOf("array", length));
    return this.#declarations.shapesOf(head);
  }
}
