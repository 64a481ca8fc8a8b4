import { head, partsOf, resultAfter } from "../../compiler/types.ts";
import { callAt, isCallee } from "../../syntax/parts.ts";
import { quote } from "../../syntax/place.ts";
import { Level } from "../../syntax/precedence.ts";
import { isExpression, type Node } from "../../syntax/tree.ts";
import { fits, mayBe, parametersIn } from "./shapes.ts";
import type { Proposal, Site } from "./site.ts";
import { freshName } from "./terms.ts";
import { wrapped } from "./wrap.ts";

/** A function, where one is wanted: `fun () -> _`, `fun x -> C x`, `fun x -> x = _`, and `_` on rearranged arguments. */
export function* inFunction(site: Site): Iterable<Proposal> {
  const { node, found, wanted } = site;
  const parameters = parametersIn(wanted);
  if (!isExpression(node) || !site.matters(node) || isCallee(node) || parameters.length === 0) return;
  const [x, y] = [freshName(site, "x", "a", "v"), freshName(site, "y", "b", "w")];
  const hint = "A function is wanted here. What should it do with its argument?";
  const as = (template: string, slot: number, cost: number, trait: string): Proposal =>
    wrapped(site, template, [Level.open, slot], { hint, cost, traits: [trait] });
  const written = (code: string, cost: number, trait: string): Proposal => ({
    title: `Write ${quote(code)}`,
    hint,
    edits: [site.replace(code, Level.open)],
    cost,
    traits: [`function:${trait}`],
  });
  const [first, second] = parameters;
  const result = resultAfter(wanted, 1);
  if (node.kind === "constructor" && node.children.length === 0 && /^[A-Z]/.test(site.bare()))
    yield as(`fun ${x} -> _ ${x}`, Level.atom, 0.3, "function:constructor");
  if (head(first) === "unit" && fits(result, found))
    yield as("fun () -> _", Level.open, 0.5, "function:thunk");
  else if (fits(result, found) && head(found) !== "function")
    yield written(`fun _ -> ${site.fit(node, Level.open)}`, 2, "constant");
  if (head(result) === "bool" && fits(first, found) && head(found) !== "function")
    yield as(`fun ${x} -> ${x} = _`, Level.concatenation, 1.2, "function:equals");
  const [left, ...rest] = node.kind === "infix" ? node.children : [];
  if (left && head(site.typeOf(left)) === "function")
    yield written(
      `fun ${x} -> ${[site.written(left), x, ...rest.map((each) => site.written(each))].join(" ")}`,
      0.8,
      "section",
    );
  if (head(parametersIn(found)[0]) === "unit" && head(first) !== "unit")
    yield written(`fun _ -> ${site.fit(node, Level.application)} ()`, 1, "ignoring");
  if (!site.isWide || !/^(variable|apply)$/.test(node.kind) || parametersIn(found).length === 0) return;
  if (second) yield as(`fun ${x} ${y} -> _ ${y} ${x}`, Level.application, 1.8, "function:flipped");
  if (second && head(parametersIn(found)[0]) === "tuple")
    yield as(`fun ${x} ${y} -> _ (${x}, ${y})`, Level.application, 1.8, "function:curried");
  if (head(first) === "tuple")
    yield as(`fun (${x}, ${y}) -> _ ${x} ${y}`, Level.application, 1.8, "function:uncurried");
  const items = first && head(first) === "tuple" ? partsOf(first) : [];
  for (const [index, item] of items.entries()) {
    if (!site.unifies([item, parametersIn(found)[0]])) continue;
    const names = items.map((_, at) =>
      at === index ? x : freshName(site, `${y}${items.length > 2 ? at : ""}`),
    );
    const ignored = items.map((_, at) => (at === index ? x : "_"));
    const call = `${site.fit(node, Level.application)} ${x}`;
    const kept = `fun (${names.join(", ")}) -> (${names.with(index, call).join(", ")})`;
    yield written(`fun (${ignored.join(", ")}) -> ${call}`, 1.5, "on-item");
    yield written(kept, 1.5, "within-tuple");
  }
}

/** `not p` or `p && q`, where a function is wanted: each of the functions is applied to its argument. */
export function* combinedFunctions(site: Site): Iterable<Proposal> {
  const call = head(site.wanted) === "function" ? callAt(site.node) : undefined;
  if (!call || (site.node.kind !== "infix" && site.bare(call.callee) !== "not")) return;
  const x = freshName(site, "x", "a", "v");
  const isFunction = (each: Node): boolean =>
    /^(variable|apply)$/.test(each.kind) &&
    mayBe(
      each.binder ? site.typeOf(each.binder) : (site.typeOfName(site.bare(each)) ?? site.typeOf(each)),
      "function",
    );
  if (!call.operands.every(isFunction)) return;
  const [left, right] = call.operands.map((each) => `${site.fit(each, Level.application)} ${x}`);
  const code = `fun ${x} -> ${right ? `${left} ${site.bare(call.callee)} ${right}` : `not (${left})`}`;
  yield {
    title: `Write ${quote(code)}`,
    hint: `${quote(site.bare(call.callee))} works on values, not on functions. What should be done with the argument?`,
    edits: [site.replace(code, Level.open)],
    cost: 0.3,
  };
}
