import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import type { ReadLibrary } from "../analysis/projects.ts";

// The command runs as a bundle in `dist-cli/`, whose files all lie side by side.

const inPackage = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

export const PAGE_FOLDER = inPackage("dist");
export const MODEL_FOLDER = inPackage("public/models");
export const WORKER_SCRIPT = inPackage("dist-cli/worker.js");
export const RUNNER_SCRIPT = inPackage("dist-cli/runner.js");

export const readLibrary: ReadLibrary = (name) =>
  readFile(inPackage(`public/libraries/${name}`), "utf8").catch(() => undefined);
