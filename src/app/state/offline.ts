import { create } from "zustand";
import { useEngine } from "./engine.ts";
import { notify } from "./notices.ts";

export type OfflineState = "unavailable" | "saving" | "ready";

const CHECK_FOR_UPDATES_MS = 60 * 60 * 1000;

/** Missing on plain HTTP; in a sandboxed frame, even asking throws. */
function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return import.meta.env.PROD ? navigator.serviceWorker : undefined;
  } catch {
    return undefined;
  }
}

export const useOffline = create<OfflineState>(() => (serviceWorkers() ? "saving" : "unavailable"));

function offerReload(text: string, run: () => void): void {
  notify({
    id: "update",
    text: `${text} Your text is kept.`,
    isLasting: true,
    action: { label: "Reload", run },
  });
}

/** Follows every version, where workbox-window would stop listening after the first update. */
function followVersions(container: ServiceWorkerContainer, registration: ServiceWorkerRegistration): void {
  let running = registration.active;
  let hasAgreed = false;
  const review = (): void => {
    const { active, waiting, installing } = registration;
    running ??= active;
    const isSaving = waiting || (installing && installing.state !== "redundant");
    useOffline.setState(active ? "ready" : isSaving ? "saving" : "unavailable", true);
    if (!active || !waiting) return;
    offerReload("A new version of Culprit is ready.", () => {
      hasAgreed = true;
      waiting.postMessage({ type: "SKIP_WAITING" });
    });
  };
  const watchInstallation = (): void => {
    registration.installing?.addEventListener("statechange", review);
    review();
  };
  registration.addEventListener("updatefound", watchInstallation);
  watchInstallation();
  container.addEventListener("controllerchange", () => {
    if (hasAgreed) location.reload();
    else if (running && container.controller !== running) {
      offerReload("Culprit was updated in another tab.", () => location.reload());
    }
  });
  setInterval(() => registration.update().catch(() => undefined), CHECK_FOR_UPDATES_MS);
}

async function register(container: ServiceWorkerContainer): Promise<void> {
  const registration = await container.register("sw.js").catch(() => undefined);
  if (registration) followVersions(container, registration);
  else if (!container.controller) useOffline.setState("unavailable", true);
}

/** Saves the page for use offline, and offers each new version. */
export function startOffline(): void {
  const container = serviceWorkers();
  if (!container) return;
  if (container.controller) {
    useOffline.setState("ready", true);
    void register(container);
    return;
  }
  // On a first visit, waiting for the model lets the service worker copy the page's downloads.
  const stopWaiting = useEngine.subscribe(({ model }) => {
    if (model.state !== "ready") return;
    stopWaiting();
    void register(container);
  });
}
