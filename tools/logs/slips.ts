import type { Compiler } from "../../src/compiler/compiler.ts";
import { Program } from "../../src/project/program.ts";
import { bodyOf } from "../../src/syntax/parts.ts";
import {
  applyEdits,
  contains,
  type Edit,
  overlaps,
  type Span,
  spanAfter,
  spanOf,
} from "../../src/syntax/span.ts";
import { type Token, tokenIndexAt, tokensIn } from "../../src/syntax/tokens.ts";
import { descendants } from "../../src/syntax/tree.ts";
import type { Random } from "../mistakes/random.ts";
import type { Case } from "../shared/cases.ts";

// Makes syntax errors and unknown names in sound programs.

type Slip = (program: Program, random: Random) => Edit[];

const at = (token: Token | undefined, insert: string): Edit[] =>
  token ? [{ ...spanOf(token), insert }] : [];

/** With the space after it, as if it had never been typed. */
export function deletionOf({ source }: Program, { from, to }: Token): Edit {
  const isSpaced = source[to] === " " && /[\s([]/.test(source[from - 1] ?? " ");
  return {
    from,
    to: isSpaced ? to + 1 : to,
    insert: /\w\w/.test(`${source[from - 1]}${source[to]}`) ? " " : "",
  };
}

const lost =
  (isAtRisk: (token: Token) => boolean): Slip =>
  (program, random) => {
    const token = random.pick(program.tokens.filter(isAtRisk));
    return token ? [deletionOf(program, token)] : [];
  };

const MIX_UPS =
  "-> =|-> =>|:: :|in ;|in ;;|with in|&& and|function fun|fun function|; ,|] )|done end|then do|= ==|* ,"
    .split("|")
    .map((pair) => pair.split(" "));

const mixedUp: Slip = ({ tokens }, random) => {
  const [right, wrong = ""] = random.pick(MIX_UPS) ?? [];
  return at(random.pick(tokens.filter(({ text }) => text === right)), wrong);
};

const surplus: Slip = ({ tokens, source }, random) => {
  const word = random.pick([")", ")", "(", ";", ";", ";;", " in", " end"]) ?? "";
  const token = random.pick(
    tokens.filter(({ text, to }) => (/[()]/.test(word) ? text === word : source[to] === "\n")),
  );
  return at(token, `${token?.text}${word}`);
};

const unwrapped = (tokens: readonly Token[], node: Span | undefined): Edit[] =>
  [tokens.find(({ from }) => from === node?.from), tokens.find(({ to }) => to === node?.to)].flatMap(
    (token) => at(token, ""),
  );

const unbracketed: Slip = ({ definitions, tokens }, random) => {
  const nodes = descendants(
    random.pick(definitions)?.tree ?? (definitions[0] as Program["definitions"][0]).tree,
  );
  const node = random.pick(nodes.filter(({ from, inner }) => from < inner.from));
  return unwrapped(tokens, node);
};

const mistyped =
  (isAtRisk: (token: Token) => boolean): Slip =>
  ({ tokens }, random) => {
    const token = random.pick(tokens.filter((each) => /^\w{3}/.test(each.text) && isAtRisk(each)));
    const word = token?.text ?? "";
    const cut = 1 + Math.floor(random.fraction() * (word.length - 2));
    const [head, letter, next, tail] = [word.slice(0, cut), word[cut], word[cut + 1], word.slice(cut + 2)];
    return at(token, head + random.pick([`${next}`, `${next}${letter}`, `${letter}${letter}${next}`]) + tail);
  };

/** A local name, called what another function calls one. */
const misnamed: Slip = ({ definitions, tokens }, random) => {
  const { tree } = random.pick(definitions) ?? {};
  const use = random.pick(tree ? descendants(tree).filter(({ binder }) => binder) : []);
  const other = random.pick(tokens.filter(({ kind, text }) => kind === "name" && text.length < 6));
  return use && other ? [{ ...use.inner, insert: other.text }] : [];
};

const unqualified: Slip = ({ tokens }, random) => {
  const module = random.pick(
    tokens.filter(({ kind }, index) => kind === "capitalised" && tokens[index + 1]?.text === "."),
  );
  return module ? [{ from: module.from, to: module.to + 1, insert: "" }] : [];
};

/** Two neighbouring definitions in the wrong order. */
const disordered: Slip = ({ definitions }, random) => {
  const index = Math.floor(random.fraction() * (definitions.length - 1));
  const [first, second] = [definitions[index], definitions[index + 1]];
  return first && second
    ? [
        { ...spanOf(first), insert: second.text },
        { ...spanOf(second), insert: first.text },
      ]
    : [];
};

/** A string in single quotes or without one of them, or a comment that is left open. */
const misquoted: Slip = ({ tokens, source }, random) => {
  const string = random.pick(tokens.filter(({ kind }) => kind === "string"));
  const comment = random.pick([...source.matchAll(/ \*\)/g)]);
  if (comment && random.chance(0.25)) return [{ from: comment.index, to: comment.index + 3, insert: "" }];
  const { text = "" } = string ?? {};
  return at(
    string,
    random.pick([text.slice(0, -1), text.slice(0, -1), text.slice(1), text.replaceAll('"', "'")]) ?? "",
  );
};

/** The statements of a branch, without the `begin … end` around them. */
const ungrouped: Slip = ({ definitions, tokens }, random) => {
  const nodes = definitions.flatMap(({ tree }) => descendants(tree));
  const node = random.pick(
    nodes.filter(
      ({ kind, parent, from, inner }) => kind === "sequence" && parent?.kind === "if" && from < inner.from,
    ),
  );
  return unwrapped(tokens, node);
};

/** The body of a `let` or of a case, which is not written yet. */
const unwritten: Slip = ({ definitions, tokens }, random) => {
  const owners = definitions
    .flatMap(({ tree }) => descendants(tree))
    .filter(({ kind }) => /^(let|case)$/.test(kind));
  const owner = random.pick(owners.filter((each) => tokensIn(tokens, bodyOf(each)).length <= 12));
  if (!owner) return [];
  const { from, to } = bodyOf(owner);
  return [
    { from: tokens[tokenIndexAt(tokens, from) - (owner.kind === "let" ? 2 : 1)]?.to ?? from, to, insert: "" },
  ];
};

/** A name with a capital, wherever it stands. */
const capitalised: Slip = ({ tokens }, random) => {
  const name = random.pick(
    tokens.filter(
      ({ kind }, index) => kind === "name" && /^(let|rec|type)$/.test(tokens[index - 1]?.text ?? ""),
    ),
  );
  return tokens.flatMap((token) =>
    token.text === name?.text
      ? at(
          token,
          token.text.replace(/^./, (initial) => initial.toUpperCase()),
        )
      : [],
  );
};

/** `Node l x r` in a pattern. */
const curried: Slip = ({ definitions, tokens }, random) => {
  const nodes = definitions.flatMap(({ tree }) => descendants(tree));
  const tuple = random.pick(
    nodes.filter(({ kind, parent }) => kind === "pattern-tuple" && parent?.kind === "pattern-constructor"),
  );
  const commas = tuple?.children.slice(0, -1).flatMap(({ to }) => at(tokens[tokenIndexAt(tokens, to)], ""));
  return [...unwrapped(tokens, tuple), ...(commas ?? [])];
};

/** Each, with how often it is drawn. */
const SLIPS: [Slip, number][] = [
  [lost(() => true), 10],
  [lost(({ text }) => /^(in|then|with|do|done|end|begin|;;?|else)$/.test(text)), 4],
  [lost(({ text }) => /^;;?$/.test(text)), 3],
  [misquoted, 2.5],
  [capitalised, 0.7],
  [curried, 0.7],
  [unwritten, 2],
  [ungrouped, 2],
  [mixedUp, 3],
  [surplus, 3],
  [unbracketed, 4],
  [mistyped(({ kind }) => kind === "symbol"), 0.5],
  [mistyped(({ kind }) => kind !== "symbol"), 1],
  [misnamed, 1.5],
  [unqualified, 0.5],
  [disordered, 0.5],
];

/** The lack of a word that beginners often leave out. */
const lostKeyword = lost(({ text }) => /^(in|then|with|do|done|end|->|\)|;)$/.test(text));

/** Several lacking words in one definition. */
export function slipsIn(
  compiler: Compiler,
  fix: string,
  id: string,
  random: Random,
  count: number,
): Case | undefined {
  const program = new Program(compiler, fix);
  const drawn = Array.from({ length: 40 }, () => lostKeyword(program, random)).flat();
  const home = program.definitions.find(
    (each) => drawn[0] && contains(each, { from: drawn[0].from, to: drawn[0].from }),
  );
  const edits = drawn
    .filter(
      (edit, index) =>
        home && overlaps(home, edit) && !drawn.slice(0, index).some((other) => overlaps(other, edit)),
    )
    .slice(0, count);
  return edits.length === count ? { id, source: applyEdits(fix, edits), fix, causes: [] } : undefined;
}

/** A program with one slip, which may be harmless. `near` asks for one in the definition around an offset. */
export function slipIn(
  compiler: Compiler,
  fix: string,
  id: string,
  random: Random,
  near?: number,
): Case | undefined {
  const program = new Program(compiler, fix);
  const home = program.definitions.find(({ from, to }) => near !== undefined && from <= near && near <= to);
  for (let attempts = 0; attempts < 50; attempts++) {
    const edits = random.weighted(SLIPS, ([, weight]) => weight)?.[0](program, random) ?? [];
    if (edits.length === 0 || (home && !edits.every((edit) => contains(home, edit)))) continue;
    return { id, source: applyEdits(fix, edits), fix, causes: edits.map((edit) => spanAfter(edit, edits)) };
  }
  return undefined;
}

export const asInToplevel = (text: string): string => text.replace(/\n\nlet \(\) =\s+/g, ";;\n\n");
