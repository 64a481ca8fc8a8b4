import type { DiagnosedError, Diagnosis } from "../../analysis/diagnosis.ts";
import { isForModel, percent, spansOf } from "../../analysis/presentation.ts";
import { counted, verdictOf, whyUnapplied } from "../../analysis/verdict.ts";
import { blankAt, howToFill } from "../../syntax/blanks.ts";
import { contains, overlaps, positionOf, type Span, sameSpan, textOf } from "../../syntax/span.ts";
import type { Result } from "../state/engine.ts";

export const ERROR_NAMES: Record<DiagnosedError["status"], string> = {
  "type-error": "Type error",
  "scope-error": "Scope error",
  "syntax-error": "Syntax error",
};

export const lineOf = (source: string, span: Span): number => positionOf(source, span.from).line;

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
export function agreementOf(source: string, error: DiagnosedError): Agreement | undefined {
  const { compiler, suspects } = error;
  const spans = isForModel(error) ? suspects.slice(0, 1).flatMap(spansOf) : [];
  const first = spans.find((span) => overlaps(span, compiler)) ?? spans[0];
  if (!first) return undefined;
  const code = `\`${quoted(source, first, 24).replaceAll("`", "'")}\``;
  const [ours, theirs] = [lineOf(source, first), lineOf(source, compiler)];
  if (sameSpan(first, compiler)) {
    return { kind: "agree", headline: "They agree.", detail: `Both point at ${code} on line ${ours}.` };
  }
  if (overlaps(first, compiler)) {
    const verb = contains(compiler, first) ? "narrows it down" : "widens it";
    return {
      kind: "overlap",
      headline: "They partly agree.",
      detail: `The model ${verb} to ${code} on line ${ours}.`,
    };
  }
  const where = ours === theirs ? "on the same line" : `on line ${ours}`;
  return {
    kind: "disagree",
    headline: "They disagree.",
    detail: `The compiler stops on line ${theirs}; the model suspects ${code} ${where}.`,
  };
}

export interface Acceptance {
  kind: "good" | "unfinished" | "doubtful" | "empty";
  headline: string;
  detail: string;
}

/** What to say of a program that the compiler accepts. */
export function acceptanceOf(diagnosis: Diagnosis): Acceptance {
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

export const compilerAloud = (source: string, { status, compiler }: DiagnosedError): string =>
  `${ERROR_NAMES[status]} on line ${lineOf(source, compiler)}. The compiler says: ${compiler.message.slice(0, 300)}.`;

export function modelAloud(source: string, error: DiagnosedError, confident: number): string {
  const [first] = error.suspects;
  if (!first || !isForModel(error)) return "";
  const verb = first.p < confident ? "is unsure, and suspects" : "suspects";
  const places = spansOf(first).map((span) => `${quoted(source, span, 60)} on line ${lineOf(source, span)}`);
  return `The model ${verb} ${places.join(" and ")}, at ${percent(first.p)}.`;
}

/** A whole verdict, for a screen reader. */
export function verdictAloud(
  { source, diagnosis }: Result,
  error: DiagnosedError | undefined,
  confident: number,
): string {
  if (diagnosis.refusal) return `Not checked. ${diagnosis.refusal}`;
  if (!error) return acceptanceOf(diagnosis).headline;
  const blank = blankAt(source, error.compiler);
  if (blank) return `A blank to fill on line ${lineOf(source, blank)}. ${howToFill(blank)}`;
  const count = diagnosis.errors.length > 1 ? `${diagnosis.errors.length} errors.` : "";
  return [count, compilerAloud(source, error), error.hint, modelAloud(source, error, confident)]
    .filter(Boolean)
    .join(" ");
}

/** The compiler breaks lines for an 80-column terminal, which reads badly once a narrow panel wraps them again. */
export const unwrapped = (message: string): string =>
  message.replace(/\n {8,}(?=\S)/g, " ").replace(/\n {7}/g, "\n");
