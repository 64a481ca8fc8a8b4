import { applyEdits, type Edit } from "../../../src/syntax/span.ts";
import type { Scope } from "./scope.ts";
import { codeOf, findAll, onOneLine, type Syntax } from "./syntax.ts";

const DOTTED_NAME = /^[\p{L}_][\p{L}\p{N}_.]*$/u;

const NAMES = new Set(["identifier", "attribute", "member_type"]);

/** LibSA4Py leaves the names inside these as they were written. */
const KEPT_AS_WRITTEN = new Set(["string", "concatenated_string", "binary_operator", "union_type", "call"]);

/** An annotation with each name in full, such as `typing.List[builtins.int]`. Empty if there is none. */
export function annotationOf(source: string, node: Syntax | undefined, scope: Scope): string {
  if (!node) return "";
  const written = codeOf(source, node);
  const forwardReference = /^(["'])(.*)\1$/.exec(written)?.[2];
  if (forwardReference && DOTTED_NAME.test(forwardReference))
    return scope.fullName(forwardReference) ?? written;
  const edits = findAll(node, ({ type }) => NAMES.has(type) || KEPT_AS_WRITTEN.has(type)).flatMap(
    (name): Edit[] => {
      const insert = NAMES.has(name.type) ? scope.fullName(codeOf(source, name)) : undefined;
      return insert ? [{ from: name.from - node.from, to: name.to - node.from, insert }] : [];
    },
  );
  // A line break after a type's opening bracket, or before its closing one, is only layout.
  const tight = applyEdits(written, edits)
    .replace(/(?<=\w\[)\s+/g, "")
    .replace(/(?<!,\s*)\s+\]/g, "]");
  return onOneLine(tight, source, node.from);
}
