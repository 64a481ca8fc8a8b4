import { diffArrays } from "diff";
import type { Compiler } from "../../src/compiler/compiler.ts";
import { Program } from "../../src/project/program.ts";
import { isCandidate } from "../../src/rank/input/reading.ts";
import type { Definition } from "../../src/syntax/definition.ts";
import { lazy, memoised } from "../../src/syntax/lazy.ts";
import { statementsOf } from "../../src/syntax/parts.ts";
import { applyEdits, contains, type Edit, type Span, spanOf } from "../../src/syntax/span.ts";
import { type Token, tokensIn } from "../../src/syntax/tokens.ts";
import { descendants, type Node } from "../../src/syntax/tree.ts";

// Compares a program, and its repairs, with the program that was meant.

const LAYOUT = /^([()|]|begin|end|;;?)$/;

/** `1.0` is `1.`. */
const wordsOf = (tokens: readonly Token[]): string[] =>
  tokens.flatMap(({ kind, text }) =>
    LAYOUT.test(text) ? [] : kind === "float" ? text.replace(/(\.\d*?)0+$/, "$1") : text,
  );

const ownWordsOf = ({ tokens }: Definition, node: Node): string =>
  wordsOf(
    tokensIn(tokens, node).filter((token) => !node.children.some((child) => contains(child, token))),
  ).join(" ");

/** The same text for any two ways of writing one tree. */
function treeText(definition: Definition, node: Node = definition.tree): string {
  const parts = node.kind === "sequence" ? statementsOf(node) : node.children;
  return `${node.kind}<${ownWordsOf(definition, node)}>(${parts.map((part) => treeText(definition, part)).join(" ")})`;
}

const textsOf = (tokens: readonly Token[]): string[] => tokens.map(({ text }) => text);

const distance = (a: string[], b: string[]): number =>
  diffArrays(a, b).reduce((sum, { added, removed, count }) => sum + (added || removed ? count : 0), 0);

/** Edits farther than this many characters from every change are not worth comparing. */
const NEAR = 30;
const MOST_TOKENS_IN_A_BLANK = 15;
const MOST_REMOVED_BY_A_SKETCH = 2;
const BLANK_WORD = "culprit_blank";

/** The program that a student meant. */
export class Meant {
  readonly #compiler: Compiler;
  readonly #source: string;
  readonly #program: Program;
  readonly #words: string;

  readonly #sourceTokens = lazy(() => this.#compiler.tokens(this.#source));

  /** Where it differs from the source. */
  readonly #changes = lazy((): Span[] => {
    const tokens = this.#sourceTokens();
    let index = 0;
    return diffArrays(textsOf(tokens), textsOf(this.#program.tokens)).flatMap(({ added, removed, count }) => {
      const from = tokens[index - 1]?.to ?? 0;
      if (!added) index += count;
      return added || removed ? { from, to: tokens[index]?.from ?? this.#source.length } : [];
    });
  });

  constructor(compiler: Compiler, source: string, fix: string) {
    this.#compiler = compiler;
    this.#source = source;
    this.#program = new Program(compiler, fix);
    this.#words = `${wordsOf(this.#program.tokens).join("\0")}\0`;
  }

  /** Whether some edits give its tree. A sketch must give its words, each blank standing for a few, and remove next to nothing. */
  isMadeBy(edits: readonly Edit[]): boolean {
    if (!this.#isNear(edits)) return false;
    const text = applyEdits(this.#source, edits).replace(/⟨[^⟩]*⟩/g, ` ${BLANK_WORD} `);
    const words = wordsOf(this.#compiler.tokens(text));
    if (words.includes(BLANK_WORD)) {
      const changes = diffArrays(wordsOf(this.#compiler.tokens(this.#source)), words);
      const removed = changes.reduce(
        (count, change) => count + (change.removed ? change.value.length : 0),
        0,
      );
      const pattern = words.map((word) =>
        word === BLANK_WORD
          ? `(?:[^\0]+\0){1,${MOST_TOKENS_IN_A_BLANK}}`
          : `${word.replace(/\W/g, "\\$&")}\0`,
      );
      return removed <= MOST_REMOVED_BY_A_SKETCH && new RegExp(`^${pattern.join("")}$`).test(this.#words);
    }
    if (`${words.join("\0")}\0` !== this.#words) return false;
    const { definitions } = new Program(this.#compiler, text);
    const meant = this.#program.definitions;
    const isSame = (own: Definition, other: Definition | undefined): boolean =>
      other !== undefined &&
      own.kind === other.kind &&
      (own.text === other.text || treeText(own) === treeText(other));
    return (
      definitions.length === meant.length && definitions.every((each, index) => isSame(each, meant[index]))
    );
  }

  /** Whether all that some edits do brings the program nearer to it. */
  isBegunBy(edits: readonly Edit[]): boolean {
    if (!this.#isNear(edits)) return false;
    const [own, meant] = [textsOf(this.#sourceTokens()), textsOf(this.#program.tokens)];
    const edited = textsOf(this.#compiler.tokens(applyEdits(this.#source, edits)));
    return distance(own, edited) + distance(edited, meant) === distance(own, meant);
  }

  /** Whether it takes apart with a new `match` what some edits do. The names and the order of the cases are anyone's choice. */
  isMatchedLike(edits: readonly Edit[]): boolean {
    const [, subject] = /\bmatch (.*?) with/s.exec(edits.map(({ insert }) => insert).join(" ")) ?? [];
    if (!subject || !this.#isNear(edits)) return false;
    const opening = `match\0${wordsOf(this.#compiler.tokens(subject)).join("\0")}\0with\0`;
    return this.#words.split(opening).length > wordsOf(this.#sourceTokens()).join("\0").split(opening).length;
  }

  #isNear(edits: readonly Edit[]): boolean {
    const isNear = (place: Span): boolean =>
      edits.some(({ from, to }) => from - NEAR <= place.to && place.from <= to + NEAR);
    return this.#changes().length === 0 || this.#changes().some(isNear);
  }

  /** The smallest suspects that it changes: what is wrapped or extended, an operator, or the code that is grouped anew. */
  causes(): Span[] {
    const { definitions } = new Program(this.#compiler, this.#source);
    const meant = this.#program.definitions;
    const pairs = definitions.flatMap((own, index) => {
      const other = meant[index];
      return other && own.text !== other.text ? [[own, other] as const] : [];
    });
    const changed = definitions.length === meant.length ? pairs : pairs.slice(0, 1);
    return changed.flatMap(([own, other]) => changedNodes(own, other)).map(spanOf);
  }
}

function changedNodes(own: Definition, other: Definition): Node[] {
  const ownText = memoised((node: Node) => treeText(own, node));
  const otherText = memoised((node: Node) => treeText(other, node));
  const flat = ({ tokens }: Definition, nodes: readonly Node[]): string[] =>
    nodes.map((node) => wordsOf(tokensIn(tokens, node)).join(" "));
  function compare(a: Node, b: Node): Node[] {
    if (ownText(a) === otherText(b)) return [];
    const isAlike =
      a.kind === b.kind &&
      a.children.length === b.children.length &&
      ownWordsOf(own, a) === ownWordsOf(other, b);
    const [ours, theirs] = [flat(own, a.children), flat(other, b.children)];
    const isRegrouped = ours.join(" ") === theirs.join(" ") && ours.join("\0") !== theirs.join("\0");
    const isWrapped = b.children.flatMap(descendants).some((inner) => otherText(inner) === ownText(a));
    const isUnwrapped = a.children.some((inner) => ownText(inner) === otherText(b));
    if (isAlike && !isRegrouped && !isWrapped && !isUnwrapped)
      return a.children.flatMap((child, index) => compare(child, b.children[index] as Node));
    const kept = new Set(b.children.map(otherText));
    const lost = a.children.filter((child) => !kept.has(ownText(child)));
    if (isCandidate(a))
      return a.kind === "apply" &&
        b.kind === "apply" &&
        lost.length === 1 &&
        b.children.length < a.children.length
        ? lost
        : [a];
    return (lost.length > 0 ? lost : a.children.slice(0, 1)).map(
      (node) => descendants(node).find(isCandidate) ?? node,
    );
  }
  return compare(own.tree, other.tree);
}
