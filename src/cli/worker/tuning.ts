import { setFlagsFromString } from "node:v8";

/** A run is short and its code is large, so V8 would spend a third of the processor on optimising it. */
export function optimiseLess(): void {
  setFlagsFromString("--no-turbo-inlining");
  setFlagsFromString("--wasm-tiering-budget=1000000000");
  // Node 20 alone has this flag, and the others would complain of it.
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=400000");
}
