import { LRUCache } from "lru-cache";
import { type Interfaces, instantiate, type Start } from "../../compiler/bundle.ts";
import type { Compiler } from "../../compiler/compiler.ts";
import { offsetsIn } from "../../compiler/offsets.ts";
import { Program } from "../../project/program.ts";
import { type Reader, Sources } from "../../project/sources.ts";
import type { DefinedName } from "../../syntax/definition.ts";
import { lazy } from "../../syntax/lazy.ts";
import { type Message, type Span, shifted, spanOf, textOf } from "../../syntax/span.ts";
import { type Unit, unitFrom } from "../machine/unit.ts";
import type { Bundle, PhraseRequest, Printer, RawScope } from "./bundle.ts";

export interface Scope {
  readonly raw: RawScope;
  /** Only if any number of runs can use it: a phrase may settle a weak type variable for good. */
  readonly id?: number;
}

export interface Phrase extends Span {
  text: string;
  line: number;
  /** In bytes, as `Assert_failure` counts. */
  column: number;
  defines: DefinedName[];
  syntaxError?: Message;
  /** The file that it is from, if that is not the one being run. */
  file?: string;
  /** What is run in its place, up to the first that fails. */
  parts?: Phrase[];
  /** It stands for the other files that a program needs, and has no answer of its own. */
  isPrelude?: boolean;
}

export type Compiled =
  { unit: Unit; scope: Scope; printer: Printer } | { error: Message } | { needs: string };

export type Options = Pick<PhraseRequest, "file" | "isExample" | "traced" | "tracedAt">;

const TOO_DEEP = "This code is nested too deeply to run here.";
/** The compiler's tables keep a little of every phrase. */
const PHRASES_PER_INSTANCE = 20_000;

export const wholePhrase = (text: string): Phrase => ({
  from: 0,
  to: text.length,
  text,
  line: 1,
  column: 0,
  defines: [],
});

export const tooDeep = (text: string): Phrase => ({
  ...wholePhrase(text),
  syntaxError: { from: 0, to: text.length, message: TOO_DEEP },
});

export function phrasesIn(program: Program): Phrase[] {
  const { source } = program;
  const offsets = offsetsIn(source);
  let [line, lineStart] = [1, 0];
  return program.definitions.map((definition) => {
    for (
      let end = source.indexOf("\n", lineStart);
      end >= 0 && end < definition.from;
      end = source.indexOf("\n", lineStart)
    ) {
      [line, lineStart] = [line + 1, end + 1];
    }
    const before = offsets.toBytes({ from: lineStart, to: definition.from });
    const error = program.syntaxErrors.get(definition);
    const syntaxError = error && { ...spanOf(error), message: error.message() };
    const { text: own, defines } = definition;
    return {
      ...spanOf(definition),
      text: own,
      line,
      column: before.to - before.from,
      defines,
      syntaxError,
    };
  });
}

/** One instance of OCaml's bytecode compiler. Spans count UTF-16 units. */
export class PhraseCompiler {
  readonly initialScope: Scope;
  readonly sources: Sources;
  readonly #bundle: Bundle;
  readonly #interfaces: Interfaces;
  /** Variants of a program share what comes before their first difference. */
  readonly #remembered = new LRUCache<string, Compiled | Scope>({ max: 1000 });
  #lastId = 0;
  #phrasesLeft = PHRASES_PER_INSTANCE;

  constructor(start: Start, interfaces: Interfaces) {
    this.#bundle = instantiate(start, interfaces) as unknown as Bundle;
    this.#interfaces = interfaces;
    this.sources = new Sources(this.#parser);
    this.initialScope = { raw: this.#bundle.initialScope, id: 0 };
  }

  /** New runs should get a new instance. */
  get isWorn(): boolean {
    return this.#phrasesLeft <= 0;
  }

  /** Cuts a text where the checker does, also around a syntax error. */
  phrasesOf(text: string): Phrase[] {
    return this.warily(() => phrasesIn(new Program(this.#parser as Compiler, text))) ?? [tooDeep(text)];
  }

  /** Nothing if the work overflows the stack, which may leave the compiler's state half changed. */
  warily<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch {
      this.#phrasesLeft = 0;
      return undefined;
    }
  }

  /** `tracedAt` and an error's span count in the text that the phrase is from. */
  compile(scope: Scope, phrase: Phrase, options: Options): Compiled {
    if (phrase.syntaxError) return { error: phrase.syntaxError };
    const { text, line, column, from } = phrase;
    const offsets = offsetsIn(text);
    const at = options.tracedAt;
    const tracedAt =
      at === undefined
        ? at
        : at < from || at >= phrase.to
          ? -1
          : offsets.toBytes({ from: at - from, to: at - from }).from;
    const request = { ...options, text, line, column, tracedAt };
    const compiled = this.warily(() =>
      this.#remember(scope, request, () => this.#compileAfresh(scope, request)),
    );
    if (!compiled) return { error: { ...spanOf(phrase), message: TOO_DEEP } };
    return "error" in compiled
      ? { error: { ...compiled.error, ...shifted(offsets.toUnits(compiled.error), from) } }
      : compiled;
  }

  /** After a phrase that failed to define these, whatever uses them is skipped. */
  without(scope: Scope, names: DefinedName[]): Scope {
    return this.#remember(scope, names, () => {
      const hide = (raw: RawScope, { sort, name }: DefinedName): RawScope =>
        sort === "value" || sort === "module" ? this.#bundle.without(raw, sort, name) : raw;
      return { raw: names.reduce(hide, scope.raw), id: scope.id === undefined ? undefined : ++this.#lastId };
    });
  }

  #compileAfresh(scope: Scope, request: PhraseRequest): Compiled {
    this.#phrasesLeft--;
    const raw = this.#bundle.compile(scope.raw, request);
    if (!("unit" in raw)) return raw;
    const id = scope.id === undefined || raw.hasWeakTypes ? undefined : ++this.#lastId;
    return { unit: unitFrom(raw.unit), scope: { raw: raw.scope, id }, printer: raw };
  }

  #remember<Result extends Compiled | Scope>(scope: Scope, question: object, answer: () => Result): Result {
    if (scope.id === undefined) return answer();
    const key = JSON.stringify([scope.id, this.#interfaces.size, question]);
    const result = (this.#remembered.get(key) as Result | undefined) ?? answer();
    if (!("scope" in result) || result.scope.id !== undefined) this.#remembered.set(key, result);
    return result;
  }

  /** As much of the checker as it takes to cut a text and to order files, so that a host need not load both. */
  readonly #parser: Reader = {
    freeModules: (text, isInterface = false) => this.#bundle.freeModules(text, isInterface),
    standardModules: lazy(() => this.#bundle.standardModules()),
    tokens: (text) => {
      const offsets = offsetsIn(text);
      return this.#bundle.tokens(text).map((raw) => {
        const span = offsets.toUnits(raw);
        return { ...span, kind: raw.kind as "symbol", text: textOf(text, span) };
      });
    },
    outline: (text) => {
      const offsets = offsetsIn(text);
      const raw = this.#bundle.outline(text);
      if ("items" in raw)
        return { items: raw.items.map((item) => ({ ...item, ...offsets.toUnits(item) })), warnings: [] };
      const span = offsets.toUnits(raw.error);
      // Its lines would count from the start of a stretch of the text.
      const message = raw.error.message.replace(/^Lines? \d.*\n/gm, "");
      return {
        error: {
          ...span,
          kind: "syntax",
          message: () => message,
          reported: () => span,
          clash: () => undefined,
        },
      };
    },
  };
}
