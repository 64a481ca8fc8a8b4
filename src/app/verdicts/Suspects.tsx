import type { CSSProperties, ReactNode } from "react";
import type { DiagnosedError } from "../../analysis/diagnosis.ts";
import { linesNamed, percent, spansOf } from "../../analysis/presentation.ts";
import { inOrder, type Span } from "../../syntax/span.ts";
import { selectInEditor } from "../source/editor-commands.ts";
import { visible } from "../source/marks-of.ts";
import { useSourceOf } from "../state/engine.ts";
import { useFocus, useFocusedSuspect } from "../state/focus.ts";
import { Excerpt } from "./Excerpt.tsx";
import { lineOf } from "./wording.ts";

interface Props {
  source: string;
  error: DiagnosedError;
}

const MOST_EXCERPTS = 3;

export function Suspects({ source, error }: Props): ReactNode {
  const focused = useFocusedSuspect(error);
  const sourceOf = useSourceOf(source);
  const where = (spans: Span[]): string =>
    [...new Set(spans.map(({ file }) => file))]
      .map((file) => {
        const lines = linesNamed(
          spans.flatMap((span) => (span.file === file ? lineOf(sourceOf(span), span) : [])),
        );
        return file ? `${file}, ${lines}` : lines.replace("l", "L");
      })
      .join("; ");
  return (
    <ol className="suspects" aria-label="Suspects">
      {error.suspects.map((suspect) => (
        <li key={`${suspect.file}-${suspect.from}-${suspect.to}`}>
          <button
            type="button"
            className="place suspect"
            aria-current={suspect === focused}
            onClick={() => {
              useFocus.setState({ chosen: suspect });
              selectInEditor(source, suspect, ...(suspect.also ?? []));
            }}
          >
            <span className="excerpts">
              {inOrder(spansOf(suspect))
                .slice(0, MOST_EXCERPTS)
                .map((span) => (
                  <Excerpt
                    key={`${span.file} ${span.from}`}
                    source={sourceOf(span)}
                    span={visible(sourceOf(span), span)}
                    p={suspect.p}
                  />
                ))}
            </span>
            <strong>{percent(suspect.p)}</strong>
            <span className="aside">{where(spansOf(suspect))}</span>
            <span className="meter" style={{ "--p": suspect.p } as CSSProperties} />
          </button>
        </li>
      ))}
    </ol>
  );
}
