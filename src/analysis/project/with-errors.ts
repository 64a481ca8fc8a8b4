import { lowered } from "../../repairs/repair.ts";
import { inOrder } from "../../syntax/span.ts";
import type { DiagnosedError, Diagnosis, Fix } from "../diagnosis.ts";
import { rounded } from "../fixes.ts";

const together = (first: Fix, second: Fix): Fix => ({
  ...second,
  title: `${first.title}; ${lowered(second.title)}`,
  edits: inOrder([...first.edits, ...second.edits]),
  p: rounded(first.p * second.p),
});

/**
 * A diagnosis with more errors: `before` those that the compiler would stop at first. Their fixes leave the others as they
 * were found, so a fix of the whole takes the first of each.
 */
export function withErrors(
  diagnosis: Diagnosis,
  before: readonly DiagnosedError[],
  after: readonly DiagnosedError[],
): Diagnosis {
  const added = [...before, ...after];
  if (added.length === 0) return diagnosis;
  const { sketch: _, ...rest } = diagnosis;
  const isAlone = added.length + diagnosis.errors.length === 1;
  const isUnparsed = diagnosis.status === "syntax-error";
  const errors = [
    ...(isUnparsed ? diagnosis.errors : before),
    ...(isUnparsed ? before : diagnosis.errors),
    ...after,
  ].map((error) => ({ ...error, fixes: error.fixes.map((fix) => ({ ...fix, isComplete: isAlone })) }));
  const [first] = errors as [DiagnosedError, ...DiagnosedError[]];
  const firsts = added.flatMap(({ fixes }) => fixes.slice(0, 1));
  const own = firsts.length === added.length ? [{ ...firsts.reduce(together), isComplete: true }] : [];
  const whole =
    diagnosis.errors.length === 0
      ? own
      : own.flatMap((fix) => diagnosis.fixes.map((other) => together(fix, other)));
  return {
    ...rest,
    status: first.status,
    compiler: first.compiler,
    tokens: inOrder([
      ...diagnosis.tokens,
      ...added.flatMap(({ suspects }) => suspects.map(({ from, to, p }) => ({ from, to, p }))),
    ]),
    suspects: first.suspects,
    fixes: isAlone ? first.fixes : whole,
    errors,
  };
}
