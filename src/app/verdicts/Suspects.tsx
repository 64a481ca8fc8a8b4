import type { CSSProperties, ReactNode } from "react";
import type { DiagnosedError } from "../../analysis/diagnosis.ts";
import { linesNamed, percent, spansOf } from "../../analysis/presentation.ts";
import { inOrder } from "../../syntax/span.ts";
import { selectInEditor } from "../source/editor-commands.ts";
import { visible } from "../source/marks-of.ts";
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
  return (
    <ol className="suspects" aria-label="Suspects">
      {error.suspects.map((suspect) => (
        <li key={`${suspect.from}-${suspect.to}`}>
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
                  <Excerpt key={span.from} source={source} span={visible(source, span)} p={suspect.p} />
                ))}
            </span>
            <strong>{percent(suspect.p)}</strong>
            <span className="aside">
              {linesNamed(spansOf(suspect).map((span) => lineOf(source, span))).replace("l", "L")}
            </span>
            <span className="meter" style={{ "--p": suspect.p } as CSSProperties} />
          </button>
        </li>
      ))}
    </ol>
  );
}
