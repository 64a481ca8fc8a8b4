export const isFramed = (): boolean => globalThis.top !== globalThis.self;

/**
 * In a sandbox without `allow-same-origin`, or a tab opened from one, the page has no origin: it has no storage,
 * and its own files count as another site's.
 */
export const isSandboxed = (): boolean => globalThis.origin === "null";
