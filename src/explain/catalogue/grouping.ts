import { head } from "../../compiler/types.ts";
import { bodyOf, callAround, callAt } from "../../syntax/parts.ts";
import { quote } from "../../syntax/place.ts";
import { contains, positionOf, type Span } from "../../syntax/span.ts";
import { ancestors, descendants, isBracketed, type Node, operatorOf } from "../../syntax/tree.ts";
import { generalTypeOf, parameterFor } from "../calls.ts";
import { moreThanParameters, overfullCall, required } from "../facts/arity.ts";
import { factsOf } from "../facts/facts.ts";
import type { Misfit } from "../facts/misfit.ts";
import { readingOf } from "../facts/reading.ts";
import type { Scene } from "../scene.ts";
import { subjectOf } from "../subjects.ts";
import { asIn, type Entry, type Telling } from "./entry.ts";

// Code that OCaml groups in another way than its writer did.

const regrouped = (scene: Scene, telling: Telling): Telling => ({
  facts: factsOf(scene),
  readAs: readingOf(scene),
  ...telling,
});

/** The code that a repair puts in its first pair of parentheses. */
function enclosed({ repair, node }: Scene): Span {
  const [opening, closing] = repair?.edits ?? [];
  return opening && closing ? { from: opening.from, to: closing.to } : node;
}

/** The operator in that code which, as written, reaches outside it. */
function escapingOperator(scene: Scene): Node | undefined {
  const group = enclosed(scene);
  return descendants(scene.node).find(
    (each) =>
      each.kind === "operator" && contains(group, each) && each.parent && !contains(group, each.parent),
  );
}

/** The call, without parentheses, that ends right before an operator. */
function callBefore(operator: Node): Node | undefined {
  const left = operator.parent?.children[0];
  const isCall = (node: Node): boolean => /^(apply|constructor)$/.test(node.kind) && node.children.length > 0;
  return left && descendants(left).find((each) => each.to === left.to && isCall(each) && !isBracketed(each));
}

/** An operator that is written against the last argument of the call that some code is, or is part of: `f n-1`. After a constructor, any. */
function tightOperatorAfter(scene: Scene, node: Node | undefined): Node | undefined {
  const call = [node, node?.parent].find(
    (each) =>
      each && /^(apply|constructor)$/.test(each.kind) && each.children.length > 0 && !isBracketed(each),
  );
  const operator = call?.parent?.children[0] === call && call?.parent ? operatorOf(call.parent) : undefined;
  const isSpaced = call && /\s/.test(scene.source[bodyOf(call).from - 1] ?? "");
  const isTight =
    operator &&
    (operator.from === call?.to || (call?.kind === "constructor" && scene.bare(operator) !== "::")) &&
    /^([-+*/]\.?|::)$/.test(scene.bare(operator));
  return isSpaced && isTight ? operator : undefined;
}

/** The argument at which a call runs on into what was meant to follow it. */
function runOnArgument(scene: Scene): Node | undefined {
  const { repair, node } = scene;
  const [edit] = repair?.edits ?? [];
  if (edit) return descendants(node.parent ?? node).find(({ from }) => from >= edit.to);
  const call = overfullCall(scene);
  const surplus = call?.operands[call.takes];
  const startsLine = surplus && /\n\s*$/.test(scene.source.slice(call?.node.from, surplus.from));
  return startsLine && surplus.kind === "variable" ? surplus : undefined;
}

/** A function or a constructor that stands among a call's arguments, before what were meant to be its own. */
function uncalledArgument(scene: Scene, misfit: Misfit | undefined): Node | undefined {
  const isWaiting = (node: Node): boolean =>
    node.kind === "constructor"
      ? node.children.length === 0 && Boolean(scene.constructorOf(node)?.parameters.length)
      : node.kind === "variable" && head(scene.declaredTypeOf(node) ?? scene.typeOf(node)) === "function";
  const call = overfullCall(scene) ?? callAround(misfit?.node ?? scene.failing);
  const type = call?.node.kind === "apply" ? generalTypeOf(scene, call) : undefined;
  if (!call || !type || call.operands.length <= required(type).length) return undefined;
  return call.operands
    .slice(0, required(type).length)
    .find((operand) => isWaiting(operand) && head(parameterFor(scene, call, operand, type)) !== "function");
}

function nestedCall(scene: Scene, inner: Node, meant?: string): Telling {
  const outer = scene.quoted(inner.parent?.children[0]);
  return {
    note: `${scene.quoted(inner)} ${inner.kind === "constructor" ? "does not get what follows it" : "is not called here"}: ${outer} takes each thing after it as a separate argument, so it gets ${scene.quoted(inner)} itself.`,
    remedy: `An argument of several words needs parentheses around the whole of it${meant ? asIn(`(${meant})`) : ""}.`,
    hint: `Count what ${outer} is given. Which of those were meant to be one argument?`,
    facts: moreThanParameters(scene.at(inner)) ?? factsOf(scene),
  };
}

const isComparison = (scene: Scene, node: Node | undefined): boolean =>
  node?.kind === "infix" && /^([=<>]|==|<>|!=|<=|>=)$/.test(scene.bare(operatorOf(node)));

export const GROUPING: Entry[] = [
  {
    kind: "negative-argument",
    rules: ["missing-parentheses"],
    tell(scene) {
      const code = scene.written(enclosed(scene));
      if (!/^-/.test(code)) return undefined;
      return regrouped(scene, {
        note: `${quote(code)} is not read as a negative number here: after a function or an argument, a minus sign subtracts, however it is spaced.`,
        remedy: `Write ${quote(`(${code})`)}.`,
        hint: "What stands on the left of this minus sign?",
      });
    },
  },
  {
    kind: "call-before-operator",
    sign: "usual",
    rules: ["missing-parentheses"],
    tell(scene, misfit) {
      const operator = scene.repair ? escapingOperator(scene) : tightOperatorAfter(scene, misfit?.node);
      const call = operator && callBefore(operator);
      const right = operator?.parent && bodyOf(operator.parent);
      if (!call || !right) return undefined;
      const next = right.kind === "apply" && !isBracketed(right) ? right.children[0] : right;
      const meant = scene.repair ? enclosed(scene) : { from: bodyOf(call).from, to: (next ?? right).to };
      if (meant.from <= call.from) return undefined;
      const code = scene.written(meant);
      const callee =
        call.kind === "apply" ? scene.quoted(call.children[0]) : quote(scene.tokens(call)[0]?.text ?? "");
      return regrouped(scene.repair ? scene : scene.at(operator.parent as Node), {
        note: `${callee} does not get ${quote(code)}: a call comes before any operator, so the ${scene.quoted(operator)} works on the result of ${scene.quoted(call)}.`,
        remedy: `An argument with an operator in it needs parentheses${asIn(`(${code})`)}.`,
        hint: `Where does that argument of ${callee} end, for you and for OCaml?`,
      });
    },
  },
  {
    kind: "nested-call",
    sign: "usual",
    rules: ["missing-parentheses"],
    tell(scene, misfit) {
      if (!scene.repair) {
        const inner = uncalledArgument(scene, misfit);
        return inner && !runOnArgument(scene) ? nestedCall(scene, inner) : undefined;
      }
      const group = enclosed(scene);
      const inner = descendants(scene.node).find(
        (each) => each.from === group.from && each.parent?.kind === "apply" && each.parent.from < each.from,
      );
      const callee = inner?.parent?.children[0];
      const binder = callee && scene.binderOf(callee);
      // What a pattern has bound is seldom meant as a function.
      const isMatched = binder?.parent?.kind === "pattern-cons";
      const mayBeCalled =
        /^(variable|constructor)$/.test(inner?.kind ?? "") ||
        (inner?.kind !== "fun" && head(inner && scene.typeOf(inner)) === "function");
      const takesNone = overfullCall(scene)?.takes === 0;
      return inner && mayBeCalled && !escapingOperator(scene) && !isMatched && !takesNone
        ? nestedCall(scene, inner, scene.written(group))
        : undefined;
    },
  },
  {
    kind: "precedence",
    rules: ["missing-parentheses"],
    tell(scene) {
      const code = scene.written(enclosed(scene));
      const operator = escapingOperator(scene);
      const hasComma = scene.node.kind.endsWith("tuple") && !isBracketed(scene.node);
      const readAs = readingOf(scene);
      if (!readAs || (!operator && !hasComma && !scene.node.kind.startsWith("pattern"))) return undefined;
      const rule = hasComma
        ? "a comma separates more weakly than any operator"
        : "operators apply in a fixed order, however the code is spaced";
      return regrouped(scene, {
        note: `OCaml does not read ${quote(code)} as one piece: ${rule}.`,
        remedy: `Parentheses make it one${asIn(`(${code})`)}.`,
        hint: "Compare OCaml's reading with your own. Which part did you mean to be worked out first?",
      });
    },
  },
  {
    kind: "misplaced-parenthesis",
    rules: ["closed-too-late"],
    tell: (scene) => ({
      note: `these parentheses take in too much: everything between them is one argument, so ${subjectOf(scene)} is read as a single value.`,
      remedy: "Give each argument its own parentheses, or none.",
      hint: "Match each `(` with its `)`. How many arguments does the function outside get?",
      facts: factsOf(scene),
    }),
  },
  {
    kind: "misplaced-parenthesis",
    rules: ["closed-too-early"],
    tell: (scene) => ({
      note: "a parenthesis closes too early here: a call ends at its `)`, and what follows goes to the code around it.",
      remedy: "Move the `)` past the last argument of the inner call.",
      hint: "Match each `(` with its `)`. Which function gets what comes after them?",
      facts: factsOf(scene),
    }),
  },
  {
    kind: "misplaced-parenthesis",
    sign: "usual",
    tell(scene) {
      const inner = overfullCall(scene) ?? overfullCall(scene.at(scene.failing));
      const surplus = inner?.operands[inner.takes];
      const argument = [inner?.node, inner?.node.parent].find(
        (each) => each && isBracketed(each) && each.inner.to === inner?.node.inner.to,
      );
      const outer = argument && callAround(argument);
      const type = outer?.node.kind === "apply" ? generalTypeOf(scene, outer) : undefined;
      if (!surplus || !outer || !type || required(type).length <= outer.operands.length) return undefined;
      return {
        note: `${scene.quoted(surplus)} does not reach ${scene.quoted(outer.callee)}: it stands inside the parentheses of the argument before it, and all that is between them is one argument.`,
        remedy: `Close the parenthesis before ${scene.quoted(surplus)}.`,
        hint: `Match each \`(\` with its \`)\`. How many arguments does ${scene.quoted(outer.callee)} get?`,
        facts: factsOf(scene),
      };
    },
  },
  {
    kind: "unended-definition",
    sign: "usual",
    rules: ["missing-semicolon"],
    tell(scene) {
      const next = runOnArgument(scene);
      const isAtMargin = next && scene.source[next.from - 1] === "\n";
      if (!next || !(scene.repair ? scene.repair.edits[0]?.insert.includes(";;") : isAtMargin))
        return undefined;
      return {
        note: `a new line does not end a definition, so ${scene.quoted(next)} on line ${positionOf(scene.source, next.from).line} is read as one more argument for the code before it.`,
        remedy: "End the definition with `;;`, or begin the new line with `let () =`.",
        hint: "Where was this definition meant to end, and what tells OCaml so?",
        facts: factsOf(scene),
      };
    },
  },
  {
    kind: "missing-semicolon",
    sign: "usual",
    rules: ["missing-semicolon"],
    tell(scene) {
      const next = runOnArgument(scene);
      if (!next) return undefined;
      return {
        note: `neither a space nor a line break ends a statement, so ${scene.quoted(next)}${scene.where(next)} is read as one more argument for the code before it.`,
        remedy: "Two statements need `;` between them.",
        hint: "Where was the first statement meant to end, and what tells OCaml so?",
        facts: factsOf(scene),
      };
    },
  },
  {
    kind: "branch-ends-early",
    rules: ["branch-ends-early"],
    tell: (scene) =>
      regrouped(scene, {
        note: "a branch of `if` ends at the first `;`, however the lines are indented. What follows runs after the whole `if`.",
        remedy: "Put a branch of several statements in `begin … end`.",
        hint: "Which statements did you mean to belong to the branch?",
      }),
  },
  {
    kind: "nested-match",
    rules: ["swallowed-cases"],
    tell(scene) {
      const inner = `\`${/^(function|try)$/.test(scene.node.kind) ? scene.node.kind : "match"}\``;
      return regrouped(scene, {
        note: `the inner ${inner} takes every case that follows it, however the cases are indented.`,
        remedy: `Put the inner ${inner} in parentheses.`,
        hint: "Which `match` is the last case meant for, and what tells OCaml so?",
      });
    },
  },
  {
    kind: "reaches-too-far",
    rules: ["swallowed-statements"],
    tell(scene) {
      const word = /^(let|match|fun|function|try)$/.test(scene.node.kind)
        ? `\`${scene.node.kind}\``
        : "`let`, `match` or `fun`";
      return regrouped(scene, {
        note: `a ${word} reaches as far as it can: a \`;\` does not end it, so this one takes in what follows.`,
        remedy: "Put it in parentheses.",
        hint: `Where was the ${word} meant to end, and what tells OCaml so?`,
      });
    },
  },
  {
    kind: "chained-comparison",
    sign: "usual",
    rules: ["chained-comparison"],
    tell(scene) {
      const chain = [scene.node, scene.failing.parent].find(
        (node) =>
          isComparison(scene, node) &&
          isComparison(scene, node?.children[0]) &&
          !isBracketed(node?.children[0] as Node),
      );
      const [first, , last] = chain?.children ?? [];
      if (!chain || !first || !last) return undefined;
      return regrouped(scene.at(chain), {
        note: `comparisons do not chain as they do in mathematics: ${scene.quoted(first)} gives a \`bool\`, and it is that \`bool\` which is compared with ${scene.quoted(last)}.`,
        remedy: "Write two comparisons, joined by `&&`.",
        hint: "How many things must be true here?",
      });
    },
  },
  {
    kind: "shared-comparison",
    sign: "usual",
    rules: ["shared-comparison"],
    tell(scene, misfit) {
      const node = misfit?.node ?? scene.node;
      const joints = ancestors(node).filter((each, index, all) =>
        all
          .slice(0, index + 1)
          .every((above) => /^(\|\||&&)$/.test(scene.bare(callAt(above)?.callee ?? each))),
      );
      const comparison = joints.map(({ children }) => children[0]).find((each) => isComparison(scene, each));
      const [subject, operator] = comparison?.children ?? [];
      if (!subject || !operator || !/^(literal|constructor)$/.test(node.kind)) return undefined;
      return {
        note: `the comparison ${scene.quoted(comparison)} does not carry over to ${scene.quoted(node)}: each side of ${scene.quoted(operatorOf(node.parent as Node))} must be a whole condition.`,
        remedy: `Repeat it: ${quote(`${scene.bare(subject)} ${scene.bare(operator)} ${scene.bare(node)}`)}.`,
        hint: `Is ${scene.quoted(node)}, on its own, true or false?`,
      };
    },
  },
];
