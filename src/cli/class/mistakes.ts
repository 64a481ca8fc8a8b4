import type { Cause, DiagnosedError } from "../../analysis/diagnosis.ts";
import { lessonOn } from "../../analysis/lessons.ts";
import { isForModel } from "../../analysis/presentation.ts";
import type { FileResult } from "../batch.ts";
import { type MarkedLine, markedLine, placeOf } from "../report/frame.ts";

/** One student's case of a mistake. */
export interface Case {
  place: string;
  line: MarkedLine;
  words: string;
}

export interface Mistake {
  title: string;
  rule?: string;
  submissions: number;
  errors: number;
  /** Each from another submission. */
  cases: Case[];
}

const MOST_KINDS = 10;
const MOST_CASES = 3;
const LONGEST_LINE = 96;

const TITLES: Record<Cause | DiagnosedError["status"], string> = {
  forbidden: "Using what the exercise forbids",
  cycle: "Files that depend on each other",
  library: "A module that is not there",
  unopened: "A name from another file, without its module",
  interface: "Something that the interface lists is missing",
  "type-error": "Other type errors",
  "scope-error": "Other unknown names",
  "syntax-error": "Other syntax errors",
};

function kindOf({ cause, status, suspects: [first] }: DiagnosedError): Pick<Mistake, "title" | "rule"> {
  const kind = first?.reason?.kind;
  return kind ? lessonOn(kind) : { title: TITLES[cause ?? status] };
}

function caseOf(error: DiagnosedError, { file, source, others }: FileResult): Case {
  const [first] = error.suspects;
  const span = first ?? error.compiler;
  const text = others.get(span.file ?? "") ?? source;
  const reason = isForModel(error) ? (first?.reason?.note ?? first?.reason?.is.text) : undefined;
  return {
    place: placeOf(span.file ?? file, text, span),
    line: markedLine(text, span, LONGEST_LINE),
    words: reason ?? error.hint ?? error.compiler.message,
  };
}

/** By how many submissions have each. An error counts as the kind of its first suspect. */
export function commonestMistakes(results: readonly FileResult[]): Mistake[] {
  const kinds = new Map<string, Mistake & { seen: Set<string> }>();
  for (const result of results) {
    for (const error of result.answer.errors) {
      const { title, rule } = kindOf(error);
      const kind = kinds.get(title) ?? { title, rule, submissions: 0, errors: 0, cases: [], seen: new Set() };
      kinds.set(title, kind);
      kind.errors++;
      if (kind.seen.has(result.submission)) continue;
      kind.submissions = kind.seen.add(result.submission).size;
      if (kind.cases.length < MOST_CASES) kind.cases.push(caseOf(error, result));
    }
  }
  return [...kinds.values()]
    .sort((a, b) => b.submissions - a.submissions || b.errors - a.errors)
    .slice(0, MOST_KINDS);
}
