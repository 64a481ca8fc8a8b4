import { start } from "#checker";
import { Compiler, type Watcher } from "./compiler.ts";

/** The compiler that `checker/build.sh` built. Importing this module pulls in its 3 MB of code. */
export const loadCompiler = (watcher?: Watcher): Compiler => new Compiler(start, watcher);
