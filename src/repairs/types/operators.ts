import { head, isKnown, resultAfter } from "../../compiler/types.ts";
import { bodyOf, finalEndsOf, isDefinedName, parametersOf } from "../../syntax/parts.ts";
import { insertAt, overwrite, type Place, quote } from "../../syntax/place.ts";
import { Level, operandLevels, operatorLevel } from "../../syntax/precedence.ts";
import type { Edit } from "../../syntax/span.ts";
import { isBracketed, type Node, operatorOf } from "../../syntax/tree.ts";
import { fits, inside, lookup, mayBe, parametersIn } from "./shapes.ts";
import type { Proposal, Site } from "./site.ts";

/** Changes an operator, adding parentheses where the new one would group differently. */
export function withOperator(place: Place, operation: Node, code: string): Edit[] {
  const [left, operator, right] = operation.children;
  if (!left || !operator || !right) return [];
  const isSameLevel = operatorLevel(code) === operatorLevel(place.bare(operator));
  if (isSameLevel) return [place.replace(code, Level.atom, operator)];
  const [leftLevel, rightLevel] = operandLevels(code);
  const operand = (node: Node, level: number): string =>
    node.from === node.inner.from ? place.fit(node, level) : place.written(node);
  const text = [
    operand(left, leftLevel),
    place.source.slice(left.to, operator.from) || " ",
    code,
    place.source.slice(operator.to, right.from) || " ",
    operand(right, rightLevel),
  ].join("");
  return [place.replace(text, operatorLevel(code), operation)];
}

type Alternative = [operator: string, cost: number, left: string, right?: string];

const ARITHMETIC = ["+", "-", "*", "/"];

/** For each operator, those that beginners mean by it, and the types that these take. */
const ALTERNATIVES: Record<string, Alternative[]> = {
  "+": [
    ["^", 0.6, "string"],
    ["@", 0.8, "list"],
    ["::", 1.6, "variable", "list"],
  ],
  "+.": [["^", 1.5, "string"]],
  "&": [["^", 1.5, "string"]],
  "^": [
    ["@", 0.8, "list"],
    ["**", 0.6, "float"],
    ["+", 1.6, "int"],
    ["::", 1.6, "variable", "list"],
  ],
  "@": [
    ["::", 0.4, "variable", "list"],
    ["^", 0.8, "string"],
    ["+", 1.8, "int"],
  ],
  "::": [
    ["@", 0.4, "list"],
    ["^", 1.4, "string"],
    ["+", 1.8, "int"],
  ],
  "=": [[":=", 0.3, "ref", "variable"]],
  "==": [[":=", 1.2, "ref", "variable"]],
  ":=": [["=", 1.6, "variable"]],
  "**": [["*", 2, "int"]],
  "*": [[",", 2, "variable"]],
  "&&": [
    ["^", 2, "string"],
    ["land", 2, "int"],
  ],
  "||": [["lor", 2, "int"]],
  land: [["&&", 1, "bool"]],
  lor: [["||", 1, "bool"]],
  "|>": [["@@", 1.5, "function", "variable"]],
};

function hintFor(operator: string): string {
  if (/^[-+*/]/.test(operator))
    return "OCaml has one set of arithmetic operators for ints, and another for floats.";
  if (operator === "::" || operator === "@")
    return "`::` puts one element before a list, and `@` joins two lists.";
  return operator === ":="
    ? "`=` compares, and `:=` changes a reference."
    : "Each operator works on one type only.";
}

/** `+` for `+.`, `::` for `@`, `=` for `:=` and the like. */
export function* wrongOperator(site: Site): Iterable<Proposal> {
  const { node } = site;
  const [left, operator, right] = node.children;
  const [, sign, dot] = (node.kind === "variable" && /^\(\s*([-+*/])(\.?)\s*\)$/.exec(site.bare())) || [];
  if (sign) {
    const code = `( ${sign}${dot ? "" : "."} )`;
    const [title, slip] = [`Use ${quote(code)} instead of ${quote(site.bare())}`, dot ? "int" : "float"];
    yield { title, hint: hintFor(sign), edits: [overwrite(node.inner, code)], cost: 0.3, slip };
  }
  if (node.kind === "prefix" && left && /^-\.?$/.test(site.bare(left))) {
    const code = site.bare(left) === "-" ? "-." : "-";
    yield {
      title: `Use ${quote(code)}`,
      hint: hintFor(code),
      edits: [overwrite(left, code)],
      cost: 0.3,
      targets: [left],
    };
  }
  if ((node.kind !== "infix" && node.kind !== "cons") || !left || !operator || !right) return;
  const written = site.bare(operator);
  if (/^([<>]=?|=|-\.)$/.test(written) && node.parent && parametersOf(node.parent).length === 2) {
    const [smaller, larger] = written.startsWith(">") ? [right, left] : [left, right];
    const code = `compare ${site.fit(smaller)} ${site.fit(larger)}`;
    yield {
      title: `Write ${quote(code)}`,
      hint: "A function that orders two values answers with a number: negative, zero or positive.",
      edits: [site.replace(code, Level.application)],
      cost: 1,
    };
  }
  const twin: Alternative[] = ARITHMETIC.includes(written)
    ? [[`${written}.`, 0.3, "variable"]]
    : ARITHMETIC.includes(written.replace(/\.$/, ""))
      ? [[written.slice(0, -1), 0.4, "variable"]]
      : [];
  const takes = (operand: Node, type: string): boolean =>
    type === "variable" || operand.kind === "variable" || mayBe(site.typeOf(operand), type);
  for (const [code, cost, leftType, rightType = leftType] of [...twin, ...(ALTERNATIVES[written] ?? [])]) {
    if (!takes(left, leftType) || !takes(right, rightType)) continue;
    // Arithmetic that checks is no tuple, unless one is asked for.
    if (code === "," && isKnown(site.found) && head(site.wanted) !== "tuple") continue;
    const proposal = {
      title: `Use ${quote(code)} instead of ${quote(written)}`,
      hint: hintFor(code),
      targets: [operator],
      slip: twin[0]?.[0] !== code ? `${written} ${code}` : code.endsWith(".") ? "float" : "int",
    };
    const plain = site.replace(code, Level.atom, operator);
    const regrouped = withOperator(site, node, code);
    yield { ...proposal, edits: [plain], cost };
    if (regrouped[0]?.insert.includes("(")) yield { ...proposal, edits: regrouped, cost: cost + 0.15 };
  }
}

function arithmeticIn(site: Site, node: Node): Node[] {
  const operator = node.kind === "infix" || node.kind === "prefix" ? operatorOf(node) : undefined;
  if (!operator || !/^[-+*/]\.?$/.test(site.bare(operator))) return node.kind === "literal" ? [node] : [];
  return node.children.flatMap((child) => (child === operator ? [child] : arithmeticIn(site, child)));
}

/** A whole formula written with int operators and literals for float ones, or the reverse. */
export function* wrongArithmetic(site: Site): Iterable<Proposal> {
  const { node } = site;
  // A function's results share one type, so they change together.
  const formulas = node.kind === "infix" ? [node] : node.kind === "binding" ? finalEndsOf(bodyOf(node)) : [];
  const parts = formulas.flatMap((formula) => arithmeticIn(site, formula));
  const conversions: [string, RegExp, (text: string) => string][] = [
    ["float", /^([-+*/]|-?\d+)$/, (text) => `${text}.`],
    ["int", /^([-+*/]\.|-?\d+\.0*)$/, (text) => text.replace(/\.0*$/, "")],
    ["string", /^\+$/, () => "^"],
    ["list", /^\+$/, () => "@"],
  ];
  for (const [type, pattern, convert] of conversions) {
    const changed = parts.filter((part) => pattern.test(site.bare(part)));
    if (
      changed.length < 2 ||
      (!/^(int|float)$/.test(type) &&
        !parts.concat(node.children).some((part) => head(site.typeOf(part)) === type))
    )
      continue;
    yield {
      title: `Use ${/^(int|float)$/.test(type) ? `${type} arithmetic` : quote(convert("+"))} throughout ${quote(site.bare(node.kind === "binding" ? node.children[0] : node))}`,
      hint: hintFor(convert("+")),
      edits: changed.map((part) => overwrite(part.inner, convert(site.bare(part)))),
      cost: 0.7 + 0.1 * changed.length,
      targets: changed,
      slip: type,
    };
  }
}

/** `xs @ x`, meant to add at the front. */
export function* appendBackwards(site: Site): Iterable<Proposal> {
  const [left, operator, right] = site.node.kind === "infix" ? site.node.children : [];
  if (!left || !operator || !right || site.bare(operator) !== "@" || !site.matters(right)) return;
  const code = `${site.fit(right, Level.sum)} :: ${site.fit(left, Level.cons)}`;
  yield {
    title: `Add it at the front: ${quote(code)}`,
    hint: hintFor("@"),
    edits: [site.replace(code, Level.cons)],
    cost: 1.6,
    targets: [operator, right],
  };
}

/** `xs :: x`, meant to add at the end, or with its sides the wrong way round. */
export function* consBackwards(site: Site): Iterable<Proposal> {
  const [left, operator, right] = site.node.kind === "cons" ? site.node.children : [];
  if (!left || !operator || !right || !mayBe(site.typeOf(left), "list")) return;
  const hint = "`::` takes one element on its left and a list on its right.";
  const appended = `${site.fit(left, Level.cons)} @ [${site.fit(right, Level.or)}]`;
  const swapped = `${site.fit(right, Level.sum)} :: ${site.fit(left, Level.cons)}`;
  const cost = fits(inside(site.typeOf(left)), site.typeOf(right)) ? 0 : 1;
  const edits = [site.replace(appended, Level.concatenation)];
  yield {
    title: `Add at the end: ${quote(appended)}`,
    hint,
    edits,
    cost: cost + 0.7,
    targets: [operator, right],
  };
  yield {
    title: `Swap the sides: ${quote(swapped)}`,
    hint,
    edits: [site.replace(swapped, Level.cons)],
    cost: cost + 0.9,
    targets: [left, right],
  };
}

/** `=`, `:=` and `<-` for one another, and `!r := …`. */
export function* wrongAssignment(site: Site): Iterable<Proposal> {
  const { node } = site;
  const operator = operatorOf(node);
  if (!operator) return;
  const written = site.bare(operator);
  const [left] = node.children;
  const change = (code: string, hint: string, cost: number, more: Edit[] = []): Proposal => ({
    title: `Use ${quote(code)} instead of ${quote(written)}`,
    hint,
    edits: [...more, site.replace(code, Level.atom, operator)],
    cost,
    targets: [operator],
  });
  if (written === "<-")
    yield change(":=", "`:=` changes a reference; `<-` is for array cells and mutable fields.", 0.2);
  if (!/^(=|==|:=)$/.test(written) || !left) return;
  if (left.kind === "index" || left.kind === "field") {
    yield change("<-", "Array cells and mutable fields are changed with `<-`.", 0.2);
  }
  const bang = left.kind === "prefix" && left.children[0];
  if (bang && site.bare(bang) === "!" && written !== ":=") {
    yield change(":=", hintFor(":="), 0.8, [overwrite(bang, "")]);
  }
}

/** `!done` for `not done`, and the reverse. */
export function* wrongNegation(site: Site): Iterable<Proposal> {
  const [first, operand] = site.node.children;
  if (!first || !operand) return;
  const hint = "`!` reads a reference, and `not` negates a boolean.";
  if (site.node.kind === "prefix" && site.bare(first) === "!" && mayBe(site.wanted, "bool")) {
    const edits = [site.replace(`not ${site.fit(operand)}`, Level.application)];
    yield { title: "Use `not` instead of `!`", hint, edits, cost: 0.3, targets: [first] };
  }
  const callee = first.kind === "prefix" && first.children[1];
  if (
    site.node.kind === "apply" &&
    callee &&
    site.bare(first).startsWith("!") &&
    mayBe(site.wanted, "bool")
  ) {
    const edits = [
      site.replace(`not (${site.source.slice(callee.from, site.node.inner.to)})`, Level.application),
    ];
    yield { title: "Use `not` instead of `!`", hint, edits, cost: 0.4, targets: [first] };
  }
}

/** `a < b < c`, which compares a boolean with `c`. */
export function* chainedComparison(site: Site): Iterable<Proposal> {
  const [left, operator, right] = site.node.kind === "infix" ? site.node.children : [];
  const [, inner, middle] = left?.kind === "infix" ? left.children : [];
  if (!left || !operator || !right || !inner || !middle) return;
  if (![operator, inner].every((each) => /^([<>]=?|=)$/.test(site.bare(each)))) return;
  const code = `${site.bare(left)} && ${site.written(middle)} ${site.bare(operator)} ${site.written(right)}`;
  const hint = "A comparison gives a boolean, so comparisons cannot be chained.";
  yield { title: `Write ${quote(code)}`, hint, edits: [site.replace(code, Level.and)], cost: 0.4 };
}

const INDEX_BRACKETS = lookup({ array: "()", string: "[]" });

/** `s.(i)` on a string, `a.[i]` on an array, or `a(i)` and `a[i]` on either. */
export function* wrongIndexing(site: Site): Iterable<Proposal> {
  const { node } = site;
  const [indexed, index] = node.children;
  if (!indexed || !index) return;
  const hint = "Arrays are indexed with `.( )`, and strings with `.[ ]`.";
  const [opening, closing] = [site.tokenBefore(index.from), site.tokenAfter(index.to)];
  if ((node.kind === "index" || node.kind === "set-index") && opening && closing) {
    const [before, after] = opening.text === "(" ? "[]" : "()";
    const edits = [overwrite(opening, before ?? ""), overwrite(closing, after ?? "")];
    yield { title: `Index with ${quote(`.${before} ${after}`)}`, hint, edits, cost: 0.4 };
    if (index.kind === "tuple" && opening.text === "(") {
      const steps = index.children.map((item) => site.written(item)).join(").(");
      yield {
        title: `Write ${quote(`.(${steps})`)}`,
        hint: "A matrix is an array of arrays, and each of them takes one index.",
        edits: [overwrite(index, steps)],
        cost: 0.4,
        targets: [index],
      };
    }
    if (node.kind === "index" && head(site.typeOf(indexed)) === "list") {
      const code = `List.nth ${site.fit(indexed)} ${site.fit(index)}`;
      yield {
        title: `Write ${quote(code)}`,
        hint: "A list cannot be indexed like an array.",
        edits: [site.replace(code, Level.application)],
        cost: 1.8,
      };
    }
  }
  for (const [place, subscript] of node.kind === "apply" ? node.children.entries() : []) {
    const subject = node.children[place - 1];
    const isSquare = subscript.kind === "list" && subscript.children.length === 1;
    const isGlued = subject?.to === subscript.from && (isSquare || isBracketed(subscript));
    if (!subject || !(isGlued || place === 1)) continue;
    const type = head(site.typeOf(subject));
    // Written as a call, a parameter has been taken for a function.
    const isOpen = isGlued && (type === "variable" || (type === "function" && isSquare));
    const position = site.bare(isSquare ? subscript.children[0] : subscript);
    for (const [shape, brackets] of INDEX_BRACKETS) {
      if (shape !== type && !isOpen) continue;
      const code = `.${brackets[0]}${position}${brackets[1]}`;
      const edits = [overwrite({ from: subject.to, to: subscript.to }, code)];
      yield {
        title: `Write ${quote(site.bare(subject) + code)}`,
        hint,
        edits,
        cost: shape === type ? 0.3 : 0.5,
        slip: shape,
      };
    }
    const call = `List.nth ${site.fit(subject)} ${isSquare ? site.fit(subscript.children[0]) : site.fit(subscript)}`;
    if (type === "list" && isGlued && node.children.length === 2)
      yield {
        title: `Write ${quote(call)}`,
        hint: "A list cannot be indexed like an array.",
        edits: [site.replace(call, Level.application)],
        cost: 1.2,
      };
  }
}

const JOINERS = lookup({
  int: ["+", "*"],
  float: ["*.", "+."],
  string: ["^"],
  list: ["@"],
  bool: ["&&"],
});

/** Two values side by side, which OCaml reads as a call: `2 x`, `x sum rest`, `"a" name`. */
export function* missingOperator(site: Site): Iterable<Proposal> {
  const { node, wanted } = site;
  for (const [place, left] of node.kind === "apply" ? node.children.slice(0, -1).entries() : []) {
    const callee = site.typeOf(node.children[0] as Node);
    const arity = parametersIn(callee).length;
    const isOpen = node.children[0]?.binder !== undefined && !isDefinedName(node.children[0].binder);
    if (place !== (isOpen ? 0 : arity)) continue;
    const type = isOpen ? wanted : resultAfter(callee, arity);
    const operators = [...(JOINERS.get(head(type)) ?? []), ...(mayBe(wanted, "list") ? ["::"] : [])];
    for (const [index, operator] of operators.entries()) {
      yield {
        title: `Put ${quote(operator)} after ${quote(site.written(left))}`,
        hint: "Two expressions side by side always mean a call. What should join these?",
        edits: [insertAt(left.to, ` ${operator}${/\s/.test(site.source[left.to] ?? "") ? "" : " "}`)],
        cost: 1.3 + 0.2 * index + (isOpen ? 0.5 : 0),
        slip: operator,
      };
    }
  }
}
