import { enclose, overwrite } from "../../syntax/place.ts";
import { applyEdits, type Edit, shifted } from "../../syntax/span.ts";
import { descendants, isBracketed, type Node } from "../../syntax/tree.ts";
import type { Scene } from "../scene.ts";
import { isBareChain } from "../subjects.ts";

// Shows the code as OCaml grouped it.

const LONGEST_READING = 160;
const LONGEST_PART = 24;

/** The nodes whose extent the reader may have mistaken. */
function implicitGroups(node: Node): Node[] {
  if (node.kind === "sequence")
    return node.children.filter((child) => /^(if|let|match|try|fun)$/.test(child.kind));
  return node.children.flatMap((child) => {
    const isCompound = isBareChain(child) && child.children.length > 0 && child.kind !== "prefix";
    return isCompound ? [child, ...implicitGroups(child)] : [];
  });
}

function rendered(scene: Scene, whole: Node, edits: readonly Edit[]): string {
  const local = edits.map((edit) => shifted(edit, -whole.inner.from));
  return applyEdits(scene.bare(whole), local).replace(/\s+/g, " ");
}

/** Blanks the comments between tokens, and shortens the long parts that the grouping does not turn on. */
function abridgements(scene: Scene, whole: Node, groups: readonly Node[]): Edit[] {
  const isLong = scene.bare(whole).replace(/\s+/g, " ").length > LONGEST_READING;
  const holdsGroup = (node: Node): boolean => descendants(node).some((each) => groups.includes(each));
  const cut = (node: Node): Node[] =>
    holdsGroup(node) || node.kind === "case" || node.kind === "sequence"
      ? node.children.flatMap(cut)
      : node.to - node.from > LONGEST_PART
        ? [node]
        : [];
  const dropped = isLong ? whole.children.flatMap(cut) : [];
  const tokens = scene.tokens(whole.inner);
  const comments = tokens
    .slice(1)
    .map((token, index) => ({ from: tokens[index]?.to ?? token.from, to: token.from }))
    .filter(
      (gap) =>
        scene.written(gap).trim() !== "" && !dropped.some(({ from, to }) => from <= gap.from && gap.to <= to),
    );
  return [...dropped.map((node) => overwrite(node, "…")), ...comments.map((gap) => overwrite(gap, " "))];
}

/** The node's code with parentheses where OCaml sees them. Nothing if that would show nothing new. */
export function readingOf(scene: Scene): string | undefined {
  const { node } = scene;
  const isSwallowing = /^(match|try|function|let|fun)$/.test(node.kind) && !isBracketed(node);
  const holder = node.parent?.kind === "case" ? node.parent.parent : node.parent;
  const whole = isSwallowing && holder && holder.kind !== "binding" ? holder : node;
  const groups = isSwallowing ? [node] : implicitGroups(node).filter((group) => !isBracketed(group));
  const brackets = groups.flatMap((group) => enclose(group, "(", ")"));
  const spaces =
    node.kind === "infix" ? node.children.slice(1, 2).flatMap((each) => enclose(each, " ", " ")) : [];
  // Edits at one offset keep their order, so the brackets on the left operand close before the space.
  const [before, after] = [spaces.slice(0, 1), spaces.slice(1)];
  const edits = [...after, ...brackets, ...before];
  return edits.length > 0
    ? rendered(scene, whole, [...edits, ...abridgements(scene, whole, groups)])
    : undefined;
}
