// The service worker: it holds one whole version of the page, and answers from that.
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { buildNamedIn } from "./build-name.ts";
import type { Order, SavingReport } from "./messages.ts";

type LastingEvent = MessageEvent<Order> & { waitUntil(work: Promise<unknown>): void };

// TypeScript cannot have its own types for workers beside those for pages.
declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate" | "message", listener: (event: LastingEvent) => void): void;
};

const FILES = self.__WB_MANIFEST;
// Workbox's clean-up, in any site at a shorter path, deletes each cache that has "-precache-" in its name.
const CACHE = `culprit:${self.registration.scope}`;
const FORMER_CACHE = `workbox-precache-v2-${self.registration.scope}`;

const precache = new PrecacheController({ cacheName: CACHE });
precache.addToCacheList(FILES);
const keyOf = ({ url }: PrecacheEntry): string => precache.getCacheKeyForURL(url) ?? url;

/** Refuses a file of any other version, and an error page sent in its place. */
async function fetchOurs(
  { url, integrity, revision }: PrecacheEntry,
  cache: RequestCache,
): Promise<Response> {
  const response = await fetch(url, { integrity, cache });
  const isOurs =
    response.ok && (url !== "index.html" || buildNamedIn(await response.clone().text()) === revision);
  if (!isOurs) throw new Error(`${url} does not belong to this version.`);
  // A copy, since a response that was redirected may not answer a navigation.
  return new Response(response.body, response);
}

async function saveMissingFiles(onMissing?: () => void): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const file of FILES) {
    if (await cache.match(keyOf(file), { ignoreVary: true })) continue;
    onMissing?.();
    // The browser's own copy saves a download, but may be stale.
    await cache.put(keyOf(file), await fetchOurs(file, "default").catch(() => fetchOurs(file, "reload")));
  }
}

self.addEventListener("install", (event) => event.waitUntil(saveMissingFiles()));

self.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([precache.activate(event), caches.delete(FORMER_CACHE), self.clients.claim()]));
});

self.addEventListener("message", (event) => {
  if (event.data.type === "SKIP_WAITING") event.waitUntil(self.skipWaiting());
  if (event.data.type !== "SAVE_MISSING_FILES") return;
  const report = (state: SavingReport): void => event.ports[0]?.postMessage(state);
  event.waitUntil(
    saveMissingFiles(() => report("saving")).then(
      () => report("ready"),
      () => report("interrupted"),
    ),
  );
});

// Other pages may live below this one, so only its own files are answered. Only `v` tells addresses apart.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/^(?!v$)/] }));
