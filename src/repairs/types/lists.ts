import type { Constructor } from "../../compiler/bundle.ts";
import { head, isKnown, type Type } from "../../compiler/types.ts";
import { casePatternsOf } from "../../syntax/parts.ts";
import { quote } from "../../syntax/place.ts";
import { Level } from "../../syntax/precedence.ts";
import { isPattern, type Node } from "../../syntax/tree.ts";
import type { Proposal, Site } from "./site.ts";

// Square brackets where other code builds the list.

/** The two constructors of a list type that the file declares for itself. */
function ownList(site: Site, type: Type | undefined): { nil: string; cons: string } | undefined {
  const all = site.names().constructors();
  const own = isKnown(type) ? all.filter(({ result }) => head(result) === head(type)) : [];
  const isCons = ({ parameters }: Constructor): boolean =>
    parameters.length === 2 && head(parameters[1]) === head(type);
  const [nil, cons] = [own.find(({ parameters }) => parameters.length === 0), own.find(isCons)];
  return own.length === 2 && nil && cons && site.declares(nil.name)
    ? { nil: nil.name, cons: cons.name }
    : undefined;
}

/** `[1; 2]`, `[]` or `h :: t` for a value of the file's own list type. Among a `match`'s patterns, all of them. */
export function* libraryListForOwn(site: Site): Iterable<Proposal> {
  const { node } = site;
  const isList = (each: Node): boolean => /(list|cons)$/.test(each.kind) || site.bare(each) === "[]";
  const names = isList(node) ? ownList(site, site.wanted) : undefined;
  if (!names) return;
  const pair = (first: string, rest: string): string => `${names.cons} (${first}, ${rest})`;
  const item = (each: Node | undefined): string => site.fit(each, Level.or);
  function translated(list: Node): string {
    if (!names || !isList(list)) return item(list);
    return list.kind.endsWith("cons")
      ? pair(item(list.children[0]), translated(list.children.at(-1) as Node))
      : list.children.reduceRight((rest, each) => pair(item(each), rest), names.nil);
  }
  const match = isPattern(node) && node.parent?.kind === "case" ? node.parent.parent : undefined;
  const targets = match ? casePatternsOf(match).filter(isList) : [node];
  yield {
    title: `Write ${quote(translated(node))}${targets.length > 1 ? ", and likewise in the other cases" : ""}`,
    hint: "Square brackets and `::` build the library's lists only, and this is a type of its own.",
    edits: targets.map((each) =>
      site.replace(translated(each), each.children.length > 0 ? Level.application : Level.atom, each),
    ),
    cost: 0.5,
    targets,
  };
}

/** `[xs; ys; z]` for `xs @ ys @ [z]`. */
export function* listOfLists(site: Site): Iterable<Proposal> {
  const items = site.node.kind === "list" ? site.node.children : [];
  const isWhole = (item: Node): boolean => head(site.typeOf(item)) === "list" || item.kind === "apply";
  if (items.length < 3 || !items.some((item) => head(site.typeOf(item)) === "list")) return;
  const runs: Node[][] = [];
  for (const [index, item] of items.entries()) {
    const previous = items[index - 1];
    if (previous && !isWhole(previous) && !isWhole(item)) runs.at(-1)?.push(item);
    else runs.push([item]);
  }
  const code = runs
    .map((run) =>
      run.some(isWhole)
        ? site.fit(run[0], Level.cons)
        : `[${run.map((item) => site.written(item)).join("; ")}]`,
    )
    .join(" @ ");
  yield {
    title: `Write ${quote(code)}`,
    hint: "Square brackets make a list of exactly the items between them.",
    edits: [site.replace(code, Level.concatenation)],
    cost: 1.2,
  };
}
