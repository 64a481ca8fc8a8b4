import { CheckAborted } from "../compiler/compiler.ts";
import { statusOf } from "../compiler/status.ts";
import type { Problem } from "../evidence/what-if.ts";
import type { Repair } from "./repair.ts";
import { scopeRepairs } from "./scope/search.ts";
import { syntaxRepairs } from "./syntax/search.ts";

/** The repairs of a syntax or scope error that the compiler bears out. They need no evidence. */
export function repairsWithoutTypes(problem: Problem): Repair[] {
  try {
    return statusOf(problem.failure) === "syntax-error" ? syntaxRepairs(problem) : scopeRepairs(problem);
  } catch (error) {
    // A guess may let the checker reach code that is too deep for it. The compiler's message still stands.
    if (error instanceof CheckAborted) return [];
    throw error;
  }
}
