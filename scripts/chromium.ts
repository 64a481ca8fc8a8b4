import { findProgram } from "./path.ts";

const USUAL_NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

/** The browser that the CHROMIUM setting names, by name or path. Without the setting, one on PATH. */
export function findChromium(env: NodeJS.ProcessEnv = process.env): string | undefined {
  const names = env.CHROMIUM ? [env.CHROMIUM] : USUAL_NAMES;
  return names.map((name) => findProgram(name, env)).find(Boolean);
}
