import { CheckAborted, type Compiler } from "../../../src/compiler/compiler.ts";
import { loadCompiler } from "../../../src/compiler/load.ts";
import type { Skipped } from "../source-file.ts";

/** One for the whole process: starting it takes longer than checking most files. */
export const compiler: Compiler = loadCompiler();

export function unlessAborted<Result>(work: () => Result): Result | Skipped {
  try {
    return work();
  } catch (error) {
    if (error instanceof CheckAborted || error instanceof RangeError) return { reason: "nested too deeply" };
    throw error;
  }
}
