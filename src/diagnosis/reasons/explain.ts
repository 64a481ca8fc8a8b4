import type { Node } from "../../ocaml/tree.ts";
import type { Investigation } from "../investigation.ts";
import type { Reason } from "../types.ts";

/** Why the types clash at a suspect. */
export function explain(_investigation: Investigation, _suspect: Node): Reason | undefined {
  return undefined;
}
