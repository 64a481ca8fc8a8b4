import { create } from "zustand";
import { useEngine } from "../state/engine.ts";
import type { Order, SavingReport } from "./messages.ts";
import { followVersions } from "./updates.ts";

export type OfflineState = SavingReport | "unavailable";

const FIRST_RETRY_MS = 2000;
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

let registration: ServiceWorkerRegistration | undefined;
let nextAttempt: ReturnType<typeof setTimeout> | undefined;
let retryMs = FIRST_RETRY_MS;

function attemptIn(delayMs: number): void {
  clearTimeout(nextAttempt);
  nextAttempt = setTimeout(saveForOffline, delayMs);
}

/** Waits longer each time, since the fault may be the host's, and lasting. */
function retryLater(): void {
  attemptIn(retryMs);
  retryMs = Math.min(4 * retryMs, CHECK_FOR_UPDATES_MS);
}

function report(state: OfflineState): void {
  useOffline.setState(state, true);
  if (state === "interrupted") retryLater();
}

/** An active worker proves nothing: the browser, or another site on this origin, may have emptied its cache. */
function checkSavedFiles(): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }: MessageEvent<SavingReport>) => report(data);
  registration?.active?.postMessage({ type: "SAVE_MISSING_FILES" } satisfies Order, [port2]);
}

function onWorkerChange({ target }: Event): void {
  const { state } = target as ServiceWorker;
  if (state === "activated") checkSavedFiles();
  if (state !== "redundant") return;
  if (registration?.active) retryLater();
  else report("interrupted");
}

function watchInstallation(): void {
  registration?.installing?.addEventListener("statechange", onWorkerChange);
}

async function register(container: ServiceWorkerContainer): Promise<void> {
  registration = await container.register("sw.js");
  // Automated browsers may be set to register nothing.
  if (!registration) return report("unavailable");
  registration.addEventListener("updatefound", watchInstallation);
  watchInstallation();
  followVersions(container, registration);
  if (!registration.active) return;
  checkSavedFiles();
  // With no connection there is no update to find, and the saved version serves.
  await registration.update().catch(() => undefined);
}

/** Saves whatever is not yet saved, and looks for a new version. */
export function saveForOffline(): void {
  const container = serviceWorkers();
  if (!container) return;
  if (useOffline.getState() === "interrupted") report("saving");
  attemptIn(CHECK_FOR_UPDATES_MS);
  // A failed download is a TypeError. Any other error is the browser's refusal.
  register(container).catch((error) => report(error instanceof TypeError ? "interrupted" : "unavailable"));
}

function keepSaved(): void {
  saveForOffline();
  addEventListener("online", saveForOffline);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) checkSavedFiles();
  });
}

/** Keeps the page saved for use offline, and offers each new version. */
export function startOffline(): void {
  // The worker in control may be that of a site at a shorter path.
  if (serviceWorkers()?.controller?.scriptURL === new URL("sw.js", document.baseURI).href) {
    keepSaved();
    return;
  }
  // On a first visit, waiting for the model lets the service worker copy the page's downloads.
  const stopWaiting = useEngine.subscribe(({ model }) => {
    if (model.state !== "ready") return;
    stopWaiting();
    keepSaved();
  });
}
