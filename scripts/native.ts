import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const RECORD = fileURLToPath(new URL("../checker/build/toolchain", import.meta.url));

/** Notes the folder of programs that has just built the checker. */
export function recordToolchain(bin: string): void {
  writeFileSync(RECORD, bin);
}

/** The path of a native program from the OCaml that the checker was built with, whatever is on PATH. */
export function nativeProgram(name: "ocaml" | "ocamlc" | "ocamlrun" | "ocamlfind"): string {
  if (!existsSync(RECORD)) throw new Error("The checker has not been built. Run `npm run setup`.");
  return join(readFileSync(RECORD, "utf8"), name);
}
