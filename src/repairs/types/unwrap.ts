import type { Constructor } from "../../compiler/bundle.ts";
import { head, partsOf } from "../../compiler/types.ts";
import { bodyOf, casePatternsOf, isCallee } from "../../syntax/parts.ts";
import { enclose, insertAt, overwrite, quote } from "../../syntax/place.ts";
import { Level, levelOf } from "../../syntax/precedence.ts";
import { applyEdits, type Edit, shifted } from "../../syntax/span.ts";
import { descendants, isBracketed, isExpression, type Node } from "../../syntax/tree.ts";
import { BLANK } from "../repair.ts";
import { fits, mayBe } from "./shapes.ts";
import type { Proposal, Site } from "./site.ts";
import { freshName } from "./terms.ts";
import { isWrappable } from "./wrap.ts";

// Unwrap: what is wanted is inside the code, or inside its value.

const SURPLUS =
  /^(\w+_of_\w+|float|truncate|Char\.(code|chr)|fst|snd|Array\.(of|to)_list|List\.(hd|length|concat|flatten)|ignore)$/;

/** To one of its parts, dropping no more than a name, a constructor or brackets. */
export function* toChild(site: Site): Iterable<Proposal> {
  const { node, wanted } = site;
  if (!isExpression(node) || !site.matters(node)) return;
  const [first, second] = node.children;
  const keep = (kept: Node, wrapper: string, rule: string, hint: string, cost: number): Proposal => ({
    rule,
    title: `Remove ${wrapper}`,
    hint,
    edits: [site.move(kept)],
    cost,
    slip: `without ${wrapper}`,
  });
  if (!first) return;
  if (node.kind === "constructor") {
    const hint = "A value and a constructor that holds it have different types.";
    yield keep(first, quote(site.tokens()[0]?.text ?? ""), "constructors", hint, 1);
  }
  if (node.kind === "list" && !second)
    yield keep(
      first,
      "the square brackets",
      "singletons",
      "One element and a list that holds it have different types.",
      0.7,
    );
  if (
    node.kind === "fun" &&
    second &&
    node.children.length === 2 &&
    descendants(first).every(({ uses }) => uses.length === 0)
  )
    yield keep(
      second,
      quote(`fun ${site.written(first)} ->`),
      "surplus-function",
      "Is a function wanted here, or its result?",
      1.2,
    );
  if (!second || (node.kind !== "apply" && node.kind !== "prefix")) return;
  const callee = site.bare(first);
  if (node.children.length === 2 && /^(!|ref)$/.test(callee)) {
    const hint = "A reference is a box: `ref` makes one, `!` reads it and `:=` changes it.";
    yield keep(second, callee === "!" ? "the `!`" : "`ref`", "references", hint, callee === "!" ? 0.5 : 1.2);
  } else if (node.children.length === 2 && SURPLUS.test(callee)) {
    const hint = "Does this need converting at all?";
    yield keep(second, quote(callee), "conversions", hint, callee.startsWith("List") ? 2 : 1.1);
  } else if (node.kind === "apply" && site.isWide && first.kind === "variable") {
    const hint = `Does ${quote(callee)} belong here?`;
    for (const kept of node.children.slice(1).filter((each) => fits(site.typeOf(each), wanted))) {
      if (node.children.some((each) => each !== kept && each.kind !== "variable")) continue;
      const traits = [/print/.test(callee) ? "drops:printing" : "drops:call"];
      yield { ...keep(kept, `the call of ${quote(callee)}`, "surplus-call", hint, 2.4), traits };
    }
    const rest = { from: second.from, to: node.inner.to };
    if (node.children.length > 2 || head(site.typeOf(first)) !== "function")
      yield {
        rule: "stray-word",
        title: `Remove ${quote(callee)}`,
        hint,
        edits: [overwrite(node.inner, site.written(rest))],
        cost: 2.4,
        targets: [first],
      };
  }
}

const HOLDERS = /^(apply|infix|prefix|cons|tuple|list|array|constructor|record|field|index|set-\w+)$/;

/** The largest plain expression around a node: where a `let` or a `match` for it reads best. */
function statementAround(node: Node): Node {
  const { parent } = node;
  const isCondition = (parent?.kind === "if" || parent?.kind === "match") && parent.children[0] === node;
  return parent && (HOLDERS.test(parent.kind) || isCondition) ? statementAround(parent) : node;
}

const rewritten = (site: Site, whole: Node, edits: readonly Edit[]): string =>
  applyEdits(
    site.bare(whole),
    edits.map((edit) => shifted(edit, -whole.inner.from)),
  );

function otherCases(site: Site, { result, name }: Constructor): string {
  const others = site
    .names()
    .constructors()
    .filter((each) => head(each.result) === head(result) && each.name !== name);
  const [only] = others;
  if (!only) return "";
  return ` | ${others.length > 1 ? "_" : `${only.name}${only.parameters.length > 0 ? " _" : ""}`} -> ${BLANK}`;
}

const MOST_CONSTRUCTORS = 3;

/** An option or a variant, used as the value in it. Only the student knows what the other cases give. */
export function* byMatch(site: Site): Iterable<Proposal> {
  const { node, found, wanted } = site;
  if (!isWrappable(site) || node.kind === "constructor" || mayBe(found, "list", "exn", "bool", "unit"))
    return;
  const name = freshName(site, "x", "v", "value");
  const hint = `${quote(site.bare())} may be ${head(found) === "option" ? "`None`" : "any of its constructors"}. What should happen in each case?`;
  const holders = site
    .names()
    .constructors()
    .flatMap((each) =>
      head(each.result) === head(found) && each.inlineFields.length === 0
        ? each.parameters.flatMap((parameter, slot) =>
            site.unifies([found, each.result], [wanted, parameter]) ? [{ each, slot }] : [],
          )
        : [],
    );
  for (const { each, slot } of holders.slice(0, MOST_CONSTRUCTORS)) {
    const pattern = (inner: string): string =>
      each.parameters.length > 1
        ? `${each.name} (${each.parameters.map((_, index) => (index === slot ? inner : "_")).join(", ")})`
        : `${each.name} ${inner}`;
    const opening = (inner: string): string => `match ${site.fit(node, Level.if)} with ${pattern(inner)} ->`;
    const [rest, title] = [otherCases(site, each), `Take ${quote(site.bare())} apart with a \`match\``];
    const cost = head(found) === "option" ? 0.6 : 1 + 0.4 * holders.length;
    const whole = statementAround(node);
    const letNode =
      node.parent?.kind === "binding" && node.parent.children.length === 2 ? node.parent.parent : undefined;
    const isOnlyBinding = letNode?.kind === "let" && letNode.children.length === 2;
    const proposal = (target: Node, code: string, trait: string, more: number): Proposal => ({
      title,
      hint,
      edits: [site.replace(code, Level.open, target)],
      cost: cost + more,
      sketch: `match ${node.from} ${node.to} ${each.name} ${slot}`,
      traits: [trait, head(found) === "option" ? "match:option" : "match:variant"],
    });
    yield proposal(
      node,
      `${opening(name)} ${name}${rest}`,
      "match:in-place",
      whole === node && !isOnlyBinding ? 0 : 0.4,
    );
    if (isOnlyBinding) {
      const bound = site.fit(node.parent?.children[0], Level.projection);
      yield proposal(
        letNode,
        `${opening(bound)} ${site.fit(bodyOf(letNode), Level.if)}${rest}`,
        "match:for-let",
        0,
      );
    } else if (whole !== node) {
      const body = rewritten(site, whole, [site.replace(name)]);
      yield proposal(
        whole,
        `${opening(name)} ${whole.kind === "match" ? `(${body})` : body}${rest}`,
        "match:around",
        0,
      );
    }
  }
}

/** `if o = None then a else f o`: the test does not change what `o` is, and a `match` would. */
export function* testForMatch(site: Site): Iterable<Proposal> {
  const { node } = site;
  const [test, yes, no] = node.kind === "if" ? node.children : [];
  const [subject, operator, none] = test?.kind === "infix" ? test.children : [];
  if (!subject || !operator || !none || !yes || !no || site.bare(none) !== "None") return;
  const [absent, present] = /^==?$/.test(site.bare(operator)) ? [yes, no] : [no, yes];
  const name = freshName(site, "x", "v", "value");
  const targets = descendants(present).filter(
    (each) => isExpression(each) && site.bare(each) === site.bare(subject),
  );
  const body = rewritten(
    site,
    present,
    targets.map((each) => site.replace(name, Level.atom, each)),
  );
  const code = `match ${site.fit(subject, Level.if)} with None -> ${site.fit(absent, Level.if)} | Some ${name} -> ${body}`;
  if (targets.length > 0)
    yield {
      title: `Take ${quote(site.bare(subject))} apart with a \`match\`, in place of the \`if\``,
      hint: `Comparing ${quote(site.bare(subject))} with \`None\` leaves it an option.`,
      edits: [site.replace(code, Level.open)],
      cost: 0.3,
      targets,
      traits: ["match:for-test"],
    };
}

/** A `match` on an option whose cases are written for the value in it. */
export function* casesInConstructor(site: Site): Iterable<Proposal> {
  const { node, found } = site;
  const match = node.parent?.kind === "match" && node.parent.children[0] === node ? node.parent : undefined;
  const some = site
    .names()
    .constructors()
    .find(({ name }) => name === "Some");
  if (!match || head(found) !== "option" || !some) return;
  const patterns = casePatternsOf(match);
  const bare = patterns.filter((pattern) => !/^(Some\b|None$|_$)/.test(site.bare(pattern)));
  const edits = bare.map((pattern) => site.replace(`Some ${site.fit(pattern)}`, Level.application, pattern));
  const isComplete = patterns.some((pattern) => /^(None|_)$/.test(site.bare(pattern)));
  const last = bodyOf(bodyOf(match));
  const closing =
    levelOf(site.source, last) <= Level.open && !isBracketed(last)
      ? enclose(last, "(", `) | None -> ${BLANK}`)
      : [insertAt(last.to, ` | None -> ${BLANK}`)];
  if (bare.length === 0) return;
  yield {
    title: isComplete
      ? "Match `Some` of each pattern"
      : "Match `Some` of each pattern, and add a case for `None`",
    hint: `${quote(site.bare())} is an option, and these cases match the value inside it.`,
    edits: isComplete ? edits : [...edits, ...closing],
    cost: 0.7,
    targets: [...bare, node],
  };
}

/** A tuple used as its items: each mention in turn, one item of it, or all of them as arguments. */
export function* byPattern(site: Site): Iterable<Proposal> {
  const { node, found } = site;
  const isProjected = node.parent?.kind === "apply" && /^(fst|snd)$/.test(site.bare(node.parent.children[0]));
  const whole = statementAround(node);
  const mentions = descendants(whole).filter(
    (each) => each.kind === node.kind && site.bare(each) === site.bare(),
  );
  const size =
    head(found) === "tuple" && found
      ? partsOf(found).length
      : whole.kind === "tuple"
        ? whole.children.length
        : 0;
  if (!/^(variable|apply|field|index)$/.test(node.kind) || isCallee(node) || size === 0) return;
  const names = ["xs", "ys", "zs", "ws"]
    .slice(0, size)
    .map((name) => freshName(site, head(site.wanted) === "list" ? name : name.slice(0, 1)));
  const hint = `${quote(site.bare())} is a tuple. Which of its items is wanted where?`;
  const bind = (pattern: string[], edits: Edit[], cost: number, targets: Node[]): Proposal => {
    const opening = `let (${pattern.join(", ")}) = ${site.bare()} in`;
    const code = `${opening} ${whole === targets[0] ? edits[0]?.insert : rewritten(site, whole, edits)}`;
    return {
      title: `Name its items: ${quote(opening)}`,
      hint,
      edits: [site.replace(code, Level.open, whole)],
      cost,
      targets,
    };
  };
  if (mentions.length === size && names.length === size)
    yield bind(
      names,
      mentions.map((mention, index) => site.replace(names[index] ?? "", Level.atom, mention)),
      0.3,
      mentions,
    );
  if (head(found) !== "tuple" || !found || !site.matters(node)) return;
  const target = isProjected ? (node.parent as Node) : node;
  const place = isProjected && size > 2 ? Number(site.bare(target.children[0]) === "snd") : -1;
  for (const [index, item] of size > 2 ? partsOf(found).entries() : []) {
    if (isProjected ? index !== place : !fits(item, site.wanted)) continue;
    const name = freshName(site, "x", "item");
    const pattern = partsOf(found).map((_, at) => (at === index ? name : "_"));
    const binding =
      target.parent?.kind === "binding" && target.parent.children.length === 2
        ? target.parent.children[0]
        : undefined;
    if (binding) {
      const code = `(${pattern.with(index, site.bare(binding)).join(", ")})`;
      yield {
        title: `Take it apart with the pattern ${quote(code)}`,
        hint,
        edits: [overwrite(binding, code), ...(isProjected ? [site.move(node, target)] : [])],
        cost: isProjected ? 0.5 : 1.6,
        targets: [target],
      };
    } else yield bind(pattern, [site.replace(name, Level.atom, target)], isProjected ? 0.7 : 2, [target]);
  }
  if (size !== 2 || node.kind !== "variable" || node.parent?.kind !== "apply") return;
  const code = `(fst ${site.bare()}) (snd ${site.bare()})`;
  yield { title: `Pass its two items: ${quote(code)}`, hint, edits: [overwrite(node, code)], cost: 1.4 };
}
