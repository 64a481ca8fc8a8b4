import type { Type } from "../compiler/types.ts";
import { isBracketed, type Node, operatorOf } from "../syntax/tree.ts";
import type { Scene } from "./scene.ts";

// How a piece of code is named in a sentence.

const LONGEST_SUBJECT = 36;
const KEYWORD_KINDS = /^(if|match|try|let|function|fun|for|while)$/;
const VALUE_KINDS =
  /^(variable|binder|literal|constructor|list|array|tuple|record|fun|function|field|index|constraint)$/;

export const isShort = (scene: Scene, node: Node): boolean =>
  scene.bare(node).length <= LONGEST_SUBJECT && !scene.bare(node).includes("\n");

function nounFor(scene: Scene, node: Node): string {
  const [callee] = node.children;
  const operator = operatorOf(node);
  if (KEYWORD_KINDS.test(node.kind)) return `\`${node.kind}\``;
  if (node.kind === "apply" && callee?.kind === "variable") return `call of ${scene.quoted(callee)}`;
  if (operator) return `use of ${scene.quoted(operator)}`;
  if (node.kind === "sequence") return "sequence of statements";
  if (/^(list|array|tuple|record|literal|constructor)$/.test(node.kind)) return node.kind;
  return node.kind.startsWith("pattern") ? "pattern" : "expression";
}

/** The code itself if it is short, and otherwise "this `match`" or "the call of `f` on line 3". */
export function subjectOf(scene: Scene, node = scene.node): string {
  const isQuotable = isShort(scene, node) && !/^(if|match|try|let|for|while|sequence)$/.test(node.kind);
  if (isQuotable) return scene.quoted(node) + scene.where(node);
  const isOwn = scene.isSuspect && node === scene.node;
  return `${isOwn ? "this" : "the"} ${nounFor(scene, node)}${scene.where(node)}`;
}

/** "`x` is an `int`", "`f x` gives a list". */
export const having = (scene: Scene, node: Node, type: Type): string =>
  `${subjectOf(scene, node)} ${VALUE_KINDS.test(node.kind) ? "is" : "gives"} ${scene.noun(type)}`;

export const isBareChain = (node: Node): boolean =>
  !isBracketed(node) && /^(apply|infix|prefix|(pattern-)?(cons|tuple|constructor))$/.test(node.kind);
