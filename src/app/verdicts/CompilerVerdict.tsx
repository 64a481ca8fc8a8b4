import type { ReactNode } from "react";
import type { DiagnosedError } from "../../analysis/diagnosis.ts";
import { selectInEditor } from "../source/editor-commands.ts";
import { visible } from "../source/marks-of.ts";
import type { Result } from "../state/engine.ts";
import { Excerpt } from "./Excerpt.tsx";
import { locationOf, nameOfError, unwrapped } from "./wording.ts";

interface Props {
  result: Result;
  error: DiagnosedError;
}

export function CompilerVerdict({ result: { source, diagnosis }, error }: Props): ReactNode {
  const span = visible(source, error.compiler);
  return (
    <section className="verdict compiler card padded stack" aria-label="Compiler">
      <h2>
        The compiler says <span className="tag">{nameOfError(error)}</span>
      </h2>
      <button type="button" className="place" onClick={() => selectInEditor(source, span)}>
        <Excerpt source={source} span={span} />
        <span className="aside">{locationOf(source, error.compiler)}</span>
      </button>
      <pre className="message">{unwrapped(error.compiler.message)}</pre>
      {error.expectation && !error.cause && (
        <p className="aside">
          It says so only when the definition is held to <code>{error.expectation}</code>.
        </p>
      )}
      {error !== diagnosis.errors[0] && (
        <p className="aside">It stops at the first error, and says this once that is set aside.</p>
      )}
    </section>
  );
}
