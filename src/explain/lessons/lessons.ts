import type { Span } from "../../syntax/span.ts";
import { CALL_LESSONS } from "./calls.ts";
import { DATA_LESSONS } from "./data.ts";
import { FLOW_LESSONS } from "./flow.ts";
import { WRITING_LESSONS } from "./writing.ts";

const MARKED = { ...CALL_LESSONS, ...DATA_LESSONS, ...FLOW_LESSONS, ...WRITING_LESSONS };

/** The name of a misunderstanding. Every one has a lesson. */
export type Kind = keyof typeof MARKED;

export const KINDS = Object.keys(MARKED) as Kind[];

/** A whole program. */
export interface Example {
  code: string;
  /** Where it differs from the other. */
  marks: Span[];
}

/** One rule of the language. The compiler rejects `wrong` or warns about it; `right` runs. */
export interface Lesson {
  title: string;
  rule: string;
  wrong: Example;
  right: Example;
}

function exampleIn(marked: string, side: 0 | 1): Example {
  const example: Example = { code: "", marks: [] };
  for (const [index, piece] of marked.split(/[«»]/).entries()) {
    const isMark = index % 2 === 1;
    const text = isMark ? (piece.split("¦")[side] ?? "") : piece;
    const from = example.code.length;
    if (isMark && text) example.marks.push({ from, to: from + text.length });
    example.code += text;
  }
  return example;
}

export function lessonOn(kind: Kind): Lesson {
  const [title, rule, marked] = MARKED[kind];
  return { title, rule, wrong: exampleIn(marked, 0), right: exampleIn(marked, 1) };
}
