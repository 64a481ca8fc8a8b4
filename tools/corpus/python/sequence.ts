import type { Word } from "../records.ts";
import { docstringOf } from "./strings.ts";
import { codeOf, fieldOf, type Syntax } from "./syntax.ts";

/** The types that a module, class or function declares for its names. */
export interface Declared {
  types: ReadonlyMap<string, string>;
  returnType?: string;
}

const PLACEHOLDERS: Record<string, string> = {
  comment: "[comment]",
  string: "[string]",
  integer: "[number]",
  float: "[number]",
};

const isAnnotation = (node: Syntax | undefined): boolean =>
  node?.field === "type" || node?.field === "return_type";

/** A file's tokens without annotations and literals. Each use of a declared name carries its type. */
export function wordsOf(source: string, root: Syntax, declared: ReadonlyMap<Syntax, Declared>): Word[] {
  const words: Word[] = [];
  let [written, brackets] = [0, 0];

  const write = (node: Pick<Syntax, "from" | "to">, ...added: Word[]): void => {
    // Only outside brackets does a line break end a statement.
    const breaks = brackets > 0 ? [] : (source.slice(written, node.from).match(/(?<!\\)\n/g) ?? []);
    words.push(...breaks.map(() => ({ text: "[EOL]" })), ...added);
    written = node.to;
  };

  const typeOf = (node: Syntax, parent: Syntax, scopes: readonly Declared[]): string | undefined => {
    if (node.field === "name")
      return parent.type.endsWith("_parameter")
        ? scopes[0]?.types.get(codeOf(source, node))
        : declared.get(parent)?.returnType;
    // `other.size` is not the variable `size`.
    if (node.field === "attribute" && codeOf(source, parent.children[0]) !== "self") return undefined;
    const name = codeOf(source, node);
    return scopes.find(({ types }) => types.has(name))?.types.get(name);
  };

  const visit = (node: Syntax, parent: Syntax, outer: readonly Declared[]): void => {
    const placeholder = docstringOf(source, node) === undefined ? PLACEHOLDERS[node.type] : "[docstring]";
    if (placeholder) write(node, { text: placeholder });
    else if (node.type === "identifier")
      write(node, { text: codeOf(source, node), type: typeOf(node, parent, outer) });
    else if (node.children.length > 0) {
      const own = declared.get(node);
      const scopes = own ? [own, ...outer] : outer;
      for (const [index, child] of node.children.entries()) {
        if (isAnnotation(child) || isAnnotation(node.children[index + 1])) write(child);
        else visit(child, node, scopes);
      }
      // A bare declaration, `size: int`, is still an assignment without its annotation.
      if (node.type === "assignment" && !fieldOf(node, "right")) words.push({ text: "=" }, { text: "..." });
    } else if (node.type !== "line_continuation" && node !== root) {
      write(node, ...(codeOf(source, node).match(/\S+/g) ?? []).map((text) => ({ text })));
      if ("([{".includes(node.type)) brackets++;
      if (")]}".includes(node.type)) brackets--;
    }
  };

  visit(root, root, []);
  write({ from: source.length, to: source.length });
  return words;
}
