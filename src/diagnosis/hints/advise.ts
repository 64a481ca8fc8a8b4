import type { Draft } from "../fixes/search.ts";
import type { Failure, Workbench } from "../workbench.ts";

export interface Advice {
  hint?: string;
  /** Best first. The compiler has accepted each: the error is gone, and its definition gains no other of its kind. */
  drafts: Draft[];
}

/** Explains a syntax or scope error. `bench` has been surveyed. */
export function advise(_bench: Workbench, _failure: Failure): Advice {
  return { drafts: [] };
}
