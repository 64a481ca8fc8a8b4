import { bundle, pairsOf, spread, swap } from "../../../src/repairs/types/arguments.ts";
import { isRecursive } from "../../../src/syntax/bindings.ts";
import { parametersOf } from "../../../src/syntax/parts.ts";
import { insertAt, overwrite } from "../../../src/syntax/place.ts";
import { Level } from "../../../src/syntax/precedence.ts";
import { isBracketed, type Node } from "../../../src/syntax/tree.ts";
import type { Damage, Spot } from "../spot.ts";

/** A tuple's items made separate, each of them blamed. */
function separated(spot: Spot, tuple: Node): Damage {
  const edits = [
    overwrite(
      { from: tuple.from, to: tuple.inner.from },
      spread(spot, tuple).insert.startsWith(" ") ? " " : "",
    ),
    ...tuple.children.map((item) => overwrite(item, spot.fit(item))),
    ...spot
      .separators(tuple)
      .map((comma) => overwrite(comma, /\s/.test(spot.source[comma.to] ?? "") ? "" : " ")),
    overwrite({ from: tuple.inner.to, to: tuple.to }, ""),
  ];
  return { edits, around: tuple.children };
}

export function* tupledOrCurriedCall(spot: Spot): Iterable<Damage> {
  const { given } = spot;
  if (given.length > 1) yield { edits: [bundle(spot, given)] };
  for (const tuple of given.filter(({ kind }) => kind === "tuple")) yield separated(spot, tuple);
}

export function* tupledOrCurriedParameters(spot: Spot): Iterable<Damage> {
  const parameters = parametersOf(spot.node);
  if (parameters.length > 1) yield { edits: [bundle(spot, parameters)] };
  for (const tuple of parameters.filter((each) => each.kind === "pattern-tuple" && isBracketed(each))) {
    yield separated(spot, tuple);
  }
}

export function* swappedArguments(spot: Spot): Iterable<Damage> {
  for (const [a, b, distance] of pairsOf(spot.given)) {
    if (distance === 1 || spot.random.chance(0.3)) yield { edits: swap(spot, a, b) };
  }
}

export function* swappedItems(spot: Spot): Iterable<Damage> {
  if (!spot.node.kind.endsWith("tuple") || spot.node.children.length > 4) return;
  for (const [a, b] of pairsOf(spot.node.children)) yield { edits: swap(spot, a, b) };
}

export function* swappedParameters(spot: Spot): Iterable<Damage> {
  if (spot.node.kind !== "fun" && !spot.random.chance(0.15)) return;
  for (const [a, b] of pairsOf(parametersOf(spot.node))) yield { edits: swap(spot, a, b) };
}

function withoutArgument(spot: Spot, argument: Node): Damage {
  const [callee = spot.node] = spot.node.children;
  if (spot.given.length === 1) return { edits: [spot.move(callee)] };
  const kept = spot.node.children.filter((child) => child !== argument);
  return {
    edits: [spot.remove(argument)],
    around: [{ from: callee.from, to: kept.at(-1)?.to ?? callee.to }],
  };
}

export function* missingArgument(spot: Spot): Iterable<Damage> {
  for (const argument of spot.given) {
    const isLikely =
      argument === spot.given.at(-1)
        ? spot.given.length > 1 || spot.random.chance(0.15)
        : spot.random.chance(0.4);
    if (isLikely && spot.bare(argument) !== "()") yield withoutArgument(spot, argument);
  }
}

export function* missingUnit(spot: Spot): Iterable<Damage> {
  for (const argument of spot.given) if (spot.bare(argument) === "()") yield withoutArgument(spot, argument);
  const [name] = spot.node.children;
  const [only, second] = parametersOf(spot.node);
  if (spot.node.kind === "binding" && name && only && !second && spot.bare(only) === "()") {
    yield { edits: [spot.remove(only)], around: [name] };
  }
}

export function* extraArgument(spot: Spot): Iterable<Damage> {
  const { random, given } = spot;
  const after = random.chance(0.6) ? given.at(-1) : random.pick(given.length > 0 ? spot.node.children : []);
  const code = random.chance(0.85)
    ? random.pick(spot.localNames().slice(0, 6))
    : random.pick(["0", "()", "[]", "1"]);
  if (after && code) yield { edits: [insertAt(after.to, ` ${code}`)] };
}

export function* extraParameter(spot: Spot): Iterable<Damage> {
  const { node } = spot;
  const [name] = node.children;
  const body = node.children.at(-1);
  const last = parametersOf(node).at(-1);
  if (node.kind === "binding" && name?.kind === "binder" && body?.kind === "function") {
    yield { edits: [insertAt((last ?? name).to, " subject")] };
  }
  const keyword = body?.kind === "match" && spot.tokens(body.inner).slice(0, 3);
  const [first, subject, third] = keyword || [];
  if (
    node.kind === "binding" &&
    last &&
    first &&
    third?.text === "with" &&
    subject?.text === spot.bare(last)
  ) {
    yield { edits: [overwrite({ from: first.from, to: third.to }, "function")], around: [last] };
  }
  if (node.kind === "fun" && last && spot.random.chance(0.4)) yield { edits: [insertAt(last.to, " other")] };
}

export function* missingParameter(spot: Spot): Iterable<Damage> {
  const parameters = parametersOf(spot.node);
  for (const parameter of spot.node.kind === "fun" && parameters.length > 1 ? parameters : []) {
    yield { edits: [spot.remove(parameter)], around: [spot.node.inner] };
  }
}

export function* wrongLabel(spot: Spot): Iterable<Damage> {
  for (const argument of spot.given) {
    const label = spot.tokenBefore(argument.from);
    if (label?.kind === "label") yield { edits: [overwrite(label, "")], around: [argument] };
    else if (argument.kind === "fun" && spot.random.chance(0.03))
      yield { edits: [insertAt(argument.from, "~f:")], around: [argument] };
  }
}

export function* constructorArity(spot: Spot): Iterable<Damage> {
  const { node, random } = spot;
  const [name] = spot.tokens();
  if (!node.kind.endsWith("constructor") || name?.kind !== "capitalised" || spot.bare().includes(".")) return;
  const [argument] = node.children;
  const filler =
    node.kind === "constructor" ? random.pick([...spot.localNames().slice(0, 3), "0", "()"]) : "_";
  if (!argument) {
    if (random.chance(0.3))
      yield spot.becomes(`${name.text} ${node.kind === "constructor" ? filler : "x"}`, Level.application);
  } else if (!argument.kind.endsWith("tuple")) {
    if (random.chance(0.4)) yield spot.becomes(name.text);
  } else {
    const items = argument.children.map((item) => spot.fit(item, Level.or));
    const place = Math.floor(random.fraction() * items.length);
    const changed = random.chance(0.75)
      ? items.toSpliced(place, 1)
      : items.toSpliced(place + 1, 0, filler ?? "0");
    yield spot.becomes(`${name.text} (${changed.join(", ")})`, Level.application);
  }
}

export function* missingRec(spot: Spot): Iterable<Damage> {
  const { node } = spot;
  const name = node.children[0]?.children[0];
  const keyword = spot.tokens()[1];
  if (/^let/.test(node.kind) && name && keyword?.text === "rec" && isRecursive(spot.source, node)) {
    yield { edits: [overwrite({ from: keyword.from, to: name.from }, "")], around: [name] };
  }
}
