import { create } from "zustand";
import { checkedPathsOf, hasVerdict, type Subject, subjectOf } from "../engine/subject.ts";
import { pathOf, withChanged } from "../formats/project.ts";
import { changeSheet, editSheet, openFile, useSheet } from "./sheet.ts";

/**
 * Which file of a project the verdicts are on. It is the open one, but stays behind when a verdict leads into another
 * file, or the open file has no verdict of its own.
 */
export const useSubject = create<{ key: number; path?: string }>(() => ({ key: 0 }));

export function subjectPath(): string | undefined {
  const [sheet, { key, path }] = [useSheet.getState(), useSubject.getState()];
  const paths = checkedPathsOf(sheet);
  const wishes = [key === sheet.key ? path : undefined, sheet.file];
  return wishes.find((wish) => wish !== undefined && paths.includes(wish)) ?? paths[0];
}

export function currentSubject(): Subject {
  const [sheet, path] = [useSheet.getState(), subjectPath()];
  // A project may be left without any code.
  return sheet.others && path === undefined ? { source: "", expected: "" } : subjectOf(sheet, path);
}

export function setSubject(path: string | undefined): void {
  const { key } = useSheet.getState();
  const now = useSubject.getState();
  if (now.key !== key || now.path !== path) useSubject.setState({ key, path });
}

/** Shows a file, and leaves the verdicts as they are. */
export function visitFile(path: string): void {
  setSubject(subjectPath());
  openFile(path);
}

/** Shows a file, and its verdicts if it has any. */
export function chooseFile(path: string): void {
  setSubject(hasVerdict(path) ? path : subjectPath());
  openFile(path);
}

/** The verdicts follow the typing. */
export function editFile(path: string | undefined, source: string): void {
  if (path === undefined || path === pathOf(useSheet.getState())) editSheet({ source });
  else changeSheet((draft) => withChanged(draft, path, { source }));
  if (path !== undefined && hasVerdict(path)) setSubject(path);
}
