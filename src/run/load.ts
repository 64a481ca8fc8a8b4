import { library, start } from "#runner";
import type { ReadLibrary } from "../project/libraries.ts";
import type { Runner } from "./results.ts";
import { runnerFrom } from "./runner.ts";

/** Importing this module pulls in a second compiler, so a host does that in a worker, when it first needs to. */
export const loadRunner = (readLibrary?: ReadLibrary): Runner => runnerFrom(start, library, readLibrary);
