import type { ReactNode } from "react";
import type { DiagnosedError } from "../../analysis/diagnosis.ts";
import { blankAt } from "../../syntax/blanks.ts";
import { Prose } from "../controls/Prose.tsx";
import { type Result, useEngine } from "../state/engine.ts";
import { useFocusedSuspect } from "../state/focus.ts";

interface Props {
  result: Result;
  error: DiagnosedError;
}

/** What stands in a fix's place while the search goes on, or when it found none. */
export function NoFix({ result, error }: Props): ReactNode {
  const isBusy = useEngine((engine) => engine.isBusy);
  const wanted = useFocusedSuspect(error)?.reason?.wanted;
  if (blankAt(result.source, error.compiler))
    return <p className="aside">The rest is yours: fill the blank.</p>;
  const advice = wanted ? ` Something of type \`${wanted}\` belongs at this suspect.` : "";
  const unfinished = isBusy ? "Looking for a fix…" : "The search for a fix did not run to its end.";
  return (
    <p className="aside">
      <Prose
        text={result.stage === "complete" ? `No small edit was found that type-checks.${advice}` : unfinished}
      />
    </p>
  );
}
