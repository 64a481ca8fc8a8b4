import { CheckAborted } from "../../compiler/compiler.ts";
import { statusOf } from "../../compiler/status.ts";
import type { Failure, Workbench } from "../../project/workbench.ts";
import { adviseOnScope } from "../scope/search.ts";
import { adviseOnSyntax } from "../syntax/search.ts";
import type { Advice } from "./verdict.ts";

export type { Advice };

/** Explains a syntax or scope error. `bench` has been surveyed. */
export function advise(bench: Workbench, failure: Failure): Advice {
  try {
    return statusOf(failure) === "syntax-error"
      ? adviseOnSyntax(bench, failure.definition)
      : adviseOnScope(bench, failure);
  } catch (error) {
    // A guess may let the checker reach code that is too deep for it. The compiler's message still stands.
    if (error instanceof CheckAborted) return { drafts: [] };
    throw error;
  }
}
