import type { Limits } from "../results.ts";

// What a primitive throws. These are no `Error`s, which would each pay for a stack trace.

/** In the order of their identifiers, which `compare` and `Hashtbl.hash` see. */
export const PREDEFINED_EXCEPTIONS = [
  "Out_of_memory",
  "Sys_error",
  "Failure",
  "Invalid_argument",
  "End_of_file",
  "Division_by_zero",
  "Not_found",
  "Match_failure",
  "Stack_overflow",
  "Sys_blocked_io",
  "Assert_failure",
  "Undefined_recursive_module",
] as const;

type Predefined = (typeof PREDEFINED_EXCEPTIONS)[number];

/** An exception for the program. */
export class Raise {
  /** A predefined one's, or one under which the library has registered its own. */
  readonly name: Predefined | "Effect.Continuation_already_resumed";
  readonly message: string | undefined;

  constructor(name: Raise["name"], message?: string) {
    this.name = name;
    this.message = message;
  }
}

export function raise(name: Raise["name"], message?: string): never {
  throw new Raise(name, message);
}

export const outOfBounds = (): never => raise("Invalid_argument", "index out of bounds");

export type Interruption =
  /** The primitive has changed nothing, and is called again when there is input. */
  | { kind: "waiting" }
  | { kind: "exited"; status: number }
  | { kind: "limit"; limit: Exclude<keyof Limits, "stack"> };

/** Stops the machine. No program can catch it. */
export class Interrupt {
  readonly reason: Interruption;

  constructor(reason: Interruption) {
    this.reason = reason;
  }
}
