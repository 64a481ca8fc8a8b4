import type { Effect } from "../evidence/evidence.ts";
import { blanksIn } from "../syntax/blanks.ts";
import type { Edit, Span } from "../syntax/span.ts";

/** The one kind of candidate, for type, scope and syntax errors alike. Plain data. */
export interface Repair {
  /** The slip that it undoes, which gives it its words. For a composed repair, the first. */
  rule: string;
  /** What it does, as `Char.code _`. Repairs with one rule and one of these undo the same slip. */
  slip?: string;
  /** How to do it to other code. */
  template?: Template;
  /** The same for a sketch and for the repairs that fill its blank. */
  sketch?: string;
  /** Without one, it explains the error but has no edit to offer. */
  title?: string;
  /** A nudge that does not give it away. */
  hint: string;
  /** A blank in a sketch is written `⟨⟩` until the compiler has given its type. */
  edits: Edit[];
  /** The code at fault. */
  targets: Span[];
  /** Its prior: 0 for a classic slip, 5 for a long shot. */
  cost: number;
  /** It drops part of what the student wrote. That it checks is evidence, but it is never offered. */
  losesCode?: boolean;
  /** What else the ranking should know of how it was built. */
  traits?: string[];
  /** The same, in numbers. Every repair of a syntax or scope error has them. */
  measures?: Record<string, number>;
  /** For a composed repair, the single ones, each as it was proposed for the text that the last one left. */
  steps?: Repair[];
  /** Absent until it has been tried. */
  verdict?: Verdict;
}

/** Code with `_` where the old code goes, its level, and the level that it asks of the old code. */
export interface Template {
  code: string;
  level: number;
  slot: number;
}

export interface Verdict {
  /**
   * `clears`: the definition checks, and so do its users. `clears-here`: its users object.
   * `cures`: a syntax or scope error is gone, and has uncovered another error.
   */
  effect: Effect | "clears-here" | "cures";
  /** The error that it leaves. */
  remaining?: Span & { kind: string };
  /** Set if it leaves an error that may be a second mistake: how sure it is that the first is mended. */
  progress?: "sure" | "possible";
  /** How many of the file's later errors go with it. */
  alsoMends?: number;
  /** What came of running it: against the other repairs, or `all-fail` if none passes the examples. */
  tests?: "passes" | "fails" | "all-fail";
  /** How odd the repaired definition's types are. */
  awkwardness?: number;
  /** The numbers of the warnings about the repaired definition. */
  warnings?: number[];
  /** One of those warnings is its doing, so it is never offered. */
  bringsWarning?: boolean;
}

export const BLANK = "⟨⟩";

export const isSketch = ({ edits }: Pick<Repair, "edits">): boolean =>
  edits.some(({ insert }) => blanksIn(insert).length > 0);

export const stepsOf = (repair: Repair): Repair[] => repair.steps ?? [repair];

export const costOf = ({ cost, verdict }: Repair): number => cost + (verdict?.awkwardness ?? 0);

export const isOfferable = ({ title, losesCode, verdict }: Repair): boolean =>
  title !== undefined &&
  !losesCode &&
  !verdict?.bringsWarning &&
  (verdict?.effect === "clears" || verdict?.effect === "cures");

export const lowered = (title: string): string => title.charAt(0).toLowerCase() + title.slice(1);
