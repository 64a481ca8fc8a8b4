import { overwrite } from "../../../src/syntax/place.ts";
import { Level } from "../../../src/syntax/precedence.ts";
import { descendants, type Node } from "../../../src/syntax/tree.ts";
import type { Damage, Slip, Spot } from "../spot.ts";

/** Writes one of some other operators for each of those named. */
function confusing(table: Record<string, string[]>): Slip {
  return function* (spot) {
    const code = spot.node.kind === "operator" ? spot.random.pick(table[spot.bare()] ?? []) : undefined;
    if (code) yield spot.becomes(code);
  };
}

export const intForFloatOperator = confusing({ "+.": ["+"], "-.": ["-"], "*.": ["*"], "/.": ["/"] });
export const floatForIntOperator = confusing({ "+": ["+."], "-": ["-."], "*": ["*."], "/": ["/."] });
export const consOrAppend = confusing({ "::": ["@"], "@": ["::"] });
export const wrongAssignment = confusing({ ":=": ["=", "=", "<-"], "<-": ["=", ":=", ":="] });
const likelyOperator = confusing({ "^": ["+", "+", "+", "@", "::"], "@": ["^", "^", "+"], "**": ["^"] });
const rareOperator = confusing({ "::": ["+", "^"], "+": ["::"], "||": ["lor"], "=": [":="] });

/** The operators of the second table are everywhere, and SP14's students seldom got them wrong. */
export function* wrongOperator(spot: Spot): Iterable<Damage> {
  yield* likelyOperator(spot);
  if (spot.random.chance(0.2)) yield* rareOperator(spot);
}

export function* intFormula(spot: Spot): Iterable<Damage> {
  const isFloatPart = (node: Node): boolean => /^([-+*/]\.|\d+\.0*)$/.test(spot.bare(node));
  const parts = spot.node.kind === "infix" ? descendants(spot.node).filter(isFloatPart) : [];
  if (parts.length >= 2 && parts.length <= 4) {
    yield {
      edits: parts.map((part) => overwrite(part.inner, spot.bare(part).replace(/\.0*$/, " ").trimEnd())),
    };
  }
}

export function* consBackwards(spot: Spot): Iterable<Damage> {
  const [left, operator, right] = spot.node.children;
  if (!left || !operator || !right) return;
  const [only, second] = right.kind === "list" ? right.children : [];
  if (spot.node.kind === "cons" && right.kind !== "cons") {
    yield { edits: [spot.move(right, left), spot.move(left, right)] };
  } else if (spot.bare(operator) === "@" && only && !second) {
    yield { edits: [overwrite(operator, "::"), overwrite(right, spot.fit(only, Level.sum))] };
  }
}

export function* bangForNot(spot: Spot): Iterable<Damage> {
  const [callee, argument] = spot.node.kind === "apply" ? spot.node.children : [];
  if (callee && argument && spot.bare(callee) === "not") {
    yield { edits: [overwrite({ from: callee.from, to: argument.from }, "!")] };
  }
}

export function* chainedComparison(spot: Spot): Iterable<Damage> {
  const [left, operator, right] = spot.node.children;
  if (!left || !operator || !right || spot.bare(operator) !== "&&") return;
  const [, comparison, bound] = right.children;
  const isComparison = (node: Node | undefined): boolean =>
    node !== undefined && /^[<>]=?$/.test(spot.bare(node));
  if (isComparison(left.children[1]) && comparison && isComparison(comparison) && bound) {
    yield spot.becomes(
      `${spot.bare(left)} ${spot.bare(comparison)} ${spot.written(bound)}`,
      Level.comparison,
    );
  }
}

export function* wrongIndexing(spot: Spot): Iterable<Damage> {
  const [indexed, index] = spot.node.kind === "index" ? spot.node.children : [];
  if (!indexed || !index) return;
  const [name, position] = [spot.written(indexed), spot.written(index)];
  yield spot.becomes(
    spot.shape(indexed) === "string" ? `${name}.(${position})` : `${name}.[${position}]`,
    Level.projection,
  );
  if (spot.random.chance(0.4))
    yield spot.becomes(
      spot.random.chance(0.5) ? `${name}[${position}]` : `${name}(${position})`,
      Level.application,
    );
}
