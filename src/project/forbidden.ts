import type { Resolution, Sort } from "../compiler/bundle.ts";
import { nameOf } from "../syntax/bindings.ts";
import type { Definition } from "../syntax/definition.ts";
import { lexemesOf, wordsIn } from "../syntax/lexer.ts";
import { inOrder, type Span, spanOf, textOf } from "../syntax/span.ts";
import type { Token } from "../syntax/tokens.ts";
import { ancestors, descendants } from "../syntax/tree.ts";
import type { CheckedFile } from "./checked-file.ts";

// What an exercise does not allow: modules, values, keywords, and these groups of them.

export const CONSTRUCTS: Record<string, string[]> = {
  loops: ["for", "while"],
  recursion: ["rec"],
  mutation: ["ref", ":=", "incr", "decr", "<-", "mutable"],
  arrays: ["[|", "Array"],
  exceptions: ["try", "exception", "raise"],
  objects: ["object", "class", "new"],
};

const LOCAL_OPEN = /^(?:let\s+open!?\s+)?([A-Z][\w']*(?:\.[A-Z][\w']*)*)/;

export function sortOfForbidden(item: string): "construct" | "keyword" | "module" | "value" {
  if (Object.hasOwn(CONSTRUCTS, item)) return "construct";
  if (/^([A-Z][\w']*\.)*[A-Z][\w']*$/.test(item)) return "module";
  const isKeyword =
    [...lexemesOf(item)][0]?.kind === "keyword" && !/^(mod|l(and|x?or|s[lr])|asr|or)$/.test(item);
  return isKeyword || item === "<-" || item === "[|" || item === "::" ? "keyword" : "value";
}

const partsOf = (item: string): string[] =>
  sortOfForbidden(item) === "construct" ? (CONSTRUCTS[item] ?? []) : [item];

/** Whether some new code seems to use a forbidden thing. It goes by spelling alone. */
export function mentionsAny(code: string, forbidden: readonly string[]): boolean {
  const spaced = (text: string): string => ` ${wordsIn(text).join(" ")} `;
  return forbidden.flatMap(partsOf).some((part) => spaced(code).includes(spaced(part)));
}

export interface Breach {
  /** As the exercise names it. */
  item: string;
  definition: Definition;
  uses: Span[];
}

/** Finds uses by what names mean, so an alias or an `open` hides none, and a student's own `rev` is not `List.rev`. */
class Search {
  readonly #file: CheckedFile;
  readonly #definition: Definition;

  constructor(file: CheckedFile, definition: Definition) {
    this.#file = file;
    this.#definition = definition;
  }

  usesOf(part: string): Span[] {
    const sort = sortOfForbidden(part);
    if (sort === "keyword") return this.#definition.tokens.filter(({ text }) => text === part);
    const { compiler } = this.#file.program;
    const twins = [part, part.replace(/^[A-Z]\w*/, "$&Labels")];
    const targets = twins.flatMap(
      (name) => compiler.resolve(this.#file.setting.scope, sort as Sort, name)?.fullName() ?? [],
    );
    return sort === "module" ? this.#moduleUses(targets) : this.#valueUses(part, targets);
  }

  #resolve(sort: Sort, name: string): Resolution | undefined {
    return this.#file.program.compiler.resolve(this.#file.entryOf(this.#definition).before, sort, name);
  }

  #moduleUses(targets: readonly string[]): Span[] {
    const { tokens, text } = this.#definition;
    const pathEndingAt = (index: number): Token[] => [
      ...(tokens[index - 1]?.text === "." && tokens[index - 2]?.kind === "capitalised"
        ? pathEndingAt(index - 2)
        : []),
      tokens[index] as Token,
    ];
    return tokens.flatMap((token, index) => {
      if (token.kind !== "capitalised") return [];
      const path = pathEndingAt(index);
      const [root] = path as [Token];
      const before = tokens[index + 1 - 2 * path.length]?.text ?? "";
      const mayBeModule = tokens[index + 1]?.text === "." || /^(open|include|module|[!=(])$/.test(before);
      const meaning = mayBeModule && this.#resolve("module", path.map((each) => each.text).join("."));
      if (!meaning || !targets.includes(meaning.fullName())) return [];
      const isFree = this.#file.program.compiler.freeModules(text)?.includes(root.text) ?? true;
      return isFree ? [{ from: root.from, to: token.to }] : [];
    });
  }

  #valueUses(part: string, targets: readonly string[]): Span[] {
    const { source } = this.#file.program;
    const last = wordsIn(part).findLast((word) => word !== ")");
    if (!this.#definition.tokens.some(({ text }) => text === last)) return [];
    return descendants(this.#definition.tree).flatMap((node) => {
      if ((node.kind !== "variable" && node.kind !== "operator") || node.binder) return [];
      const name = nameOf(source, node);
      const opened = ancestors(node).flatMap((each) => {
        const module = each.kind === "local-open" && LOCAL_OPEN.exec(textOf(source, each.inner))?.[1];
        return module || [];
      });
      const written = [...opened.map((module) => `${module}.${name}`), name];
      const [meaning] = written.flatMap((each) => this.#resolve("value", each) ?? []);
      return meaning && targets.includes(meaning.fullName()) ? [node.inner] : [];
    });
  }
}

export const breachesIn = (file: CheckedFile, forbidden: readonly string[]): Breach[] =>
  file.program.definitions.flatMap((definition) =>
    [...new Set(forbidden)].flatMap((item) => {
      const uses = partsOf(item).flatMap((part) => new Search(file, definition).usesOf(part));
      return uses.length > 0 ? [{ item, definition, uses: inOrder(uses.map(spanOf)) }] : [];
    }),
  );
