import { typeText } from "../compiler/types.ts";
import { type Definition, valuesOf } from "../syntax/definition.ts";
import { inOrder, type Message, type Span, shifted, spanOf } from "../syntax/span.ts";
import type { CheckedFile } from "./checked-file.ts";
import { stubsIn } from "./stubs.ts";

/** What a file shows besides its errors. */
export interface Summary {
  /** Every top-level definition, with the values that it defines, and its inferred signature if it checks. */
  definitions: (Span & { names: string[]; signature?: string })[];
  /** The warnings and alerts that the toplevel would print. */
  warnings: Message[];
  /** Functions that can only fail, and expected names that are missing (these have no span). */
  unwritten: { name: string; span?: Span }[];
  /** The expected types that could not be applied. These spans are in that text. */
  expectationProblems: Message[];
}

function signatureOf(file: CheckedFile, definition: Definition): string {
  if (definition.kind !== "expression") {
    const signature = file.entryOf(definition).accepted.signature(file.scope);
    // What a deriver would define has only a stand-in's type.
    return definition.kind === "type" ? signature.replace(/\nval .*/g, "") : signature;
  }
  const type = file.typeOf(definition, definition.tree.children[0] ?? definition);
  return type ? `- : ${typeText(type)}` : "";
}

export function summarise(file: CheckedFile): Summary {
  const { program, expectations } = file;
  // A stub has every type, so what is inferred from one is not worth showing.
  const unsure = new Set<string>();
  const warnings = [...program.warnings];
  const definitions: Summary["definitions"] = [];
  for (const definition of program.definitions.filter(({ kind }) => kind !== "directive")) {
    const isSure =
      file.isSound(definition) &&
      !(unsure.size > 0 && definition.tokens.some(({ text }) => unsure.has(text)));
    for (const { name } of definition.defines) {
      if (isSure) unsure.delete(name);
      else unsure.add(name);
    }
    const own = file.isSound(definition) ? file.entryOf(definition).accepted.warnings : [];
    // Calling a stub seems never to return, and to ignore its arguments.
    const real = isSure ? own : own.filter(({ message }) => !/^Warning 2[01] /.test(message));
    warnings.push(...real.map((warning) => shifted(warning, definition.from)));
    const signature = isSure && signatureOf(file, definition);
    definitions.push({ ...spanOf(definition), names: valuesOf(definition), ...(signature && { signature }) });
  }
  return {
    definitions,
    warnings: inOrder(warnings),
    unwritten: [
      ...stubsIn(file).map((name) => ({ name: program.textOf(name), span: spanOf(name) })),
      ...file.missing.flatMap(({ defines }) => defines.map(({ name }) => ({ name }))),
    ],
    expectationProblems: inOrder([
      ...expectations.problems,
      ...program.definitions
        .flatMap((definition) => file.entryOf(definition).unapplied)
        .flatMap(({ span, message }) => (span ? [{ ...span, message }] : [])),
    ]),
  };
}
