import type { ReactNode } from "react";
import { HistoryButtons } from "./HistoryButtons.tsx";
import { ThresholdSlider } from "./ThresholdSlider.tsx";

export function Legend(): ReactNode {
  return (
    <div className="legend row">
      <span className="as-compiler">Compiler</span>
      <span className="as-blame">Model</span>
      <HistoryButtons />
      <ThresholdSlider />
    </div>
  );
}
