import type { Clock } from "../../analysis/supervisor/supervised-worker.ts";

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * Counts one worker's processor time, which does not grow with the machine's load. Node 20 knows it only for
 * the whole process, so the workers take equal shares, and the tick caps what the garbage collector's threads add.
 */
export function processorClock(busyWorkers: () => number): Clock {
  let last = processorMs();
  return (tickMs) => {
    const before = last;
    last = processorMs();
    return Math.min(tickMs, (last - before) / Math.max(1, busyWorkers()));
  };
}
