import { differenceOf, head, partsOf, type Type, typeText, variablesIn } from "../../compiler/types.ts";
import { type Evidence, helps, typeIn } from "../../evidence/evidence.ts";
import { isAnnotation, isDefinedName, parametersOf } from "../../syntax/parts.ts";
import { insertAt, overwrite, quote } from "../../syntax/place.ts";
import { sameSpan } from "../../syntax/span.ts";
import { descendants, isBracketed, type Node } from "../../syntax/tree.ts";
import { fits } from "./shapes.ts";
import type { Proposal, Site } from "./site.ts";

// The same edits in types: annotations, declarations and signatures.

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
  const general =
    !isWhole && !isBracketed(part) && /^(tuple|function)$/.test(type.kind)
      ? `(${typeText(type)})`
      : typeText(type);
  if (general.includes("...")) return;
  const as = (code: string, extra = 0): Proposal => ({
    title: `Change ${quote(site.bare(part))} to ${quote(code)} in the ${where}`,
    hint: `Compare the ${where} with what the code really takes or gives.`,
    edits: [overwrite(part.inner, code)],
    cost: cost + extra,
    targets: [part],
  });
  // What the code leaves open, the student has already said: `task list` for a `ref []` is `task list ref`.
  const [, item] = /^([\w.]+|\([^']*\))(?:\s+(?:list|option|array|ref))+$/.exec(site.bare(part)) ?? [];
  const keepsItem = item !== undefined && /^'\w+( \w+)+$/.test(general);
  if (keepsItem) yield as(general.replace(/^'\w+/, item));
  yield as(general, keepsItem ? 2 : 0);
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

/** A constructor or an exception that is given a value, but declared without `of`. */
export function* missingOf(site: Site): Iterable<Proposal> {
  const { node, whatIf } = site;
  const [name] = site.tokens();
  const [argument] = node.kind === "constructor" ? node.children : [];
  const declarer = name && argument && whatIf.dependencies.declarerOf(name.text, site.definition);
  if (!declarer || !sameSpan(node, site.evidence.fault)) return;
  const declared = descendants(declarer.tree).find(
    (each) =>
      /^(constructor-declaration|exception-item)$/.test(each.kind) &&
      site.bare(each).replace(/^(\||exception)\s*/, "") === name.text,
  );
  const type = declared && whatIf.try([overwrite(name, "Obj.magic")]).typeOf(argument);
  if (!declared || !type || variablesIn(type).length > 0) return;
  const code = `of ${head(type) === "function" ? `(${typeText(type)})` : typeText(type)}`;
  yield {
    title: `Declare it as ${quote(`${name.text} ${code}`)}`,
    hint: `Does the declaration of ${quote(name.text)} say that it carries a value?`,
    edits: [insertAt(declared.to, ` ${code}`)],
    cost: 0.9,
    targets: [declared],
  };
}

/** A named signature that hides a type which the module's users need to know. */
export function* missingSharing(site: Site): Iterable<Proposal> {
  const { node, evidence, whatIf } = site;
  if (!sameSpan(node, evidence.fault)) return;
  for (const [hidden, other] of new Map(clashesIn(evidence))) {
    const [, module, name] = /^([A-Z]\w*)\.(\w+)$/.exec(hidden) ?? [];
    const declarer = module ? whatIf.dependencies.declarerOf(module, site.definition) : undefined;
    const signature = declarer?.tree.children[0]?.children.find(({ kind }) => kind === "signature");
    if (!signature || signature.children.length > 0 || variablesIn(other).length > 0) continue;
    const code = `with type ${name} = ${typeText(other)}`;
    yield {
      title: `Show the type in the signature: ${quote(code)}`,
      hint: `Should code outside ${quote(module ?? "")} know what its ${quote(name ?? "")} is?`,
      edits: [insertAt(signature.to, ` ${code}`)],
      cost: 1,
      targets: [signature],
    };
  }
}
