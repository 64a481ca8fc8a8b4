import type { CompileError } from "../../compiler/compiler.ts";
import type { Definition } from "../../project/program.ts";
import type { Workbench } from "../../project/workbench.ts";
import { positionOf, shifted, textOf } from "../../syntax/span.ts";

/** After an unclosed string or comment an excerpt runs to the end of the file, and only its start matters. */
const MOST_PHRASES = 4;

/** The part of a program in which a guess is tried. Its spans count from its own start. */
export class Excerpt {
  readonly bench: Workbench;
  readonly offset: number;
  readonly text: string;
  readonly firstLine: number;
  readonly #first: Definition;

  constructor(bench: Workbench, first: Definition, to: number) {
    const { source } = bench.program;
    this.bench = bench;
    this.#first = first;
    // The indentation comes along, so that columns can be compared.
    this.offset =
      first.from - (/[ \t]*$/.exec(source.slice(Math.max(0, first.from - 200), first.from))?.[0].length ?? 0);
    this.text = source.slice(this.offset, to);
    this.firstLine = positionOf(source, this.offset).line;
  }

  syntaxErrorIn(text: string): CompileError | undefined {
    return this.bench.program.compiler.outline(text).error;
  }

  /** The first error of any kind, if some text stood in the excerpt's place. */
  errorIn(text: string): CompileError | undefined {
    const parsed = this.bench.program.compiler.outline(text);
    if (parsed.error) return parsed.error;
    const session = this.bench.sessionBefore(this.#first);
    for (const phrase of parsed.items.slice(0, MOST_PHRASES)) {
      const { error } =
        phrase.kind === "directive" ? {} : session.add({ kind: phrase.kind, text: textOf(text, phrase) });
      if (error) return shifted(error, phrase.from);
    }
    return undefined;
  }
}
