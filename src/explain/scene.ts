import type { Conflict, Constructor, Field } from "../compiler/bundle.ts";
import { headOf, type Type } from "../compiler/types.ts";
import {
  definitionOf,
  type Evidence,
  type Fault,
  type Finding,
  helps,
  referenceOf,
  surroundingsOf,
  typeIn,
  typeOf,
} from "../evidence/evidence.ts";
import type { Repair } from "../repairs/repair.ts";
import { bindersOf, type Definition } from "../syntax/definition.ts";
import { bodyOf, isDefinedName, parametersOf } from "../syntax/parts.ts";
import { Place, quote } from "../syntax/place.ts";
import { positionOf, type Span, spanOf } from "../syntax/span.ts";
import { descendants, type Node, nodeAround } from "../syntax/tree.ts";
import type { Statement } from "./reason.ts";
import { isFormat, sentence, TypeWords } from "./wording.ts";

/** A node's own type and the type that its place asks for, when one check showed that they cannot agree. */
export interface Mismatch {
  found: Type;
  wanted: Type;
  conflict: Conflict;
}

/** Text in quotes is a format only where one is expected, so cutting it loose shows a clash that is not there. */
const isLooseFormat = (node: Node, { found, wanted }: Finding): boolean =>
  node.kind === "literal" && isFormat(wanted) && found !== undefined && headOf(found) === "string";

function mismatchIn(node: Node, finding: Finding | undefined): Mismatch | undefined {
  if (!finding || isLooseFormat(node, finding)) return undefined;
  const { found, wanted, cast } = finding;
  const conflict = helps(cast) && finding.conflict();
  return conflict && found && wanted ? { found, wanted, conflict } : undefined;
}

/** A type error: what the what-if checks showed, and the compiler's own words. */
export interface Case {
  evidence: Evidence;
  message: string;
}

/** What is known around one node of an error, and the means to put it into words. */
export class Scene extends Place {
  readonly evidence: Evidence;
  readonly failure: Fault;
  readonly finding: Finding | undefined;
  readonly mismatch: Mismatch | undefined;
  readonly words: TypeWords;
  /** The repair that is being put into words, if any is. */
  readonly repair: Repair | undefined;
  readonly #error: Case;
  /** Lines are named only when they are not the suspect's. */
  readonly #suspect: Node;

  constructor(error: Case, node: Node, repair?: Repair, suspect = node) {
    const { evidence } = error;
    super(evidence.source, definitionOf(evidence, node), node);
    this.evidence = evidence;
    this.failure = evidence.fault;
    this.finding = evidence.findings.get(node) ?? evidence.further().get(node)?.();
    this.mismatch = mismatchIn(node, this.finding);
    this.words = new TypeWords(this.mismatch?.conflict === "circular");
    this.repair = repair;
    this.#error = error;
    this.#suspect = suspect;
  }

  get isSuspect(): boolean {
    return this.node === this.#suspect;
  }

  /** The same error, seen from another node. */
  at(node: Node): Scene {
    return node === this.node ? this : new Scene(this.#error, node, this.repair, this.#suspect);
  }

  /** What the compiler says. */
  get message(): string {
    return this.#error.message;
  }

  /** The node at which the compiler gave up. */
  get failing(): Node {
    return nodeAround(this.failure.definition.tree, this.failure);
  }

  /** A reader for the tokens around a node of any definition. */
  placeOf(node: Node): Place {
    return new Place(this.source, definitionOf(this.evidence, node), node);
  }

  /** Another node's type, preferably while this one is cut loose from its place. */
  typeOf(node: Node): Type | undefined {
    const cast = this.finding?.cast;
    return (helps(cast) ? typeIn(cast, node) : undefined) ?? typeOf(this.evidence, node);
  }

  get isFormatText(): boolean {
    return this.finding !== undefined && isLooseFormat(this.node, this.finding);
  }

  mismatchAt(node: Node): Mismatch | undefined {
    return node === this.node ? this.mismatch : mismatchIn(node, this.evidence.findings.get(node));
  }

  /** Whether the error depends on a node: a hole in its place helps. */
  matters(node: Node): boolean {
    return helps(this.evidence.findings.get(node)?.hole);
  }

  /** The earlier definition that a variable or an operator comes from, unless it is local or a library's. */
  sourceOf(variable: Node): Definition | undefined {
    return referenceOf(this.evidence, variable)?.source;
  }

  /** Where a variable is bound, in its own definition or an earlier one. */
  binderOf(variable: Node): Node | undefined {
    const source = this.sourceOf(variable);
    const isNamesake = (binder: Node): boolean => this.bare(binder) === this.bare(variable);
    return variable.binder ?? (source && bindersOf(source.tree).find(isNamesake));
  }

  /** The expression that a variable's `let` gives it, unless it has parameters. */
  boundTo(variable: Node): Node | undefined {
    const binder = variable.kind === "variable" ? this.binderOf(variable) : variable;
    const binding = binder && isDefinedName(binder) ? binder.parent : undefined;
    return binding && parametersOf(binding).length === 0 ? bodyOf(binding) : undefined;
  }

  /** The uses of a name in the definitions that take part in the error. */
  usesOf(binder: Node): Node[] {
    return this.evidence.definitions
      .flatMap(({ tree }) => descendants(tree))
      .filter((node) => node.kind === "variable" && this.bare(node) === this.bare(binder))
      .filter((variable) => this.binderOf(variable) === binder);
  }

  /** The general type of a name or an operator that comes from a library or an earlier definition. */
  declaredTypeOf(node: Node): Type | undefined {
    // An inner `open` may give the name another meaning.
    const hasOpen = definitionOf(this.evidence, node).tokens.some(({ text }) => text === "open");
    return hasOpen ? undefined : referenceOf(this.evidence, node)?.type();
  }

  /** The declaration behind a constructor expression or pattern, unless two types share its name. */
  constructorOf(node: Node): Constructor | undefined {
    const place = this.placeOf(node);
    const all = surroundingsOf(this.evidence, node).constructors();
    const namesakes = all.filter(({ name }) => name === place.tokens()[0]?.text);
    return namesakes.length === 1 && place.definition.kind !== "module" ? namesakes[0] : undefined;
  }

  fieldNamed(name: string | undefined, user: Node): Field | undefined {
    const all = surroundingsOf(this.evidence, user).fields();
    const namesakes = all.filter((field) => field.name === name);
    return namesakes.length === 1 ? namesakes[0] : undefined;
  }

  /** The declaration of a constructor or a field, if the program holds it. */
  declarationOf(name: string): Node | undefined {
    const declarer = surroundingsOf(this.evidence, this.failure.definition).declarers().get(name);
    const declares = (node: Node): boolean =>
      node.kind.endsWith("-declaration") &&
      this.placeOf(node)
        .tokens()
        .find(({ kind }) => kind !== "symbol")?.text === name;
    if (declarer?.kind === "exception") return declarer.tree;
    return declarer && descendants(declarer.tree).find(declares);
  }

  quoted(node = this.node): string {
    return quote(/tuple$|constraint$/.test(node.kind) ? this.written(node) : this.bare(node));
  }

  /** " on line 5", or nothing on the suspect's own line. */
  where(span: Span): string {
    const { line, file } = positionOf(this.source, span.from);
    const own = positionOf(this.source, this.#suspect.from);
    if (file !== own.file) return ` on line ${line} of \`${file}\``;
    return line === own.line ? "" : ` on line ${line}`;
  }

  noun(type: Type): string {
    return this.words.noun(type);
  }

  say(words: string, span: Span = this.node): Statement {
    return { text: sentence(words), span: spanOf(span) };
  }
}
