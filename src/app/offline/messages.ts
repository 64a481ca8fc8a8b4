/** What a page asks of a service worker. Pages of every earlier version send `SKIP_WAITING` too. */
export interface Order {
  type: "SKIP_WAITING" | "SAVE_MISSING_FILES";
}

/** The answers to `SAVE_MISSING_FILES`, on the port that came with it. */
export type SavingReport = "saving" | "ready" | "interrupted";
