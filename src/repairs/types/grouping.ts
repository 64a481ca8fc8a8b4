import { head, resultAfter } from "../../compiler/types.ts";
import { statementsOf } from "../../syntax/parts.ts";
import { enclose, insertAt, overwrite, quote } from "../../syntax/place.ts";
import { Level, levelOf } from "../../syntax/precedence.ts";
import { contains, type Span, sameSpan } from "../../syntax/span.ts";
import { isBracketed, isExpression, type Node } from "../../syntax/tree.ts";
import { mayBe, parametersIn } from "./shapes.ts";
import type { Proposal, Site } from "./site.ts";

const CHAINS = /^(apply|infix|prefix|(pattern-)?(cons|tuple|constructor))$/;
const LONGEST_CHAIN = 12;

/** The operands and operators of an unbracketed run such as `f x - 1 :: rest`, left to right. */
function links(site: Site, node: Node): Node[] {
  const isAtom = (child: Node): boolean =>
    isBracketed(child) || !CHAINS.test(child.kind) || levelOf(site.source, child) === Level.atom;
  return node.children.flatMap((child) => (isAtom(child) ? [child] : links(site, child)));
}

const isArgument = (node: Node): boolean =>
  node.parent !== undefined &&
  (node.parent.kind === "apply"
    ? node.parent.children[0] !== node
    : node.parent.kind.endsWith("constructor"));

const GROUPING =
  "Look at how OCaml groups this: a function takes the words after it before any operator applies.";

/** The operations that are written without spaces, as `n-1`: the groups that the layout shows. */
function tightRuns(chain: readonly Node[]): Span[] {
  const runs: Node[][] = [];
  for (const link of chain) {
    if (runs.at(-1)?.at(-1)?.to === link.from) runs.at(-1)?.push(link);
    else runs.push([link]);
  }
  return runs
    .filter((run) => run.length > 2 && run.some(({ kind }) => kind === "operator"))
    .map((run) => ({ from: run[0]?.from ?? 0, to: run.at(-1)?.to ?? 0 }));
}

/** An operator after a finished function that gives an option was written for the value in it, not for an argument. */
const givesOption = (site: Site, call: Node | undefined): boolean =>
  call?.kind === "apply" && !call.children[0]?.binder && head(site.typeOf(call)) === "option";

/** `f g x` for `f (g x)`, `f n - 1` for `f (n - 1)`, `f -1`, `a, b :: rest`. */
export function* missingParentheses(site: Site): Iterable<Proposal> {
  const { node } = site;
  if (!CHAINS.test(node.kind)) return;
  const chain = links(site, node);
  if (chain.length > LONGEST_CHAIN) return;
  const runs = tightRuns(chain);
  if (runs.length > 1) {
    const title = `Put parentheses around ${runs.map((run) => quote(site.written(run))).join(" and ")}`;
    yield {
      title,
      hint: GROUPING,
      edits: runs.flatMap((run) => enclose(run, "(", ")")),
      cost: 0,
      traits: ["group:tight"],
    };
  }
  for (const [start, first] of chain.entries()) {
    const isSign = first.kind === "operator" && /^-\.?$/.test(site.bare(first)) && start > 0;
    if (first.kind === "operator" && !isSign) continue;
    for (const last of chain.slice(start + 1, isSign ? start + 2 : undefined)) {
      const range = { from: first.from, to: last.to };
      const isOwn = !sameSpan(range, node.inner) && !node.children.some((child) => contains(child, range));
      if (last.kind === "operator" || !isOwn) continue;
      const second = chain[start + 1];
      const becomesCall = isArgument(first) && second?.kind !== "operator" && second?.parent === first.parent;
      if (becomesCall && first.kind !== "constructor" && !mayBe(site.typeOf(first), "function")) continue;
      const isTight =
        !/\s/.test(site.written(range)) && (!isSign || /\s/.test(site.source[range.from - 1] ?? ""));
      const startsWell = isSign || isArgument(first) || node.kind.endsWith("tuple");
      yield {
        title: `Put parentheses around ${quote(site.written(range))}`,
        hint: isSign ? "After a function, OCaml reads a minus sign as a subtraction." : GROUPING,
        edits: enclose(range, "(", ")"),
        traits: [
          isSign ? "group:sign" : becomesCall ? "group:call" : "group:operation",
          ...(isTight ? ["group:tight"] : []),
        ],
        cost:
          (isSign && !isTight ? 2.5 : startsWell ? 0.5 : 1.5) -
          (isTight ? 0.5 : 0) +
          (!isTight && !becomesCall && givesOption(site, first.parent) ? 2.5 : 0) +
          0.02 * (range.to - range.from) ** 0.5,
      };
    }
  }
}

/** `f (g x y)` for `f (g x) y` or `f g x y`, and `f (x + 1)` for `f x + 1`. */
export function* closedTooLate(site: Site): Iterable<Proposal> {
  const { node } = site;
  if (node.parent?.kind !== "apply" || !isArgument(node) || site.source[node.from] !== "(") return;
  if (node.kind !== "apply" && node.kind !== "infix" && node.kind !== "cons") return;
  const closing = overwrite({ from: node.inner.to, to: node.to }, "");
  const hint = "Check where these parentheses end: they make one argument of all that is between them.";
  yield {
    title: `Remove the parentheses around ${quote(site.bare())}`,
    hint,
    edits: [site.replace(site.bare())],
    cost: node.kind === "apply" ? 0.9 : 2.2,
  };
  for (const child of node.kind === "apply" ? node.children.slice(1, -1) : []) {
    yield {
      title: `Close the parenthesis after ${quote(site.written(child))}`,
      hint,
      edits: [insertAt(child.to, ")"), closing],
      cost: 1,
    };
  }
}

/** `f (g x) y` for `f (g x y)`, and `(f x) - 1` for `f (x - 1)`. */
export function* closedTooEarly(site: Site): Iterable<Proposal> {
  const { node } = site;
  const hint = "Check where these parentheses end: something after them may belong inside.";
  for (const [index, call] of node.children.entries()) {
    if (call.kind !== "apply" || site.source[call.from] !== "(") continue;
    const closing = overwrite({ from: call.inner.to, to: call.to }, "");
    const [last, right] = [call.children.at(-1), node.children.at(-1)];
    if (node.kind === "apply" && index > 0 && head(site.typeOf(call)) === "function") {
      for (const next of node.children.slice(index + 1)) {
        const title = `Close the parenthesis after ${quote(site.written(next))}`;
        yield { title, hint, edits: [closing, insertAt(next.to, ")")], cost: 0.9 };
      }
    } else if ((node.kind === "infix" || node.kind === "cons") && index === 0 && last && right) {
      const argument = `${site.written(last)}${site.source.slice(call.to, right.to)}`;
      const edits = [insertAt(last.from, "("), closing, insertAt(right.to, "))")];
      yield { title: `Pass ${quote(argument)} as one argument`, hint, edits, cost: 1.4 };
    }
  }
}

const columnOf = (site: Site, offset: number): number =>
  offset - site.source.lastIndexOf("\n", offset - 1) - 1;

/** How far the line that holds an offset is indented. */
const marginOf = (site: Site, offset: number): number =>
  /^\s*/.exec(site.source.slice(offset - columnOf(site, offset), offset))?.[0].length ?? 0;

/** `if c then a; b` for `if c then begin a; b end`. The layout tells how far the branch was meant to go. */
export function* branchEndsEarly(site: Site): Iterable<Proposal> {
  const [conditional, ...rest] = site.node.kind === "sequence" ? statementsOf(site.node) : [];
  if (conditional?.kind !== "if" || isBracketed(conditional)) return;
  let branch = conditional;
  while (branch.kind === "if" && !isBracketed(branch)) branch = branch.children.at(-1) ?? site.node;
  const isIndented = (item: Node | undefined): boolean =>
    item !== undefined && columnOf(site, item.from) > marginOf(site, conditional.from);
  for (const [index, last] of rest.slice(0, 5).entries()) {
    yield {
      title: "Group the branch with `begin … end`",
      hint: "A branch of `if` ends at the first `;`, however the lines are indented.",
      edits: enclose({ from: branch.from, to: last.to }, "begin ", " end"),
      cost: isIndented(last) && !isIndented(rest[index + 1]) ? 0 : 1.5,
    };
  }
}

/** A nested `match` takes all the cases that follow it. */
export function* swallowedCases(site: Site): Iterable<Proposal> {
  const { node } = site;
  if (!/^(match|try|function)$/.test(node.kind) || isBracketed(node)) return;
  let outer = node;
  while (outer.parent && outer.parent.to === node.to && outer.kind !== "case") outer = outer.parent;
  if (outer.kind !== "case") return;
  const cases = node.children.filter(({ kind }) => kind === "case");
  for (const [index, last] of cases.slice(0, -1).entries()) {
    const next = cases[index + 1] ?? last;
    const isOutdented = columnOf(site, next.from) < columnOf(site, last.from);
    yield {
      title: `Put parentheses around the inner \`${node.kind}\``,
      hint: `The inner \`${node.kind}\` takes every case that follows it, however they are indented.`,
      edits: enclose({ from: node.from, to: last.to }, "(", ")"),
      cost: isOutdented ? 0 : 0.8,
    };
  }
}

/** A `let`, `match` or `fun` takes all the statements that follow it. */
export function* swallowedStatements(site: Site): Iterable<Proposal> {
  const { node } = site;
  if (!/^(let|match|try|fun)$/.test(node.kind) || isBracketed(node)) return;
  if (node.kind === "let" && node.parent?.kind !== "if") return;
  let tail = node;
  while (/^(let|match|try|fun|case)$/.test(tail.kind) && !isBracketed(tail))
    tail = tail.children.at(-1) ?? tail;
  const statements = tail.kind === "sequence" && !isBracketed(tail) ? statementsOf(tail) : [];
  for (const [index, last] of statements.slice(0, -1).slice(0, 5).entries()) {
    const isOutdented =
      columnOf(site, statements[index + 1]?.from ?? 0) <= marginOf(site, node.parent?.from ?? 0);
    yield {
      title:
        node.kind === "fun"
          ? "End the `fun` with parentheses"
          : `End the \`${node.kind}\` with \`begin … end\``,
      hint: `A \`${node.kind}\` takes every statement that follows it, however they are indented.`,
      edits:
        node.kind === "fun"
          ? enclose({ from: node.from, to: last.to }, "(", ")")
          : enclose({ from: node.from, to: last.to }, "begin ", " end"),
      cost: isOutdented ? 0.2 : 1.5,
    };
  }
}

/** Two statements with no `;` between them read as one call. */
export function* missingSemicolon(site: Site): Iterable<Proposal> {
  const { node } = site;
  if (node.kind !== "apply" && node.kind !== "constructor") return;
  for (const argument of node.children.filter(isArgument).filter(isExpression)) {
    const before = site.tokenBefore(argument.from);
    if (!before) continue;
    const startsLine = site.source.slice(before.to, argument.from).includes("\n");
    const isCall = head(site.typeOf(argument)) === "function" && argument !== node.children.at(-1);
    const callee = node.kind === "apply" ? site.typeOf(node.children[0] as Node) : undefined;
    const arity = parametersIn(callee).length;
    const followsStatement =
      node.children[arity + 1] === argument && head(resultAfter(callee, arity)) === "unit";
    if (!startsLine && !isCall && !followsStatement) continue;
    if (columnOf(site, argument.from) === 0 && site.definition.kind === "let") {
      yield {
        title: `End the definition with \`;;\` before ${quote(site.written(argument))}`,
        hint: "A new line does not end a definition. Where was this one meant to end?",
        edits: [insertAt(before.to, ";;")],
        cost: 0.1,
      };
    }
    yield {
      title: `Add \`;\` before ${quote(site.written(argument))}`,
      hint: "OCaml reads all this as one call. Where was the first statement meant to end?",
      edits: [insertAt(before.to, ";")],
      cost: startsLine ? 0.2 : followsStatement ? 0.6 : 1.8,
    };
  }
}
