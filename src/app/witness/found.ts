import { useEffect, useState } from "react";
import type { DiagnosedError } from "../../analysis/diagnosis.ts";
import type { Witness } from "../../analysis/witness.ts";
import { witnessAt } from "../engine/live.ts";
import type { Result } from "../state/engine.ts";

export type Found = Witness | "none" | "failed";

/** Searches for a run in which an error's definition goes wrong. Nothing until the search is over. */
export function useWitness(result: Result | undefined, error: DiagnosedError | undefined): Found | undefined {
  const { source, expected, path, files } = result ?? {};
  const at = error?.definition.from;
  const key = JSON.stringify([source, expected, files, at]);
  const [answer, setAnswer] = useState<{ key: string; found: Found }>();
  useEffect(() => {
    if (source === undefined || at === undefined) return;
    let isWanted = true;
    void witnessAt({ source, expected, path, files }, { from: at, to: at + 1 })
      .then(
        (witness): Found => witness ?? "none",
        (): Found => "failed",
      )
      .then((found) => isWanted && setAnswer({ key, found }));
    return () => {
      isWanted = false;
    };
  }, [key, source, expected, path, files, at]);
  return answer?.key === key ? answer.found : undefined;
}
