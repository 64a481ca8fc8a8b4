import { useEngine } from "./engine.ts";
import { useSheet } from "./sheet.ts";
import { subjectPath } from "./subject.ts";

/**
 * If a project that has just been opened has errors, but none in its first file, gives the first file that has some.
 * It gives nothing once the user has done anything.
 */
export function whenErrorIsElsewhere(go: (path: string) => void): void {
  const opened = useSheet.getState();
  const stop = useEngine.subscribe(({ isCounting, errorCounts }) => {
    if (isCounting) return;
    stop();
    const broken = Object.keys(errorCounts).filter((path) => errorCounts[path]);
    if (useSheet.getState() === opened && broken[0] && !broken.includes(subjectPath() ?? "")) go(broken[0]);
  });
}
