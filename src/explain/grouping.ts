import type { Repair } from "../repairs/repair.ts";
import { enclose, overwrite } from "../syntax/place.ts";
import { applyEdits, type Edit, shifted } from "../syntax/span.ts";
import { descendants, isBracketed, type Node } from "../syntax/tree.ts";
import type { Reason } from "./reason.ts";
import type { Scene } from "./scene.ts";
import { isBareChain } from "./subjects.ts";

// Shows the code as OCaml grouped it.

const LONGEST_READING = 160;
const LONGEST_PART = 24;

const LESSONS: Partial<Record<string, string>> = {
  "closed-too-late": "Parentheses make one single argument of everything between them.",
  "closed-too-early": "A call ends at its closing parenthesis. What follows belongs to the code around it.",
  "branch-ends-early":
    "A branch of `if` ends at the first `;`, however the lines are indented. What follows runs after the whole `if`.",
  "swallowed-cases": "An inner `match` takes every case that follows it, however the cases are indented.",
  "swallowed-statements":
    "`let`, `match` and `fun` reach as far as they can: they take every statement that follows, however it is indented.",
  "missing-semicolon":
    "Neither a space nor a line break ends a statement, so OCaml reads all this as one call.",
  "chained-comparison":
    "A comparison gives a `bool`, and it is this `bool` that the next comparison receives.",
};

function precedenceLesson(scene: Scene, { edits }: Repair): string {
  const grouped = { from: edits[0]?.from ?? 0, to: edits.at(-1)?.to ?? 0 };
  const tokens = scene.tokens(grouped);
  if (/^-\.?$/.test(tokens[0]?.text ?? ""))
    return "After a function or a value, a minus sign is a subtraction, however it is spaced.";
  const inside = descendants(scene.node).filter(({ from, to }) => grouped.from <= from && to <= grouped.to);
  if (scene.node.kind.endsWith("tuple") && !isBracketed(scene.node))
    return "A comma separates more weakly than any operator, so each side of it is read as a whole.";
  if (!inside.some((each) => each.kind === "operator" && each.parent && each.parent.from < grouped.from))
    return scene.node.kind.endsWith("cons") && scene.node.kind.startsWith("pattern")
      ? "A constructor takes its argument before `::` applies."
      : "A function takes each thing after it as a separate argument, even if that is a function itself.";
  return descendants(scene.node).some(
    (each) => /apply|constructor/.test(each.kind) && each.children.length > 0 && !isBracketed(each),
  )
    ? "A function takes its arguments before any operator applies, however the code is spaced."
    : "Operators apply in a fixed order, however the code is spaced.";
}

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
  // In `f g x` nothing is grouped, which is best shown by setting each argument apart.
  const apart =
    node.kind === "apply"
      ? node.children.slice(1).filter((each) => !isBracketed(each) && scene.bare(each) !== "()")
      : [];
  const spaces =
    node.kind === "infix" ? node.children.slice(1, 2).flatMap((each) => enclose(each, " ", " ")) : [];
  // Edits at one offset keep their order, so the brackets on the left operand close before the space.
  const [before, after] = [spaces.slice(0, 1), spaces.slice(1)];
  const marks = groups.length > 0 ? brackets : apart.flatMap((each) => enclose(each, "(", ")"));
  const edits = marks.length + spaces.length > 0 ? [...after, ...marks, ...before] : [];
  return edits.length > 0
    ? rendered(scene, whole, [...edits, ...abridgements(scene, whole, groups)])
    : undefined;
}

/** What to add to a reason when regrouping the suspect is its likeliest repair. */
export function groupingLesson(scene: Scene): Pick<Reason, "note" | "readAs"> | undefined {
  const { repair } = scene;
  if (!repair) return undefined;
  const note = repair.rule === "missing-parentheses" ? precedenceLesson(scene, repair) : LESSONS[repair.rule];
  return note
    ? { note, readAs: repair.rule === "closed-too-late" ? undefined : readingOf(scene) }
    : undefined;
}
