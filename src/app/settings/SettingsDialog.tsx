import type { ReactNode } from "react";
import { Choice } from "../controls/Choice.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { Option } from "../controls/Option.tsx";
import { UnlessOutdated } from "../offline/UnlessOutdated.tsx";
import { useEngine } from "../state/engine.ts";
import { changeSettings, useOwnSettings, useSettings } from "../state/settings.ts";
import { modelSummary } from "./model-summary.ts";

export function SettingsDialog(): ReactNode {
  const { theme, backend } = useOwnSettings();
  const textOnly = useSettings((settings) => settings.textOnly);
  const model = useEngine((engine) => engine.model);
  const fault = model.state === "ready" && model.gpuFault;
  return (
    <Dialog title="Settings">
      <Choice
        legend="Theme"
        labels={{ system: "System", light: "Light", dark: "Dark" }}
        value={theme}
        onChange={(value) => changeSettings({ theme: value })}
      />
      <div>
        <Choice
          legend="Run the model on"
          labels={{ wasm: "WASM", webgpu: "WebGPU" }}
          value={backend}
          help={`${modelSummary(model)}.${backend === "wasm" ? " WebGPU needs a further download." : ""}`}
          onChange={(value) => changeSettings({ backend: value })}
        />
        {fault && (
          <UnlessOutdated>
            <p className="aside" role="alert">
              {fault}
            </p>
          </UnlessOutdated>
        )}
      </div>
      <Option
        label="Text only"
        help="The model reads the program without the compiler's evidence. Turn this on to see what the evidence adds."
        isOn={textOnly}
        onChange={(isOn) => changeSettings({ textOnly: isOn })}
      />
    </Dialog>
  );
}
