import { expanded, namingTogether, type Type } from "../../../src/compiler/types.ts";
import { bindersIn, nameOf } from "../../../src/syntax/bindings.ts";
import { parametersOf } from "../../../src/syntax/parts.ts";
import { tokenIndexAt } from "../../../src/syntax/tokens.ts";
import { isExpression, type Node, type NodeKind } from "../../../src/syntax/tree.ts";
import { type FunctionRecord, occurrencesIn } from "../records.ts";
import { commentEnding, documentationIn } from "./comments.ts";
import { identifiersIn } from "./scan.ts";
import type { TypedProgram } from "./typed-program.ts";

const bodyOf = (node: Node): Node => node.children.at(-1) ?? node;

/** Whether a `binding` names a function that it spells out. `let g = f 1` is a variable. */
export const isFunction = (binding: Node): boolean =>
  binding.children[0]?.kind === "binder" &&
  (parametersOf(binding).length > 0 || ["fun", "function"].includes(bodyOf(binding).kind));

/** The expressions whose value is the whole one's. They stand where Python has `return`. */
function results(node: Node): Node[] {
  const { kind, children } = node;
  if (kind === "let" || kind === "sequence" || kind === "case") return results(bodyOf(node));
  if (kind === "if" || kind === "match") return children.slice(1).flatMap(results);
  return kind === "try" ? children.flatMap(results) : [node];
}

const CONTROL = new Set<NodeKind>([
  "let",
  "sequence",
  "if",
  "match",
  "try",
  "for",
  "while",
  "fun",
  "function",
]);

/** The largest expression around a node that involves no control flow above it. It stands for a statement. */
function statementAround(node: Node): Node {
  const { parent } = node;
  return parent && isExpression(parent) && !CONTROL.has(parent.kind) ? statementAround(parent) : node;
}

/** The name given to the parameter that `function` matches on. No variable can have it. */
const MATCHED = "function";

export function functionRecord(
  program: TypedProgram,
  binding: Node,
  locals: readonly Node[],
): FunctionRecord {
  const { source, tokens } = program;
  // One printer, so that `'a` means the same throughout the record.
  const printer = namingTogether();
  const print = (type: Type | undefined): string => (type ? printer(type) : "");
  const typed = (binder: Node): [string, string] => [nameOf(source, binder), print(program.typeOf(binder))];

  const patterns = parametersOf(binding);
  let body = bodyOf(binding);
  for (; body.kind === "fun"; body = bodyOf(body)) patterns.push(...parametersOf(body));
  const binders = patterns.flatMap(bindersIn);
  const params = binders.map(typed);
  let result = program.typeOf(body);
  const cases = body.kind === "function" ? body.children : [];
  if (cases[0]) {
    const arrow = result && expanded(result);
    params.push([
      MATCHED,
      print(arrow?.kind === "function" ? arrow.parameter : program.typeOf(cases[0].children[0])),
    ]);
    result = program.typeOf(bodyOf(cases[0]));
  }

  const uses = binders.map((binder): [string, string[][]] => {
    const statements = new Set(binder.uses.map(statementAround));
    const names = Array.from(statements, (statement) => identifiersIn(program.tokensIn(statement)));
    return [nameOf(source, binder), occurrencesIn(names, nameOf(source, binder))];
  });
  const first = tokenIndexAt(tokens, binding.from);
  const keyword = first - (tokens[first - 1]?.text === "rec" ? 2 : 1);
  const comment = commentEnding(source, {
    from: tokens[keyword - 1]?.to ?? 0,
    to: tokens[keyword]?.from ?? 0,
  });
  return {
    name: nameOf(source, binding.children[0] ?? binding),
    params: Object.fromEntries(params),
    ret_exprs: (cases.length > 0 ? cases : [body])
      .flatMap(results)
      .map((node) => program.textOf(node.inner).replace(/\s+/g, " ")),
    params_occur: Object.fromEntries(cases.length > 0 ? [...uses, [MATCHED, []]] : uses),
    ret_type: print(result),
    variables: Object.fromEntries(locals.map(typed)),
    ...documentationIn(
      comment,
      params.map(([name]) => name),
    ),
  };
}
