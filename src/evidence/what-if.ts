import type { Scope } from "../compiler/bundle.ts";
import type { Prepared } from "../compiler/compiler.ts";
import { type Accepted, type Checked, UNKNOWN_VALUE } from "../compiler/results.ts";
import { statusOf } from "../compiler/status.ts";
import type { Type } from "../compiler/types.ts";
import type { CheckedFile, Failure } from "../project/checked-file.ts";
import { Dependencies } from "../project/dependencies.ts";
import { type Definition, editedText, editsWithin } from "../syntax/definition.ts";
import { lazy, memoised } from "../syntax/lazy.ts";
import { bodyOf, casesOf } from "../syntax/parts.ts";
import { overwrite } from "../syntax/place.ts";
import {
  contains,
  type Edit,
  inOrder,
  overlaps,
  type Span,
  sameSpan,
  shifted,
  spanAfter,
} from "../syntax/span.ts";
import type { Token } from "../syntax/tokens.ts";
import { ancestors, type Node, nodeAround } from "../syntax/tree.ts";
import type { Effect } from "./evidence.ts";

/** One error of a file. */
export interface Problem {
  file: CheckedFile;
  failure: Failure;
}

/** Lets the host run between checks. It may throw, to abandon the diagnosis. */
export type Pause = () => Promise<void> | void;

/** A part of an edit's new text, counted from that text's start. */
export interface NewCode extends Span {
  edit: Edit;
}

/** One what-if check, while the compiler is at hand. */
export interface Trial {
  effect: Effect;
  /** The error that remains. */
  failure?: Failure;
  /** The type of some code, old or new, if the compiler got that far. */
  typeOf(code: Span | NewCode): Type | undefined;
  /** The type that a cast's place asks for. */
  wanted(): Type | undefined;
  acceptedOf(definition: Definition): Accepted | undefined;
  valuesOf(definition: Definition): Type[];
  /**
   * Whether the other users of the edited definition still check, or `undefined` if it has none.
   * They were written for the type that was meant, so they witness against a wrong guess.
   */
  suitsOtherUsers(): boolean | undefined;
}

/** A definition as it is checked in a trial. */
interface Version {
  edits: readonly Edit[];
  check(scope: Scope): Checked;
}

export const HOLE = "(assert false)";

const SHORT_BRANCH = 12;
/** Fewer tokens would not pay for checking twice. */
const LEAST_SPARED = 120;
const MOST_WITNESSES = 4;
const TOKENS_PER_CHECK = 400;

/** A format becomes a tree of constructors, each of which is checked. */
const weightOf = (tokens: readonly Token[]): number =>
  tokens.reduce((sum, { kind, text }) => sum + (kind === "string" && text.includes("%") ? 20 : 1), 0);

/** Where some code, old or new, stands once edits are made. */
export function placeAfter(code: Span | NewCode, edits: readonly Edit[]): Span {
  if (!("edit" in code)) return spanAfter(code, edits);
  // Of the insertions at one offset, only the earlier ones come before it.
  const others = edits.filter(
    (edit, index) =>
      edit.to < code.edit.from ||
      (edit.to === code.edit.from &&
        edit !== code.edit &&
        (edit.from < edit.to || code.edit.from < code.edit.to || index < edits.indexOf(code.edit))),
  );
  const { from } = spanAfter(code.edit, others);
  return { from: from + code.from, to: from + code.to };
}

/** Asks the compiler what would become of one error if the file were edited. */
export class WhatIf {
  readonly file: CheckedFile;
  readonly failure: Failure;
  readonly dependencies: Dependencies;
  /** The definitions that can affect the failing one, and that one last. */
  readonly slice: Definition[];
  /** The result of changing nothing. */
  readonly baseline: Trial;
  /** The checks made so far. One that redoes a lot of code counts as several. */
  spent = 0;

  readonly #prepared = memoised(
    (definition: Definition): Prepared => this.#prepare(definition, this.patchesOf(definition)),
  );

  /** The slice, with the nearest users of an edited definition and of the failing one. */
  readonly #widened = memoised((edited: Definition): Definition[] => {
    const { dependencies, failure, slice } = this;
    const users = [edited, failure.definition].flatMap((each) => dependencies.usersOf(each, MOST_WITNESSES));
    return [...new Set([...slice, ...users.flatMap((user) => dependencies.sliceFor(user))])].sort(
      (a, b) => a.from - b.from,
    );
  });

  /** Goes by names and not by what happens to be remembered, so that a warm run spends as a cold one does. */
  readonly #tokensRedone = memoised((definitions: readonly Definition[]) =>
    memoised((edited: Definition): number => {
      const redone = new Set([edited, this.failure.definition]);
      for (const each of definitions) {
        if (each.from > edited.from && this.dependencies.usedBy(each).some((used) => redone.has(used)))
          redone.add(each);
      }
      return [...redone].reduce((sum, { tokens }) => sum + weightOf(tokens), 0);
    }),
  );

  /** None, if leaving them out brings an error of its own, as when one of them says which record a field is of. */
  readonly #otherBranches = lazy((): Node[] => {
    const { failure, file } = this;
    const path = ancestors(nodeAround(failure.definition.tree, failure));
    const branches = path
      .flatMap((node) => (node.kind === "if" ? node.children : casesOf(node).map(bodyOf)))
      .filter((branch) => !overlaps(branch, failure) && file.program.tokensIn(branch).length > SHORT_BRANCH);
    return this.#tryWithout(branches, [])?.effect === "stays" ? branches : [];
  });

  constructor({ file, failure }: Problem) {
    this.file = file;
    this.failure = failure;
    this.dependencies = new Dependencies(file);
    this.slice = this.dependencies.sliceFor(failure.definition);
    this.baseline = this.try([]);
  }

  get source(): string {
    return this.file.program.source;
  }

  /** The edits that keep a definition's other errors out of the way. */
  patchesOf(definition: Definition): readonly Edit[] {
    const { file, failure } = this;
    return definition === failure.definition
      ? file.ownPatchesAround(failure)
      : file.entryOf(definition).patches;
  }

  /** Checks the edited slice, warnings and all. */
  try(edits: readonly Edit[]): Trial {
    return this.#trial(edits, "check");
  }

  /**
   * The same, but a long definition is first checked without its other branches. Most edits fail, and an error
   * that needs no more than what is left is an error of the whole too.
   */
  tryThriftily(edits: readonly Edit[]): Trial {
    const isApart = (branch: Node): boolean =>
      !edits.some((edit) => edit.from <= branch.to && branch.from <= edit.to);
    const rough = this.#tryWithout(this.#otherBranches().filter(isApart), edits);
    return rough?.failure ? rough : this.try(edits);
  }

  #tryWithout(branches: readonly Node[], edits: readonly Edit[]): Trial | undefined {
    const spared = weightOf(branches.flatMap((branch) => this.file.program.tokensIn(branch)));
    const holes = branches.map((branch) => overwrite(branch, HOLE));
    return spared < LEAST_SPARED
      ? undefined
      : this.#trial(inOrder([...holes, ...edits]), "checkQuietly", spared);
  }

  tryQuietly(edits: readonly Edit[]): Trial {
    return this.#trial(edits, "checkQuietly");
  }

  /** Checks with a hole or a cast in place of an expression. Nothing if the parser sees no expression there. */
  probe(
    definition: Definition,
    kind: "hole" | "cast",
    code: Span | NewCode,
    own: readonly Edit[] = [],
  ): Trial | undefined {
    const edits = this.#withPatches(definition, own);
    const prepared = own.length === 0 ? this.#prepared(definition) : this.#prepare(definition, edits);
    const { before } = this.file.entryOf(definition);
    const checked = prepared.probe(before, kind, shifted(placeAfter(code, edits), -definition.from));
    return checked && this.#run(this.slice, new Map([[definition, { edits, check: () => checked }]]));
  }

  #withPatches(definition: Definition, edits: readonly Edit[]): Edit[] {
    return [
      ...this.patchesOf(definition).filter((patch) => !edits.some((edit) => overlaps(edit, patch))),
      ...edits,
    ];
  }

  #prepare(definition: Definition, edits: readonly Edit[]): Prepared {
    return this.file.program.compiler.prepare(
      this.file.entryOf(definition).before,
      editedText(definition, edits),
    );
  }

  #trial(all: readonly Edit[], method: "check" | "checkQuietly", spared = 0): Trial {
    const touched = this.file.program.definitions.filter((each) => all.some((edit) => contains(each, edit)));
    const versions = touched.map((definition): [Definition, Version] => {
      const edits = this.#withPatches(definition, editsWithin(definition, all));
      return [
        definition,
        { edits, check: memoised((scope) => this.#prepare(definition, edits)[method](scope)) },
      ];
    });
    const isWithinSlice = touched.every((each) => this.slice.includes(each));
    const wider = (): Definition[] =>
      [...new Set([...this.slice, ...touched.flatMap((each) => this.dependencies.sliceFor(each))])].sort(
        (a, b) => a.from - b.from,
      );
    return this.#run(isWithinSlice ? this.slice : wider(), new Map(versions), spared);
  }

  /** Starts at the first edited definition. Those after it are redone only if a type that they use has changed. */
  #run(definitions: readonly Definition[], versions: ReadonlyMap<Definition, Version>, spared = 0): Trial {
    const { file } = this;
    const [first = this.failure.definition] = versions.keys();
    this.spent += Math.max(1, (this.#tokensRedone(definitions)(first) - spared) / TOKENS_PER_CHECK);
    const results = new Map<Definition, { edits: readonly Edit[]; checked: Checked }>();
    let scope = file.entryOf(first).before;
    let failure: Failure | undefined;
    for (const definition of definitions.filter(({ from }) => from >= first.from)) {
      const entry = file.entryOf(definition);
      const version = versions.get(definition);
      const isFailing = definition === this.failure.definition;
      if (entry.isSetAside && !isFailing && !version) {
        scope = entry.accepted.addTo(scope);
        continue;
      }
      const edits = version?.edits ?? this.patchesOf(definition);
      const checked =
        version?.check(scope) ??
        file.checker.check(scope, isFailing ? file.phraseOf(definition, edits) : entry.phrase);
      results.set(definition, { edits, checked });
      ({ scope, failure } = file.judge(scope, definition, edits, checked));
      if (failure) break;
    }
    const acceptedOf = (definition: Definition): Accepted | undefined => {
      const checked = results.get(definition)?.checked;
      return checked?.error ? undefined : checked;
    };
    return {
      effect: this.#effectOf(failure),
      failure,
      typeOf: (code) => {
        const definition = definitions.find((each) => contains(each, "edit" in code ? code.edit : code));
        if (!definition) return undefined;
        const { isSetAside, accepted, patches } = file.entryOf(definition);
        const isAsBefore = definition.from < first.from && !isSetAside;
        const result = isAsBefore ? { checked: accepted, edits: patches } : results.get(definition);
        return result?.checked.typeAt(shifted(placeAfter(code, result.edits), -definition.from), scope);
      },
      wanted: () => results.get(first)?.checked.typeAt(UNKNOWN_VALUE, scope),
      acceptedOf,
      valuesOf: (definition) =>
        acceptedOf(definition)
          ?.values(scope)
          .map(({ type }) => type()) ?? [],
      suitsOtherUsers: () => {
        const wider = this.#widened(first);
        return wider.length > this.slice.length ? this.#run(wider, versions).effect === "clears" : undefined;
      },
    };
  }

  #effectOf(failure: Failure | undefined): Effect {
    if (!failure) return "clears";
    if (failure.definition === this.failure.definition && sameSpan(failure, this.failure)) return "stays";
    const isNew =
      statusOf(failure) === "syntax-error" || failure.definition.from < this.failure.definition.from;
    return isNew ? "breaks" : "moves";
  }
}
