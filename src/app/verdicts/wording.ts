import type { Cause, DiagnosedError, Diagnosis } from "../../analysis/diagnosis.ts";
import { isForModel, percent, spansOf } from "../../analysis/presentation.ts";
import { counted, verdictOf, whyUnapplied } from "../../analysis/verdict.ts";
import { blankAt, howToFill } from "../../syntax/blanks.ts";
import { contains, overlaps, positionOf, type Span, sameSpan, textOf } from "../../syntax/span.ts";
import { type ErrorCounts, unsoundIn } from "../engine/counts.ts";
import { hasVerdict, sourceOf, type Texts } from "../engine/subject.ts";
import type { Result } from "../state/engine.ts";

const ERROR_NAMES: Record<DiagnosedError["status"], string> = {
  "type-error": "Type error",
  "scope-error": "Scope error",
  "syntax-error": "Syntax error",
};

const CAUSE_NAMES: Record<Cause, string> = {
  forbidden: "Not allowed here",
  cycle: "Files that need each other",
  library: "Unknown module",
  unopened: "Scope error",
  interface: "Interface not met",
};

export const nameOfError = ({ status, cause }: DiagnosedError): string =>
  cause ? CAUSE_NAMES[cause] : ERROR_NAMES[status];

/** Its message is Culprit's own, not the compiler's. */
export const isAgainstRules = ({ cause }: DiagnosedError): boolean =>
  cause === "forbidden" || cause === "cycle";

export const lineOf = (source: string, span: Span): number => positionOf(source, span.from).line;

/** As in "line 3", or for a span in another file, "line 3 of ast.ml". */
export const placeOf = (texts: Texts, span: Span): string =>
  `line ${lineOf(sourceOf(texts, span), span)}${span.file ? ` of ${span.file}` : ""}`;

/** A span in the compiler's own manner. */
export function locationOf(source: string, { from, to }: Span): string {
  const [start, end] = [positionOf(source, from), positionOf(source, to)];
  const lines = start.line === end.line ? `Line ${start.line}` : `Lines ${start.line}-${end.line}`;
  return `${lines}, characters ${start.column}-${end.column}`;
}

/** A span's code on one line, cut in the middle if it is long. */
export function quoted(source: string, span: Span, longest: number): string {
  const code = [...textOf(source, span).replace(/\s+/g, " ")];
  if (code.length <= longest) return code.join("");
  const tail = Math.floor(longest / 3);
  return `${code.slice(0, longest - tail - 1).join("")}…${code.slice(-tail).join("")}`;
}

export interface Agreement {
  kind: "agree" | "overlap" | "disagree";
  headline: string;
  detail: string;
}

/** How the model's first suspect stands to the compiler's span. */
export function agreementOf(texts: Texts, error: DiagnosedError): Agreement | undefined {
  const { compiler, suspects } = error;
  const spans = isForModel(error) ? suspects.slice(0, 1).flatMap(spansOf) : [];
  const meeting = spans.find((span) => !span.file && overlaps(span, compiler));
  const first = meeting ?? spans[0];
  if (!first) return undefined;
  const code = `\`${quoted(sourceOf(texts, first), first, 24).replaceAll("`", "'")}\``;
  const [ours, theirs] = [placeOf(texts, first), placeOf(texts, compiler)];
  if (meeting && sameSpan(first, compiler)) {
    return { kind: "agree", headline: "They agree.", detail: `Both point at ${code} on ${ours}.` };
  }
  if (meeting) {
    const verb = contains(compiler, first) ? "narrows it down" : "widens it";
    return {
      kind: "overlap",
      headline: "They partly agree.",
      detail: `The model ${verb} to ${code} on ${ours}.`,
    };
  }
  const where = ours === theirs ? "on the same line" : `on ${ours}`;
  return {
    kind: "disagree",
    headline: "They disagree.",
    detail: `The compiler stops on ${theirs}; the model suspects ${code} ${where}.`,
  };
}

export interface Acceptance {
  kind: "good" | "unfinished" | "doubtful" | "empty";
  headline: string;
  detail: string;
}

/** What to say of a program that the compiler accepts. */
function acceptanceAlone(diagnosis: Diagnosis): Acceptance {
  const { unwritten, warnings } = diagnosis;
  switch (verdictOf(diagnosis)) {
    case "unapplied":
      return { kind: "doubtful", headline: "Not fully checked.", detail: whyUnapplied(diagnosis) };
    case "empty":
      return {
        kind: "empty",
        headline: "Nothing to check yet.",
        detail: "Verdicts appear here as you type.",
      };
    case "unfinished": {
      const detail = `The compiler accepts what is there, with ${counted(unwritten.length, "definition")} still to write.`;
      return { kind: "unfinished", headline: "Not finished.", detail };
    }
  }
  if (warnings.length === 0)
    return { kind: "good", headline: "No errors.", detail: "The compiler accepts this program." };
  return {
    kind: "doubtful",
    headline: `No errors, but ${counted(warnings.length, "warning")}.`,
    detail: "The compiler accepts this program, though it may not do what you meant.",
  };
}

/** How far the rest of a project is known to be sound. */
export interface Rest {
  errorCounts: ErrorCounts;
  isCounting: boolean;
}

/** A file of a project is green only if no other has an error. */
export function acceptanceOf(
  { diagnosis, path, files = [] }: Pick<Result, "diagnosis" | "path" | "files">,
  rest?: Rest,
): Acceptance {
  const alone = acceptanceAlone(diagnosis);
  if (path === undefined) return alone;
  if (alone.kind !== "good") return { ...alone, detail: alone.detail.replace("this program", "this file") };
  const { length } = unsoundIn(rest?.errorCounts ?? {}, path);
  const isCounted = files.every((each) => !hasVerdict(each.path) || rest?.errorCounts[each.path] === 0);
  // While they are counted again the headline stays, so that it does not flash at each key.
  if (isCounted)
    return {
      ...alone,
      detail: rest?.isCounting ? "Checking the other files…" : "The compiler accepts every file.",
    };
  const detail =
    length > 0
      ? `${counted(length, "other file")} still ${length > 1 ? "need" : "needs"} work.`
      : "Checking the other files…";
  return { kind: "unfinished", headline: "No errors in this file.", detail };
}

export function compilerAloud(source: string, error: DiagnosedError): string {
  const words = isAgainstRules(error) ? "" : ` The compiler says: ${error.compiler.message.slice(0, 300)}.`;
  return `${nameOfError(error)} on line ${lineOf(source, error.compiler)}.${words}`;
}

export function modelAloud(texts: Texts, error: DiagnosedError, confident: number): string {
  const [first] = error.suspects;
  if (!first || !isForModel(error)) return "";
  const verb = first.p < confident ? "is unsure, and suspects" : "suspects";
  const places = spansOf(first).map(
    (span) => `${quoted(sourceOf(texts, span), span, 60)} on ${placeOf(texts, span)}`,
  );
  return `The model ${verb} ${places.join(" and ")}, at ${percent(first.p)}.`;
}

/** A whole verdict, for a screen reader. */
export function verdictAloud(
  result: Result,
  error: DiagnosedError | undefined,
  confident: number,
  rest?: Rest,
): string {
  const { source, diagnosis } = result;
  if (diagnosis.refusal) return `Not checked. ${diagnosis.refusal}`;
  if (!error) return acceptanceOf(result, rest).headline;
  const blank = blankAt(source, error.compiler);
  if (blank) return `A blank to fill on line ${lineOf(source, blank)}. ${howToFill(blank)}`;
  const count = diagnosis.errors.length > 1 ? `${diagnosis.errors.length} errors.` : "";
  return [count, compilerAloud(source, error), error.hint, modelAloud(result, error, confident)]
    .filter(Boolean)
    .join(" ");
}

/** The compiler breaks lines for an 80-column terminal, which reads badly once a narrow panel wraps them again. */
export const unwrapped = (message: string): string =>
  message.replace(/\n {8,}(?=\S)/g, " ").replace(/\n {7}/g, "\n");
