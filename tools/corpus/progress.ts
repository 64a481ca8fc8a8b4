export type Log = (line: string) => void;

const SECONDS_BETWEEN_LINES = 5;

/** Returns the function to call after each item. Plain lines suit a terminal and a log file alike. */
export function progress(label: string, total: number, log: Log): () => void {
  let done = 0;
  let lastShown = performance.now();
  return () => {
    done++;
    if (done < total && performance.now() - lastShown < SECONDS_BETWEEN_LINES * 1000) return;
    lastShown = performance.now();
    log(`${label}: ${done}/${total}`);
  };
}
