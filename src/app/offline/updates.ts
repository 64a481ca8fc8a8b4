import { useSyncExternalStore } from "react";
import { type Notice, notify } from "../state/notices.ts";
import { openDialog, useScreen } from "../state/screen.ts";
import { decks, drafts, hasUnsavedWork } from "../storage/shelves.ts";
import { buildNamedIn } from "./build-name.ts";
import type { Order } from "./messages.ts";

const NOTICE = "update";

let followed: ServiceWorkerRegistration | undefined;
let hasAgreed = false;

function reload(): void {
  const waiting = followed?.waiting;
  hasAgreed = true;
  if (waiting) waiting.postMessage({ type: "SKIP_WAITING" } satisfies Order);
  else location.reload();
}

/** What a reload would do to the user's work, and the step to take. */
export function reloadAdvice(isUnsaved: boolean): Required<Pick<Notice, "text" | "action">> {
  if (!isUnsaved) return { text: "Your text is kept.", action: { label: "Reload", run: reload } };
  return {
    text: "Reloading now would lose work that this browser could not store. Save it as a file, or make room.",
    action: { label: "Show drafts", run: () => openDialog("drafts") },
  };
}

function onShelfChange(listener: () => void): () => void {
  const stops = [drafts.subscribe(listener), decks.subscribe(listener)];
  return () => {
    for (const stop of stops) stop();
  };
}

export const useHasUnsavedWork = (): boolean => useSyncExternalStore(onShelfChange, hasUnsavedWork);

let stopFollowingWork: (() => void) | undefined;

/** The notice stays true while storage fills up or is cleared out. */
function offerReload(news: string): void {
  const wasUnsaved = hasUnsavedWork();
  const { text, action } = reloadAdvice(wasUnsaved);
  notify({ id: NOTICE, text: `${news} ${text}`, action });
  stopFollowingWork?.();
  stopFollowingWork = onShelfChange(() => {
    const isShown = useScreen.getState().notices.some(({ id }) => id === NOTICE);
    // Whoever has made room is waiting for the offer.
    if (hasUnsavedWork() !== wasUnsaved && (isShown || wasUnsaved)) offerReload(news);
  });
}

/** Follows every version, where workbox-window would stop listening after the first update. */
export function followVersions(
  container: ServiceWorkerContainer,
  registration: ServiceWorkerRegistration,
): void {
  if (followed === registration) return;
  followed = registration;
  let running = registration.active;
  let offered: ServiceWorker | undefined;
  const review = (): void => {
    const { active, waiting } = registration;
    running ??= active;
    if (!active || !waiting || waiting === offered) return;
    offered = waiting;
    offerReload("A new version of Culprit is ready.");
  };
  const watchInstallation = (): void => {
    registration.installing?.addEventListener("statechange", review);
    review();
  };
  registration.addEventListener("updatefound", watchInstallation);
  watchInstallation();
  container.oncontrollerchange = () => {
    if (hasAgreed && !hasUnsavedWork()) location.reload();
    else if (running && registration.active !== running) offerReload("Culprit was updated in another tab.");
  };
}

/** Whether the host now serves another build than this tab's, and so may lack the files that the tab asks for. */
export async function isOutdated(): Promise<boolean> {
  // With `v`, the request passes the service worker and any cache on the way.
  const html = await fetch(`index.html?v=${Date.now()}`, { cache: "no-store" })
    .then((response) => response.text())
    .catch(() => "");
  const served = buildNamedIn(html);
  return served !== undefined && served !== buildNamedIn(document.head.innerHTML);
}
