import { arrowsOf, type Type } from "../compiler/types.ts";
import type { Call } from "../syntax/parts.ts";
import type { Span } from "../syntax/span.ts";
import type { Node } from "../syntax/tree.ts";
import { anything, arrow, named } from "./outlines.ts";
import type { Scene } from "./scene.ts";
import { isFormat, ordinal } from "./wording.ts";

/** The name of an argument's label, or nothing. */
export function labelOf(scene: Scene, argument: Node): string {
  const before = argument.parent?.kind === "apply" && scene.placeOf(argument).tokenBefore(argument.from);
  if (!before) return "";
  if (before.kind === "label") return before.text.slice(1, -1);
  return before.text === "~" || before.text === "?" ? scene.bare(argument) : "";
}

const [ITEM, LIST] = [anything(), named("list", 1)];
const CONS = arrow(ITEM, arrow(LIST, LIST));

/** The type that a call's function has wherever it is used. A parameter that is called has none. */
export function generalTypeOf(scene: Scene, { node, callee }: Call): Type | undefined {
  if (node.kind === "cons") return CONS;
  const binder = scene.binderOf(callee);
  const isDefined = binder?.parent?.kind === "binding" && binder.parent.children[0] === binder;
  return scene.declaredTypeOf(callee) ?? (isDefined ? scene.typeOf(binder) : undefined);
}

/** The parameter of a function's type that an operand is passed for. */
export function parameterFor(
  scene: Scene,
  call: Call,
  operand: Node,
  type: Type | undefined,
): Type | undefined {
  const arrows = type ? arrowsOf(type) : [];
  const label = labelOf(scene, operand);
  if (label) return arrows.find((arrow) => arrow.label === `~${label}`)?.parameter;
  const positional = call.operands.filter((each) => !labelOf(scene, each));
  // Without labels, OCaml matches a complete call by position alone.
  const isPlain = positional.length === call.operands.length;
  if (isPlain && arrows.some((arrow) => arrow.label.startsWith("~"))) return undefined;
  return arrows.filter((arrow) => !arrow.label)[positional.indexOf(operand)]?.parameter;
}

/** "its left side", "its second argument". */
export function roleOf(scene: Scene, { node, callee, operands }: Call, operand: Node): string {
  if (node.kind === "prefix") return "what follows it";
  if (node.kind !== "apply") return operand === operands[0] ? "its left side" : "its right side";
  const label = labelOf(scene, operand);
  if (label) return `its argument \`~${label}\``;
  const type = generalTypeOf(scene, { node, callee, operands });
  const isOnly = operands.length === 1 && (!type || arrowsOf(type).length <= 1);
  return isOnly ? "its argument" : `its ${ordinal(operands.indexOf(operand))} argument`;
}

/** "the `+` on line 5", "`List.map`". */
export const calleeName = (scene: Scene, { callee }: Call): string =>
  `${callee.kind === "operator" ? "the " : ""}${scene.quoted(callee)}${scene.where(callee)}`;

/** A `%d` or the like, with the argument that is passed for it. */
export interface Directive extends Span {
  text: string;
  type: Type;
  argument: Node | undefined;
}

const DIRECTIVE_TYPES: [letters: string, type: string][] = [
  ["diuxXo", "int"],
  ["fFeEgG", "float"],
  ["sS", "string"],
  ["cC", "char"],
  ["bB", "bool"],
];

/** The format that a call is given as a literal. Nothing if it has directives beyond the everyday ones. */
export function formatIn(scene: Scene, call: Call): { literal: Node; directives: Directive[] } | undefined {
  const type = scene.declaredTypeOf(call.callee);
  const place = call.operands.findIndex((operand) => isFormat(parameterFor(scene, call, operand, type)));
  const literal = call.operands[place];
  if (literal?.kind !== "literal" || !/printf$/.test(scene.bare(call.callee))) return undefined;
  const directives: Directive[] = [];
  for (const { 0: text, index } of scene.bare(literal).matchAll(/%[-+ #0-9.]*./g)) {
    if (/^%[%!,@]$/.test(text)) continue;
    const name = DIRECTIVE_TYPES.find(([letters]) => letters.includes(text.slice(-1)))?.[1];
    if (!name) return undefined;
    const from = literal.inner.from + index;
    const argument = call.operands[place + 1 + directives.length];
    directives.push({ from, to: from + text.length, text, type: named(name), argument });
  }
  return { literal, directives };
}
