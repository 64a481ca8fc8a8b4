import type { ReactNode } from "react";
import { isForModel } from "../../analysis/presentation.ts";
import { useFocusedError } from "../state/focus.ts";
import { HistoryButtons } from "./HistoryButtons.tsx";
import { ThresholdSlider } from "./ThresholdSlider.tsx";

export function Legend(): ReactNode {
  const error = useFocusedError();
  return (
    <div className="legend row">
      <span className="as-compiler">Compiler</span>
      <span className="as-blame">{error && !isForModel(error) ? "Suspect" : "Model"}</span>
      <HistoryButtons />
      <ThresholdSlider />
    </div>
  );
}
