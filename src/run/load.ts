import { library, start } from "#runner";
import type { Runner } from "./results.ts";
import { runnerFrom } from "./runner.ts";

/** Importing this module pulls in a second compiler, so a host does that in a worker, when it first needs to. */
export const loadRunner = (): Runner => runnerFrom(start, library);
