import type { ReactNode } from "react";
import { selectInEditor } from "../source/editor-commands.ts";
import type { Result } from "../state/engine.ts";
import { useFocus } from "../state/focus.ts";
import { nearby } from "./nearby.ts";

const MOST_SHOWN = 40;

export function InferredTypes({ result: { source, diagnosis } }: { result: Result }): ReactNode {
  const typed = diagnosis.definitions.filter(({ signature }) => signature);
  const index = useFocus(({ cursor }) => typed.findLastIndex(({ from }) => from <= cursor));
  if (typed.length === 0) return null;
  return (
    <section className="card padded stack" aria-label="Inferred types">
      <h2>Inferred types</h2>
      <ul className="signatures">
        {nearby(typed, index, MOST_SHOWN).map(({ from, signature }) => (
          <li key={from}>
            <button type="button" onClick={() => selectInEditor(source, { from, to: from })}>
              <code>{signature}</code>
            </button>
          </li>
        ))}
      </ul>
      {typed.length > MOST_SHOWN && (
        <p className="aside">
          These are the {MOST_SHOWN} of {typed.length} definitions nearest the cursor.
        </p>
      )}
    </section>
  );
}
