import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import type { DiagnosedError } from "../../analysis/diagnosis.ts";
import type { Span } from "../../syntax/span.ts";
import { lineOf, quoted } from "../verdicts/wording.ts";
import { findsCause } from "./judging.ts";

interface Props {
  source: string;
  guess: Span;
  error: DiagnosedError | undefined;
  /** The author's answer. Without it, nobody is marked right or wrong. */
  cause: Span | undefined;
}

export function Answers({ source, guess, error, cause }: Props): ReactNode {
  const rows = [
    { who: "You", span: guess, look: "cm-place-guess" },
    { who: "The compiler", span: error?.compiler, look: "as-compiler" },
    { who: "The model", span: error?.suspects[0], look: "as-blame" },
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
                  <code className={look}>{quoted(source, span, 28)}</code>
                </td>
                <td className="aside">line {lineOf(source, span)}</td>
                <td>
                  {cause &&
                    look !== "cm-place-cause" &&
                    (findsCause(span, cause) ? (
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
