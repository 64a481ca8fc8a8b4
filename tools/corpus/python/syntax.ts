import { createRequire } from "node:module";
import { Language, Parser, type TreeCursor } from "web-tree-sitter";
import type { Span } from "../../../src/syntax/span.ts";

/** A node of tree-sitter-python, copied out once: each question put to the real one crosses into WASM. */
export interface Syntax extends Span {
  type: string;
  /** Its role in its parent, such as `name` or `body`. */
  field: string | null;
  children: Syntax[];
}

await Parser.init();
const grammar = createRequire(import.meta.url).resolve("tree-sitter-python/tree-sitter-python.wasm");
const parser = new Parser().setLanguage(await Language.load(grammar));

function copy(cursor: TreeCursor): Syntax {
  const { nodeType: type, currentFieldName: field, startIndex: from, endIndex: to } = cursor;
  const children: Syntax[] = [];
  if (cursor.gotoFirstChild()) {
    do children.push(copy(cursor));
    while (cursor.gotoNextSibling());
    cursor.gotoParent();
  }
  return { type, field, from, to, children };
}

/** The tree, or the line of the first thing that does not parse. */
export function parse(text: string): Syntax | { errorLine: number } {
  const tree = parser.parse(text);
  if (!tree) return { errorLine: 1 };
  const cursor = tree.walk();
  try {
    if (!tree.rootNode.hasError) return copy(cursor);
    let broken = tree.rootNode;
    for (let below = broken.children.find((child) => child.hasError); below; ) {
      broken = below;
      below = broken.children.find((child) => child.hasError);
    }
    return { errorLine: broken.startPosition.row + 1 };
  } finally {
    cursor.delete();
    tree.delete();
  }
}

export const fieldOf = (node: Syntax | undefined, field: string): Syntax | undefined =>
  node?.children.find((child) => child.field === field);

export const fieldsOf = (node: Syntax, field: string): Syntax[] =>
  node.children.filter((child) => child.field === field);

/** The outermost nodes that pass a test, in source order. */
export function findAll(node: Syntax, test: (node: Syntax) => boolean, found: Syntax[] = []): Syntax[] {
  if (test(node)) found.push(node);
  else for (const child of node.children) findAll(child, test, found);
  return found;
}

export const codeOf = (source: string, node: Span | undefined): string =>
  node ? source.slice(node.from, node.to) : "";

const NAME_TYPES = new Set(["identifier", "true", "false", "none"]);

/** `True`, `False` and `None` count, as they do in LibSA4Py. */
export const namesIn = (source: string, node: Syntax): string[] =>
  findAll(node, ({ type }) => NAME_TYPES.has(type)).map((name) => codeOf(source, name));

/** The names that a parameter list, or the target of an assignment or loop, binds. */
export function bindersIn(node: Syntax): Syntax[] {
  if (node.type === "identifier") return [node];
  if (node.type === "attribute" || node.type === "subscript") return [];
  return node.children.filter(({ field }) => field !== "type" && field !== "value").flatMap(bindersIn);
}

/** Code on one line, spaced as LibSA4Py leaves it. `start` is where it stood in the source. */
export function onOneLine(code: string, source: string, start: number): string {
  const margin = /^[ \t]*/.exec(source.slice(source.lastIndexOf("\n", start) + 1, start))?.[0] ?? "";
  return code
    .replace(new RegExp(`(?<!\\\\)\n${margin}`, "g"), "")
    .replace(/[\n\t\\]/g, "")
    .replace(/ +/g, " ");
}
