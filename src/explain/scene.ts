import type { Statement } from "../analysis/diagnosis.ts";
import type { Investigation } from "../analysis/investigation.ts";
import type { Constructor, Field } from "../compiler/compiler.ts";
import { headOf, type Type } from "../compiler/types.ts";
import { type Finding, helps, typeOf } from "../evidence/evidence.ts";
import { castAt, holeAt, takesHole } from "../evidence/probes.ts";
import type { Definition, Program } from "../project/program.ts";
import type { Failure } from "../project/workbench.ts";
import { costOf, type Repair } from "../repairs/repairs.ts";
import { Place, quote } from "../repairs/site.ts";
import { nameOf } from "../syntax/bindings.ts";
import { contains, positionOf, type Span, spanOf } from "../syntax/span.ts";
import { descendants, type Node, nodeAround } from "../syntax/tree.ts";
import { type Conflict, conflictOf } from "./conflict.ts";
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
  const conflict = found && wanted && helps(cast) && conflictOf(found, wanted);
  return conflict ? { found, wanted, conflict } : undefined;
}

function definitionOf(program: Program, span: Span): Definition {
  const definition = program.definitions.find((each) => contains(each, span));
  if (!definition) throw new Error("A node lies outside every definition.");
  return definition;
}

function probe({ whatIf }: Investigation, definition: Definition, node: Node): Finding | undefined {
  if (!takesHole(node)) return undefined;
  const hole = whatIf.try(holeAt(whatIf.program.source, node));
  const { outcome, found, wanted } = castAt(whatIf, definition, node, hole);
  return { hole, cast: outcome, found, wanted };
}

/** What is known around one node of an error, and the means to put it into words. */
export class Scene extends Place {
  readonly investigation: Investigation;
  readonly program: Program;
  readonly failure: Failure;
  readonly finding: Finding | undefined;
  readonly mismatch: Mismatch | undefined;
  readonly words: TypeWords;
  /** Lines are named only when they are not the suspect's. */
  readonly #suspect: Node;

  /** Costs two checks if the evidence did not reach the node. */
  constructor(investigation: Investigation, node: Node, suspect = node) {
    const { program, failure } = investigation.whatIf;
    super(program.source, definitionOf(program, node), node);
    this.investigation = investigation;
    this.program = program;
    this.failure = failure;
    this.finding = investigation.findings.get(node) ?? probe(investigation, this.definition, node);
    this.mismatch = mismatchIn(node, this.finding);
    this.words = new TypeWords(this.mismatch?.conflict === "circular");
    this.#suspect = suspect;
  }

  get isSuspect(): boolean {
    return this.node === this.#suspect;
  }

  /** The same error, seen from another node. */
  at(node: Node): Scene {
    return node === this.node ? this : new Scene(this.investigation, node, this.#suspect);
  }

  /** The cheapest edit of this node that the compiler accepted. */
  get repair(): Repair | undefined {
    const own = this.investigation.repairs
      .filter(({ targets }) => targets.includes(this.node))
      .sort((a, b) => costOf(a) - costOf(b));
    return (
      own.find(({ effect }) => effect === "clears") ?? own.find(({ effect }) => effect === "clears-here")
    );
  }

  /** The node at which the compiler gave up. */
  get failing(): Node {
    return nodeAround(this.failure.definition.tree, this.failure);
  }

  /** A reader for the tokens around a node of any definition. */
  placeOf(node: Node): Place {
    return new Place(this.source, definitionOf(this.program, node), node);
  }

  /** Another node's type, preferably while this one is cut loose from its place. */
  typeOf(node: Node): Type | undefined {
    const cast = this.finding?.cast;
    return (helps(cast) ? cast?.typeOf(node) : undefined) ?? typeOf(this.investigation, node);
  }

  get isFormatText(): boolean {
    return this.finding !== undefined && isLooseFormat(this.node, this.finding);
  }

  mismatchAt(node: Node): Mismatch | undefined {
    return node === this.node ? this.mismatch : mismatchIn(node, this.investigation.findings.get(node));
  }

  /** Whether the error depends on a node: a hole in its place helps. */
  matters(node: Node): boolean {
    return helps(this.investigation.findings.get(node)?.hole);
  }

  /** Where a variable is bound, in its own definition or an earlier one. */
  binderOf(variable: Node): Node | undefined {
    const user = definitionOf(this.program, variable);
    const source = this.investigation.whatIf.dependencies.sourceOf(variable, user);
    const isNamesake = (binder: Node): boolean => this.bare(binder) === this.bare(variable);
    return user.bindings.binderOf(variable) ?? source?.binders.find(isNamesake);
  }

  /** The uses of a name in the definitions that take part in the error. */
  usesOf(binder: Node): Node[] {
    return this.investigation.definitions
      .flatMap(({ tree }) => descendants(tree))
      .filter((node) => node.kind === "variable" && this.bare(node) === this.bare(binder))
      .filter((variable) => this.binderOf(variable) === binder);
  }

  /** The general type of a name or an operator that comes from the library or an earlier definition. */
  declaredTypeOf(node: Node): Type | undefined {
    const user = definitionOf(this.program, node);
    if ((node.kind !== "variable" && node.kind !== "operator") || user.bindings.binderOf(node))
      return undefined;
    // An inner `open`, or a module's own items, may give the name another meaning.
    if (user.kind === "module" && !this.bare(node).includes(".") && node.kind === "variable")
      return undefined;
    if (user.tokens.some(({ text }) => text === "open")) return undefined;
    const [, path = "", written = ""] = /^(?:([A-Z][\w.]*)\.)?(.+)$/s.exec(nameOf(this.source, node)) ?? [];
    const isNegation = node.kind === "operator" && node.parent?.kind === "prefix" && /^[-+]/.test(written);
    const name = (isNegation ? "~" : "") + written.replace(/[()\s]/g, "");
    const values = this.investigation.whatIf.namesBefore(user, path).values();
    return values.find((value) => value.name === name)?.type();
  }

  /** The declaration behind a constructor expression or pattern, unless two types share its name. */
  constructorOf(node: Node): Constructor | undefined {
    const place = this.placeOf(node);
    const all = this.investigation.whatIf.namesBefore(place.definition).constructors();
    const namesakes = all.filter(({ name }) => name === place.tokens()[0]?.text);
    return namesakes.length === 1 && place.definition.kind !== "module" ? namesakes[0] : undefined;
  }

  fieldNamed(name: string | undefined, user: Node): Field | undefined {
    const all = this.investigation.whatIf.namesBefore(definitionOf(this.program, user)).fields();
    const namesakes = all.filter((field) => field.name === name);
    return namesakes.length === 1 ? namesakes[0] : undefined;
  }

  /** The declaration of a constructor or a field, if the program holds it. */
  declarationOf(name: string): Node | undefined {
    const definer = this.investigation.whatIf.dependencies.definerOf(name, this.failure.definition);
    const declares = (node: Node): boolean =>
      node.kind.endsWith("-declaration") &&
      this.program.tokensIn(node).find(({ kind }) => kind !== "symbol")?.text === name;
    if (definer?.kind === "exception") return definer.tree;
    return definer && descendants(definer.tree).find(declares);
  }

  quoted(node = this.node): string {
    return quote(/tuple$|constraint$/.test(node.kind) ? this.written(node) : this.bare(node));
  }

  /** " on line 5", or nothing on the suspect's own line. */
  where(span: Span): string {
    const { line } = positionOf(this.source, span.from);
    return line === positionOf(this.source, this.#suspect.from).line ? "" : ` on line ${line}`;
  }

  noun(type: Type): string {
    return this.words.noun(type);
  }

  say(words: string, span: Span = this.node): Statement {
    return { text: sentence(words), span: spanOf(span) };
  }
}
