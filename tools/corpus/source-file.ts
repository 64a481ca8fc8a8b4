import { isUtf8 } from "node:buffer";

/** `seed` programs are the project's own, and `sp14` ones come from the UCSD course's logs. */
export type Origin = "repository" | "seed" | "sp14";

/** A file as found, before any front end has read it. */
export interface FoundFile {
  origin: Origin;
  /** `author/repo`, or the origin's name. */
  project: string;
  path: string;
  /** Files with the same unit land in the same set. */
  unit: string;
  text: string;
}

/** A file that parses. Its text is code alone, even if it was found in a tutorial or a notebook. */
export interface SourceFile extends FoundFile {
  identifiers: string[];
  /** Without blank lines and comments. */
  linesOfCode: number;
}

export interface Skipped {
  /** One of a few fixed phrases, so that reasons can be counted. */
  reason: string;
  detail?: string;
}

export interface SkippedFile extends Skipped {
  file: string;
}

export const isSkipped = (result: object): result is Skipped => "reason" in result;

export const fileName = ({ project, path }: Pick<FoundFile, "project" | "path">): string =>
  `${project}/${path}`;

/** Older French course files are often in Latin-1. */
export const decode = (bytes: Buffer): string =>
  bytes
    .toString(isUtf8(bytes) ? "utf8" : "latin1")
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n");
