import { type ReactNode, useEffect } from "react";
import { isForModel, offersFor } from "../../analysis/presentation.ts";
import { CONFIDENT } from "../../analysis/verdict.ts";
import { blankAt, howToFill } from "../../syntax/blanks.ts";
import { Prose } from "../controls/Prose.tsx";
import { type Layer, ProgramEditor } from "../source/ProgramEditor.tsx";
import { useEngine, useRest } from "../state/engine.ts";
import { useFocusedError, useFocusedSuspect } from "../state/focus.ts";
import { useSettings } from "../state/settings.ts";
import { useSheet } from "../state/sheet.ts";
import { visitFile } from "../state/subject.ts";
import { ModelLoading } from "../verdicts/ModelLoading.tsx";
import { Suspects } from "../verdicts/Suspects.tsx";
import { acceptanceOf, unwrapped } from "../verdicts/wording.ts";
import { useScrollTo } from "./follow.ts";
import type { ShownRepair } from "./shown-repair.ts";
import type { Step } from "./steps.ts";

interface Props {
  revealed: readonly Step[];
  repair: ShownRepair | undefined;
}

/** The same code twice: as the compiler sees it, and as the model does. */
export function Panes({ revealed, repair }: Props): ReactNode {
  const result = useEngine((engine) => engine.result);
  const expected = useSheet((sheet) => (sheet.others ? result?.expected : sheet.expected));
  const openPath = useSheet(({ others, file }) => others && file);
  const rest = useRest();
  const isTextOnly = useSettings(({ textOnly }) => textOnly);
  const error = useFocusedError();
  const first = error?.suspects[0];
  const blank = result && error && blankAt(result.source, error.compiler);
  const isWellTyped = result?.diagnosis.status === "ok";
  const [hasCompiler, hasModel] = [revealed.includes("Compiler"), revealed.includes("Model")];
  const modelLayers: Layer[] = revealed.includes("Reason") ? ["blame", "reason"] : ["blame"];
  const suspect = useFocusedSuspect(error);
  const fixed = revealed.includes("Fix") ? (repair ?? (error && offersFor(error)[0]))?.edits[0] : undefined;
  const compilerPane = useScrollTo(hasCompiler ? error?.compiler.from : undefined, revealed.length);
  const shown = hasModel ? (fixed ?? suspect ?? error?.compiler) : undefined;
  const shownPath = shown && ((fixed && repair?.path) ?? shown.file ?? result?.path);
  // The model's pane goes to the file that a step is about, while the compiler's stays with the error.
  useEffect(() => {
    if (shownPath) visitFile(shownPath);
  }, [shownPath]);
  const modelPane = useScrollTo(shownPath === openPath ? shown?.from : undefined, revealed.length);
  return (
    <div className="panes">
      <section ref={compilerPane} className="pane verdict compiler card" aria-label="Compiler">
        <h2>The compiler's view {openPath && <code className="aside">{result?.path ?? openPath}</code>}</h2>
        <ProgramEditor
          label="The program as the compiler sees it"
          layers={hasCompiler ? ["compiler"] : []}
          isMain={false}
          path={result?.path}
        />
        <div className="pane-verdict">
          {expected && (
            <p className="aside">
              Expected: <code>{expected.trim()}</code>
            </p>
          )}
          {hasCompiler && blank && <Prose text={howToFill(blank)} />}
          {hasCompiler && error && !blank && (
            <pre className="message">{unwrapped(error.compiler.message)}</pre>
          )}
          {hasCompiler && isWellTyped && (
            <>
              <strong>{acceptanceOf(result, rest).headline}</strong>
              <pre className="message">
                {result.diagnosis.definitions
                  .flatMap(({ signature }) => signature ?? [])
                  .slice(0, 4)
                  .join("\n")}
              </pre>
            </>
          )}
        </div>
      </section>
      <section ref={modelPane} className="pane verdict model card" aria-label="Model">
        <h2>
          {error && !isForModel(error) ? "Culprit's view" : "The model's view"}
          {openPath && <code className="aside">{openPath}</code>}
          {isTextOnly && <span className="tag">Text only</span>}
          {hasModel && first && first.p < CONFIDENT && <span className="tag">Unsure</span>}
        </h2>
        <ProgramEditor label="The program as the model sees it" layers={hasModel ? modelLayers : []} />
        <div className="pane-verdict">
          <ModelLoading />
          {hasModel && result && error && first && <Suspects source={result.source} error={error} />}
          {hasModel && error?.hint && !suspect?.reason && <Prose text={error.hint} />}
          {hasModel && isWellTyped && <strong>Nothing to blame.</strong>}
        </div>
      </section>
    </div>
  );
}
