import type { Message } from "../analysis/diagnosis.ts";
import { nameOf } from "../syntax/bindings.ts";
import { type Span, spanOf, textOf } from "../syntax/span.ts";
import type { Node } from "../syntax/tree.ts";
import type { Definition, Program } from "./program.ts";
import type { Phrase } from "./toplevel.ts";

/** A `val` line that a definition must meet. */
export interface Expectation {
  line: string;
  /** Where the line stands in the expected types. */
  span: Span;
  binder: Node;
  /** Checks only if the definition before it has a type at least as general. */
  test: Phrase;
  /** Checks only if the line's type means something in this program. */
  control: Phrase;
}

export interface Expectations {
  text: string;
  byDefinition: Map<Definition, Expectation[]>;
  /** Expected, but defined nowhere. */
  missing: string[];
  problems: Message[];
}

/** Pairs each `val` line with the last definition of its name: the one that a grader would see. */
export function readExpectations(program: Program, written = ""): Expectations {
  const text = written.replace(/^\uFEFF/, " ");
  const found: Expectations = { text, byDefinition: new Map(), missing: [], problems: [] };
  const parsed = program.compiler.interface(text);
  if (parsed.error)
    return { ...found, problems: [{ ...spanOf(parsed.error), message: parsed.error.message() }] };
  for (const { name, type, ...span } of parsed.items) {
    if (!name || !type) continue;
    const isName = (each: string): boolean => each.replace(/[()\s]/g, "") === name;
    const definition = program.definitions.findLast(({ names }) => names.some(isName));
    if (!definition) found.missing.push(name);
    const binder = definition?.binders.find((each) => isName(nameOf(program.source, each)));
    if (!definition || !binder) continue;
    const variables = [...new Set(textOf(text, type).match(/(?<![\w'])'\w+/g))];
    const scheme = `${variables.join(" ")}${variables.length > 0 ? ". " : ""}${textOf(text, type)}`;
    const phrase = (value: string): Phrase => ({
      kind: "expression",
      text: `let it : ${scheme} = ${value} in ()`,
    });
    found.byDefinition.set(definition, [
      ...(found.byDefinition.get(definition) ?? []),
      {
        line: textOf(text, span),
        span,
        binder,
        test: phrase(program.textOf(binder)),
        control: phrase("assert false"),
      },
    ]);
  }
  return found;
}
