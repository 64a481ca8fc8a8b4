import type { Evidence } from "../../evidence/evidence.ts";
import { nameOf } from "../../syntax/bindings.ts";
import type { Definition } from "../../syntax/definition.ts";
import { isDefinedName, parametersOf } from "../../syntax/parts.ts";
import { tokensIn } from "../../syntax/tokens.ts";
import { descendants, type Node } from "../../syntax/tree.ts";

const MOST_TWIN_TOKENS = 12;

/** How a node stands to what its author does elsewhere. What is done twice is seldom a slip of the hand. */
export class Habits {
  readonly #source: string;
  /** The calls, and the definitions, of each function and each constructor. */
  readonly #byHead = new Map<string, Node[]>();
  readonly #texts = new Map<string, number>();

  constructor({ source, slice }: Evidence) {
    this.#source = source;
    for (const definition of slice.keys()) {
      for (const node of descendants(definition.tree)) {
        const [head, text] = [this.#headOf(definition, node), this.#textOf(definition, node)];
        if (head) this.#byHead.set(head, [...(this.#byHead.get(head) ?? []), node]);
        if (text) this.#texts.set(text, (this.#texts.get(text) ?? 0) + 1);
      }
    }
  }

  describe(definition: Definition, node: Node): string[] {
    const twins = this.#texts.get(this.#textOf(definition, node) ?? "") ?? 1;
    return [
      ...(twins > 1 ? [`twins:${Math.min(3, twins - 1)}`] : []),
      ...this.#count(definition, node),
      ...this.#argument(definition, node),
    ];
  }

  #headOf(definition: Definition, node: Node): string | undefined {
    const [first] = node.children;
    if (node.kind.endsWith("constructor") && first) return tokensIn(definition.tokens, node.inner)[0]?.text;
    const isNamed = first && (node.kind === "apply" ? first.kind === "variable" : isDefinedName(first));
    return isNamed && itemsOf(node).length > 0 ? nameOf(this.#source, first) : undefined;
  }

  #textOf(definition: Definition, node: Node): string | undefined {
    const tokens = node.children.length > 0 ? tokensIn(definition.tokens, node.inner) : [];
    if (tokens.length === 0 || tokens.length > MOST_TWIN_TOKENS) return undefined;
    return tokens.flatMap(({ text }) => (/^[()]$/.test(text) ? [] : text)).join(" ");
  }

  #othersLike(definition: Definition, node: Node): Node[] {
    return (this.#byHead.get(this.#headOf(definition, node) ?? "") ?? []).filter((other) => other !== node);
  }

  /** Whether a call or a definition has as many arguments as the others. */
  #count(definition: Definition, node: Node): string[] {
    const others = this.#othersLike(definition, node);
    const signOf = (other: Node): number => Math.sign(itemsOf(node).length - itemsOf(other).length);
    const declared = others.find(({ kind }) => kind === "binding");
    const calls = others.filter((other) => other !== declared);
    const alike = calls.filter((other) => signOf(other) === 0).length;
    return [
      ...(declared ? [`against-parameters:${signOf(declared)}`] : []),
      ...(calls.length > 0 ? [`calls-alike:${Math.min(2, alike)}/${Math.min(2, calls.length - alike)}`] : []),
    ];
  }

  /** Whether an argument or a parameter stands where the others have it. */
  #argument(definition: Definition, node: Node): string[] {
    const index = node.parent ? itemsOf(node.parent).indexOf(node) : -1;
    if (!node.parent || index < 0) return [];
    const text = nameOf(this.#source, node);
    const places = this.#othersLike(definition, node.parent).map((other) =>
      itemsOf(other).findIndex((item) => nameOf(this.#source, item) === text),
    );
    if (places.length === 0) return [];
    const isMoved = places.some((place) => place >= 0);
    return [`elsewhere:${places.includes(index) ? "same-place" : isMoved ? "other-place" : "never"}`];
  }
}

/** The arguments of a call or a constructor, or the parameters of a binding. */
function itemsOf(node: Node): Node[] {
  if (node.kind === "apply") return node.children.slice(1);
  const [inner] = node.kind.endsWith("constructor") ? node.children : [];
  return inner ? (inner.kind.endsWith("tuple") ? inner.children : [inner]) : parametersOf(node);
}
