import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { digest } from "./digest.ts";
import type { Language } from "./language.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const SHARED = ["worker.ts", "records.ts", "lemmas.ts", "lines.ts"].map((name) => `tools/corpus/${name}`);

const FOLDERS: Record<Language, string[]> = {
  ocaml: ["tools/corpus/ocaml", "src/ocaml", "checker/build"],
  python: ["tools/corpus/python"],
};

/** A digest of the code that the workers run. Results that other code gave are not reused. */
export function revisionOf(language: Language): string {
  const own = FOLDERS[language]
    .filter((folder) => existsSync(join(ROOT, folder)))
    .flatMap((folder) => readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`))
    .filter((path) => /(?<!\.test)\.[jt]s$/.test(path));
  return digest(
    [...SHARED, ...own.sort()].map((path) => digest(readFileSync(join(ROOT, path), "utf8"))).join(),
  );
}
