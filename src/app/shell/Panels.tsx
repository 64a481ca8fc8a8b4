import { type ComponentType, type ReactNode, Suspense } from "react";
import { Choice } from "../controls/Choice.tsx";
import { onDemand } from "../offline/on-demand.tsx";
import { RunPanel } from "../running/RunPanel.tsx";
import { type Panel, useScreen } from "../state/screen.ts";
import { VerdictAnnouncer } from "../verdicts/VerdictAnnouncer.tsx";
import { Verdicts } from "../verdicts/Verdicts.tsx";

const PANELS: Record<Panel, ComponentType> = {
  verdicts: Verdicts,
  run: RunPanel,
  inside: onDemand(async () => (await import("../inside/Inside.tsx")).Inside),
  accuracy: onDemand(async () => (await import("../accuracy/Accuracy.tsx")).Accuracy),
};

const LABELS: Record<Panel, string> = {
  verdicts: "Verdicts",
  run: "Results",
  inside: "Inside the model",
  accuracy: "How accurate is it?",
};

export function Panels(): ReactNode {
  const panel = useScreen((screen) => screen.panel);
  const Shown = PANELS[panel];
  return (
    <div className="panels">
      <Choice
        legend="View"
        isBare
        labels={LABELS}
        value={panel}
        onChange={(next) => useScreen.setState({ panel: next })}
      />
      <VerdictAnnouncer />
      <div className="panel" key={panel}>
        <Suspense fallback={<p className="waiting">Loading…</p>}>
          <Shown />
        </Suspense>
      </div>
    </div>
  );
}
