import type { ReactNode } from "react";
import { counted } from "../../analysis/verdict.ts";
import { unsoundIn } from "../engine/counts.ts";
import { focusEditor } from "../source/editor-commands.ts";
import { useEngine } from "../state/engine.ts";
import { chooseFile } from "../state/subject.ts";

/** The way to the rest of a project's errors. */
export function OtherFiles({ path }: { path: string }): ReactNode {
  const counts = useEngine((engine) => engine.errorCounts);
  const unsound = unsoundIn(counts, path);
  if (unsound.length === 0) return null;
  return (
    <nav className="error-list row" aria-label="Other files with errors">
      <strong>In other files</strong>
      {unsound.map((other) => (
        <button
          key={other}
          type="button"
          onClick={() => {
            chooseFile(other);
            requestAnimationFrame(focusEditor);
          }}
        >
          <code>{other} </code>
          <span>{counts[other] ? counted(counts[other], "error") : "not checked"}</span>
        </button>
      ))}
    </nav>
  );
}
