import type { Split } from "../corpus/split.ts";

/** A corpus program, broken on purpose. `npm run eval` reads files of these. */
export interface Mistake {
  id: string;
  kind: string;
  /** That of the file which the program came from. */
  split: Split;
  bad: string;
  fix: string;
  /** Character ranges in `bad`, the end excluded. */
  blame: [number, number][];
  /** `val` lines, for a mistake that shows only against them. */
  expected?: string;
}
