import { type ReactNode, useId } from "react";
import { changeSettings, useSettings } from "../state/settings.ts";

export function ThresholdSlider(): ReactNode {
  const threshold = useSettings((settings) => settings.threshold);
  const id = useId();
  const text = `${Math.round(threshold * 100)}%`;
  return (
    <div className="threshold" title="Tokens with at least this much blame are shaded">
      <label htmlFor={id}>Threshold</label>
      <input
        id={id}
        type="range"
        min={0}
        max={1}
        step={0.01}
        value={threshold}
        aria-valuetext={text}
        onChange={({ target }) => changeSettings({ threshold: target.valueAsNumber })}
      />
      <span aria-hidden>{text}</span>
    </div>
  );
}
