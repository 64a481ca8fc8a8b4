import type { Request } from "../../analysis/diagnosis.ts";
import { belongsToProject, isSourceFile, UNREADABLE_TEXT } from "../../analysis/projects.ts";
import type { Span } from "../../syntax/span.ts";
import type { Draft, DraftFile } from "../formats/draft.ts";
import { fileAt, filesOf, pathOf } from "../formats/project.ts";

/** One file of a draft, as the compiler is asked about it. A single program has no `path` and no `files`. */
export interface Subject extends Pick<Request, "source" | "path" | "files" | "forbidden"> {
  expected: string;
}

const textOf = ({ source, bytes }: DraftFile): string => (bytes && !source ? UNREADABLE_TEXT : source);

export function subjectOf(draft: Draft, path = pathOf(draft)): Subject {
  const own = fileAt(draft, path) ?? draft;
  const [source, { expected }] = [textOf(own), own];
  const { others, forbidden } = draft;
  if (!others) return { source, expected, forbidden };
  const files = filesOf(draft)
    .filter(({ file }) => belongsToProject(file))
    .map((each) => ({ path: each.file, text: textOf(each), isGiven: each.given }));
  return { source, expected, forbidden, path, files };
}

export const hasVerdict = (path: string): boolean => isSourceFile(path) && belongsToProject(path);

/** The files of a project that have a verdict of their own. */
export const checkedPathsOf = (draft: Draft): string[] =>
  draft.others ? filesOf(draft).flatMap(({ file }) => (hasVerdict(file) ? file : [])) : [];

/** Whether the same code would be run. */
export const isSameCode = (a: Subject, b: Subject): boolean =>
  a.source === b.source &&
  a.path === b.path &&
  a.files?.length === b.files?.length &&
  (a.files ?? []).every(({ path, text, isGiven }, index) => {
    const other = b.files?.[index];
    return other?.path === path && other.text === text && other.isGiven === isGiven;
  });

export const isSameSubject = (a: Subject, b: Subject): boolean =>
  isSameCode(a, b) && a.expected === b.expected && String(a.forbidden) === String(b.forbidden);

export type Texts = Pick<Subject, "source" | "files">;

/** The text that a span of a diagnosis counts in. */
export const sourceOf = ({ source, files }: Texts, { file }: Pick<Span, "file">): string =>
  file === undefined ? source : (files?.find(({ path }) => path === file)?.text ?? "");

/** A span of the diagnosis of one file, as that of another would give it. */
export function seenFrom<T extends Span>(
  viewer: string | undefined,
  diagnosed: string | undefined,
  span: T,
): T {
  const file = span.file ?? diagnosed;
  return { ...span, file: file === viewer ? undefined : file };
}
