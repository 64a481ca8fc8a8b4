import "./verdicts.css";
import { type ReactNode, useMemo } from "react";
import { isForModel } from "../../analysis/presentation.ts";
import { blankAt } from "../../syntax/blanks.ts";
import { cleanUpOf } from "../../syntax/paste/clean-up.ts";
import { overlaps } from "../../syntax/span.ts";
import { Explanation } from "../explanation/Explanation.tsx";
import { PasteHelp } from "../paste/PasteHelp.tsx";
import { useEngine, useIsFresh } from "../state/engine.ts";
import { useFocusedError } from "../state/focus.ts";
import { WhyAnError } from "../witness/WhyAnError.tsx";
import { Accepted } from "./Accepted.tsx";
import { Agreement } from "./Agreement.tsx";
import { BlankVerdict } from "./BlankVerdict.tsx";
import { CompilerVerdict } from "./CompilerVerdict.tsx";
import { ErrorList } from "./ErrorList.tsx";
import { InferredTypes } from "./InferredTypes.tsx";
import { identityOf } from "./identity.ts";
import { LackingLibrary } from "./LackingLibrary.tsx";
import { ModelLoading } from "./ModelLoading.tsx";
import { ModelVerdict } from "./ModelVerdict.tsx";
import { OtherFiles } from "./OtherFiles.tsx";
import { PlainWords } from "./PlainWords.tsx";
import { Remarks } from "./Remarks.tsx";
import { RuleVerdict } from "./RuleVerdict.tsx";
import { Trouble } from "./Trouble.tsx";
import { WhoseVerdicts } from "./WhoseVerdicts.tsx";
import { isAgainstRules } from "./wording.ts";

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
  const blank = useMemo(() => error && blankAt(source, error.compiler), [source, error]);
  const isRule = error && isAgainstRules(error);
  // Then the clean-up's callout is the explanation and the fix.
  const isFromPaste =
    error && !isRule && !isForModel(error) && cleanUp?.edits.some((edit) => overlaps(edit, error.definition));
  return (
    <section className="verdicts stack" aria-label="Verdicts" data-stale={result && !isFresh}>
      <Trouble />
      {error && <LackingLibrary />}
      {result?.path && <WhoseVerdicts path={result.path} />}
      {!result && waitingFor && <p className="waiting">{waitingFor}</p>}
      {cleanUp && <PasteHelp source={source} cleanUp={cleanUp} />}
      {result && error && <ErrorList result={result} focused={error} />}
      {blank && <BlankVerdict source={source} blank={blank} />}
      {result && error && !blank && isFromPaste && <CompilerVerdict result={result} error={error} />}
      {error && isRule && <RuleVerdict source={source} error={error} />}
      {result && error && !blank && !isFromPaste && !isRule && (
        <>
          <Agreement result={result} error={error} />
          <div className="verdict-pair">
            <CompilerVerdict result={result} error={error} />
            {isForModel(error) ? (
              <ModelVerdict result={result} error={error} />
            ) : (
              <PlainWords source={source} error={error} />
            )}
          </div>
          <Explanation key={identityOf(result, error)} result={result} error={error} />
          {isForModel(error) && (
            <WhyAnError key={`why ${identityOf(result, error)}`} result={result} error={error} />
          )}
        </>
      )}
      {result?.diagnosis.status === "ok" && <Accepted result={result} />}
      {result?.path && !error && <OtherFiles path={result.path} />}
      {result && <Remarks result={result} />}
      {result?.diagnosis.status === "ok" && <InferredTypes result={result} />}
      {result && !error && <ModelLoading />}
    </section>
  );
}
