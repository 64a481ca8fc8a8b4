import { LRUCache } from "lru-cache";
import type { Compiler } from "../compiler/compiler.ts";
import { type Lazy, lazy } from "../syntax/lazy.ts";
import { MOST_FILES, MOST_PROJECT_CHARACTERS, nameIn, type ProjectFile } from "./files.ts";
import { lexerFrom, parserFrom } from "./generated.ts";
import { ImportReader, type Imports } from "./imports.ts";
import { Layout } from "./layout.ts";
import { refusalOf } from "./limits.ts";
import { Program } from "./program.ts";

/** One version of a file, read as far as has been needed. */
export interface Source {
  /** No other text has it. */
  id: number;
  /** For a lexer or a parser, a program with the same signature. Empty if the file is refused. */
  text: string;
  isRefused: boolean;
  program: Lazy<Program>;
  imports: Lazy<Imports>;
}

/** As much of a compiler as it takes to put files in order. The runner's has that too. */
export type Reader = Pick<Compiler, "tokens" | "outline" | "freeModules" | "standardModules">;

export const isInterface = (path: string): boolean => /\.mli$/i.test(path);

function codeIn({ path, text }: ProjectFile): string {
  if (/\.mll$/i.test(path)) return lexerFrom(text);
  if (/\.mly$/i.test(path)) return parserFrom(text);
  return isInterface(path) ? text.replace(/^\uFEFF/, " ") : text;
}

/** Repairs are tried on versions of their own. */
const VERSIONS_KEPT = 4;

/** Remembers the latest versions of each file, and the latest layout, so that an edit rereads only its own file. */
export class Sources {
  readonly reader: Reader;
  readonly imports: ImportReader;
  readonly #latest = new LRUCache<string, { written: string; source: Source }[]>({
    max: MOST_FILES,
    maxSize: MOST_PROJECT_CHARACTERS,
    sizeCalculation: (versions) => versions.reduce((sum, { written }) => sum + written.length, 1),
  });
  #layout: { key: string; layout: Layout } | undefined;
  #lastId = 0;

  constructor(reader: Reader) {
    this.reader = reader;
    this.imports = new ImportReader(reader);
  }

  layoutOf(files: readonly ProjectFile[]): Layout {
    const key = JSON.stringify(
      files.map(({ path, text }) => (nameIn(path) === "dune" ? [path, text] : path)),
    );
    if (this.#layout?.key !== key) this.#layout = { key, layout: new Layout(files) };
    return this.#layout.layout;
  }

  read(file: ProjectFile): Source {
    const versions = this.#latest.get(file.path) ?? [];
    const version = versions.find(({ written }) => written === file.text) ?? {
      written: file.text,
      source: this.#readAfresh(file),
    };
    this.#latest.set(
      file.path,
      [version, ...versions.filter((each) => each !== version)].slice(0, VERSIONS_KEPT),
    );
    return version.source;
  }

  #readAfresh(file: ProjectFile): Source {
    const isRefused = refusalOf(file.text) !== undefined;
    const text = isRefused ? "" : codeIn(file);
    const program = lazy(() => new Program(this.reader as Compiler, text));
    const imports = lazy(() =>
      isInterface(file.path) ? this.imports.ofInterface(text) : this.imports.ofProgram(program()),
    );
    return { id: ++this.#lastId, text, isRefused, program, imports };
  }
}
