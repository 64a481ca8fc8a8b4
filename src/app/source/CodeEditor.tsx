import "../editor/editor.css";
import { Annotation, Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import { editBetween } from "../../syntax/edits.ts";
import { type Marks, marks as marksExtension, setMarks } from "../editor/marks.ts";
import { ocamlEditor } from "../editor/setup.ts";
import { takeCommands } from "./editor-commands.ts";
import type { EditorMemory } from "./editor-memory.ts";

/** Marks, with the text that their spans count in. Kinds left out stay as they are. */
export interface MarksOn {
  text: string;
  marks: Partial<Marks>;
}

export const UNMARKED: MarksOn = { text: "", marks: {} };

interface Props {
  label: string;
  value: string;
  marks: MarksOn;
  threshold?: number;
  /** Read once, when the editor is made. */
  extensions?: Extension;
  /** The panels' selections and fixes go to this editor. */
  isMain?: boolean;
  isReadOnly?: boolean;
  /** The text is not OCaml. Read once too, as is `memory`. */
  isPlain?: boolean;
  memory?: EditorMemory;
  onChange?(value: string): void;
  /** The user moved the cursor, or typed. */
  onCursor?(offset: number): void;
}

/** Marks a change that came from `value`, which is not to be reported back. */
const fromProps = Annotation.define<true>();

const locking = new Compartment();

export function CodeEditor(props: Props): ReactNode {
  const { value, marks, threshold, isReadOnly = false } = props;
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const shown = useRef(value);
  const latest = useEffectEvent(() => props);

  useLayoutEffect(() => {
    const { label, value: doc, extensions = [], isMain, isPlain, memory } = latest();
    const listener = EditorView.updateListener.of(({ state, docChanged, transactions }) => {
      if (transactions.some((transaction) => transaction.annotation(fromProps))) return;
      if (docChanged) {
        shown.current = state.doc.toString();
        latest().onChange?.(shown.current);
      }
      if (docChanged || transactions.some((transaction) => transaction.isUserEvent("select"))) {
        latest().onCursor?.(state.selection.main.head);
      }
    });
    const all = [extensions, ocamlEditor(label, isPlain), marksExtension, listener, locking.of([])];
    const editor = new EditorView({
      ...(memory?.recall(doc, all) ?? { doc, extensions: all }),
      parent: parent.current ?? undefined,
    });
    const { head } = editor.state.selection.main;
    if (head > 0) latest().onCursor?.(head);
    view.current = editor;
    shown.current = doc;
    const release = isMain ? takeCommands(editor) : undefined;
    return () => {
      release?.();
      memory?.keep(editor);
      editor.destroy();
    };
  }, []);

  useLayoutEffect(() => {
    view.current?.dispatch({ effects: locking.reconfigure(isReadOnly ? EditorState.readOnly.of(true) : []) });
  }, [isReadOnly]);

  useEffect(() => {
    if (value === shown.current) return;
    view.current?.dispatch({ changes: editBetween(shown.current, value), annotations: fromProps.of(true) });
    shown.current = value;
  }, [value]);

  useEffect(() => {
    if (marks.text === value) view.current?.dispatch({ effects: setMarks.of(marks.marks) });
  }, [marks, value]);

  useEffect(() => {
    if (threshold !== undefined) view.current?.dispatch({ effects: setMarks.of({ threshold }) });
  }, [threshold]);

  return <div ref={parent} className="editor" />;
}
