import type { Names, Scope } from "../compiler/bundle.ts";
import type { Accepted, Checked, CompileError } from "../compiler/results.ts";
import type { Type } from "../compiler/types.ts";
import { nameOf } from "../syntax/bindings.ts";
import { bindersOf, type Definition, editedText, editsWithin, valuesOf } from "../syntax/definition.ts";
import { memoised } from "../syntax/lazy.ts";
import {
  applyEdits,
  contains,
  type Edit,
  overlaps,
  type Span,
  shifted,
  spanAfter,
  spanBefore,
  spanOf,
} from "../syntax/span.ts";
import { ancestors, type Node, nodeAround, WORD_OPERATORS } from "../syntax/tree.ts";
import type { Checker, Phrase } from "./checker.ts";
import type { Excuse, Plea } from "./excuses.ts";
import type { Expectation, Expectations } from "./expectations.ts";
import { Program, placedAt } from "./program.ts";

/** An error, placed in the unedited file. */
export interface Failure extends CompileError {
  definition: Definition;
  /** Set if the definition checks, but does not meet this line of the expected types. */
  expectation?: string;
}

/** A file that another takes in by `#use`, or as a module by `#mod_use`. */
export interface Taken {
  path: string;
  file: CheckedFile;
  module?: string;
  addTo(scope: Scope): Scope;
}

/** What a file's project does for it. A file that stands alone has only OCaml's own scope. */
export interface Setting {
  scope: Scope;
  /** Types, modules and `open`s in that scope that could not be checked. */
  unknown?: readonly Definition[];
  excuses?(plea: Plea): Excuse | undefined;
  take?(directive: Definition, before: Scope): Taken | undefined;
}

/** What became of one definition. */
export interface Entry {
  before: Scope;
  after: Scope;
  /** The edits that it was checked with, so that errors within it spread no further. */
  patches: Edit[];
  /** What was checked in the end. For a definition that is set aside, stubs of the names that it defines. */
  phrase: Phrase;
  isSetAside: boolean;
  accepted: Accepted;
  failures: Failure[];
  /** The expected types that mean nothing at this point of the file. */
  unapplied: Unapplied[];
  taken?: Taken;
}

export interface Unapplied {
  span: Span | undefined;
  message: string;
}

/** A checked definition, held to its expected types. */
export interface Verdict {
  /** The scope after it, or as the error left it. */
  scope: Scope;
  failure?: Failure;
  unapplied: Unapplied[];
}

const isOperatorName = (name: string): boolean =>
  !/^([\p{L}_][\p{L}\w']*|\(.*)$/su.test(name) || WORD_OPERATORS.has(name);

/** Binds names to values of every type, so that no use of them is an error. */
export const stubsFor = (names: readonly string[]): string =>
  names.map((name) => `let ${isOperatorName(name) ? `( ${name} )` : name} = assert false`).join(" ");

export const isAboutName = ({ kind }: Pick<Failure, "kind">): boolean =>
  kind.startsWith("unbound") || kind === "wrong-name";

const MOST_ERRORS_IN_A_MODULE = 20;

/** The last definition of an expected name is the one that a grader would see. */
function pairUp(
  definitions: readonly Definition[],
  { items }: Expectations,
): Map<Definition | undefined, Expectation[]> {
  const last = new Map(
    items.length > 0
      ? definitions.flatMap((each) => each.defines.map(({ sort, name }) => [`${sort} ${name}`, each]))
      : [],
  );
  const pairs = new Map<Definition | undefined, Expectation[]>();
  for (const item of items) {
    const [definition] = item.defines
      .flatMap(({ sort, name }) => last.get(`${sort} ${name}`) ?? [])
      .sort((a, b) => b.from - a.from);
    const owner = item.defines.length === 0 ? definitions.at(-1) : definition;
    pairs.set(owner, [...(pairs.get(owner) ?? []), item]);
  }
  return pairs;
}

/** A file whose definitions have been checked one after another, as in the toplevel. It never changes. */
export class CheckedFile {
  readonly checker: Checker;
  readonly program: Program;
  readonly expectations: Expectations;
  /** The errors that are not mere consequences of others, in the file's order. */
  readonly failures: Failure[] = [];
  readonly setting: Setting;
  /** The errors that name a module from outside the project. */
  readonly foreign: Failure[] = [];
  /** The scope at its end. */
  readonly scope: Scope;
  readonly #given: readonly Edit[];
  readonly #entries = new Map<Definition, Entry>();
  readonly #expected: Map<Definition | undefined, Expectation[]>;

  /** What can be named at the start of a definition, or in one of the modules there. */
  readonly namesBefore = memoised((definition: Definition) =>
    memoised(
      (modulePath: string): Names =>
        this.program.compiler.namesIn(this.entryOf(definition).before, modulePath),
    ),
  );

  /** `patches` are made before checking, each within one definition. `like` differs only in later patches. */
  constructor(
    checker: Checker,
    program: Program,
    expectations: Expectations,
    setting: Setting,
    patches: readonly Edit[] = [],
    like?: CheckedFile,
  ) {
    this.checker = checker;
    this.program = program;
    this.expectations = expectations;
    this.setting = setting;
    this.#given = patches;
    this.#expected = like ? like.#expected : pairUp(program.definitions, expectations);
    checker.makeRoomFor(program.definitions.length);
    const shared = like ? like.#given : [];
    const firstNew = Math.min(...patches.filter((patch) => !shared.includes(patch)).map(({ from }) => from));
    const unknown = [...(setting.unknown ?? [])];
    let { scope } = setting;
    for (const definition of program.definitions) {
      const entry =
        like && definition.to < firstNew ? like.entryOf(definition) : this.#enter(scope, definition);
      this.#entries.set(definition, entry);
      for (const error of entry.failures.filter((failure) => !this.#mayComeFrom(unknown, failure))) {
        const excuse = setting.excuses?.({
          error,
          tokens: program.tokens,
          scope,
          compiler: checker.compiler,
        });
        if (excuse !== "elsewhere") (excuse ? this.foreign : this.failures).push(error);
      }
      unknown.push(...this.#unknownIn(definition));
      scope = entry.after;
    }
    this.scope = scope;
  }

  entryOf(definition: Definition): Entry {
    return this.#entries.get(definition) as Entry;
  }

  /** The types, modules and `open`s that could not be checked: before a definition, or in the whole file. */
  unknownBefore(limit?: Definition): Definition[] {
    const earlier = this.program.definitions.filter(({ from }) => !limit || from < limit.from);
    return [...(this.setting.unknown ?? []), ...earlier.flatMap((each) => this.#unknownIn(each))];
  }

  /** What `#use` of this file makes of a scope. */
  addTo(start: Scope): Scope {
    if (start === this.setting.scope) return this.scope;
    return this.program.definitions.reduce((scope, each) => this.entryOf(each).accepted.addTo(scope), start);
  }

  /** Whether a definition checks as it is written. */
  isSound(definition: Definition): boolean {
    const { isSetAside, patches } = this.entryOf(definition);
    return !isSetAside && patches.length === 0;
  }

  /** The type of some code in a sound definition, with its weak variables as the file leaves them. */
  typeOf(definition: Definition, span: Span): Type | undefined {
    return this.entryOf(definition).accepted.typeAt(shifted(spanOf(span), -definition.from), this.scope);
  }

  /** The expected items that no definition gives. */
  get missing(): Expectation[] {
    // Only the compiler knows what an `include` brings.
    return (this.#expected.get(undefined) ?? []).filter(
      ({ line }) => this.checker.compiler.meets(this.scope, line).error,
    );
  }

  /** Some expected item is unmet, missing or meaningless. */
  get isAtOddsWithExpectations(): boolean {
    const isAtOdds = ({ failures, unapplied }: Entry): boolean =>
      unapplied.length > 0 || failures.some(({ expectation }) => expectation);
    return [...this.#entries.values()].some(isAtOdds) || this.missing.length > 0;
  }

  /** The same text, checked with more patches. One replaces any older one that it overlaps. */
  patched(patches: readonly Edit[]): CheckedFile {
    const kept = this.#given.filter((old) => !patches.some((patch) => overlaps(patch, old)));
    return new CheckedFile(
      this.checker,
      this.program,
      this.expectations,
      this.setting,
      [...kept, ...patches],
      this,
    );
  }

  /** The edited text, checked afresh, with those of some patches that the edits leave alone. */
  edited(edits: readonly Edit[], patches: readonly Edit[] = []): CheckedFile {
    const program = new Program(this.program.compiler, applyEdits(this.program.source, edits));
    const kept = patches.filter((patch) => !edits.some((edit) => overlaps(edit, patch)));
    const moved = kept.map((patch) => ({ ...spanAfter(patch, edits), insert: patch.insert }));
    return new CheckedFile(this.checker, program, this.expectations, this.setting, moved);
  }

  /** The patches under which an error is the only one in the file. */
  patchesAround(failure: Failure): Edit[] {
    return this.program.definitions.flatMap((definition) => {
      const { isSetAside, phrase, patches } = this.entryOf(definition);
      if (definition === failure.definition) return this.ownPatchesAround(failure);
      return isSetAside ? [{ ...spanOf(definition), insert: phrase.text }] : patches;
    });
  }

  /** Those within its own definition. */
  ownPatchesAround(failure: Failure): Edit[] {
    const isOwn = (patch: Edit): boolean => contains(patch, failure) && !this.#given.includes(patch);
    return this.entryOf(failure.definition).patches.filter((patch) => !isOwn(patch));
  }

  phraseOf(definition: Definition, edits: readonly Edit[]): Phrase {
    return edits.length === 0 ? definition : this.#phrase(definition.kind, editedText(definition, edits));
  }

  /** Places the result of checking a definition with some edits, and holds it to its expected types. */
  judge(before: Scope, definition: Definition, edits: readonly Edit[], checked: Checked): Verdict {
    const { source } = this.program;
    if (checked.error) {
      const error = placedAt(checked.error, source, definition.from);
      const failure = {
        ...error,
        ...spanBefore(error, edits),
        reported: () => spanBefore(error.reported(), edits),
        definition,
      };
      return { scope: checked.scope ?? before, failure, unapplied: [] };
    }
    const verdict: Verdict = { scope: checked.addTo(before), unapplied: [] };
    for (const { line, span, defines, opens } of this.#expected.get(definition) ?? []) {
      const usable = opens.filter((each) => !this.checker.meets(verdict.scope, each).error);
      const inclusion = this.checker.meets(verdict.scope, [...usable, line].join("\n"));
      if (!inclusion.error) verdict.scope = inclusion.scope;
      else if (inclusion.isMeaningless) verdict.unapplied.push({ span, message: inclusion.error.message() });
      else {
        const isNamed = (binder: Node): boolean =>
          nameOf(source, binder).replace(/[()\s]/g, "") === defines[0]?.name;
        const place = spanOf(bindersOf(definition.tree).find(isNamed) ?? definition);
        verdict.failure ??= {
          ...inclusion.error,
          ...place,
          reported: () => place,
          definition,
          expectation: line,
        };
      }
    }
    return verdict;
  }

  #phrase(kind: Phrase["kind"], text: string): Phrase {
    return { kind, text, tokens: this.program.compiler.tokens(text) };
  }

  #unknownIn(definition: Definition): Definition[] {
    const { isSetAside, taken } = this.entryOf(definition);
    if (taken) return taken.file.unknownBefore();
    return isSetAside && definition.tokens[0]?.text !== "let" ? [definition] : [];
  }

  /** A directive that brings a file is like a definition that is set aside: no check of its text can redo it. */
  #entryFor(before: Scope, directive: Definition, taken: Taken): Entry {
    const accepted = { ...(this.checker.check(before, directive) as Accepted), addTo: taken.addTo };
    const after = taken.addTo(before);
    return {
      before,
      after,
      patches: [],
      phrase: directive,
      isSetAside: true,
      accepted,
      failures: [],
      unapplied: [],
      taken,
    };
  }

  #enter(before: Scope, definition: Definition): Entry {
    const taken = definition.kind === "directive" && this.setting.take?.(definition, before);
    if (taken) return this.#entryFor(before, definition, taken);
    let patches = editsWithin(definition, this.#given);
    const failures: Failure[] = [];
    let unapplied: Unapplied[] = [];
    const syntaxError = this.program.syntaxErrors.get(definition);
    if (syntaxError && patches.length === 0) failures.push({ ...syntaxError, definition });
    else {
      while (failures.length < MOST_ERRORS_IN_A_MODULE) {
        const phrase = this.phraseOf(definition, patches);
        const accepted = this.checker.check(before, phrase);
        const verdict = this.judge(before, definition, patches, accepted);
        const { failure } = verdict;
        unapplied = verdict.unapplied;
        if (!failure && !accepted.error)
          return {
            before,
            after: verdict.scope,
            patches,
            phrase,
            isSetAside: false,
            accepted,
            failures,
            unapplied,
          };
        const stub = failure && this.#stubWithinModule(failure);
        if (failure) failures.push(failure);
        if (!stub || patches.some((patch) => contains(patch, stub))) break;
        patches = [...patches.filter((patch) => !contains(stub, patch)), stub];
      }
    }
    const phrase = this.#phrase("let", stubsFor(valuesOf(definition)));
    const accepted = this.checker.check(before, phrase) as Accepted;
    return {
      before,
      after: accepted.addTo(before),
      patches,
      phrase,
      isSetAside: true,
      accepted,
      failures,
      unapplied,
    };
  }

  /** Sets aside the one `let` of a module that holds an error, so that the module's other items are checked. */
  #stubWithinModule(failure: Failure): Edit | undefined {
    if (failure.definition.kind !== "module") return undefined;
    const node = nodeAround(failure.definition.tree, failure);
    const item = [node, ...ancestors(node)].findLast(({ kind }) => kind === "let-item");
    return (
      item && {
        ...spanOf(item),
        insert: stubsFor(bindersOf(item).map((binder) => this.program.textOf(binder))),
      }
    );
  }

  /** A name is unbound, but a type, module or `open` that could not be checked may well provide it. */
  #mayComeFrom(unknown: readonly Definition[], failure: Failure): boolean {
    if (!isAboutName(failure)) return false;
    const word = this.program.tokensIn(failure).find(({ kind }) => kind !== "symbol")?.text;
    return unknown.some(({ tokens }) => {
      const keyword = tokens[0]?.text ?? "";
      if (!/^(type|exception|module|open|include|external)$/.test(keyword)) return false;
      const opensUnknown = (keyword === "open" || keyword === "include") && failure.kind !== "unbound-module";
      return opensUnknown || tokens.some(({ text }) => text === word);
    });
  }
}
