import type { Accepted, CompileError, TypeAt } from "../compiler/compiler.ts";
import { applyEdits, contains, type Edit, shifted, spanBefore, spanOf } from "../syntax/span.ts";
import { type Expectation, type Expectations, readExpectations } from "./expectations.ts";
import { type Definition, Program, placedAt } from "./program.ts";
import type { Phrase, Session, Toplevel } from "./toplevel.ts";

/** An error, placed in the unedited program. */
export interface Failure extends CompileError {
  definition: Definition;
  expectation?: Expectation;
}

export interface Verdict {
  accepted?: Accepted;
  failure?: Failure;
  /** Takes spans in the edited definition, counted from where the definition starts in the program. */
  typeAt: TypeAt;
}

/** Binds names to values of every type, so that no use of them is an error. */
export const stubsFor = (names: readonly string[]): string =>
  names.map((name) => `let ${name} = assert false`).join(" ");

export const editsWithin = (definition: Definition, edits: readonly Edit[]): Edit[] =>
  edits.filter((edit) => contains(definition, edit));

export const editedText = (definition: Definition, edits: readonly Edit[]): string =>
  applyEdits(
    definition.text,
    edits.map((edit) => shifted(edit, -definition.from)),
  );

/** A program being diagnosed, with what is known so far about each of its definitions. */
export class Workbench {
  readonly toplevel: Toplevel;
  readonly program: Program;
  readonly expectations: Expectations;
  /** The definitions that checked as written, in the last survey. */
  readonly accepted = new Map<Definition, Accepted>();
  /** What is checked in place of a definition that is at fault, so that its error spreads no further. */
  readonly standIns: Map<Definition, Phrase>;

  constructor(
    toplevel: Toplevel,
    program: Program,
    expectations: Expectations,
    standIns: Iterable<[Definition, Phrase]> = [],
  ) {
    this.toplevel = toplevel;
    this.program = program;
    this.expectations = expectations;
    this.standIns = new Map(standIns);
  }

  static of(toplevel: Toplevel, source: string, expected?: string): Workbench {
    const program = new Program(toplevel.compiler, source);
    return new Workbench(toplevel, program, readExpectations(program, expected));
  }

  /** A copy whose stand-ins can change apart from these. */
  fork(): Workbench {
    return new Workbench(this.toplevel, this.program, this.expectations, this.standIns);
  }

  /** A bench for the edited program, with no stand-ins. */
  edited(edits: readonly Edit[]): Workbench {
    return Workbench.of(this.toplevel, applyEdits(this.program.source, edits), this.expectations.text);
  }

  /** Checks every definition, setting aside each that fails. Returns the failures that are not mere consequences of that. */
  survey(): Failure[] {
    const session = this.toplevel.open();
    const failures: Failure[] = [];
    this.accepted.clear();
    for (const definition of this.program.definitions) {
      const { accepted, failure } = this.check(session, definition);
      if (accepted && !this.standIns.has(definition)) this.accepted.set(definition, accepted);
      if (!failure) continue;
      if (!this.#lacksWhatWasSetAside(failure)) failures.push(failure);
      this.setAside(definition);
      this.check(session, definition);
    }
    return failures;
  }

  /** A name is unbound, but a type, module or `open` that could not be checked may well provide it. */
  #lacksWhatWasSetAside(failure: Failure): boolean {
    if (!failure.kind.startsWith("unbound") && failure.kind !== "wrong-name") return false;
    const words = this.program
      .tokensIn(failure)
      .flatMap(({ kind, text }) => (kind === "symbol" ? [] : [text]));
    return [...this.standIns].some(([{ from, tokens }, { kind }]) => {
      const keyword = tokens[0]?.text ?? "";
      if (
        kind !== "let" ||
        from > failure.from ||
        !/^(type|exception|module|open|include|external)$/.test(keyword)
      )
        return false;
      const opensUnknown = (keyword === "open" || keyword === "include") && failure.kind !== "unbound-module";
      return opensUnknown || tokens.some(({ text }) => text === words[0]);
    });
  }

  /** Adds a definition to a session with those edits that fall in it, and holds it to its expected types. */
  check(session: Session, definition: Definition, allEdits: readonly Edit[] = []): Verdict {
    const edits = editsWithin(definition, allEdits);
    const standIn = edits.length === 0 && this.standIns.get(definition);
    if (definition.syntaxError && !standIn) {
      return { failure: { ...definition.syntaxError, definition }, typeAt: () => undefined };
    }
    const result = session.add(standIn || { kind: definition.kind, text: editedText(definition, edits) });
    if (standIn && !result.error) return { accepted: result, typeAt: () => undefined };
    const typeAt: TypeAt = (span) => result.typeAt(shifted(span, -definition.from));
    if (result.error) {
      const error = placedAt(result.error, this.program.source, definition.from);
      return { failure: { ...error, ...spanBefore(error, edits), definition }, typeAt };
    }
    for (const expectation of this.expectations.byDefinition.get(definition) ?? []) {
      if (session.add(expectation.control).error) continue;
      const { error } = session.add(expectation.test);
      const span = spanOf(expectation.binder);
      if (error)
        return { failure: { ...error, ...span, reported: () => span, definition, expectation }, typeAt };
    }
    return { accepted: result, typeAt };
  }

  /** Replaces a definition by stubs of the names that it defines. */
  setAside(definition: Definition): void {
    this.standIns.set(definition, { kind: "let", text: stubsFor(definition.names) });
  }

  /** A session that holds everything before a definition. */
  sessionBefore(definition: Definition): Session {
    const session = this.toplevel.open();
    for (const earlier of this.program.definitions) {
      if (earlier === definition) break;
      this.check(session, earlier);
    }
    return session;
  }
}
