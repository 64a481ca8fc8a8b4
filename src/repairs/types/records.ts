import { head, isKnown, typeText } from "../../compiler/types.ts";
import { isDefinedName } from "../../syntax/parts.ts";
import { insertAt, overwrite, quote } from "../../syntax/place.ts";
import { Level } from "../../syntax/precedence.ts";
import { sameSpan } from "../../syntax/span.ts";
import { type Node, operatorOf } from "../../syntax/tree.ts";
import { BLANK } from "../repair.ts";
import { fieldsInOrder, fits, lookup, mayBe } from "./shapes.ts";
import type { Proposal, Site } from "./site.ts";
import { variablesFor } from "./terms.ts";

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

/** The field and the value of each of `r.f <- v`, `r.f = v` and `r.f := v`, alone or joined by `;`, `&&` or commas. */
function assignmentsIn(site: Site, node: Node): [field: Node, value: Node][] | undefined {
  const operator = operatorOf(node) && site.bare(operatorOf(node));
  const parts = node.children.filter(({ kind }) => kind !== "operator");
  if (/^(sequence|tuple)$/.test(node.kind) || operator === "&&") {
    const all = parts.map((part) => assignmentsIn(site, part));
    return all.includes(undefined) ? undefined : all.flatMap((each) => each ?? []);
  }
  const [left, value] = parts;
  const isAssignment =
    node.kind === "set-field" || (left?.kind === "field" && (operator === "=" || operator === ":="));
  return isAssignment && left && value ? [[left, value]] : undefined;
}

/** Assignments to a record's fields, where a changed copy of it is wanted. */
export function* copyForAssignment(site: Site): Iterable<Proposal> {
  const assignments = site.matters(site.node) ? (assignmentsIn(site, site.node) ?? []) : [];
  const parts = assignments.map(([field, value]) => {
    const dot = site.tokenAfter((field.kind === "field" ? (field.children[0] ?? field) : field).to);
    const owner = field.kind === "field" ? field.children[0] : field;
    return {
      record: site.fit(owner),
      text: `${site.tokenAfter(dot?.to ?? 0)?.text} = ${site.fit(value, Level.or)}`,
    };
  });
  const [first] = parts;
  if (!first || parts.some(({ record }) => record !== first.record)) return;
  if (/^(unit|bool)$/.test(head(site.wanted))) return;
  const code = `{ ${first.record} with ${parts.map(({ text }) => text).join("; ")} }`;
  yield {
    title: `Make a changed copy: ${quote(code)}`,
    hint: "Should this change the record, or give a new one that differs in a field?",
    edits: [site.replace(code)],
    cost: isKnown(site.wanted) ? 0.3 : 1.2,
  };
}

const STEPS = lookup({ incr: "+ 1", decr: "- 1" });

/** A changed copy that is thrown away, or `incr` of a field or a cell: it is changed in place with `<-`. */
export function* assignmentInPlace(site: Site): Iterable<Proposal> {
  const { node } = site;
  const [first, second] = node.children;
  if (!first || !second || node.children.length > 2 || !mayBe(site.wanted, "unit")) return;
  const assign = (place: string, value: string, cost: number): Proposal => ({
    title: `Write ${quote(`${place} <- ${value}`)}`,
    hint: "How is a field or a cell changed in place?",
    edits: [site.replace(`${place} <- ${value}`, Level.assignment)],
    cost,
  });
  const step = node.kind === "apply" && STEPS.get(site.bare(first));
  if (step && /^(field|index)$/.test(second.kind))
    yield assign(site.bare(second), `${site.bare(second)} ${step}`, 0.2);
  const keyword = site.tokenAfter(first.to);
  if (node.kind === "record" && keyword?.text === "with" && isKnown(site.wanted))
    yield assign(`${site.fit(first)}.${site.tokenAfter(keyword.to)?.text}`, site.fit(second, Level.or), 0.5);
}
