/** Runs the compiled OCaml program, which leaves its exports in `host.checker`. */
export function start(host: object): void;
