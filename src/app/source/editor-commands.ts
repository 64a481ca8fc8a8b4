import { isolateHistory, undo } from "@codemirror/commands";
import { EditorSelection } from "@codemirror/state";
import { type Command, EditorView } from "@codemirror/view";
import { flushSync } from "react-dom";
import type { Sketch } from "../../analysis/diagnosis.ts";
import { blanksIn } from "../../syntax/blanks.ts";
import {
  applyEdits,
  type Edit,
  inOrder,
  type Span,
  sameSpan,
  spanBefore,
  spanOf,
} from "../../syntax/span.ts";
import { setChoices } from "../editor/blanks.ts";
import { sourceOf } from "../engine/subject.ts";
import type { ProjectFile } from "../formats/draft.ts";
import { filesOf, isReadOnly, pathOf, withChanged } from "../formats/project.ts";
import { useEngine } from "../state/engine.ts";
import { dismiss, notify } from "../state/notices.ts";
import { changeSheet, useSheet } from "../state/sheet.ts";
import { subjectPath, visitFile } from "../state/subject.ts";

// What the panels ask of the program's editor. Each command names the text that its spans count in,
// and does nothing if the editor has moved on. A span with a `file` counts in that file as it was diagnosed.

let editor: EditorView | undefined;

/** Makes this the editor that commands go to, until the returned function is called. */
export function takeCommands(view: EditorView): () => void {
  editor = view;
  return () => {
    if (editor === view) editor = undefined;
    // The history that an undo needs goes with the editor.
    dismiss("applied");
  };
}

/** The file that a span lies in, if its text is still the same. */
function fileHolding(source: string, span: Span): ProjectFile | undefined {
  const sheet = useSheet.getState();
  const text = sourceOf({ source, files: useEngine.getState().result?.files }, span);
  const alike = filesOf(sheet).filter((each) => each.source === text);
  const at = (path: string | undefined): ProjectFile | undefined => alike.find(({ file }) => file === path);
  return span.file === undefined ? (at(subjectPath()) ?? at(pathOf(sheet)) ?? alike[0]) : at(span.file);
}

function editorOn(held: ProjectFile | undefined): EditorView | undefined {
  if (held && held.file !== pathOf(useSheet.getState())) flushSync(() => visitFile(held.file));
  return held && editor;
}

const besideFirst = <T extends Span>(spans: readonly T[]): T[] =>
  spans.filter(({ file }) => file === spans[0]?.file);

export const focusEditor = (): void => editor?.focus();

export function runInEditor(command: Command): void {
  if (editor) command(editor);
}

export function selectInEditor(source: string, first: Span, ...others: Span[]): void {
  const view = editorOn(fileHolding(source, first));
  view?.dispatch({
    selection: EditorSelection.create(
      besideFirst([first, ...others]).map(({ from, to }) => EditorSelection.range(from, to)),
    ),
    effects: EditorView.scrollIntoView(first.from, { yMargin: 80 }),
  });
  view?.focus();
}

export function selectionInEditor(): Span | undefined {
  const range = editor?.state.selection.main;
  return range && !range.empty ? spanOf(range) : undefined;
}

/** Gives each file its text, without its editor. */
function writeFiles(files: readonly ProjectFile[]): void {
  for (const { file, source } of files) changeSheet((draft) => withChanged(draft, file, { source }));
}

/** Applies edits as one step, and offers to undo it. `done` says what was done. Gives the editor of the first edit's file. */
export function applyInEditor(source: string, edits: readonly Edit[], done: string): EditorView | undefined {
  const targets = [...new Set(edits.map(({ file }) => file))].map((file) => {
    const own = edits.filter((edit) => edit.file === file);
    return { held: fileHolding(source, own[0] as Edit), own };
  });
  const locked = targets.find(({ held }) => held && isReadOnly(held))?.held;
  if (locked) notify({ id: "applied", text: `Nothing was changed, since ${locked.file} is read-only.` });
  const view = !locked && targets.every(({ held }) => held) ? editorOn(targets[0]?.held) : undefined;
  if (!view) return undefined;
  const elsewhere = targets.slice(1) as { held: ProjectFile; own: Edit[] }[];
  writeFiles(elsewhere.map(({ held, own }) => ({ ...held, source: applyEdits(held.source, own) })));
  const changes = inOrder(besideFirst(edits));
  view.dispatch({
    changes,
    selection: { anchor: changes[0]?.from ?? 0 },
    annotations: isolateHistory.of("full"),
    scrollIntoView: true,
  });
  view.focus();
  const run = (): void => {
    undo(view);
    writeFiles(elsewhere.map(({ held }) => held));
    view.focus();
  };
  notify({ id: "applied", text: done, action: { label: "Undo", run } });
  // After any other edit, an undo would take back that one instead.
  const stopWatching = useSheet.subscribe((sheet, before) => {
    if (sheet.source === before.source && sheet.key === before.key) return;
    stopWatching();
    dismiss("applied");
  });
  return view;
}

/** Inserts a sketch, and selects its first blank. */
export function sketchInEditor(source: string, { title, edits, blanks }: Omit<Sketch, "hint" | "p">): void {
  const before = (edits[0] && fileHolding(source, edits[0])?.source) ?? source;
  const view = applyInEditor(source, edits, `Inserted: ${title}`);
  if (!view) return;
  const own = besideFirst(edits);
  const older = blanksIn(before);
  const inserted = blanksIn(applyEdits(before, own)).filter(
    (blank) => !older.some((each) => sameSpan(each, spanBefore(blank, own))),
  );
  const [first] = inserted;
  view.dispatch({
    selection: first && { anchor: first.from, head: first.to },
    effects: setChoices.of(
      inserted.map(({ from }, index) => ({ from, names: blanks[index]?.inScope ?? [] })),
    ),
    userEvent: "select",
  });
}
