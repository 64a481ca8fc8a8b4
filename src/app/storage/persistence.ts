import { isFramed } from "../frame/context.ts";

// `navigator.storage` is missing on plain HTTP, and its calls are refused in a sandbox.

let hasAsked = false;

/** Asks the browser never to clear what is stored. Once a visit, since Firefox puts the question to the user. */
export function askToPersist(): void {
  if (hasAsked || isFramed()) return;
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => false);
}

export async function isPersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}
