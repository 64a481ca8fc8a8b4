import type { CSSProperties, ReactNode } from "react";
import type { DiagnosedError } from "../../analysis/diagnosis.ts";
import { percent } from "../editor/percent.ts";
import { selectInEditor } from "../source/editor-commands.ts";
import { useFocus, useFocusedSuspect } from "../state/focus.ts";
import { Excerpt } from "./Excerpt.tsx";
import { lineOf } from "./wording.ts";

interface Props {
  source: string;
  error: DiagnosedError;
}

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
              selectInEditor(source, suspect);
            }}
          >
            <Excerpt source={source} span={suspect} p={suspect.p} />
            <strong>{percent(suspect.p)}</strong>
            <span className="aside">Line {lineOf(source, suspect)}</span>
            <span className="meter" style={{ "--p": suspect.p } as CSSProperties} />
          </button>
        </li>
      ))}
    </ol>
  );
}
