import type { Accepted, Names } from "../compiler/compiler.ts";
import { statusOf } from "../compiler/status.ts";
import type { Type } from "../compiler/types.ts";
import { Dependencies } from "../project/dependencies.ts";
import type { Definition, Program } from "../project/program.ts";
import { definesOnlyValues } from "../project/toplevel.ts";
import { editsWithin, type Failure, type Verdict, type Workbench } from "../project/workbench.ts";
import { contains, type Edit, type Span, sameSpan, spanAfter } from "../syntax/span.ts";

/** What an edit does to the error. `breaks`: the edit itself brings a new error, before the old one. */
export type Effect = "clears" | "moves" | "stays" | "breaks";

export interface Outcome {
  edits: readonly Edit[];
  effect: Effect;
  /** The error that remains. */
  failure?: Failure;
  /** The type of some unedited code, if the compiler got that far. */
  typeOf(span: Span): Type | undefined;
  /** The type of new code: of all an edit's text, or of a span within it. */
  typeWithin(edit: Edit, span?: Span): Type | undefined;
  acceptedOf(definition: Definition): Accepted | undefined;
}

const MOST_WITNESSES = 4;
const TOKENS_PER_CHECK = 600;
const CELL = "culprit_cell";

/** A value of one unknown type. Unlike `assert false` it is never generalised, so later uses show in its type. */
export const unknownValue = (definition: Definition): string =>
  definesOnlyValues(definition) ? `Stdlib.(!) ${CELL}` : "assert false";

/** Asks the compiler what would become of one error if the program were edited. */
export class WhatIf {
  readonly bench: Workbench;
  readonly failure: Failure;
  readonly dependencies: Dependencies;
  /** The definitions that are checked, the failing one last. */
  readonly slice: Definition[];
  /** The outcome of changing nothing. */
  readonly baseline: Outcome;
  /** The checks made so far. One that redoes a lot of code counts as several. */
  spent = 0;
  readonly #widerSlices = new Map<Definition, Definition[]>();
  readonly #names = new Map<string, Names>();

  constructor(bench: Workbench, failure: Failure) {
    this.bench = bench;
    this.failure = failure;
    this.dependencies = new Dependencies(bench);
    this.slice = this.dependencies.sliceFor(failure.definition);
    this.baseline = this.try([]);
    // The slice goes by names, which can miss a tie between definitions.
    if (this.baseline.effect !== "stays") {
      this.slice = bench.program.definitions.filter(({ from }) => from <= failure.definition.from);
      this.baseline = this.try([]);
    }
  }

  get program(): Program {
    return this.bench.program;
  }

  /** Checks the edited slice. */
  try(edits: readonly Edit[]): Outcome {
    return this.#run(this.slice, edits);
  }

  /**
   * Whether the other users of an edited definition still check, or `undefined` if it has none.
   * They were written for the type that was meant, so they witness against a wrong guess.
   */
  suitsOtherUsers(edits: readonly Edit[]): boolean | undefined {
    const edited =
      this.slice.find((definition) => editsWithin(definition, edits).length > 0) ?? this.failure.definition;
    const wider = this.#widerSlices.get(edited) ?? this.#withUsersOf(edited);
    this.#widerSlices.set(edited, wider);
    return wider.length > this.slice.length ? this.#run(wider, edits).effect === "clears" : undefined;
  }

  /** What can be named at the start of a definition. */
  namesBefore(definition: Definition, modulePath = ""): Names {
    const key = `${definition.from} ${modulePath}`;
    const names = this.#names.get(key) ?? this.bench.sessionBefore(definition).names(modulePath);
    this.#names.set(key, names);
    return names;
  }

  #withUsersOf(edited: Definition): Definition[] {
    const users = [edited, this.failure.definition].flatMap((each) =>
      this.dependencies.usersOf(each, MOST_WITNESSES),
    );
    const wider = new Set([...this.slice, ...users.flatMap((user) => this.dependencies.sliceFor(user))]);
    return [...wider].sort((a, b) => a.from - b.from);
  }

  /** Goes by names and not by what happens to be remembered, so that a warm run spends as a cold one does. */
  #tokensRedone(definitions: readonly Definition[], edits: readonly Edit[]): number {
    const redone = new Set([this.failure.definition]);
    for (const definition of definitions) {
      const isEdited = editsWithin(definition, edits).length > 0;
      if (isEdited || this.dependencies.usedBy(definition).some((used) => redone.has(used)))
        redone.add(definition);
    }
    return [...redone].reduce((sum, { tokens }) => sum + tokens.length, 0);
  }

  #run(definitions: readonly Definition[], edits: readonly Edit[]): Outcome {
    this.spent += Math.max(1, this.#tokensRedone(definitions, edits) / TOKENS_PER_CHECK);
    const session = this.bench.toplevel.open();
    const verdicts = new Map<Definition, Verdict>();
    let failure: Failure | undefined;
    for (const definition of definitions) {
      // Declared any earlier, the cell could not take a type that is defined in between.
      if (editsWithin(definition, edits).some(({ insert }) => insert.includes(CELL))) {
        session.add({ kind: "let", text: `let ${CELL} = Stdlib.ref (assert false)` });
      }
      const verdict = this.bench.check(session, definition, this.#editsFor(definition, edits));
      verdicts.set(definition, verdict);
      failure = verdict.failure;
      if (failure) break;
    }
    const typeAfter = (original: Span, place: (after: Span) => Span, others = edits): Type | undefined => {
      const definition = definitions.find((each) => contains(each, original));
      return (
        definition &&
        verdicts.get(definition)?.typeAt(place(spanAfter(original, editsWithin(definition, others))))
      );
    };
    return {
      edits,
      effect: this.#effectOf(failure),
      failure,
      typeOf: (span) => typeAfter(span, (after) => after),
      typeWithin: (edit, { from, to } = { from: 0, to: edit.insert.length }) =>
        typeAfter(
          edit,
          (after) => ({ from: after.from + from, to: after.from + to }),
          edits.filter((other) => other !== edit),
        ),
      acceptedOf: (definition) => verdicts.get(definition)?.accepted,
    };
  }

  /** An empty edit makes the failing definition be checked as written, even once it has a stand-in. */
  #editsFor(definition: Definition, edits: readonly Edit[]): readonly Edit[] {
    if (definition !== this.failure.definition) return edits;
    return [...edits, { from: definition.to, to: definition.to, insert: "" }];
  }

  #effectOf(failure: Failure | undefined): Effect {
    if (!failure) return "clears";
    if (failure.definition === this.failure.definition && sameSpan(failure, this.failure)) return "stays";
    const isNew =
      statusOf(failure) === "syntax-error" || failure.definition.from < this.failure.definition.from;
    return isNew ? "breaks" : "moves";
  }
}
