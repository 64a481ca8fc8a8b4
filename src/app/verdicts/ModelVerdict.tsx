import type { ReactNode } from "react";
import type { DiagnosedError } from "../../analysis/diagnosis.ts";
import { CONFIDENT } from "../../analysis/verdict.ts";
import { Prose } from "../controls/Prose.tsx";
import { type Result, useEngine } from "../state/engine.ts";
import { useSettings } from "../state/settings.ts";
import { ModelLoading } from "./ModelLoading.tsx";
import { Suspects } from "./Suspects.tsx";

interface Props {
  result: Result;
  error: DiagnosedError;
}

export function ModelVerdict({ result, error }: Props): ReactNode {
  const isReady = useEngine(({ model }) => model.state === "ready");
  const isWorking = useEngine(({ isBusy }) => isBusy && result.stage === "checked");
  const isTextOnly = useSettings(({ textOnly }) => textOnly);
  const isAnyShaded = useSettings(({ threshold }) => result.diagnosis.tokens.some(({ p }) => p >= threshold));
  const [first] = error.suspects;

  return (
    <section className="verdict model card padded stack" aria-label="Model">
      <h2>
        The model suspects
        {isTextOnly && <span className="tag">Text only</span>}
        {first && first.p < CONFIDENT && <span className="tag">Unsure</span>}
      </h2>
      {first ? <Suspects source={result.source} error={error} /> : <ModelLoading />}
      {!first && isReady && !error.hint && (
        <p className="aside">
          {isWorking ? "Weighing the evidence…" : "The model has not looked at this error."}
        </p>
      )}
      {first && first.p < CONFIDENT && (
        <p className="aside">The model is unsure here, so look at each of these.</p>
      )}
      {first && !isAnyShaded && <p className="aside">No token reaches the threshold, so none is shaded.</p>}
      {error.hint && (
        <p>
          <Prose text={error.hint} />
        </p>
      )}
    </section>
  );
}
