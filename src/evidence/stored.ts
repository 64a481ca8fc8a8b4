import { parse, stringify } from "devalue";
import { ProgramDefinition } from "../project/program.ts";

/** Evidence, and anything that holds it, as text. Every lazy part is computed. */
export function store(value: unknown): string {
  return stringify(value, {
    lazy: (each) => typeof each === "function" && [each()],
    type: (each) => each?.native !== undefined && { ...each, native: undefined },
    definition: (each) => each instanceof ProgramDefinition && { ...each, tree: each.tree },
  });
}

export const restore = <T>(text: string): T =>
  parse(text, { lazy: (box) => () => box[0], type: (type) => type, definition: (definition) => definition });
