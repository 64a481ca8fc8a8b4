import { type ReactNode, useEffect, useState } from "react";
import type { DiagnosedError } from "../../analysis/diagnosis.ts";
import { isForModel, likelihoodOf, likelySuspects, offersFor, percent } from "../../analysis/presentation.ts";
import { applyEdits, type Span, textOf } from "../../syntax/span.ts";
import { Button } from "../controls/Button.tsx";
import { Prose } from "../controls/Prose.tsx";
import { diagnoseAside } from "../engine/live.ts";
import { subjectOf } from "../engine/subject.ts";
import { applyInEditor } from "../source/editor-commands.ts";
import { visible } from "../source/marks-of.ts";
import { useSourceOf } from "../state/engine.ts";
import { offersFixes, useSheet } from "../state/sheet.ts";
import { Excerpt } from "../verdicts/Excerpt.tsx";
import { LineLink } from "../verdicts/LineLink.tsx";
import { useConsole } from "./sheet-run.ts";
import type { Entry } from "./transcript.ts";

interface Props {
  /** The program, and each entry from the prompt up to the one that was rejected. */
  entries: readonly Entry[];
}

const BETWEEN = "\n;;\n";

/** All that the toplevel knew, as one file that starts with the program and ends with the rejected entry. */
function asOneFile([program, ...typed]: readonly Entry[]): string {
  const accepted = typed
    .slice(0, -1)
    .flatMap(({ source, phrases }) =>
      phrases.filter(({ outcome }) => outcome?.kind === "done").map((span) => textOf(source, span)),
    );
  return [program?.source, ...accepted, typed.at(-1)?.source].join(BETWEEN);
}

/** Where the mistake is, when the compiler rejects what was typed at the prompt. It may be in the program. */
export function PromptDiagnosis({ entries }: Props): ReactNode {
  const source = asOneFile(entries);
  const program = entries[0]?.source ?? "";
  const start = source.length - (entries.at(-1)?.source.length ?? 0);
  const [error, setError] = useState<DiagnosedError>();
  const [showsFix, setShowsFix] = useState(false);
  const isOffered = useSheet(offersFixes);
  const isFresh = useSheet(
    (sheet) => subjectOf(sheet, useConsole.getState().subject?.path).source === program,
  );
  const subject = useConsole((each) => each.subject);
  const sourceOf = useSourceOf(source);
  useEffect(
    () =>
      diagnoseAside({ source, expected: "", path: subject?.path, files: subject?.files }, ({ errors }) =>
        setError(errors.find(({ definition }) => definition.to > start)),
      ),
    [source, start, subject],
  );
  if (!error || (error.suspects.length === 0 && !error.hint)) return null;

  const isTyped = ({ from, file }: Span): boolean => !file && from >= start;
  const isInProgram = ({ to, file }: Span): boolean => file !== undefined || to <= program.length;
  const reason = isForModel(error) ? error.suspects[0]?.reason : undefined;
  const words = reason ? [reason.note, reason.is.text, reason.needs?.text] : [error.hint];
  const fix = offersFor(error).find(
    ({ edits }) => edits.every(isTyped) || (isFresh && edits.every(isInProgram)),
  );
  const mended = fix?.edits.every(isTyped) ? applyEdits(source, fix.edits).slice(start) : undefined;
  return (
    <div className="prompt-diagnosis stack">
      {isForModel(error) && (
        <>
          <h3>The model suspects</h3>
          <ol aria-label="Suspects">
            {likelySuspects(error).map((suspect) => (
              <li key={`${suspect.file} ${suspect.from} ${suspect.to}`} className="row">
                <Excerpt
                  source={sourceOf(suspect)}
                  span={visible(sourceOf(suspect), suspect)}
                  p={suspect.p}
                />
                {isInProgram(suspect) && <LineLink source={program} span={suspect} />}
                <strong className="push">{percent(suspect.p)}</strong>
              </li>
            ))}
          </ol>
        </>
      )}
      <p>
        <Prose text={words.filter(Boolean).join(" ")} />
      </p>
      {fix && isOffered && (
        <div className="row">
          {showsFix && (
            <p>
              <Prose text={fix.title} />{" "}
              <span className="tag">
                {likelihoodOf(fix)}, {percent(fix.p)}
              </span>
            </p>
          )}
          <Button
            label={showsFix ? (mended ? "Put it at the prompt" : "Apply to the program") : "Show the fix"}
            onClick={() => {
              if (!showsFix) setShowsFix(true);
              else if (mended) useConsole.setState({ typed: mended });
              else applyInEditor(program, fix.edits, `Applied: ${fix.title}`);
            }}
          />
        </div>
      )}
    </div>
  );
}
