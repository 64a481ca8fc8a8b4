import "./verdicts.css";
import { type ReactNode, useMemo } from "react";
import { cleanUpOf } from "../../syntax/paste/clean-up.ts";
import { Explanation } from "../explanation/Explanation.tsx";
import { PasteHelp } from "../paste/PasteHelp.tsx";
import { useEngine, useIsFresh } from "../state/engine.ts";
import { useFocusedError } from "../state/focus.ts";
import { Accepted } from "./Accepted.tsx";
import { Agreement } from "./Agreement.tsx";
import { CompilerVerdict } from "./CompilerVerdict.tsx";
import { ErrorList } from "./ErrorList.tsx";
import { InferredTypes } from "./InferredTypes.tsx";
import { identityOf } from "./identity.ts";
import { ModelLoading } from "./ModelLoading.tsx";
import { ModelVerdict } from "./ModelVerdict.tsx";
import { Remarks } from "./Remarks.tsx";
import { Trouble } from "./Trouble.tsx";

export function Verdicts(): ReactNode {
  const result = useEngine((engine) => engine.result);
  const waitingFor = useEngine(
    ({ compiler, trouble }) => !trouble && (compiler ? "Checking…" : "Loading the OCaml compiler…"),
  );
  const isFresh = useIsFresh(result);
  const error = useFocusedError();
  const source = result?.source ?? "";
  const isBroken = error !== undefined;
  const cleanUp = useMemo(() => (isBroken ? cleanUpOf(source) : undefined), [source, isBroken]);
  return (
    <section className="verdicts stack" aria-label="Verdicts" data-stale={result && !isFresh}>
      <Trouble />
      {!result && waitingFor && <p className="waiting">{waitingFor}</p>}
      {cleanUp && <PasteHelp source={source} cleanUp={cleanUp} />}
      {result && error && (
        <>
          <ErrorList result={result} focused={error} />
          <Agreement source={source} error={error} />
          <div className="verdict-pair">
            <CompilerVerdict result={result} error={error} />
            <ModelVerdict result={result} error={error} />
          </div>
          <Explanation key={identityOf(result, error)} result={result} error={error} />
        </>
      )}
      {result?.diagnosis.status === "ok" && <Accepted diagnosis={result.diagnosis} />}
      {result && <Remarks result={result} />}
      {result?.diagnosis.status === "ok" && <InferredTypes result={result} />}
      {result && !error && <ModelLoading />}
    </section>
  );
}
