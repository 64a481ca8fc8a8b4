import { CheckedFile } from "./checked-file.ts";
import type { Checker } from "./checker.ts";
import { readExpectations } from "./expectations.ts";
import { Program } from "./program.ts";

export interface SourceFile {
  text: string;
  /** Its expected types: the text of an interface. */
  expected?: string;
}

/** Some files as they stood at one moment, checked. Each is checked alone. */
export interface Snapshot {
  readonly files: readonly CheckedFile[];
  /** What the files can use besides one another: the libraries whose interfaces checker/build.sh embeds. */
  readonly libraries: readonly string[];
}

const LIBRARIES = ["stdlib", "str", "unix"];

export function checkFile(checker: Checker, { text, expected = "" }: SourceFile): CheckedFile {
  const { compiler } = checker;
  return new CheckedFile(checker, new Program(compiler, text), readExpectations(compiler, expected));
}

export const snapshotOf = (checker: Checker, files: readonly SourceFile[]): Snapshot => ({
  files: files.map((file) => checkFile(checker, file)),
  libraries: LIBRARIES,
});
