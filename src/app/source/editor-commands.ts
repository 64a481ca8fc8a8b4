import { isolateHistory, undo } from "@codemirror/commands";
import { EditorSelection } from "@codemirror/state";
import { type Command, EditorView } from "@codemirror/view";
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
import { dismiss, notify } from "../state/notices.ts";
import { useSheet } from "../state/sheet.ts";

// What the panels ask of the program's editor. Each command names the text that its spans count in,
// and does nothing if the editor has moved on.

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

const editorOn = (source: string): EditorView | undefined =>
  useSheet.getState().source === source ? editor : undefined;

export const focusEditor = (): void => editor?.focus();

export function runInEditor(command: Command): void {
  if (editor) command(editor);
}

export function selectInEditor(source: string, first: Span, ...others: Span[]): void {
  const view = editorOn(source);
  view?.dispatch({
    selection: EditorSelection.create(
      [first, ...others].map(({ from, to }) => EditorSelection.range(from, to)),
    ),
    effects: EditorView.scrollIntoView(first.from, { yMargin: 80 }),
  });
  view?.focus();
}

export function selectionInEditor(): Span | undefined {
  const range = editor?.state.selection.main;
  return range && !range.empty ? spanOf(range) : undefined;
}

/** Applies edits as one step of the history, and offers to undo it. `done` says what was done. */
export function applyInEditor(source: string, edits: readonly Edit[], done: string): void {
  const view = editorOn(source);
  if (!view) return;
  const changes = inOrder(edits);
  view.dispatch({
    changes,
    selection: { anchor: changes[0]?.from ?? 0 },
    annotations: isolateHistory.of("full"),
    scrollIntoView: true,
  });
  view.focus();
  const run = (): void => {
    undo(view);
    view.focus();
  };
  notify({ id: "applied", text: done, action: { label: "Undo", run } });
  // After any other edit, an undo would take back that one instead.
  const stopWatching = useSheet.subscribe((sheet, before) => {
    if (sheet.source === before.source && sheet.key === before.key) return;
    stopWatching();
    dismiss("applied");
  });
}

/** Inserts a sketch, and selects its first blank. */
export function sketchInEditor(source: string, { title, edits, blanks }: Omit<Sketch, "hint" | "p">): void {
  const view = editorOn(source);
  if (!view) return;
  applyInEditor(source, edits, `Inserted: ${title}`);
  const older = blanksIn(source);
  const inserted = blanksIn(applyEdits(source, edits)).filter(
    (blank) => !older.some((each) => sameSpan(each, spanBefore(blank, edits))),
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
