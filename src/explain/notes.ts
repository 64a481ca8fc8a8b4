import { differenceOf, headOf, type Type } from "../compiler/types.ts";
import { typeIn } from "../evidence/evidence.ts";
import { callAround, lacksElse, outermostCarrier } from "../syntax/parts.ts";
import { descendants } from "../syntax/tree.ts";
import { NO_ELSE_NOTE } from "./branches.ts";
import { formatIn } from "./calls.ts";
import { FORMAT_NOTE } from "./formats.ts";
import type { Scene } from "./scene.ts";
import { TypeWords } from "./wording.ts";

// The rule of the language that lies behind a clash.

type Note = (scene: Scene) => string | undefined;

const missedExpectation: Note = (scene) => {
  const { failure, failing, evidence } = scene;
  if (!failure.expectation) return undefined;
  const line = failure.expectation.replace(/\s+/g, " ");
  const type = failing.kind === "binder" ? typeIn(evidence.baseline, failing) : undefined;
  const flaw = type
    ? `gives ${scene.quoted(failing)} the type ${new TypeWords(true).code(type)}, which `
    : "";
  return `The definition compiles, but it ${flaw}does not meet \`${line}\`.`;
};

const weakVariable: Note = (scene) => {
  const { definition } = scene.failure;
  for (const variable of descendants(definition.tree).filter(
    (node) => node.kind === "variable" && scene.matters(node),
  )) {
    const source = scene.sourceOf(variable);
    const sharers = source && scene.evidence.slice.get(source)?.settlers?.();
    if (!sharers) continue;
    const isSettledHere = scene
      .usesOf(scene.binderOf(variable) ?? variable)
      .filter((use) => scene.matters(use));
    // It is the weak variable that clashes only if a second use takes part.
    if (
      isSettledHere.length < 2 &&
      !sharers.some(({ tree }) => descendants(tree).some((node) => scene.matters(node)))
    )
      continue;
    return `${scene.quoted(variable)} has a weak type, which OCaml writes with \`'_weak1\`: it stands for one type that is not known yet, not for any type. The first use settles it for all the others.`;
  }
  return undefined;
};

const circularType: Note = ({ mismatch, failure }) =>
  (mismatch ? mismatch.conflict === "circular" : failure.clash()?.isCircular)
    ? "These two types could agree only if a type contained itself, as a list would if it were its own element. No type does, so one value is being used at two different depths."
    : undefined;

/** The compiler tells them apart as `t` and `t/2`. */
const namesakeTypes: Note = ({ failure }) => {
  const clash = failure.clash();
  const plain = (type: Type): string => type.text().replace(/\/\d+/g, "");
  return clash &&
    !clash.isCircular &&
    !plain(clash.found).includes("...") &&
    plain(clash.found) === plain(clash.expected)
    ? "Two different types have the same name here. Defining a type again makes a new type, and earlier code keeps the old one."
    : undefined;
};

const missingElse: Note = ({ node, mismatch }) => {
  const whole = outermostCarrier(node);
  const isBranch =
    whole.parent !== undefined && lacksElse(whole.parent) && whole.parent.children[1] === whole;
  return mismatch && (isBranch || lacksElse(node)) ? NO_ELSE_NOTE : undefined;
};

const formatArgument: Note = (scene) => {
  const call = callAround(scene.node);
  const isDirected =
    call && formatIn(scene, call)?.directives.some(({ argument }) => argument === scene.node);
  return isDirected ? FORMAT_NOTE : undefined;
};

const BY_ERROR: Record<string, string> = {
  signature:
    "A module must define everything that its signature lists, each with a type at least as general as the one promised.",
  "missing-field": "A record must give a value to every field of its type.",
  "illegal-recursion": "`let rec` is for functions: a plain value cannot be computed from itself.",
  "pattern-variables": "A pattern binds each name once, and the two sides of a `|` must bind the same names.",
  "not-assignable":
    "A name that `let` has bound never changes. Only references, array cells and mutable fields do.",
  label: "A labelled argument is matched with its parameter by name, not by position.",
  "unexpected-function":
    "This place asks for a value that is not a function, or for a function of fewer parameters.",
};

const BY_POSITION = "Arguments are matched with parameters by their position alone.";
const BRACKETS = "Square brackets make a list whose items are exactly what stands between them.";

const BY_REPAIR: Partial<Record<string, string>> = {
  "swapped-arguments": "Arguments, and the items of a tuple, are matched by their position alone.",
  "swapped-parameters": BY_POSITION,
  "tupled-parameters": "`f a b` has two parameters, and `f (a, b)` has one, a pair.",
  "extra-parameter": "Every parameter must be given an argument before a function gives its result.",
  "missing-parameter":
    "A function takes exactly the parameters that it is written with. With none, it is a plain value, computed once.",
  "wrong-separator": "A comma builds a tuple. A semicolon separates the items of a list, or two statements.",
  "list-or-array": "Lists, written `[ ]`, and arrays, written `[| |]`, are different types.",
  "list-pattern": BRACKETS,
  singletons: "A value, and a list that holds that value, have different types.",
  constructors: "A value, and a constructor that holds that value, have different types.",
  references: "A reference is a box. The box, and the value in it, have different types.",
  "wrong-assignment":
    "`=` only compares. References are changed with one operator, and array cells and mutable fields with another.",
  "missing-assignment":
    "Computing a value changes nothing: a reference keeps what it holds until it is assigned.",
  "wrong-negation": "In OCaml, `!` has nothing to do with booleans.",
  "cons-backwards": "A list grows only at its front.",
  "wrong-indexing":
    "Arrays, strings and lists are different types, and each has its own way to reach an item.",
  "missing-result": "A branch that only does something, such as printing, gives `unit`.",
};

const BY_TYPES: Record<string, string> = {
  "float int":
    "Ints and floats are separate types, each with its own literals and operators. OCaml never converts one to the other by itself.",
  "char string":
    "A `char` is one character between single quotes. A `string` stands between double quotes, however short it is.",
  "bool int": "Numbers and booleans are separate types: neither stands for the other.",
  "int string": "OCaml never turns a number into text, or text into a number, by itself.",
  "float string": "OCaml never turns a number into text, or text into a number, by itself.",
};

function byRepair({ repair, node }: Scene): string | undefined {
  if (!repair || (repair.rule === "list-pattern" && node.kind !== "pattern-list")) return undefined;
  return repair.rule === "wrong-indexing" && node.kind === "tuple"
    ? "A matrix is an array of arrays, and each of them takes one index."
    : BY_REPAIR[repair.rule];
}

/** Only where the repair agrees: an `int` among strings may as well be the wrong variable. */
const byTypes: Note = ({ mismatch, repair }) => {
  const isAboutTypes = !repair || /^(wrong-(literal|operator|arithmetic)|conversions)$/.test(repair.rule);
  const pair = mismatch && isAboutTypes ? differenceOf(mismatch.found, mismatch.wanted) : undefined;
  const heads = pair?.map(headOf).sort().join(" ") ?? "";
  const isClassic = heads === "float int" || heads === "char string";
  return isClassic || (repair && repair.rule !== "wrong-operator") ? BY_TYPES[heads] : undefined;
};

const unitResult: Note = ({ mismatch }) =>
  mismatch && headOf(mismatch.found) === "unit"
    ? "`unit` is the type of code that is run for what it does, and has no result to use."
    : undefined;

const NOTES: Note[] = [
  missedExpectation,
  ({ failure }) => BY_ERROR[failure.kind],
  weakVariable,
  namesakeTypes,
  circularType,
  missingElse,
  formatArgument,
  byRepair,
  byTypes,
  unitResult,
];

export function noteOn(scene: Scene): string | undefined {
  for (const note of NOTES) {
    const text = note(scene);
    if (text) return text;
  }
  return undefined;
}
