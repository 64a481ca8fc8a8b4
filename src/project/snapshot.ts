import { CheckedFile } from "./checked-file.ts";
import type { Checker } from "./checker.ts";
import { readExpectations } from "./expectations.ts";
import { Program } from "./program.ts";

export interface SourceFile {
  text: string;
  /** Its expected types: the text of an interface. */
  expected?: string;
}

/** Checks a file that stands alone. */
export function checkFile(checker: Checker, { text, expected = "" }: SourceFile): CheckedFile {
  const { compiler } = checker;
  const program = new Program(compiler, text);
  return new CheckedFile(checker, program, readExpectations(compiler, expected), {
    scope: compiler.initialScope,
  });
}
