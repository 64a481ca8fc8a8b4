import type { FoundFile, Skipped, SourceFile } from "./source-file.ts";

export const LANGUAGES = ["ocaml", "python"] as const;
export type Language = (typeof LANGUAGES)[number];

export type Scanned = Pick<SourceFile, "text" | "identifiers" | "linesOfCode">;

/** What the core needs of a language. It runs in worker processes. */
export interface FrontEnd {
  scan(file: Pick<FoundFile, "origin" | "path" | "text">): Scanned | Skipped;
}

/** Which files of a repository may hold code. */
export const SOURCE_PATHS: Record<Language, RegExp> = {
  ocaml: /\.(ml|md|ipynb)$/,
  python: /\.py$/,
};
