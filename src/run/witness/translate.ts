import type { Definition } from "../../syntax/definition.ts";
import { bodyOf, callAt, casesOf, parametersOf } from "../../syntax/parts.ts";
import { Level } from "../../syntax/precedence.ts";
import { spanOf } from "../../syntax/span.ts";
import { tokenIndexAt, tokensIn } from "../../syntax/tokens.ts";
import { isPattern, type Node } from "../../syntax/tree.ts";
import { type Code, code, nameCode } from "./code.ts";
import type { Declarations } from "./declarations.ts";
import {
  ANY,
  andOr,
  annotated,
  choice,
  fieldOf,
  forLoop,
  letIn,
  matchOn,
  setField,
  statement,
  whileLoop,
  withFields,
} from "./forms.ts";
import { decline, type Kind, unlessDeclined } from "./kinds.ts";
import type { Case, Pattern, Term } from "./terms.ts";
import { type Atom, atom, CONS, NIL, rowOf, type Shape, tupleOf, UNIT } from "./values.ts";

/** What a definition's words mean where it stands. */
export interface Meanings {
  declarations: Declarations;
  /** A name that the definition does not bind. */
  global(name: string): Term;
  /** A function of the library's, whatever the program has defined. */
  library(name: string): Term;
  /** `Printf.printf "…"`, if that is what these are. */
  printing(name: string, format: string): Term | undefined;
  annotation(type: string): () => Kind;
  isLibrary: boolean;
}

/** Labels, coercions and locally abstract types leave no trace in the tree, and change what it means. */
const UNSEEN = /^([~?].*|:>|type)$/;
const ESCAPES: Record<string, string> = {
  n: "\n",
  t: "\t",
  r: "\r",
  "\\": "\\",
  '"': '"',
  "'": "'",
  " ": " ",
};
const LONGEST_NAME = 50;
const MOST_NESTED = 150;

export function atomOf(text: string): Atom {
  if (/^["']/.test(text)) {
    const inner = text.slice(1, -1).replace(/\\(.)/gs, (_, letter: string) => ESCAPES[letter] ?? decline());
    return atom(text[0] === '"' ? "string" : "char", inner);
  }
  const digits = text.replace(/[_\s()]/g, "").replace(/^([-+])\./, "$1");
  if (!/^[-+]?\d+(\.\d*)?(e[-+]?\d+)?$/i.test(digits)) decline();
  return atom(/[.e]/i.test(digits) ? "float" : "int", Number(digits));
}

/** Translates the parse tree of one definition. Code that it cannot translate ends only the runs that reach it. */
export class Translator {
  readonly #definition: Definition;
  readonly #meanings: Meanings;
  #depth = 0;

  constructor(definition: Definition, meanings: Meanings) {
    this.#definition = definition;
    this.#meanings = meanings;
    if (definition.tokens.some(({ text }) => UNSEEN.test(text))) decline();
  }

  /** A term that gives a tuple of the values with these names. */
  whole(names: readonly string[]): Term {
    const { tree } = this.#definition;
    if (tree.kind === "expression-item") return this.#term(tree.children[0] as Node);
    const parts = names.map((name): Term => ({ is: "local", name }));
    return tree.kind === "let-item"
      ? this.#let(tree, { is: "build", shape: tupleOf(names.length), parts })
      : decline();
  }

  #term(node: Node): Term {
    const isSmall = ++this.#depth <= MOST_NESTED && node.children.length <= MOST_NESTED;
    const term = isSmall && unlessDeclined(() => this.#expression(node));
    this.#depth--;
    return term ? this.#placed(term, node) : { is: "unsupported" };
  }

  #placed(term: Term, node: Node): Term {
    return this.#meanings.isLibrary || term.span ? term : { ...term, span: spanOf(node.inner) };
  }

  #expression(node: Node): Term {
    const { children } = node;
    const terms = (nodes: readonly Node[] = children): Term[] =>
      nodes.filter(({ kind }) => kind !== "operator").map((child) => this.#term(child));
    const [first, second] = children as [Node, Node];
    switch (node.kind) {
      case "literal":
        return { is: "value", value: atomOf(this.#text(node)) };
      case "variable":
        return this.#variable(node);
      case "apply":
      case "infix":
      case "prefix":
        return this.#call(node);
      case "index":
      case "set-index": {
        const opening = this.#wordsBetween(first.to, second.from);
        const owner =
          { ".(": "Array", ".[": node.kind === "index" && "String" }[opening.join("")] || decline();
        return {
          is: "apply",
          parts: [this.#meanings.library(`${owner}.${node.kind === "index" ? "get" : "set"}`), ...terms()],
        };
      }
      case "let":
        return this.#let(node, this.#term(bodyOf(node)));
      case "fun":
      case "function":
        return this.#function(node, code(this.#shortText(node), Level.open));
      case "match":
        return matchOn(this.#term(first), this.#cases(node));
      case "try":
        return { is: "try", body: this.#term(first), cases: this.#cases(node) };
      case "if":
        return choice(...(terms() as [Term, Term, Term?]));
      case "sequence":
        return terms().reduceRight((rest, term) => statement(term, rest));
      case "while":
        return whileLoop(...(terms() as [Term, Term]));
      case "for": {
        const [from, to, body] = terms(children.slice(1)) as [Term, Term, Term];
        const isDown = this.#wordsBetween(second.to, (children[2] as Node).from).includes("downto");
        return forLoop(this.#text(first), from, to, isDown, body);
      }
      case "tuple":
        return { is: "build", shape: tupleOf(children.length), parts: terms() };
      case "list":
      case "array":
        return { is: "build", shape: rowOf(node.kind, children.length), parts: terms() };
      case "cons":
        return children.length === 3 ? { is: "build", shape: CONS, parts: terms() } : decline();
      case "constructor": {
        const { shape, parts } = this.#construction(node);
        return { is: "build", shape, parts: terms(parts) };
      }
      case "record": {
        const hasBase = this.#wordsBetween(first.to, (second ?? first).from).includes("with");
        const { shape, fields } = this.#record(children.slice(hasBase ? 1 : 0));
        const given = fields.map((field) => field && this.#term(field));
        if (hasBase) return withFields(this.#term(first), shape, given);
        return { is: "build", shape, parts: given.map((term) => term ?? decline()) };
      }
      case "field":
      case "set-field": {
        const [dot, field = "", more] = this.#wordsBetween(first.to, second?.from ?? node.inner.to);
        const shape = dot === "." && !more ? this.#meanings.declarations.recordWith(field) : decline();
        const [record, value] = terms() as [Term, Term?];
        return value ? setField(record, shape, field, value) : fieldOf(record, shape, field);
      }
      case "constraint":
        return second?.kind === "type" ? this.#annotated(this.#term(first), second) : decline();
      case "assert":
        return choice(this.#term(first), { is: "value", value: UNIT }, { is: "unsupported" }, "assert");
      default:
        return decline();
    }
  }

  #variable(node: Node, name: string = this.#name(node)): Term {
    // An operator's node is not tied to its binder.
    for (let each = node.visible; each; each = each.outer) {
      if (this.#name(each.binder) === name) return { is: "local", name, isLibrary: this.#meanings.isLibrary };
    }
    return this.#meanings.global(name);
  }

  #call(node: Node): Term {
    const { callee, operands } = callAt(node) ?? decline();
    const parts = operands.map((operand) => this.#term(operand));
    const [left, right] = parts;
    if (callee.kind !== "operator") {
      const isFormat = callee.kind === "variable" && !callee.binder && operands[0]?.kind === "literal";
      const printer =
        isFormat && this.#meanings.printing(this.#name(callee), this.#text(operands[0] as Node));
      if (printer && parts.length === 1) return printer;
      return { is: "apply", parts: printer ? [printer, ...parts.slice(1)] : [this.#term(callee), ...parts] };
    }
    const name = this.#name(callee);
    const operator = this.#variable(callee, node.kind === "prefix" && /^[-+]/.test(name) ? `~${name}` : name);
    const isLazy = (name === "&&" || name === "||") && operator === this.#meanings.library(name);
    return isLazy && left && right ? andOr(name, left, right) : { is: "apply", parts: [operator, ...parts] };
  }

  #let(node: Node, body: Term): Term {
    const bindings = node.children.filter(({ kind }) => kind === "binding");
    const bound = bindings.map((binding) => {
      const name = binding.children[0] as Node;
      const isFunction = parametersOf(binding).length > 0 || /^fun/.test(bodyOf(binding).kind);
      const term =
        isFunction && name.kind === "binder"
          ? this.#function(binding, nameCode(this.#name(name)))
          : this.#result(binding);
      return { name, term };
    });
    if (this.#wordsBetween(node.inner.from, (bindings[0] ?? decline()).from).includes("rec")) {
      return { is: "rec", functions: bound.map(({ name, term }) => [this.#name(name), term]), body };
    }
    const patterns = bound.map(({ name, term }) => ({
      pattern: this.#pattern(name),
      text: this.#shortText(name),
      term,
    }));
    return this.#placed(letIn(patterns, body), bindings.length > 1 ? node : (bindings[0] as Node));
  }

  /** A `fun`, a `function`, or a `binding` of either kind. */
  #function(node: Node, name: Code): Term {
    if (node.kind === "function") {
      const subject = { pattern: { is: "name", name: "#" }, text: "_" } as const;
      const body = this.#placed(matchOn({ is: "local", name: "#" }, this.#cases(node)), node);
      return { is: "fun", name, parameters: [subject], body };
    }
    const parameters = parametersOf(node).map((each) => ({
      pattern: this.#pattern(each),
      text: this.#shortText(each),
    }));
    if (parameters.length === 0) return this.#function(bodyOf(node), name);
    return { is: "fun", name, parameters, body: this.#result(node) };
  }

  #result(node: Node): Term {
    const [body, type] = [this.#term(bodyOf(node)), node.children.at(-2)];
    return type?.kind === "type" ? this.#placed(this.#annotated(body, type), type) : body;
  }

  #annotated(term: Term, type: Node): Term {
    return annotated(term, this.#shortText(type), this.#meanings.annotation(this.#text(type)));
  }

  #cases(node: Node): Case[] {
    return casesOf(node).map((each) => {
      const [pattern, guard, body] = each.children as [Node, Node, Node?];
      return {
        pattern: this.#pattern(pattern),
        text: this.#shortText(pattern),
        guard: body && this.#placed(andOr("when", this.#term(guard)), guard),
        body: this.#term(body ?? guard),
      };
    });
  }

  #pattern(node: Node): Pattern {
    const { children } = node;
    const patterns = (nodes: readonly Node[] = children): Pattern[] =>
      nodes.map((child) => this.#pattern(child));
    if (!isPattern(node) || node.to - node.from > 20 * MOST_NESTED) decline();
    switch (node.kind) {
      case "binder":
        return { is: "name", name: this.#name(node) };
      case "pattern-any":
        return ANY;
      case "pattern-literal": {
        const text = this.#text(node);
        const [low, high = low] = (/^('.+')\s*\.\.\s*('.+')$/.exec(text)?.slice(1) ?? [text])
          .sort()
          .map(atomOf);
        return { is: "range", low: low as Atom, high: high as Atom };
      }
      case "pattern-or":
        return { is: "either", parts: patterns() };
      case "pattern-alias":
        return { is: "both", parts: patterns() };
      case "pattern-constraint": {
        const kind = this.#meanings.annotation(this.#text(bodyOf(node)));
        return { is: "both", parts: [{ is: "kind", kind }, ...patterns(children.slice(0, 1))] };
      }
      case "pattern-tuple":
        return { is: "data", shape: tupleOf(children.length), parts: patterns() };
      case "pattern-array":
        return { is: "data", shape: rowOf("array", children.length), parts: patterns() };
      case "pattern-cons":
        return children.length === 2 ? { is: "data", shape: CONS, parts: patterns() } : decline();
      case "pattern-list":
        return patterns().reduceRight((rest, item) => ({ is: "data", shape: CONS, parts: [item, rest] }), {
          is: "data",
          shape: NIL.shape,
          parts: [],
        });
      case "pattern-constructor": {
        const { shape, parts } = this.#construction(node);
        const isAny = parts.length === 1 && parts[0]?.kind === "pattern-any";
        return {
          is: "data",
          shape,
          parts: isAny
            ? shape
                .kinds()
                .slice(1)
                .map(() => ANY)
            : patterns(parts),
        };
      }
      case "pattern-record": {
        const { shape, fields } = this.#record(children);
        return { is: "data", shape, parts: fields.map((field) => (field ? this.#pattern(field) : ANY)) };
      }
      default:
        return decline();
    }
  }

  #construction(node: Node): { shape: Shape; parts: Node[] } {
    const [argument] = node.children;
    const name = this.#wordsBetween(node.inner.from, argument?.from ?? node.inner.to).join("");
    const shape = this.#meanings.declarations.constructorNamed(name === "beginend" ? "()" : name);
    const isSpread = shape.kinds().length > 2 && argument?.kind.endsWith("tuple");
    return { shape, parts: (isSpread && argument?.children) || node.children };
  }

  /** The record that some fields belong to, and each of them at its position. */
  #record(nodes: readonly Node[]): { shape: Shape; fields: (Node | undefined)[] } {
    const { tokens } = this.#definition;
    const names = nodes.map((node) => {
      const index = tokenIndexAt(tokens, node.from);
      const at = tokens[index - 1]?.text === "=" ? index - 2 : index;
      return /^([{;]|with)$/.test(tokens[at - 1]?.text ?? "") ? (tokens[at]?.text ?? "") : decline();
    });
    const shape = this.#meanings.declarations.recordWith(names[0] ?? "");
    if (names.some((name) => !shape.fields?.includes(name))) decline();
    return { shape, fields: (shape.fields ?? []).map((field) => nodes[names.indexOf(field)]) };
  }

  #text({ inner }: Node): string {
    const { text, from } = this.#definition;
    return text.slice(inner.from - from, inner.to - from);
  }

  #shortText(node: Node): string {
    const text = this.#text(node).replace(/[\s\0]+/g, " ");
    return text.length > LONGEST_NAME ? `${text.slice(0, LONGEST_NAME).replace(/\S*$/, "")}…` : text;
  }

  #name({ inner }: Node): string {
    return this.#wordsBetween(inner.from, inner.to)
      .filter((word) => word !== "(" && word !== ")")
      .join("");
  }

  #wordsBetween(from: number, to: number): string[] {
    return tokensIn(this.#definition.tokens, { from, to }).map(({ text }) => text);
  }
}
