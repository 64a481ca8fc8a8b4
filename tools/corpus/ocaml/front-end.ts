import type { FrontEnd } from "../language.ts";
import { unlessAborted } from "./compiler.ts";
import { extractOcaml } from "./extract.ts";
import { scanOcaml } from "./scan.ts";

export const ocaml: FrontEnd = {
  scan: scanOcaml,
  extract: (text) => unlessAborted(() => extractOcaml(text)),
};
