import "./explanation.css";
import type { ReactNode } from "react";
import type { DiagnosedError } from "../../analysis/diagnosis.ts";
import { isForModel, offersFor } from "../../analysis/presentation.ts";
import { type Result, useEngine } from "../state/engine.ts";
import { useFocusedSuspect } from "../state/focus.ts";
import { offersFixes, useSheet } from "../state/sheet.ts";
import { Fixes } from "./Fixes.tsx";
import { More } from "./More.tsx";
import { ReasonText } from "./ReasonText.tsx";

interface Props {
  result: Result;
  error: DiagnosedError;
}

/** The reason for the suspect in focus, and the way to a fix. */
export function Explanation({ result, error }: Props): ReactNode {
  const suspect = useFocusedSuspect(error);
  const reason = isForModel(error) ? suspect?.reason : undefined;
  const hasModel = useEngine(({ model }) => model.state === "ready");
  const isOffered = useSheet(offersFixes);
  if ((!hasModel || error.cause) && !reason && offersFor(error).length === 0) return null;
  return (
    <section className="card padded stack" aria-label="Explanation">
      <h2>{reason ? "Why the types clash" : "What to change"}</h2>
      {reason && <ReasonText source={result.source} reason={reason} withRemedy={isOffered} />}
      <Fixes result={result} error={error} />
      <More source={result.source} steps={reason?.steps} kind={suspect?.reason?.kind} />
    </section>
  );
}
