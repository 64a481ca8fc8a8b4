import type { ModuleRecord } from "./records.ts";
import type { FoundFile, Skipped, SourceFile } from "./source-file.ts";

export const LANGUAGES = ["ocaml", "python"] as const;
export type Language = (typeof LANGUAGES)[number];

export type Unscanned = Pick<FoundFile, "origin" | "path" | "text">;
export type Scanned = Pick<SourceFile, "text" | "identifiers" | "linesOfCode">;

/** All that the core needs of a language. */
export interface FrontEnd {
  scan(file: Unscanned): Scanned | Skipped;
  /** Takes the text that `scan` gave. */
  extract(text: string): ModuleRecord | Skipped;
}

/** Which files of a repository may hold code. */
export const SOURCE_PATHS: Record<Language, RegExp> = {
  ocaml: /\.(ml|md|ipynb)$/,
  python: /\.py$/,
};
