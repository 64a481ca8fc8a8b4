import { Workbox } from "workbox-window";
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

function register(container: ServiceWorkerContainer): void {
  const workbox = new Workbox("sw.js");
  let isUpdateWaiting = false;
  let hasAgreed = false;
  const offerReload = (text: string, run: () => void): void =>
    notify({
      id: "update",
      text: `${text} Your text is kept.`,
      isLasting: true,
      action: { label: "Reload", run },
    });
  const giveUp = (): void =>
    useOffline.setState((state) => (state === "ready" ? state : "unavailable"), true);

  workbox.addEventListener("waiting", () => {
    isUpdateWaiting = true;
    offerReload("A new version of Culprit is ready.", () => {
      hasAgreed = true;
      workbox.messageSkipWaiting();
    });
  });
  container.addEventListener("controllerchange", () => {
    if (hasAgreed) location.reload();
    else if (isUpdateWaiting) offerReload("Culprit was updated in another tab.", () => location.reload());
  });
  workbox.addEventListener("redundant", giveUp);
  workbox.register().then(async (registration) => {
    if (!registration) return giveUp();
    setInterval(() => registration.update().catch(() => undefined), CHECK_FOR_UPDATES_MS);
    if (!registration.active) await workbox.active;
    useOffline.setState("ready", true);
  }, giveUp);
}

/** Saves the page for use offline, and offers each new version. */
export function startOffline(): void {
  const container = serviceWorkers();
  if (!container) return;
  if (container.controller) {
    useOffline.setState("ready", true);
    register(container);
    return;
  }
  // On a first visit, waiting for the model lets the service worker copy the page's downloads.
  const stopWaiting = useEngine.subscribe(({ model }) => {
    if (model.state !== "ready") return;
    stopWaiting();
    register(container);
  });
}
