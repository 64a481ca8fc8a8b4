import { readJsonLines } from "../shared/json-lines.ts";
import type { Origin } from "./source-file.ts";
import type { Split } from "./split.ts";

/** A well-typed OCaml program that needs only the standard library. One line of `programs.jsonl`. */
export interface CorpusProgram {
  /** A digest of the source. */
  id: string;
  origin: Origin;
  /** The unit of the split: a repository's file, a seed program, or a homework problem. */
  file: string;
  split: Split;
  source: string;
}

export const PROGRAMS_PATH = "work/corpus/ocaml/programs.jsonl";

export const readPrograms = (path: string = PROGRAMS_PATH): CorpusProgram[] => readJsonLines(path);
