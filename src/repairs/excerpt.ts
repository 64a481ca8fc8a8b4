import type { CompileError } from "../compiler/results.ts";
import type { CheckedFile } from "../project/checked-file.ts";
import type { Definition } from "../syntax/definition.ts";
import { positionOf, shifted, textOf } from "../syntax/span.ts";

/** After an unclosed string or comment an excerpt runs to the end of the file, and only its start matters. */
const MOST_PHRASES = 4;

/** The part of a program in which a guess is tried. Its spans count from its own start. */
export class Excerpt {
  readonly file: CheckedFile;
  readonly offset: number;
  readonly text: string;
  readonly firstLine: number;
  readonly #first: Definition;

  constructor(file: CheckedFile, first: Definition, to: number) {
    const { source } = file.program;
    this.file = file;
    this.#first = first;
    // The indentation comes along, so that columns can be compared.
    this.offset =
      first.from - (/[ \t]*$/.exec(source.slice(Math.max(0, first.from - 200), first.from))?.[0].length ?? 0);
    this.text = source.slice(this.offset, to);
    this.firstLine = positionOf(source, this.offset).line;
  }

  syntaxErrorIn(text: string): CompileError | undefined {
    return this.file.program.compiler.outline(text).error;
  }

  /** The first error of any kind, if some text stood in the excerpt's place. */
  errorIn(text: string): CompileError | undefined {
    const parsed = this.file.program.compiler.outline(text);
    if (parsed.error) return parsed.error;
    let scope = this.file.entryOf(this.#first).before;
    for (const phrase of parsed.items.slice(0, MOST_PHRASES)) {
      const checked = this.file.program.compiler.prepare(scope, textOf(text, phrase)).checkQuietly(scope);
      if (checked.error) return shifted(checked.error, phrase.from);
      scope = checked.addTo(scope);
    }
    return undefined;
  }
}
