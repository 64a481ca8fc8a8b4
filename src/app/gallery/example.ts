import { applyEdits, type Span } from "../../syntax/span.ts";
import type { Program } from "../formats/program.ts";

export interface Example extends Program {
  note: string;
  cause: Span;
  repair: string;
  /** The compiler points at exactly the mistake. Nothing is claimed of the model, whose picks change. */
  isCompilerRight?: boolean;
  /** Its examples in practice. Elsewhere it has none, so that the code stands alone. */
  checks?: string[];
}

export interface Topic {
  title: string;
  examples: Example[];
}

/**
 * `code` starts on a line of its own, and has the mistake between « and ». `repair` is what belongs there.
 * Lines of 40 fit a projector.
 */
export function example(
  title: string,
  note: string,
  code: string,
  { repair, ...more }: Pick<Example, "repair" | "isCompilerRight" | "expected" | "checks">,
): Example {
  const marked = code.trim();
  const cause = { from: marked.indexOf("«"), to: marked.indexOf("»") - 1 };
  const source = marked.replace(/[«»]/g, "");
  return { title, note, source, cause, repair: applyEdits(source, [{ ...cause, insert: repair }]), ...more };
}
