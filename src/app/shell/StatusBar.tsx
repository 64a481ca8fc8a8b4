import "./status-action.css";
import { CircleCheck, Lock } from "lucide-react";
import type { ReactNode } from "react";
import { type OfflineState, saveForOffline, useOffline } from "../offline/saving.ts";
import { modelSummary } from "../settings/model-summary.ts";
import { useEngine } from "../state/engine.ts";
import { useSettings } from "../state/settings.ts";

const OFFLINE_WORDS: Record<OfflineState, string> = {
  ready: "Ready to work offline",
  saving: "Not yet saved for offline use",
  interrupted: "Saving for offline use was interrupted",
  unavailable: "Not available offline",
};

export function StatusBar(): ReactNode {
  const version = useEngine(({ compiler }) => compiler?.version);
  const model = useEngine((engine) => modelSummary(engine.model));
  const isTextOnly = useSettings(({ textOnly }) => textOnly);
  const offline = useOffline();
  return (
    <footer className="status-bar">
      <span>
        <Lock size="1em" aria-hidden /> Your code stays in this browser
      </span>
      <span role="status">
        {offline === "ready" && <CircleCheck size="1em" aria-hidden />} {OFFLINE_WORDS[offline]}
      </span>
      {offline === "interrupted" && (
        <button type="button" className="status-action" onClick={saveForOffline}>
          Try saving again
        </button>
      )}
      <span className="push">{version && `OCaml ${version}`}</span>
      <span>
        {model} · {isTextOnly ? "text only" : "with evidence"}
      </span>
      <a href="licences.txt" target="_blank" rel="noopener">
        Licences
      </a>
    </footer>
  );
}
