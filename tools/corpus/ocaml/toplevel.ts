import { CheckAborted } from "../../../src/ocaml/compiler.ts";
import { loadCompiler } from "../../../src/ocaml/load.ts";
import { Toplevel } from "../../../src/ocaml/toplevel.ts";
import type { Skipped } from "../source-file.ts";

/** One compiler for the whole process. */
export const toplevel = new Toplevel(loadCompiler());

export function unlessAborted<Result>(work: () => Result): Result | Skipped {
  try {
    return work();
  } catch (error) {
    if (error instanceof CheckAborted) return { reason: "nested too deeply" };
    throw error;
  }
}
