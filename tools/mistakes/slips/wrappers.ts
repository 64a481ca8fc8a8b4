import { isBranch } from "../../../src/repairs/types/replace.ts";
import { lookup } from "../../../src/repairs/types/shapes.ts";
import { Level } from "../../../src/syntax/precedence.ts";
import { isExpression, type Node } from "../../../src/syntax/tree.ts";
import type { Damage, Slip, Spot } from "../spot.ts";

/** Leaves only one part of an expression. */
function keeping(part: (spot: Spot) => Node | undefined | false): Slip {
  return function* (spot) {
    const kept = part(spot);
    if (kept) yield { edits: [spot.move(kept)] };
  };
}

const argumentOf = (spot: Spot, callee: RegExp): Node | undefined =>
  spot.given.length > 0 && callee.test(spot.bare(spot.node.children[0])) ? spot.given.at(-1) : undefined;

export const missingDereference = keeping(
  (spot) => spot.node.kind === "prefix" && spot.bare().startsWith("!") && spot.node.children[1],
);
export const missingRef = keeping((spot) => argumentOf(spot, /^ref$/));
export const missingConstructor = keeping(({ node }) => node.kind === "constructor" && node.children[0]);
export const missingBrackets = keeping(
  ({ node }) => node.kind === "list" && node.children.length === 1 && node.children[0],
);
export const missingConversion = keeping((spot) =>
  argumentOf(
    spot,
    /^(\w+_of_\w+|float|truncate|ignore|Char\.(code|chr)|String\.make|\w+\.(of|to)_\w+|Buffer\.contents)$/,
  ),
);
export const missingProjection = keeping((spot) =>
  /^(field|index)$/.test(spot.node.kind)
    ? spot.node.children[0]
    : argumentOf(spot, /^(fst|snd|List\.hd|\w+\.length|Option\.get)$/),
);

/** The call, often the recursive one, is forgotten. */
export const missingCall = keeping((spot) => {
  const kept = spot.given.at(-1);
  return kept && spot.bare(kept) !== "()" && spot.shape(kept) !== spot.shape() && kept;
});

/** Half of an operation, an assignment or a tuple is forgotten. */
export const missingOperand = keeping((spot) => {
  if (!/^(infix|cons|tuple|set-field|set-index)$/.test(spot.node.kind)) return undefined;
  return spot.random.pick(
    spot.node.children.filter((child) => isExpression(child) && spot.shape(child) !== spot.shape()),
  );
});

const isPlainValue = (spot: Spot): boolean =>
  /^(variable|apply|infix|field|cons|index)$/.test(spot.node.kind) &&
  !spot.isCallee &&
  spot.shape() !== "function";

export function* extraDereference(spot: Spot): Iterable<Damage> {
  const usesReferences = /\bref\b|:=/.test(spot.source);
  if (
    usesReferences &&
    spot.node.kind === "variable" &&
    isPlainValue(spot) &&
    spot.node.parent?.kind !== "prefix"
  ) {
    yield spot.becomes(`!${spot.bare()}`);
  }
}

export function* extraBrackets(spot: Spot): Iterable<Damage> {
  const isNearList = spot.shape() === "list" || spot.node.parent?.kind === "cons";
  if (isPlainValue(spot) && isNearList) yield spot.becomes(`[${spot.bare()}]`);
}

const NEEDLESS = lookup({
  int: ["float_of_int", "string_of_int"],
  float: ["float_of_int", "int_of_float"],
  string: ["string_of_int", "int_of_string"],
  list: ["List.hd", "List.length"],
  option: ["Some"],
});

export function* extraWrapper(spot: Spot): Iterable<Damage> {
  if (!isPlainValue(spot)) return;
  const constructors = isBranch(spot.node)
    ? ["Some", ...spot.declared("constructor-declaration").slice(0, 2)]
    : [];
  const wrapper = spot.random.pick([...(NEEDLESS.get(spot.shape()) ?? []), ...constructors]);
  if (wrapper) yield spot.becomes(`${wrapper} ${spot.fit()}`, Level.application);
}

/** A tuple with an item too few or too many, or a value paired with something that does not belong. */
export function* wrongTupleSize(spot: Spot): Iterable<Damage> {
  const { node, random } = spot;
  const filler = random.pick([...spot.localNames().slice(0, 4), "0", "[]"]) ?? "0";
  if (node.kind === "tuple" && node.parent?.kind !== "constructor") {
    const items = node.children.map((item) => spot.fit(item, Level.or));
    const place = Math.floor(random.fraction() * items.length);
    yield spot.becomes(
      `(${(items.length > 2 ? items.toSpliced(place, 1) : items.toSpliced(place + 1, 0, filler)).join(", ")})`,
    );
  } else if (isBranch(node) && isPlainValue(spot) && random.chance(0.1)) {
    yield spot.becomes(`(${spot.fit(node, Level.or)}, ${filler})`);
  }
}
