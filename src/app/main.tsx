import "./styles/fonts.css";
import "./styles/theme.css";
import "./styles/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./App.tsx";
import { startDiagnosing } from "./engine/live.ts";
import { acceptDroppedFiles } from "./files/opening.ts";
import { allowWorkersInSandbox } from "./frame/workers.ts";
import { startOffline } from "./offline/saving.ts";
import { followTheme } from "./settings/theme.ts";
import { ErrorBoundary } from "./shell/ErrorBoundary.tsx";
import { startNavigation } from "./state/navigation.ts";
import { startSafekeeping } from "./state/safekeeping.ts";

followTheme();
allowWorkersInSandbox();
startSafekeeping();
acceptDroppedFiles();
await startNavigation();
startDiagnosing();
startOffline();

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <ErrorBoundary>
      <App />
    </ErrorBoundary>
  </StrictMode>,
);
