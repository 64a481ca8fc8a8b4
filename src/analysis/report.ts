import { CheckAborted } from "../compiler/compiler.ts";
import { weakNumbering } from "../compiler/results.ts";
import { statusOf } from "../compiler/status.ts";
import { definitionOf } from "../evidence/evidence.ts";
import { explainUntyped } from "../explain/catalogue/untyped.ts";
import { explain } from "../explain/explain.ts";
import type { Reason } from "../explain/reason.ts";
import type { Summary } from "../project/summary.ts";
import { shownPosition } from "../rank/input/reading.ts";
import type { Blame } from "../rank/places.ts";
import { type Story, shading } from "../rank/ranking.ts";
import { valuesOf } from "../syntax/definition.ts";
import { inOrder, type Message, overlaps, spanOf } from "../syntax/span.ts";
import { isNode, nodeAround } from "../syntax/tree.ts";
import { type Examined, MOST_EXAMINED } from "./blame.ts";
import type { DiagnosedError, Diagnosis, Suspect } from "./diagnosis.ts";
import { rounded } from "./fixes.ts";

// From what was found to the plain data that hosts show.

const MOST_SUSPECTS = 3;
const NOT_EXAMINED = `Culprit looks for the causes of a file's first ${MOST_EXAMINED} errors. Mend some of those, and it will come to this one.`;

function reasonFor({ problem, examination, ranking }: Examined, story: Story): Reason | undefined {
  const evidence = examination?.typed?.evidence;
  const [span] = story.spans;
  if (!span) return undefined;
  if (!evidence)
    return explainUntyped(
      span,
      ranking?.repairs.filter(({ repair }) => story.repairs.includes(repair)) ?? [],
    );
  const repairs =
    ranking?.repairs.filter(({ repair }) => repair.targets.some((target) => overlaps(target, span))) ?? [];
  try {
    const node = isNode(span) ? span : nodeAround(definitionOf(evidence, span).tree, span);
    return explain(
      { evidence, message: weakNumbering()(problem.failure.message()) },
      { node, p: story.p, repairs },
    );
  } catch (error) {
    // Code that is nested too deeply to probe still deserves its blame.
    if (!(error instanceof CheckAborted || error instanceof RangeError)) throw error;
    return { is: { text: "This code may take part in the error.", span: spanOf(span) } };
  }
}

function suspectsOf(found: Examined): Suspect[] {
  return (found.ranking?.stories ?? []).slice(0, MOST_SUSPECTS).map((story) => {
    const [first = found.problem.failure, ...also] = story.spans.map(spanOf);
    return {
      ...spanOf(first),
      ...(also.length > 0 && { also: inOrder(also) }),
      // Rounded down, so that the probabilities cannot add up to more than 1.
      p: Math.floor(story.p * 1e4) / 1e4,
      reason: reasonFor(found, story),
    };
  });
}

function errorOf(found: Examined, index: number, showsInput: boolean): DiagnosedError {
  const { failure } = found.problem;
  const status = statusOf(failure);
  const suspects = suspectsOf(found);
  const untyped = status === "type-error" ? undefined : found.ranking?.repairs[0]?.repair.hint;
  const hint = untyped && (found.examination?.typed ? untyped : (suspects[0]?.reason?.is.text ?? untyped));
  return {
    status,
    definition: spanOf(failure.definition),
    name: valuesOf(failure.definition)[0],
    compiler: { ...failure.reported(), message: failure.message() },
    expectation: failure.expectation,
    hint: index < MOST_EXAMINED ? hint : NOT_EXAMINED,
    suspects,
    fixes: [],
    ...(showsInput && { input: found.reading?.positions.map(shownPosition) }),
  };
}

/** A token that takes part in several errors has the highest of its blames. */
function blameOf(cases: readonly Examined[]): Blame[] {
  const byStart = new Map<number, Blame>();
  for (const { problem, reading, ranking } of cases) {
    const stories = ranking?.stories ?? [];
    const own =
      reading?.tokens ??
      (stories[0]?.spans ?? [])
        .flatMap((span) => problem.file.program.tokensIn(span))
        .map((token) => ({ ...spanOf(token), p: 0 }));
    for (const token of shading(own, stories)) {
      byStart.set(token.from, { ...token, p: rounded(Math.max(token.p, byStart.get(token.from)?.p ?? 0)) });
    }
  }
  return inOrder([...byStart.values()]);
}

/** The compiler parses a whole file before it checks any of it, so it stops at a syntax error first. */
export function compilerFirst(cases: readonly Examined[]): Examined[] {
  const unparsed = cases.find(({ problem }) => statusOf(problem.failure) === "syntax-error");
  return unparsed ? [unparsed, ...cases.filter((each) => each !== unparsed)] : [...cases];
}

export function assemble(cases: readonly Examined[], summary: Summary, showsInput = false): Diagnosis {
  const numbered = weakNumbering();
  const renumbered = <T extends Message>(item: T): T => ({ ...item, message: numbered(item.message) });
  const definitions = summary.definitions.map((each) =>
    each.signature ? { ...each, signature: numbered(each.signature) } : each,
  );
  const errors = compilerFirst(cases)
    .map((found) => errorOf(found, cases.indexOf(found), showsInput))
    .map((error) => ({ ...error, compiler: renumbered(error.compiler) }));
  const [first] = errors;
  return {
    status: first?.status ?? "ok",
    compiler: first?.compiler ?? null,
    tokens: blameOf(cases),
    suspects: first?.suspects ?? [],
    fixes: [],
    errors,
    ...summary,
    definitions,
  };
}
