import {
  type Diagnostic,
  type DiagnosticRelatedInformation,
  DiagnosticSeverity,
} from "vscode-languageserver";
import type { DiagnosedError, Statement, Suspect, Warning } from "../analysis/diagnosis.ts";
import {
  isForModel,
  likelySuspects,
  percent,
  sentenceOf,
  spansOf,
  wordsFor,
} from "../analysis/presentation.ts";
import { CONFIDENT } from "../analysis/verdict.ts";
import { blankAt, howToFill } from "../syntax/blanks.ts";
import { contains, type Span } from "../syntax/span.ts";
import type { Settings } from "./settings.ts";
import { locate, type Texts } from "./texts.ts";

/** A diagnostic, and the file that shows it. */
export type Placed = Diagnostic & { uri: string };

const lines = (...parts: (string | false | undefined)[]): string =>
  [...new Set(parts.filter(Boolean))].join("\n");

const placed = (texts: Texts, span: Span, severity: DiagnosticSeverity, message: string): Placed => ({
  ...locate(texts, span),
  severity,
  message,
  source: "Culprit",
});

/** Editors that have room for one line show the first, so it holds both the doubt and the cause. */
function messageOn(error: DiagnosedError, { p, reason }: Suspect, { offersFixes }: Settings): string {
  const facts = [reason?.is, reason?.needs].flatMap((each) => (each ? [sentenceOf(each)] : []));
  const said = isForModel(error)
    ? lines(
        reason && wordsFor(reason, offersFixes),
        facts.join(" "),
        reason?.difference,
        reason?.readAs && `OCaml reads this code as \`${reason.readAs}\`.`,
      )
    : (error.hint ?? facts.join(" "));
  if (error.cause) return said;
  return `${p >= CONFIDENT ? "Probably here" : "Unsure, but perhaps here"} (${percent(p)}). ${said}`.trim();
}

function relatedTo(
  error: DiagnosedError,
  first: Suspect,
  texts: Texts,
  { isBesideOcamlLsp }: Settings,
): DiagnosticRelatedInformation[] {
  const at = (span: Span, message: string): DiagnosticRelatedInformation => ({
    location: locate(texts, span),
    message,
  });
  const elsewhere = (statement: Statement | undefined): DiagnosticRelatedInformation[] =>
    statement?.span && !(statement.span.file === first.file && contains(first, statement.span))
      ? [at(statement.span, sentenceOf(statement))]
      : [];
  const { compiler, cause } = error;
  return [
    ...(cause
      ? []
      : [at(compiler, isBesideOcamlLsp ? "OCaml stops here." : `OCaml stops here: ${compiler.message}`)]),
    ...elsewhere(first.reason?.is),
    ...elsewhere(first.reason?.needs),
    ...spansOf(first)
      .slice(1)
      .map((span) => at(span, "This is part of the same mistake.")),
    ...likelySuspects(error)
      .slice(1)
      .map((suspect) => at(suspect, `It could also be here (${percent(suspect.p)}).`)),
  ];
}

export function diagnosticsOfError(error: DiagnosedError, texts: Texts, settings: Settings): Placed[] {
  const { compiler, hint, suspects, status } = error;
  const { isBesideOcamlLsp } = settings;
  const severity = isBesideOcamlLsp ? DiagnosticSeverity.Information : DiagnosticSeverity.Error;
  const blank = blankAt(texts.own.getText(), compiler);
  if (blank) return [placed(texts, blank, severity, howToFill(blank))];
  const [first] = suspects;
  const atCompilers = (ours: string | undefined): Placed[] => {
    const message = lines(ours, !isBesideOcamlLsp && compiler.message);
    return message ? [{ ...placed(texts, compiler, severity, message), code: status }] : [];
  };
  if (!first) return atCompilers(hint);
  const cause: Placed = {
    ...placed(texts, first, severity, messageOn(error, first, settings)),
    code: first.reason?.kind ?? status,
    relatedInformation: relatedTo(error, first, texts, settings),
  };
  // The file that does not compile must not look clean.
  return first.file ? [cause, ...atCompilers(`The cause may be in ${first.file}.`)] : [cause];
}

export function diagnosticsOfWarning(warning: Warning, texts: Texts, settings: Settings): Placed[] {
  const { isBesideOcamlLsp, offersFixes } = settings;
  const { reason } = warning;
  const message = lines(reason && wordsFor(reason, offersFixes), !isBesideOcamlLsp && warning.message);
  const severity = isBesideOcamlLsp ? DiagnosticSeverity.Hint : DiagnosticSeverity.Warning;
  return message ? [{ ...placed(texts, warning, severity, message), code: reason?.kind }] : [];
}

/** Why a file was not checked in full. Silence would pass for a verdict. */
export const diagnosticOfFault = (fault: string, texts: Texts): Placed =>
  placed(texts, { from: 0, to: 0 }, DiagnosticSeverity.Warning, fault);
