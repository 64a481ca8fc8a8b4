import type { Program } from "./program.ts";

/** Version 2 added examples, and version 3 projects and what an exercise forbids. */
export const VERSIONS = [1, 2, 3] as const;

export type Version = (typeof VERSIONS)[number];

export const NEWEST_VERSION: Version = 3;

type Versioned = Pick<Program, "examples" | "others" | "forbidden" | "given">;

/** The oldest version that holds these programs whole, so that older pages go on opening all that they can. */
export function versionFor(programs: readonly Versioned[]): Version {
  if (programs.some(({ others, forbidden, given }) => others || forbidden?.length || given)) return 3;
  return programs.some(({ examples }) => examples) ? 2 : 1;
}

const ADDED_IN_3 = ["file", "given", "others", "forbidden"];

/** Each version passed over the fields that it did not know, so what stands in those is no fault there. */
export const migrated = (value: unknown, version: number): unknown =>
  version >= NEWEST_VERSION || value === undefined
    ? value
    : JSON.parse(JSON.stringify(value), (name, each: unknown) =>
        ADDED_IN_3.includes(name) || (version < 2 && name === "examples" && typeof each !== "string")
          ? undefined
          : each,
      );
