import type { Program } from "./program.ts";

/** Version 2 added examples. */
export const NEWEST_VERSION = 2;

export type Version = 1 | 2;

/** The oldest version that holds these programs whole, so that older pages go on opening all that they can. */
export const versionFor = (programs: readonly Pick<Program, "examples">[]): Version =>
  programs.some(({ examples }) => examples) ? 2 : 1;

/** Version 1 passed over any field named `examples`, so there one that is not a text is no fault. */
export const migrated = (value: unknown, version: number): unknown =>
  version > 1 || value === undefined
    ? value
    : JSON.parse(JSON.stringify(value), (name, each: unknown) =>
        name === "examples" && typeof each !== "string" ? undefined : each,
      );
