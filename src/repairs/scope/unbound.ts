import type { Names } from "../../compiler/bundle.ts";
import type { CheckedFile, Failure } from "../../project/checked-file.ts";
import type { Program } from "../../project/program.ts";
import { nameOf, visibleAt } from "../../syntax/bindings.ts";
import type { Definition } from "../../syntax/definition.ts";
import { overwrite, Place, quote } from "../../syntax/place.ts";
import { type Edit, positionOf, type Span } from "../../syntax/span.ts";
import type { Token } from "../../syntax/tokens.ts";
import { descendants, type Node, nodeAround } from "../../syntax/tree.ts";

export type Sort = "value" | "constructor" | "field" | "module" | "type" | "other";

/** A name that the compiler could not find, and what is in scope there. */
export class Unbound extends Place {
  readonly program: Program;
  readonly failure: Failure;
  readonly sort: Sort;
  /** The word that is unknown: of `List.lenght`, the last; of `Lisst.length`, the first. */
  readonly token: Token;
  readonly name: string;
  /** The modules written before that word, without the last dot. */
  readonly path: string;
  readonly names: (modulePath?: string) => Names;

  constructor(file: CheckedFile, failure: Failure, token: Token) {
    super(file.program.source, failure.definition, nodeAround(failure.definition.tree, failure));
    this.program = file.program;
    this.failure = failure;
    this.sort = failure.kind === "missing-rec" ? "value" : (failure.kind.replace("unbound-", "") as Sort);
    this.token = token;
    this.name = token.text;
    this.path = /([A-Z][\w'.]*)\.$/.exec(this.source.slice(failure.from, token.from))?.[1] ?? "";
    this.names = (modulePath = "") => file.namesBefore(failure.definition)(modulePath);
  }

  static at(file: CheckedFile, failure: Failure): Unbound | undefined {
    const words = file.program.tokensIn(failure).filter(({ text }) => !/^[.()]$/.test(text));
    const token = failure.kind === "unbound-module" ? words[0] : words.at(-1);
    return token && new Unbound(file, failure, token);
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
    return visibleAt(this.node);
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
    const { tokens, tree } = this.definition;
    const lead = (token: Token): string | undefined =>
      /^[.']$/.exec(this.tokenBefore(token.from)?.text ?? "")?.[0];
    return tokens.filter((token) => {
      if (token === this.token || token.text !== this.name || lead(token) !== lead(this.token))
        return token === this.token;
      const node = nodeAround(tree, token);
      if (this.sort !== "value")
        return node.kind.replace("pattern-", "") === this.node.kind.replace("pattern-", "");
      return node.kind === this.node.kind && this.bare(node) === this.bare() && !node.binder;
    });
  }

  /** Writes other code for each occurrence of the unknown word, or of the whole name with its path. */
  rename(code: string, withPath = false): Edit[] {
    const lead = withPath && this.path ? this.path.length + 1 : 0;
    return this.occurrences.map(({ from, to }) => overwrite({ from: from - lead, to }, code));
  }
}
