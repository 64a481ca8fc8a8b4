import { differenceOf, head, partsOf, type Type, typeText, variablesIn } from "../../compiler/types.ts";
import { type Evidence, helps, referenceOf, typeIn } from "../../evidence/evidence.ts";
import { bindersOf } from "../../syntax/definition.ts";
import { isAnnotation, isCallee, isDefinedName, parametersOf } from "../../syntax/parts.ts";
import { insertAt, overwrite, quote } from "../../syntax/place.ts";
import { contains, sameSpan } from "../../syntax/span.ts";
import { descendants, isBracketed, type Node } from "../../syntax/tree.ts";
import { BLANK } from "../repair.ts";
import { fieldsInOrder, fits } from "./shapes.ts";
import type { Proposal, Site } from "./site.ts";
import { usesOf } from "./state.ts";
import { freshName, variablesFor } from "./terms.ts";

// The same edits in types: annotations, declarations and signatures. And names that hide others.

/** The smallest part of a written type that has to change, and what it should say. */
function narrowed(annotation: Node, written: Type | undefined, wanted: Type): [Node, Type] {
  const isAlike =
    written && head(written) === head(wanted) && partsOf(wanted).length === annotation.children.length;
  const differing = annotation.children.flatMap((child, index): [Node, Type][] => {
    const [ours, theirs] = [written && partsOf(written)[index], partsOf(wanted)[index]];
    return isAlike && theirs && !fits(ours, theirs) ? [narrowed(child, ours, theirs)] : [];
  });
  return (differing.length === 1 && differing[0]) || [annotation, wanted];
}

function* retyped(site: Site, part: Node, type: Type, where: string, cost: number): Iterable<Proposal> {
  const isWhole = /^(binding|(pattern-)?constraint|field-declaration|specification)$/.test(
    part.parent?.kind ?? "",
  );
  const code =
    !isWhole && !isBracketed(part) && /^(tuple|function)$/.test(type.kind)
      ? `(${typeText(type)})`
      : typeText(type);
  if (code.includes("...")) return;
  yield {
    title: `Change ${quote(site.bare(part))} to ${quote(code)} in the ${where}`,
    hint: `Compare the ${where} with what the code really takes or gives.`,
    edits: [overwrite(part.inner, code)],
    cost,
    targets: [part],
  };
}

/** An annotation that says something other than what the code does, or that stands on the wrong thing. */
export function* wrongAnnotation(site: Site): Iterable<Proposal> {
  const { node, wanted } = site;
  if (node.kind !== "type" || !isAnnotation(node) || !wanted) return;
  yield* retyped(site, ...narrowed(node, site.found, wanted), "annotation", 1);
  const last = node.parent?.kind === "binding" ? parametersOf(node.parent).at(-1) : undefined;
  if (last?.kind !== "binder") return;
  const code = `(${site.bare(last)} : ${site.bare()})`;
  yield {
    rule: "misplaced-annotation",
    title: `Annotate the parameter: ${quote(code)}`,
    hint: "Without brackets, an annotation before the `=` is about the function's result.",
    edits: [overwrite({ from: last.from, to: node.to }, code)],
    cost: 0.8,
  };
}

const clashes = new WeakMap<Evidence, [written: string, other: Type][]>();

/** What a constructor or a field is given, against what it is declared to take, and the reverse. */
function clashesIn(evidence: Evidence): [written: string, other: Type][] {
  const known = clashes.get(evidence);
  if (known) return known;
  const near = [...evidence.findings.values()].flatMap(({ cast, found, wanted }) =>
    helps(cast) && found && wanted ? [[found, wanted] as const] : [],
  );
  const clash = evidence.fault.clash();
  const all = [...(clash ? [[clash.found, clash.expected] as const] : []), ...near]
    .flatMap(([a, b]) => [[a, b], differenceOf(a, b) ?? []])
    .flatMap(([a, b]) =>
      a && b && !fits(a, b)
        ? ([
            [a, b],
            [b, a],
          ] as const)
        : [],
    )
    .map(([own, other]): [string, Type] => [own.text(), other]);
  clashes.set(evidence, all);
  return all;
}

/** A type in a declaration or a signature, where the code that uses it has another. */
export function* wrongDeclaration(site: Site): Iterable<Proposal> {
  const { node, evidence } = site;
  if (node.kind !== "type" || isAnnotation(node)) return;
  if (node.parent?.kind === "specification") {
    const name = site.tokens(node.parent)[1]?.text;
    const binder = descendants(evidence.fault.definition.tree).find(
      (each) => isDefinedName(each) && site.bare(each) === name,
    );
    const type =
      binder && evidence.fault.kind === "signature" ? typeIn(evidence.baseline, binder) : undefined;
    if (type) yield* retyped(site, node, type, "signature", 1.4);
    return;
  }
  const others = new Map(
    clashesIn(evidence).flatMap(([own, other]) =>
      own === site.bare() && variablesIn(other).length === 0 && head(other) !== "function"
        ? [[other.text(), other] as const]
        : [],
    ),
  );
  for (const type of [...others.values()].slice(0, 2)) yield* retyped(site, node, type, "declaration", 2);
}

const CONTAINERS = ["list", "option", "array", "ref"];

/** A declared type that lacks a container, has one too many, or is grouped or ordered otherwise than its uses. */
export function* misshapenDeclaration(site: Site): Iterable<Proposal> {
  const { node, evidence } = site;
  if (node.kind !== "type" || isAnnotation(node)) return;
  const mentioned = new Set(clashesIn(evidence).flatMap(([own]) => own.match(/\w+/g) ?? []));
  const as = (code: string, cost: number): Proposal => ({
    title: `Change ${quote(site.bare())} to ${quote(code)} in the declaration`,
    hint: "Compare the declaration with what the code really takes or gives.",
    edits: [overwrite(node.inner, code)],
    cost,
  });
  const [first, second] = node.children;
  const last = node.children.at(-1);
  const isPair = first && second && site.source.slice(first.to, second.from).trim() === "*";
  if (isPair && last) {
    if (last === second) yield as(`${site.written(second)} * ${site.written(first)}`, 3);
    const [, items, container = ""] = /^(.*\S)\s+(\w+)$/s.exec(site.bare()) ?? [];
    if (CONTAINERS.includes(container)) yield as(`(${items}) ${container}`, 1.5);
  }
  const name = site.tokens(node.inner).at(-1)?.text ?? "";
  if (!mentioned.has(name) || (last?.to === node.inner.to && !isPair)) return;
  for (const container of CONTAINERS.filter((each) => mentioned.has(each))) {
    if (container === name && first && !isPair) yield as(site.written(first), 2.5);
    else yield as(`${isPair ? `(${site.bare()})` : site.bare()} ${container}`, 2.5);
  }
}

/** A record field that is assigned but not declared `mutable`. */
export function* missingMutable(site: Site): Iterable<Proposal> {
  if (site.node.kind !== "field-declaration" || site.errorKind !== "immutable-field") return;
  yield {
    title: `Declare ${quote(site.tokens()[0]?.text ?? "")} as \`mutable\``,
    hint: "A field can be assigned only if its declaration allows it.",
    edits: [insertAt(site.node.from, "mutable ")],
    cost: 0.2,
  };
}

/** A record that lacks fields: a changed copy of another, or one whose other values only the student knows. */
export function* missingFields(site: Site): Iterable<Proposal> {
  const { node } = site;
  const tokens = site.tokens();
  if (node.kind !== "record" || site.errorKind !== "missing-field" || !sameSpan(node, site.evidence.fault))
    return;
  const given = tokens.filter(
    (token, index) =>
      /^[{;]$/.test(tokens[index - 1]?.text ?? "") &&
      !node.children.some((child) => child.from < token.from && token.to <= child.to),
  );
  const all = site.names().fields();
  const record = all.find(({ name }) => name === given[0]?.text)?.record;
  const lacking = all.filter(
    (field) => head(field.record) === head(record) && !given.some(({ text }) => text === field.name),
  );
  const [opening, last] = [tokens[0], tokens.at(-2)];
  if (!record || !opening || !last) return;
  const hint = "A record needs a value for every field. Where should the others come from?";
  for (const { code, cost } of variablesFor(site, record, 3)) {
    const isRead = site.bare().includes(`${code}.`);
    yield {
      title: `Copy the other fields: ${quote(`{ ${code} with … }`)}`,
      hint,
      edits: [insertAt(opening.to, ` ${code} with${/\s/.test(site.source[opening.to] ?? "") ? "" : " "}`)],
      cost: isRead ? 0 : 0.6 + cost / 2,
      traits: ["record:with"],
    };
  }
  const fields = fieldsInOrder(lacking)
    .map(({ name }) => `${name} = ${BLANK}`)
    .join("; ");
  yield {
    title: `Add ${quote(fields)}`,
    hint,
    edits: [insertAt(last.to, `${last.text === ";" ? "" : ";"} ${fields}`)],
    cost: 0.8,
    traits: ["term:blank"],
  };
}

/** Where two records share a field, OCaml takes the later one unless it is told otherwise. */
export function* missingAnnotation(site: Site): Iterable<Proposal> {
  const { node, wanted } = site;
  if (
    !/^(binder|pattern-record)$/.test(node.kind) ||
    isDefinedName(node) ||
    node.parent?.kind === "pattern-constraint"
  )
    return;
  const isRecord =
    node.kind === "pattern-record" || node.uses.some(({ parent }) => parent?.kind.endsWith("field"));
  if (isRecord && wanted?.kind === "named" && !fits(site.found, wanted)) {
    const text = typeText(wanted);
    const code = `(${site.bare()} : ${text})`;
    yield {
      title: `Say which record it is: ${quote(code)}`,
      hint: "Two record types have a field of this name, and OCaml takes the later one.",
      edits: [overwrite(node, code)],
      cost: 0.5,
      targets: [node, ...node.uses],
    };
  }
}

/** A name of the student's that hides the library's, which this use was written for. The cause is that definition. */
export function* hiddenName(site: Site): Iterable<Proposal> {
  const { node, evidence, wanted } = site;
  if (node.kind !== "variable" || !site.matters(node)) return;
  const name = site.bare();
  const definition = node.binder ? site.definition : referenceOf(evidence, node)?.source;
  const binder =
    node.binder ?? (definition && bindersOf(definition.tree).find((each) => site.bare(each) === name));
  const isOpened =
    !definition &&
    site.whatIf.file.program.definitions.some(({ kind, from }) => kind === "open" && from < node.from);
  const hidden = binder || isOpened || definition ? site.typeOfName(`Stdlib.${name}`) : undefined;
  if (!hidden || !site.unifies([wanted, hidden]) || (!binder && site.unifies([wanted, site.found]))) return;
  const hint = `The library has a ${quote(name)} too. Which one does the name mean here?`;
  const targets = binder ? [binder, node] : [node];
  // A function's call of itself is meant.
  const cost =
    binder?.parent && contains(binder.parent, node) && isDefinedName(binder)
      ? 2
      : isCallee(node)
        ? -0.5
        : 1.5;
  yield {
    title: `Use the library's: ${quote(`Stdlib.${name}`)}`,
    hint,
    edits: [overwrite(node.inner, `Stdlib.${name}`)],
    cost: cost + 0.6,
    targets,
    slip: name,
    traits: ["hidden:qualified"],
  };
  if (!binder || !definition) return;
  const renamed = freshName(site, `my_${name}`);
  const isLikeThis = (use: Node): boolean =>
    isCallee(use) &&
    use.parent?.children.length === node.parent?.children.length &&
    !contains(binder.parent ?? binder, use);
  const own = usesOf(site, binder, definition).filter(
    (use) => use !== node && !(isCallee(node) && isLikeThis(use) && contains(evidence.fault.definition, use)),
  );
  const edits = [binder, ...own].map((each) => overwrite(each.inner, renamed));
  yield {
    title: `Rename your own ${quote(name)}, which hides the library's, to ${quote(renamed)}`,
    hint,
    edits,
    cost,
    targets,
    traits: ["hidden:renamed"],
  };
}
