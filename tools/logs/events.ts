import { readdirSync } from "node:fs";
import { join } from "node:path";
import { recordsIn } from "../shared/json-lines.ts";

// The spring 2014 logs of github.com/ucsd-progsys/yunounderstand-data. The other term is the test set.

export interface LoggedPhrase {
  /** As typed. */
  in: string;
  /** Pretty-printed, after the earlier phrases that it needs. */
  min?: string;
  /** The kind of error, or empty. */
  type: string;
}

export interface LoggedEvent {
  /** The file as it stood. */
  body: string;
  ocaml?: LoggedPhrase[];
}

/** One path for each student and homework. */
export function logsIn(clone: string): string[] {
  const folder = join(clone, "data/raw/sp14");
  return readdirSync(folder)
    .sort()
    .map((name) => join(folder, name));
}

export const eventsIn = (log: string): Iterable<LoggedEvent> => recordsIn(log);
