import { RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../controls/Button.tsx";
import { loadModel } from "../engine/live.ts";
import { UnlessOutdated } from "../offline/UnlessOutdated.tsx";
import { useEngine } from "../state/engine.ts";

/** The download's progress or its failure. Nothing once the model is ready. */
export function ModelLoading(): ReactNode {
  const model = useEngine((engine) => engine.model);
  if (model.state === "ready") return null;
  return model.state === "loading" ? (
    <div className="model-loading stack">
      <progress aria-label="Loading the model" value={model.fraction} />
      <p className="aside">
        {model.fraction < 1 ? "Loading" : "Starting"} the model. The editor and the compiler already work.
      </p>
    </div>
  ) : (
    <UnlessOutdated>
      <div className="model-loading stack" role="alert">
        <p>
          <strong>The model is not available.</strong> {model.message}
        </p>
        <div>
          <Button icon={RotateCw} label="Retry" onClick={loadModel} />
        </div>
      </div>
    </UnlessOutdated>
  );
}
