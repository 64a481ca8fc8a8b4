import {
  type CodeAction,
  CodeActionKind,
  type Location,
  type WorkspaceEditClientCapabilities,
} from "vscode-languageserver";
import type { DiagnosedError, Warning } from "../analysis/diagnosis.ts";
import type { Answer } from "../analysis/engine/api.ts";
import { isFix, isGuess, likelySuspects, offersFor, percent, spansOf } from "../analysis/presentation.ts";
import { diagnosticOfFault, diagnosticsOfError, diagnosticsOfWarning, type Placed } from "./diagnostics.ts";
import { workspaceEditOf } from "./edits.ts";
import type { Settings } from "./settings.ts";
import { locate, type Texts } from "./texts.ts";

/** An error or a warning, in the protocol's terms. */
export interface Finding {
  diagnostics: Placed[];
  /** The actions are offered on the lines of these. */
  places: Location[];
  actions: CodeAction[];
}

export function findingsOf(
  answer: Answer,
  texts: Texts,
  settings: Settings,
  editing?: WorkspaceEditClientCapabilities,
): Finding[] {
  function ofError(error: DiagnosedError): Finding {
    const diagnostics = diagnosticsOfError(error, texts, settings);
    const actions = offersFor(error).map((offer, index) => ({
      title: `${offer.title} (${isGuess(offer) ? "a guess, " : ""}${percent(offer.p)})`,
      kind: CodeActionKind.QuickFix,
      diagnostics,
      // Editors apply a preferred fix at one key, unseen.
      isPreferred: index === 0 && isFix(offer) && !isGuess(offer),
      edit: workspaceEditOf(offer, texts, editing),
    }));
    const spans = [error.compiler, ...likelySuspects(error).flatMap(spansOf)];
    return { diagnostics, places: spans.map((span) => locate(texts, span)), actions };
  }

  function ofWarning(warning: Warning): Finding {
    const { fix } = warning;
    const diagnostics = diagnosticsOfWarning(warning, texts, settings);
    const kind = CodeActionKind.QuickFix;
    const actions = fix
      ? [{ title: fix.title, kind, diagnostics, edit: workspaceEditOf(fix, texts, editing) }]
      : [];
    return { diagnostics, places: [locate(texts, warning)], actions };
  }

  const fault = answer.refusal ?? answer.incomplete;
  return [
    ...answer.errors.map(ofError),
    ...answer.warnings.map(ofWarning),
    ...(fault ? [{ diagnostics: [diagnosticOfFault(fault, texts)], places: [], actions: [] }] : []),
  ];
}

export const isOnLinesOf = ({ places }: Finding, { uri, range }: Location): boolean =>
  places.some(
    (place) =>
      place.uri === uri &&
      place.range.start.line <= range.end.line &&
      range.start.line <= place.range.end.line,
  );
