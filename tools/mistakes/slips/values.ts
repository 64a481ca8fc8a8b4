import { isBranch } from "../../../src/repairs/types/replace.ts";
import { isAnnotation } from "../../../src/syntax/parts.ts";
import { overwrite } from "../../../src/syntax/place.ts";
import { Level } from "../../../src/syntax/precedence.ts";
import { isExpression } from "../../../src/syntax/tree.ts";
import type { Damage, Slip, Spot } from "../spot.ts";

function respelling(table: [written: RegExp, respell: (text: string) => string][]): Slip {
  return function* (spot) {
    if (!/(literal|constructor)$/.test(spot.node.kind)) return;
    for (const [written, respell] of table) {
      if (written.test(spot.bare())) yield { edits: [overwrite(spot.node.inner, respell(spot.bare()))] };
    }
  };
}

export const intForFloat = respelling([[/^-?\d+\.0*$/, (text) => text.replace(/\.0*$/, "")]]);
export const charOrString = respelling([
  [/^'[^"]+'$/, (text) => `"${text.slice(1, -1)}"`],
  [/^"([^'\\]|\\.)"$/, (text) => `'${text.slice(1, -1)}'`],
]);
export const otherLiteral = respelling([
  [/^\d+$/, (text) => `${text}.0`],
  [/^[\d.]{2,}$/, (text) => `"${text}"`],
  [/^(true|false)$/, (text) => (text === "true" ? "1" : "0")],
  [/^(true|false)$/, (text) => `"${text}"`],
  [/^['"]\d['"]$/, (text) => text.slice(1, -1)],
]);

/** How often each is written where another value belongs. In SP14's one-token fixes, `[]` leads and `0` follows. */
const STOCK_VALUES = Object.entries({
  "[]": 12,
  "0": 6,
  '""': 2,
  "()": 2,
  false: 1,
  None: 1,
  "1": 0.5,
  "(-1)": 0.5,
});

const stockValue = ({ random }: Spot): string =>
  random.weighted(STOCK_VALUES, ([, weight]) => weight)?.[0] ?? "";

export function* wrongBaseCase(spot: Spot): Iterable<Damage> {
  const { node, random } = spot;
  const isSimple =
    node.kind === "literal" ||
    (node.kind === "variable" && random.chance(0.3)) ||
    (/^(constructor|tuple|list)$/.test(node.kind) && spot.tokens().length < 8);
  const isStart = node.parent?.kind === "apply" && /^(\[\]|0\.?|1|""|true|false)$/.test(spot.bare());
  const isBound = node.parent?.kind === "binding" && node.kind !== "variable" && isExpression(node);
  if (isSimple && (isBranch(node) || (isStart && random.chance(0.5)) || (isBound && random.chance(0.3)))) {
    yield spot.becomes(stockValue(spot));
  }
}

/** A branch that prints a complaint or gives up with a constant, where the program raised or went on. */
export function* wrongResult(spot: Spot): Iterable<Damage> {
  const { node, random } = spot;
  if (!isBranch(node) || !isExpression(node) || spot.tokens().length > 14) return;
  const isRaising = /^(failwith|raise|invalid_arg)\b/.test(spot.bare());
  if (!isRaising && !random.chance(0.2)) return;
  if (random.chance(0.4))
    yield spot.becomes(
      `${random.pick(["print_string", "print_endline", "Printf.printf"])} "error"`,
      Level.application,
    );
  else yield spot.becomes(stockValue(spot));
}

export function* missingElse(spot: Spot): Iterable<Damage> {
  const [, branch, otherwise] = spot.node.kind === "if" ? spot.node.children : [];
  if (!branch || !otherwise || (spot.tokens(otherwise).length > 4 && spot.random.chance(0.7))) return;
  const edits = [overwrite({ from: branch.to, to: otherwise.to }, "")];
  yield { edits, around: [{ from: spot.node.inner.from, to: branch.to }] };
}

/** The value that should end a sequence is left out. */
export function* missingResult(spot: Spot): Iterable<Damage> {
  const [before, last] = spot.node.kind === "sequence" ? spot.node.children.slice(-2) : [];
  if (before && last && spot.shape(last) !== "unit" && spot.tokens(last).length <= 6) {
    yield { edits: [overwrite({ from: before.to, to: last.to }, "")], around: [before] };
  }
}

export function* listOrArray(spot: Spot): Iterable<Damage> {
  const inside = spot.bare().replace(/^\[\|?|\|?\]$/g, "");
  if (spot.node.kind === "array") yield spot.becomes(`[${inside}]`);
  if (spot.node.kind === "list" && spot.node.children.length > 1 && spot.random.chance(0.3)) {
    yield spot.becomes(
      spot.random.chance(0.5)
        ? `[|${inside}|]`
        : `(${spot.node.children.map((item) => spot.fit(item, Level.or)).join(", ")})`,
    );
  }
}

export function* wrongFormat(spot: Spot): Iterable<Damage> {
  if (spot.node.kind !== "literal" || spot.shape() !== "format6") return;
  for (const { 0: directive, index } of spot.bare().matchAll(/%[\d.]*[dfscb]/g)) {
    const from = spot.node.inner.from + index;
    const code = spot.random.pick(
      ["%d", "%d", "%s", "%f"].filter((other) => other.at(-1) !== directive.at(-1)),
    );
    yield { edits: [overwrite({ from, to: from + directive.length }, code ?? "")] };
  }
}

const PLAIN_TYPES = ["int", "int", "float", "string", "bool", "unit", "int list", "char"];

function mistyped(spot: Spot): string | undefined {
  const { node, random } = spot;
  const text = spot.bare();
  const [inner] = node.children;
  const container = /\s(list|array|option|ref)$/.exec(text)?.[1];
  if (container && inner)
    return random.chance(0.7)
      ? spot.written(inner)
      : text.replace(/\w+$/, container === "list" ? "array" : "list");
  if (inner) return undefined;
  return random.chance(0.25) ? `${text} list` : random.pick(PLAIN_TYPES);
}

export function* wrongAnnotation(spot: Spot): Iterable<Damage> {
  const { node } = spot;
  const code = node.kind === "type" && isAnnotation(node) ? mistyped(spot) : undefined;
  if (code) yield { edits: [overwrite(node.inner, code)] };
}

export function* wrongDeclaration(spot: Spot): Iterable<Damage> {
  const { node } = spot;
  const [keyword, name] = spot.tokens();
  if (node.kind === "field-declaration" && keyword?.text === "mutable" && name) {
    yield {
      edits: [overwrite({ from: keyword.from, to: name.from }, "")],
      around: [{ from: name.from, to: node.to }],
    };
  }
  const isDeclared =
    node.kind === "type" && /(declaration|specification|exception-item)$/.test(node.parent?.kind ?? "");
  const code = isDeclared && spot.random.chance(0.5) ? mistyped(spot) : undefined;
  if (code) yield { edits: [overwrite(node.inner, code)] };
}
