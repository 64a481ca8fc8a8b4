import type { Names } from "../../compiler/compiler.ts";
import type { Definition, Program } from "../../project/program.ts";
import type { Failure, Workbench } from "../../project/workbench.ts";
import { nameOf } from "../../syntax/bindings.ts";
import { once } from "../../syntax/once.ts";
import { type Edit, positionOf, type Span } from "../../syntax/span.ts";
import type { Token } from "../../syntax/tokens.ts";
import { descendants, type Node, nodeAround } from "../../syntax/tree.ts";
import { overwrite, Place, quote } from "../site.ts";

export type Sort = "value" | "constructor" | "field" | "module" | "type" | "other";

/** A name that the compiler could not find, and what is in scope there. */
export class Unbound extends Place {
  readonly bench: Workbench;
  readonly program: Program;
  readonly failure: Failure;
  readonly sort: Sort;
  /** The word that is unknown: of `List.lenght`, the last; of `Lisst.length`, the first. */
  readonly token: Token;
  readonly name: string;
  /** The modules written before that word, without the last dot. */
  readonly path: string;
  readonly names: (modulePath?: string) => Names;

  constructor(bench: Workbench, failure: Failure, token: Token) {
    super(bench.program.source, failure.definition, nodeAround(failure.definition.tree, failure));
    this.bench = bench;
    this.program = bench.program;
    this.failure = failure;
    this.sort = failure.kind === "missing-rec" ? "value" : (failure.kind.replace("unbound-", "") as Sort);
    this.token = token;
    this.name = token.text;
    this.path = /([A-Z][\w'.]*)\.$/.exec(this.source.slice(failure.from, token.from))?.[1] ?? "";
    const session = once(() => bench.sessionBefore(failure.definition));
    this.names = (modulePath) => session().names(modulePath);
  }

  static at(bench: Workbench, failure: Failure): Unbound | undefined {
    const words = bench.program.tokensIn(failure).filter(({ text }) => !/^[.()]$/.test(text));
    const token = failure.kind === "unbound-module" ? words[0] : words.at(-1);
    return token && new Unbound(bench, failure, token);
  }

  /** The whole name as written, between backticks. */
  get quoted(): string {
    return quote(this.path ? `${this.path}.${this.name}` : this.name);
  }

  line({ from }: Span): number {
    return positionOf(this.source, from).line;
  }

  /** The binders in scope at the name. */
  get locals(): Node[] {
    return this.definition.bindings.visibleAt(this.node);
  }

  /** The binders of this name anywhere in a definition. */
  bindersIn(definition: Definition): Node[] {
    if (!definition.tokens.some(({ text }) => text === this.name)) return [];
    return descendants(definition.tree).filter(
      (node) => node.kind === "binder" && nameOf(this.source, node) === this.name,
    );
  }

  /** This occurrence, and the others in the definition that are unbound in the same way. */
  get occurrences(): Token[] {
    const { tokens, tree, bindings } = this.definition;
    const lead = (token: Token): string => (this.tokenBefore(token.from)?.text === "." ? "." : "");
    return tokens.filter((token) => {
      if (token === this.token || token.text !== this.name || lead(token) !== lead(this.token))
        return token === this.token;
      const node = nodeAround(tree, token);
      if (this.sort !== "value")
        return node.kind.replace("pattern-", "") === this.node.kind.replace("pattern-", "");
      return node.kind === this.node.kind && this.bare(node) === this.bare() && !bindings.binderOf(node);
    });
  }

  /** Writes other code for each occurrence of the unknown word, or of the whole name with its path. */
  rename(code: string, withPath = false): Edit[] {
    const lead = withPath && this.path ? this.path.length + 1 : 0;
    return this.occurrences.map(({ from, to }) => overwrite({ from: from - lead, to }, code));
  }
}
