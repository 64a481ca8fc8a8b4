import type { Span } from "../../syntax/span.ts";
import type { Program } from "../formats/program.ts";

export interface Example extends Program {
  note: string;
  cause: Span;
  /** What the gallery says of the two tools here. A test holds it to that. */
  claim?: "compiler-right" | "model-wrong";
}

export interface Topic {
  title: string;
  examples: Example[];
}

/** `code` starts on a line of its own, and has the mistake between « and ». Lines of 40 fit a projector. */
export function example(
  title: string,
  note: string,
  code: string,
  more?: Pick<Example, "claim" | "expected">,
): Example {
  const marked = code.trim();
  const cause = { from: marked.indexOf("«"), to: marked.indexOf("»") - 1 };
  return { title, note, source: marked.replace(/[«»]/g, ""), cause, ...more };
}
