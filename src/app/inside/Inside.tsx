import "./inside.css";
import type { ReactNode } from "react";
import { useEngine } from "../state/engine.ts";
import { useFocusedError, useFocusedSuspect } from "../state/focus.ts";
import { ModelLoading } from "../verdicts/ModelLoading.tsx";
import { Trouble } from "../verdicts/Trouble.tsx";
import { Evidence } from "./Evidence.tsx";
import { Positions } from "./Positions.tsx";
import { ProbedTree } from "./ProbedTree.tsx";

/** What the model reads of the code in the editor, and what its vectors hold. */
export function Inside(): ReactNode {
  const result = useEngine((engine) => engine.result);
  const isBusy = useEngine((engine) => engine.isBusy);
  const hasModel = useEngine(({ model }) => model.state === "ready");
  const error = useFocusedError();
  const suspect = useFocusedSuspect(error);
  return (
    <section className="inside stack" aria-label="Inside the model">
      <Trouble />
      <ModelLoading />
      {hasModel && result && (
        <>
          <section className="card padded stack" aria-label="What the model reads">
            <h2>What the model reads</h2>
            {error?.input ? (
              <Positions result={result} input={error.input} suspect={suspect} />
            ) : (
              <p className="aside">
                {isBusy ? "Reading…" : "The model is asked only about type errors, and there is none here."}
              </p>
            )}
          </section>
          {error?.input && suspect && <Evidence source={result.source} error={error} suspect={suspect} />}
          <ProbedTree source={result.source} error={error} />
        </>
      )}
    </section>
  );
}
