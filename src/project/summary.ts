import type { Diagnosis, Message } from "../analysis/diagnosis.ts";
import type { Accepted } from "../compiler/compiler.ts";
import { printType } from "../compiler/types.ts";
import { shifted, spanOf } from "../syntax/span.ts";
import type { Node } from "../syntax/tree.ts";
import type { Definition } from "./program.ts";
import type { Workbench } from "./workbench.ts";

export type Summary = Pick<Diagnosis, "definitions" | "warnings" | "unwritten" | "expectationProblems">;

function signatureOf(definition: Definition, accepted: Accepted): string {
  if (definition.kind !== "expression") return accepted.signature();
  const type = accepted.typeAt(shifted(definition.tree.children[0] ?? definition, -definition.from));
  return type ? `- : ${printType(type)}` : "";
}

/** The bindings whose whole body is `failwith "…"`. */
function stubsIn({ program }: Workbench, definition: Definition): Diagnosis["unwritten"] {
  if (definition.kind !== "let" || !definition.text.includes("failwith")) return [];
  const isStub = (body: Node | undefined): boolean =>
    body?.kind === "fun"
      ? isStub(body.children.at(-1))
      : /^failwith\s*\(?"(\\.|[^"\\])*"\)?$/s.test(program.textOf(body?.inner ?? definition));
  return definition.tree.children.flatMap(({ children: [name, ...rest] }) =>
    name?.kind === "binder" && isStub(rest.at(-1))
      ? [{ name: program.textOf(name), span: spanOf(name) }]
      : [],
  );
}

/** `val` lines whose type means nothing in this program. */
function meaninglessExpectations(bench: Workbench): Message[] {
  if (bench.expectations.byDefinition.size === 0) return [];
  const session = bench.toplevel.open();
  return bench.program.definitions.flatMap((definition) => {
    bench.check(session, definition);
    return (bench.expectations.byDefinition.get(definition) ?? []).flatMap(({ control, span }) => {
      const { error } = session.add(control);
      return error ? [{ ...spanOf(span), message: error.message() }] : [];
    });
  });
}

/** What a surveyed program shows besides its errors. */
export function summarise(bench: Workbench): Summary {
  const { program, accepted, expectations } = bench;
  // A stub has every type, so what is inferred from one is not worth showing.
  const unsure = new Set<string>();
  const definitions = program.definitions.map((definition) => {
    const result = accepted.get(definition);
    const isSure = result && !(unsure.size > 0 && definition.tokens.some(({ text }) => unsure.has(text)));
    for (const name of result?.values.map((value) => value.name) ?? definition.names) {
      if (isSure) unsure.delete(name);
      else unsure.add(name);
    }
    const signature = isSure && signatureOf(definition, result);
    const named = { ...spanOf(definition), names: definition.names };
    return signature ? { ...named, signature } : named;
  });
  return {
    definitions,
    warnings: [...accepted].flatMap(([{ from }, { warnings }]) =>
      warnings.map((warning) => shifted(warning, from)),
    ),
    unwritten: [
      ...[...accepted.keys()].flatMap((definition) => stubsIn(bench, definition)),
      ...expectations.missing.map((name) => ({ name })),
    ],
    expectationProblems: [...expectations.problems, ...meaninglessExpectations(bench)],
  };
}
