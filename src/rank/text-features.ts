import type { Evidence } from "../evidence/evidence.ts";
import type { Repair } from "../repairs/repair.ts";
import { nameOf, visibleAt } from "../syntax/bindings.ts";
import { parametersOf } from "../syntax/parts.ts";
import { applyEdits, shifted } from "../syntax/span.ts";
import { ancestors, isNode, type Node } from "../syntax/tree.ts";
import { type Features, flags } from "./features.ts";
import { runsOf, surplus } from "./runs.ts";

const WORD = /"(?:\\.|[^"\\])*"|[\w']+|[-+*/@^|&<>=!:.]+|[^\s()]/g;
const wordsIn = (text: string): string[] => text.match(WORD) ?? [];

const RUN_LENGTHS = [1, 2, 3, 4];

const runCounts = new WeakMap<Evidence, Map<string, number>>();

/** How often the file has each short run of words. People repeat themselves. */
function runsInFile(evidence: Evidence): Map<string, number> {
  let counts = runCounts.get(evidence);
  if (!counts) {
    counts = new Map();
    const words = wordsIn(evidence.source);
    for (const run of RUN_LENGTHS.flatMap((length) => runsOf(words, length)))
      counts.set(run, (counts.get(run) ?? 0) + 1);
    runCounts.set(evidence, counts);
  }
  return counts;
}

const timesIn = (words: readonly string[], run: readonly string[]): number =>
  runsOf(words, run.length).filter((each) => each === run.join(" ")).length;

const MARGIN = 60;

/** How much a repair writes and drops, and how like the rest of the file it leaves the code. */
export function textFeatures(evidence: Evidence, { edits, targets }: Repair): Features {
  const { source } = evidence;
  const from = Math.max(0, (edits[0]?.from ?? 0) - MARGIN);
  const text = source.slice(from, Math.max(...edits.map(({ to }) => to)) + MARGIN);
  const [before, after] = [
    wordsIn(text),
    wordsIn(
      applyEdits(
        text,
        edits.map((edit) => shifted(edit, -from)),
      ),
    ),
  ];
  const [added, dropped] = [surplus(after, before), surplus(before, after)];
  const counts = runsInFile(evidence);
  const shareSeen = (runs: readonly string[], times: number): number =>
    runs.filter((run) => (counts.get(run) ?? 0) >= times).length / Math.max(1, runs.length);
  const features: Features = { added: Math.log1p(added.length), dropped: Math.log1p(dropped.length) };
  for (const length of RUN_LENGTHS) {
    const [old, made] = [runsOf(before, length), runsOf(after, length)];
    features[`new-runs-seen:${length}`] = shareSeen(surplus(made, old), 1);
    features[`old-runs-seen:${length}`] = shareSeen(surplus(old, made), 2);
  }
  const nodes = targets.filter(isNode);
  const locals = [...new Set(nodes.flatMap(visibleAt))];
  const isUnused = (binder: Node): boolean =>
    binder.uses.length === 0 && !nameOf(source, binder).startsWith("_");
  const timesDropped = (binder: Node): number =>
    dropped.filter((word) => word === nameOf(source, binder)).length;
  const isHelpersOnlyUse = (word: string): boolean =>
    counts.get(word) === 2 && (counts.has(`let ${word}`) || counts.has(`rec ${word}`));
  const unused = locals.filter(isUnused).map((binder) => nameOf(source, binder));
  const headers = [...new Set(nodes.flatMap(ancestors))]
    .filter((node) => node.kind === "binding" && parametersOf(node).length > 0)
    .map((node) =>
      [node.children[0] as Node, ...parametersOf(node)].flatMap((part) =>
        wordsIn(nameOf(source, part.kind === "pattern-constraint" ? (part.children[0] ?? part) : part)),
      ),
    );
  return {
    ...features,
    ...flags([
      unused.some((name) => added.includes(name)) && "uses-unused",
      unused.some((name) => !added.includes(name)) && "leaves-unused",
      (locals.some((binder) => binder.uses.length > 0 && timesDropped(binder) >= binder.uses.length) ||
        dropped.some(isHelpersOnlyUse)) &&
        "strands",
      added.length + dropped.length === 0 && "keeps-words",
      headers.some((header) => timesIn(after, header) > timesIn(before, header)) && "calls-itself-unchanged",
      headers.some((header) => timesIn(after, header) < timesIn(before, header)) && "changes-own-header",
    ]),
  };
}
