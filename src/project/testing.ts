import { readFile } from "node:fs/promises";
import type { ProjectFile } from "./files.ts";
import type { ReadLibrary } from "./libraries.ts";

// For tests: small projects, written as their files' texts by path, and the libraries that the set-up has built.

export type Texts = Record<string, string>;

export const readBuiltLibrary: ReadLibrary = (name) =>
  readFile(new URL(`../../public/libraries/${name}`, import.meta.url), "utf8");

export const filesOf = (texts: Texts, given: readonly string[] = []): ProjectFile[] =>
  Object.entries(texts).map(([path, text]) => ({ path, text, isGiven: given.includes(path) }));
