import { head, isKnown } from "../../compiler/types.ts";
import { bodyOf, endsOf, lacksElse, statementsOf } from "../../syntax/parts.ts";
import { enclose, insertAt, overwrite, quote } from "../../syntax/place.ts";
import { Level } from "../../syntax/precedence.ts";
import type { Token } from "../../syntax/tokens.ts";
import { ancestors, isBracketed, type Node } from "../../syntax/tree.ts";
import { isBranch } from "./replace.ts";
import type { Proposal, Site } from "./site.ts";
import { BLANK_TERM, type Term, termsFor, withEach } from "./terms.ts";

// Insert and delete, among branches and statements.

/** `if` without `else`, where a value is wanted. No value is invented for it. */
export function* missingElse(site: Site): Iterable<Proposal> {
  const { node } = site;
  const [condition, branch] = lacksElse(node) ? node.children : [];
  if (!condition || !branch) return;
  const type = isKnown(site.typeOf(branch)) ? site.typeOf(branch) : site.wanted;
  const hint = "What should this give when the condition is false?";
  const atom = (code: string, cost: number, trait: string): Term => ({
    code,
    level: Level.atom,
    cost,
    trait,
  });
  const opposite = { true: "false", false: "true" }[site.bare(endsOf(branch)[0]) as "true" | "false"];
  // `if keep x then x :: filter rest` goes on with `filter rest`.
  const rest = branch.kind === "cons" || branch.kind === "infix" ? bodyOf(branch) : undefined;
  const terms = [
    ...(head(type) === "unit" ? [] : [{ ...BLANK_TERM, cost: 0.8 }]),
    ...(typeof opposite === "string" ? [atom(opposite, 0.5, "term:opposite")] : []),
    ...(head(type) === "option" ? [atom("None", 0.8, "term:none")] : []),
    ...(rest?.kind === "apply" ? [atom(site.bare(rest), 0.7, "term:rest")] : []),
    ...termsFor(site, type, 3).flatMap((term) =>
      term.code === site.bare(branch) || term.code === "()" ? [] : [{ ...term, cost: 1.3 + term.cost / 2 }],
    ),
  ];
  const isOpen = /^(let|match|fun|try|if)$/.test(branch.kind) && !isBracketed(branch);
  yield* withEach(terms, ({ code, cost }) => ({
    title: `Add ${quote(`else ${code}`)}`,
    hint,
    edits: isOpen ? enclose(branch, "(", `) else ${code}`) : [insertAt(branch.to, ` else ${code}`)],
    cost,
  }));
  if (node.parent?.kind === "if" && node.parent.children[2] === node) {
    const title = `Make the last branch a plain \`else\`, without ${quote(site.bare(condition))}`;
    yield {
      rule: "last-condition",
      title,
      hint: "Do the conditions before this one leave anything else?",
      edits: [site.move(branch)],
      cost: 1.1,
    };
  }
}

/** A branch or a body that ends in an effect, where a value is wanted. */
export function* missingResult(site: Site): Iterable<Proposal> {
  const { node, wanted } = site;
  const isLast =
    isBranch(node) ||
    (/^(sequence|let|binding|fun)$/.test(node.parent?.kind ?? "") && bodyOf(node.parent as Node) === node);
  const isPlain =
    !/^(constructor|match|let|sequence)$/.test(node.kind) && (node.kind !== "if" || lacksElse(node));
  if (head(site.found) !== "unit" || !isLast || !isPlain || head(wanted) === "unit" || !site.matters(node))
    return;
  const terms = [{ ...BLANK_TERM, cost: 1 }, ...termsFor(site, wanted, 3)];
  // `print_int x` may have been meant to give `x` as well, or instead.
  const isTrailing = site.tokenAfter(node.to)?.text === ";";
  yield* withEach(terms, (term) => ({
    title: `End with ${quote(term.code)}`,
    hint: "This does something, but gives no value.",
    edits: [
      isTrailing
        ? insertAt((site.tokenAfter(node.to) as Token).to, ` ${term.code}`)
        : site.replace(`${site.bare()}; ${term.code}`, Level.sequence),
    ],
    cost: 0.8 + term.cost,
  }));
}

/** A function whose last statement gives a value that its callers do not want, as `print_int x; x`. */
export function* surplusResult(site: Site): Iterable<Proposal> {
  const { node, wanted } = site;
  const before =
    node.parent?.kind === "sequence" && bodyOf(node.parent) === node
      ? node.parent.children.at(-2)
      : undefined;
  if (!before || head(wanted) !== "unit" || site.tokens().length > 2) return;
  const edits = [overwrite({ from: before.to, to: node.to }, "")];
  yield {
    title: `Remove the last ${quote(site.bare())}`,
    hint: "Nothing is wanted from this code but what it does.",
    edits,
    cost: 1.3,
  };
}

/** `x = e; rest` for `let x = e in rest`: a name cannot be changed, but it can be given anew. */
export function* assignmentForLet(site: Site): Iterable<Proposal> {
  const { node } = site;
  const statement = [node, ...ancestors(node)]
    .slice(0, 3)
    .find(
      (each) =>
        /^(infix|set-variable)$/.test(each.kind) && /^[a-z_][\w']*\s*(=|:=|<-)[^=]/.test(site.bare(each)),
    );
  const [name, operator] = statement ? site.tokens(statement.inner) : [];
  if (!statement || !name || !operator || isBracketed(statement)) return;
  const hint = `A name that \`let\` has bound never changes. Should there be a new ${quote(name.text)}?`;
  const title = `Bind it anew: ${quote(`let ${name.text} = … in`)}`;
  const opening = [insertAt(name.from, "let "), ...(operator.text === "=" ? [] : [overwrite(operator, "=")])];
  const after = site.tokenAfter(statement.to);
  if (after?.text === ";")
    yield { title, hint, edits: [...opening, overwrite(after, " in")], cost: 0.9, targets: [statement] };
  // With no `;` either, the next line has become arguments.
  const nextLine = site
    .tokens(statement)
    .find(
      (token) =>
        token.from > operator.to + 2 &&
        /\n\s*$/.test(site.source.slice(site.tokenBefore(token.from)?.to, token.from)),
    );
  const end = nextLine && site.tokenBefore(nextLine.from);
  if (end)
    yield { title, hint, edits: [...opening, insertAt(end.to, " in")], cost: 1.1, targets: [statement] };
}

/** `if c then v; rest`, as if the first branch returned early. */
export function* elseForSemicolon(site: Site): Iterable<Proposal> {
  const { node } = site;
  if (node.kind !== "sequence") return;
  const isEarlyReturn = (each: Node): boolean =>
    lacksElse(each) &&
    !isBracketed(each) &&
    (site.matters(bodyOf(each)) || /^(literal|variable|infix|constructor)$/.test(bodyOf(each).kind)) &&
    head(site.typeOf(bodyOf(each))) !== "unit";
  const early = statementsOf(node).slice(0, -1);
  const start = early.findLastIndex((each) => !isEarlyReturn(each)) + 1;
  const semicolons = early.slice(start).flatMap((each) => site.tokenAfter(each.to) ?? []);
  if (semicolons.length === 0) return;
  yield {
    title: "Write `else` instead of `;`",
    hint: "An `if` does not leave the function early. When should the code after it run?",
    edits: semicolons.map((semicolon) => overwrite(semicolon, " else")),
    cost: 0.2,
    targets: early.slice(start),
  };
}
