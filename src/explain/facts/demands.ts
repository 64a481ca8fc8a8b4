import type { Type } from "../../compiler/types.ts";
import { typeIn } from "../../evidence/evidence.ts";
import { callAround, casePatternsOf, isCallee, lacksElse, outermostCarrier } from "../../syntax/parts.ts";
import type { Span } from "../../syntax/span.ts";
import { isPattern, type Node } from "../../syntax/tree.ts";
import { calleeName, formatIn, generalTypeOf, parameterFor, roleOf } from "../calls.ts";
import { ANY_FUNCTION, named, outlineOf } from "../outlines.ts";
import type { Scene } from "../scene.ts";
import { ordinal } from "../wording.ts";

/** A type that some code asks of an expression by its very nature, whatever the rest of the program says. */
export interface Demand {
  type: Type;
  /** The code that asks, and its name in a sentence: "the `+` on line 5". */
  span: Span;
  by: string;
  /** What the expression is to that code: "its left side". */
  role: string;
}

type Source = (scene: Scene, node: Node, parent: Node) => Demand | undefined;

export const keywordOf = (scene: Scene, node: Node): Span => scene.placeOf(node).tokens()[0] ?? node;

/** The type of a node's place. It differs from the node's own only where that was cut loose. */
const typeOfPlace = (scene: Scene, node: Node): Type | undefined =>
  node === outermostCarrier(scene.node) ? scene.finding?.wanted : typeIn(scene.finding?.cast, node);

const ofCall: Source = (scene, node, parent) => {
  if (isCallee(node)) {
    const by = `the call ${scene.quoted(parent)}${scene.where(parent)}`;
    return { type: ANY_FUNCTION, span: parent, by, role: "its first word" };
  }
  const call = callAround(node);
  if (!call) return undefined;
  const directive = formatIn(scene, call)?.directives.find(({ argument }) => argument === node);
  if (directive) {
    const by = `the \`${directive.text}\` in the format${scene.where(directive)}`;
    return { type: directive.type, span: directive, by, role: "its argument" };
  }
  const type = parameterFor(scene, call, node, generalTypeOf(scene, call));
  return type && { type, span: call.callee, by: calleeName(scene, call), role: roleOf(scene, call, node) };
};

const ofKeyword: Source = (scene, node, parent) => {
  const place = parent.children.indexOf(node);
  const demand = (type: string, role: string, name = `\`${parent.kind}\``, span?: Span): Demand => {
    const keyword = span ?? keywordOf(scene, parent);
    return { type: named(type), span: keyword, by: `the ${name}${scene.where(keyword)}`, role };
  };
  if (/^(if|while|assert)$/.test(parent.kind) && place === 0) return demand("bool", "its condition");
  if (lacksElse(parent)) return demand("unit", "its branch", "`if` without `else`");
  if (parent.kind === "for" && (place === 1 || place === 2)) return demand("int", "each of its bounds");
  if (parent.kind !== "case" || parent.children.length !== 3 || place !== 1) return undefined;
  return demand("bool", "its condition", "`when`", scene.placeOf(node).tokenBefore(node.from));
};

const ofIndexing: Source = (scene, node, parent) => {
  const [indexed, index] = parent.children;
  if (!parent.kind.endsWith("index") || !index || (node !== indexed && node !== index)) return undefined;
  const bracket = scene.placeOf(index).tokenBefore(index.from);
  if (bracket?.text !== "(" && bracket?.text !== "[") return undefined;
  const isArray = bracket.text === "(";
  const by = `the ${isArray ? "`.( )`" : "`.[ ]`"}${scene.where(bracket)}`;
  const span = { from: indexed?.to ?? bracket.from, to: index.to + 1 };
  if (node === index) return { type: named("int"), span, by, role: "the index" };
  if (!isArray && parent.kind === "set-index") return undefined;
  return { type: isArray ? named("array", 1) : named("string"), span, by, role: "what it indexes" };
};

const ofConstructor: Source = (scene, node, parent) => {
  const holder = parent.kind === "tuple" ? parent.parent : parent;
  const declared = holder?.kind === "constructor" ? scene.constructorOf(holder) : undefined;
  const given = holder === parent ? [node] : parent.children;
  const isSpread = holder !== parent && given.length === declared?.parameters.length;
  const type = declared?.parameters[given.indexOf(node)];
  if (!holder || !declared || !type || (!isSpread && (holder !== parent || declared.parameters.length > 1)))
    return undefined;
  const span = scene.declarationOf(declared.name) ?? keywordOf(scene, holder);
  const line = scene.declarationOf(declared.name) && scene.where(span);
  const by = line ? `\`${declared.name}\`, as declared${line},` : `\`${declared.name}\`${scene.where(span)}`;
  return { type, span, by, role: isSpread ? `its ${ordinal(given.indexOf(node))} argument` : "its argument" };
};

const ofField: Source = (scene, node, parent) => {
  if (!/^(record|field|set-field)$/.test(parent.kind)) return undefined;
  const place = scene.placeOf(node);
  const isRecord = parent.kind !== "record" && parent.children[0] === node;
  const [name, joint] = isRecord
    ? place.tokens({ from: node.to, to: parent.to }).slice(0, 2).reverse()
    : place.tokens({ from: parent.from, to: node.from }).slice(-2);
  const field = /^(=|<-|\.)$/.test(joint?.text ?? "") ? scene.fieldNamed(name?.text, node) : undefined;
  if (!field || !name) return undefined;
  const span = (isRecord ? undefined : scene.declarationOf(field.name)) ?? name;
  const by = `the field \`${field.name}\`${scene.where(span)}`;
  return isRecord
    ? { type: field.record, span, by, role: "what stands before the dot" }
    : { type: field.type, span, by, role: "its value" };
};

/** The annotation on a node, if it has one. */
export function annotationOn(node: Node): Node | undefined {
  const { parent } = node;
  const isAnnotated =
    parent?.kind === "binding" ? parent.children.at(-1) === node : parent?.children[0] === node;
  if (!parent || !isAnnotated || !/^(binding|(pattern-)?constraint)$/.test(parent.kind)) return undefined;
  return parent.children.find(({ kind }) => kind === "type");
}

const ofAnnotation: Source = (scene, node) => {
  const annotation = annotationOn(node);
  const type = annotation && typeOfPlace(scene, node);
  if (!annotation || !type || /^('\w+|_)$/.test(scene.bare(annotation))) return undefined;
  // What the annotation leaves open was settled by other code.
  const isOpen = /'|\b_\b/.test(scene.bare(annotation));
  const by = `the annotation${scene.where(annotation)}`;
  return { type: isOpen ? outlineOf(type) : type, span: annotation, by, role: "the value" };
};

/** Whether a pattern by itself tells what sort of value it matches. */
export const hasShape = (pattern: Node): boolean =>
  pattern.kind === "pattern-or" || pattern.kind === "pattern-alias"
    ? pattern.children.slice(0, 1).some(hasShape)
    : /^pattern-(literal|tuple|constructor|cons|list|array|record)$/.test(pattern.kind);

const ofPattern: Source = (scene, node, parent) => {
  const isMatched = parent.kind === "match" && parent.children[0] === node;
  const isBound = parent.kind === "binding" && parent.children.at(-1) === node;
  const patterns = isMatched ? casePatternsOf(parent) : isBound ? parent.children.slice(0, 1) : [];
  const pattern = patterns.find((each) => isPattern(each) && hasShape(each) && each !== scene.node);
  const type = pattern && scene.typeOf(pattern);
  if (!pattern || !type) return undefined;
  const by = `the pattern ${scene.quoted(pattern)}${scene.where(pattern)}`;
  return { type: outlineOf(type), span: pattern, by, role: "the value that it matches" };
};

const SOURCES = [ofCall, ofKeyword, ofIndexing, ofConstructor, ofField, ofAnnotation, ofPattern];

export function demandOn(scene: Scene, node: Node): Demand | undefined {
  for (const source of SOURCES) {
    const demand = node.parent && source(scene, node, node.parent);
    if (demand) return demand;
  }
  return undefined;
}
