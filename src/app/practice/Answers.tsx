import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import { isForModel, spansOf } from "../../analysis/presentation.ts";
import type { Span } from "../../syntax/span.ts";
import { useSourceOf } from "../state/engine.ts";
import { lineOf, quoted } from "../verdicts/wording.ts";
import { findsCause } from "./judging.ts";
import type { Mistake } from "./mistakes.ts";

interface Props {
  source: string;
  guess: Span;
  /** If its author did not mark it, nobody is right or wrong. */
  mistake: Mistake;
  /** All that are marked. A tool that points at another of them is not wrong. */
  causes: readonly Span[];
}

export function Answers({ source, guess, mistake: { cause, error }, causes }: Props): ReactNode {
  const suspected = (error?.suspects ?? []).slice(0, 1).flatMap(spansOf);
  const isRight = (span: Span): boolean => causes.some((each) => findsCause(source, span, each));
  const sourceOf = useSourceOf(source);
  const rows = [
    { who: "You", span: guess, look: "cm-place-guess" },
    { who: "The compiler", span: error?.compiler, look: "as-compiler" },
    {
      who: error && !isForModel(error) ? "Culprit" : "The model",
      span: suspected.find(isRight) ?? suspected[0],
      look: "as-blame",
    },
    { who: "The mistake", span: cause, look: "cm-place-cause" },
  ];
  return (
    <table className="answers" aria-label="Answers">
      <tbody>
        {rows.map(
          ({ who, span, look }) =>
            span && (
              <tr key={who}>
                <th scope="row">{who}</th>
                <td>
                  <code className={look}>{quoted(sourceOf(span), span, 28)}</code>
                </td>
                <td className="aside">
                  {span.file && `${span.file}, `}line {lineOf(sourceOf(span), span)}
                </td>
                <td>
                  {cause &&
                    look !== "cm-place-cause" &&
                    (isRight(span) ? (
                      <Check className="found" size="1.2em" role="img" aria-label="Found it" />
                    ) : (
                      <X size="1.2em" role="img" aria-label="Missed it" />
                    ))}
                </td>
              </tr>
            ),
        )}
      </tbody>
    </table>
  );
}
