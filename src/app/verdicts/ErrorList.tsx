import type { ReactNode } from "react";
import type { DiagnosedError } from "../../analysis/diagnosis.ts";
import { selectInEditor } from "../source/editor-commands.ts";
import { visible } from "../source/marks-of.ts";
import type { Result } from "../state/engine.ts";
import { moveCursor } from "../state/focus.ts";
import { nearby } from "./nearby.ts";
import { lineOf } from "./wording.ts";

interface Props {
  result: Result;
  focused: DiagnosedError;
}

const MOST_SHOWN = 9;

/** One button for each error, in the file's order. */
export function ErrorList({ result: { source, diagnosis }, focused }: Props): ReactNode {
  const errors = diagnosis.errors.toSorted((a, b) => a.compiler.from - b.compiler.from);
  if (errors.length < 2) return null;
  const shown = nearby(errors, errors.indexOf(focused), MOST_SHOWN);
  return (
    <nav className="error-list row" aria-label="Errors">
      <strong>{errors.length} errors</strong>
      {shown.map((error) => (
        <button
          key={`${error.definition.from}-${error.compiler.from}`}
          type="button"
          aria-current={error === focused}
          onClick={() => {
            moveCursor(Math.max(error.definition.from, Math.min(error.compiler.from, error.definition.to)));
            selectInEditor(source, visible(source, error.compiler));
          }}
        >
          {error.name && <code>{error.name} </code>}
          <span>line {lineOf(source, visible(source, error.compiler))}</span>
        </button>
      ))}
      {shown.length < errors.length && <span className="aside">and {errors.length - shown.length} more</span>}
    </nav>
  );
}
