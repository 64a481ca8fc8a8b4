import { wordsIn } from "../../syntax/lexer.ts";
import { contains, positionOf, type Span } from "../../syntax/span.ts";
import { misspellingOf, namesDefinedIn, namesExpectedIn } from "../assignment.ts";
import type { FileResult } from "../batch.ts";

// A class's results, as a table of submissions by exercise.

export const STATES = ["passing", "failing", "ill-typed", "missing", "not checked"] as const;
export type State = (typeof STATES)[number];

export interface Mark {
  state: State;
  /** Why, in a few words. */
  note?: string;
  /** For a missing exercise, a name of the student's that may be meant for it. */
  near?: string;
}

export interface Row {
  submission: string;
  errors: number;
  /** One for each exercise. */
  marks: Mark[];
}

export interface Table {
  exercises: string[];
  rows: Row[];
}

const MOST_GUESSED = 60;

const valuesIn = (results: readonly FileResult[]): string[] =>
  results.flatMap(({ answer }) => answer.definitions.flatMap(({ names }) => names));

/** The expected names; or else the first that each example takes from the class; or else those that half of it defines. */
function exercisesOf(submissions: readonly FileResult[][], expected: string | undefined): string[] {
  const asked = namesExpectedIn(expected ?? "");
  if (asked.length > 0) return asked;
  const defined = submissions.map((results) => new Set(valuesIn(results)));
  const counts = new Map<string, number>();
  for (const name of defined.flatMap((names) => [...names])) counts.set(name, (counts.get(name) ?? 0) + 1);
  const examples = submissions.flat().find(({ tested }) => tested)?.tested?.examples ?? [];
  const tested = examples.flatMap(({ text }) => wordsIn(text).find((word) => counts.has(word)) ?? []);
  if (tested.length > 0) return [...new Set(tested)];
  const common = [...counts].filter(([, count]) => 2 * count >= submissions.length);
  return common.slice(0, MOST_GUESSED).map(([name]) => name);
}

/** An exercise is a value, or a module. */
function definitionIn(
  { answer, source }: FileResult,
  name: string,
): (Span & { signature?: string }) | undefined {
  const isModule = ({ from, to }: Span): boolean =>
    /^[A-Z]/.test(name) && namesDefinedIn(source.slice(from, to))[0] === name;
  return answer.definitions.findLast((each) => each.names.includes(name) || isModule(each));
}

function markOf(name: string, exercises: readonly string[], results: readonly FileResult[]): Mark {
  const homes = results.filter((result) => definitionIn(result, name));
  const home = homes.find(({ tested }) => tested) ?? homes[0];
  const definition = home && definitionIn(home, name);
  if (!home || !definition) {
    const refusal = results.find(({ answer }) => answer.refusal)?.answer.refusal;
    const near = misspellingOf(name, valuesIn(results), exercises);
    return refusal ? { state: "not checked", note: refusal } : { state: "missing", near };
  }
  const { answer, source, tested } = home;
  if (answer.unwritten.some((each) => each.name === name)) return { state: "missing", note: "only a stub" };
  const own = answer.errors.filter((error) => contains(definition, error.definition));
  const error = own.find(({ cause }) => cause !== "forbidden");
  if (error) {
    const what = error.expectation ? "not the expected type" : error.status.replace("-", " ");
    return { state: "ill-typed", note: `${what}, line ${positionOf(source, error.compiler.from).line}` };
  }
  if (!definition.signature) return { state: "ill-typed", note: "uses code that does not check" };
  if (own[0]) return { state: "failing", note: own[0].compiler.message.replace(/^.*?: /, "uses ") };
  const examples = (tested?.examples ?? []).filter(
    ({ text }) => wordsIn(text).find((word) => exercises.includes(word)) === name,
  );
  const passed = examples.filter(({ status }) => status === "passed").length;
  return passed < examples.length
    ? { state: "failing", note: `${passed} of ${examples.length} examples pass` }
    : { state: "passing" };
}

/** `results` are in the order of the submissions. */
export function tableOf(results: readonly FileResult[], expected: string | undefined): Table {
  const bySubmission = new Map<string, FileResult[]>();
  for (const result of results)
    bySubmission.set(result.submission, [...(bySubmission.get(result.submission) ?? []), result]);
  const ownCode = (files: readonly FileResult[]): FileResult[] =>
    files.filter(({ isGiven, file }) => !isGiven && !/\.mli$/i.test(file));
  const exercises = exercisesOf([...bySubmission.values()].map(ownCode), expected);
  const rows = [...bySubmission].map(([submission, files]) => ({
    submission,
    errors: files.reduce((sum, { answer }) => sum + answer.errors.length, 0),
    marks: exercises.map((name) => markOf(name, exercises, ownCode(files))),
  }));
  return { exercises, rows };
}
