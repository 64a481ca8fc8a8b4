import type * as z from "zod/mini";
import { parseJson } from "../formats/json.ts";

// Merely naming `localStorage` throws where the browser blocks it, so every use is guarded here.

const PREFIX = "culprit:";

/** Nothing if the entry is missing, damaged or from a later version. Such an entry is left as it is. */
export function readStored<T>(key: string, schema: z.ZodMiniType<T>): T | undefined {
  try {
    return schema.safeParse(parseJson(localStorage.getItem(PREFIX + key) ?? "")).data;
  } catch {
    return undefined;
  }
}

/** False if storage is full or blocked. `undefined` removes the entry. */
export function writeStored(
  key: string,
  value: { version: number; [field: string]: unknown } | undefined,
): boolean {
  try {
    if (value) localStorage.setItem(PREFIX + key, JSON.stringify(value));
    else localStorage.removeItem(PREFIX + key);
    return true;
  } catch {
    return false;
  }
}

/** What follows `start` in each key that begins with it. */
export function storedKeysAfter(start: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length + start.length));
  } catch {
    return [];
  }
}

/** Tells when another tab changes an entry whose key begins with `start`, or clears them all. */
export function onStoredElsewhere(start: string, listener: () => void): void {
  globalThis.addEventListener?.("storage", ({ key }) => {
    if (key === null || key.startsWith(PREFIX + start)) listener();
  });
  // A page that the Back button brings out of the browser's cache has heard nothing meanwhile.
  globalThis.addEventListener?.("pageshow", ({ persisted }) => persisted && listener());
}
