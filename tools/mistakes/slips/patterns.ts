import { Level } from "../../../src/syntax/precedence.ts";
import { isPattern } from "../../../src/syntax/tree.ts";
import type { Damage, Spot } from "../spot.ts";

export function* wrongListPattern(spot: Spot): Iterable<Damage> {
  const { node, random } = spot;
  const [head, tail] = node.children;
  if (node.kind === "pattern-cons" && head && tail) {
    const [left, right] = [spot.written(head), spot.written(tail)];
    yield spot.becomes(
      random.pick([`[${spot.bare()}]`, `[${spot.bare()}]`, `(${left}, ${right})`, `[${left}; ${right}]`]) ??
        "",
    );
  }
  if (node.kind === "pattern-list" && head && !tail) yield { edits: [spot.move(head)] };
}

export function* wrongPattern(spot: Spot): Iterable<Damage> {
  const { node, random } = spot;
  const [first, second] = node.children;
  if (!isPattern(node)) return;
  if (node.kind === "pattern-constructor" && first) yield { edits: [spot.move(first)] };
  if (/^pattern-(constructor|literal)$/.test(node.kind) && !first && node.parent?.kind !== "binding") {
    yield spot.becomes(random.pick(["[]", "0", "None", '""', "()"]) ?? "");
  }
  if (node.kind === "pattern-tuple" && node.parent?.kind !== "pattern-constructor" && first && second) {
    const items = node.children.map((item) => spot.fit(item, Level.or));
    const place = Math.floor(random.fraction() * items.length);
    yield spot.becomes(`(${items.toSpliced(place, 1).join(", ")})`);
    if (random.chance(0.4)) yield spot.becomes(`(${items.toSpliced(place + 1, 0, "_").join(", ")})`);
    if (items.length === 2 && random.chance(0.3))
      yield spot.becomes(`${spot.fit(first)} :: ${spot.fit(second)}`, Level.cons);
  }
  if (node.parent?.kind === "case" && node.kind !== "pattern-any" && random.chance(0.05)) {
    yield spot.becomes(`Some ${spot.fit()}`, Level.application);
  }
}
