/** Runs the compiled OCaml program, which leaves its exports in `host.checker`. */
export function start(host: object): void;

/** The bytecode of the standard library, Str and Unix: for each unit's name, the JSON that `code.ml` writes. */
export const library: Record<string, string>;
