import { EditorState, type Extension, Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { type ReactNode, useMemo, useRef, useState } from "react";
import type { Span } from "../../syntax/span.ts";
import type { Marks } from "../editor/marks.ts";
import { CodeEditor } from "../source/CodeEditor.tsx";
import { useSettings } from "../state/settings.ts";
import { tokenAt } from "./judging.ts";

interface Props {
  source: string;
  marks: Partial<Marks>;
  onGuess(guess: Span | undefined): void;
  /** Enter was pressed. */
  onConfirm(): void;
}

/** The program, read-only. A click or the arrow keys pick a token. */
export function GuessEditor(props: Props): ReactNode {
  const { source, marks, onGuess } = props;
  const threshold = useSettings((settings) => settings.threshold);
  const latest = useRef(props);
  latest.current = props;
  const [extensions] = useState((): Extension => {
    const confirm = (): boolean => {
      latest.current.onConfirm();
      return true;
    };
    // The cursor lands on the nearer side of a character, which may be the next token's.
    const pickUnderPointer = ({ clientX: x, clientY: y }: MouseEvent, view: EditorView): void => {
      const { pos, assoc } = view.posAndSideAtCoords({ x, y }, false);
      const offset = assoc < 0 && pos > view.state.doc.lineAt(pos).from ? pos - 1 : pos;
      latest.current.onGuess(tokenAt(latest.current.source, offset));
    };
    return [
      EditorState.readOnly.of(true),
      // No on-screen keyboard is needed to point.
      EditorView.contentAttributes.of({ inputmode: "none" }),
      EditorView.domEventObservers({ click: pickUnderPointer }),
      Prec.high(keymap.of([{ key: "Enter", run: confirm }])),
    ];
  });
  const marksOn = useMemo(() => ({ text: source, marks }), [source, marks]);
  return (
    <CodeEditor
      label="OCaml program. Move the cursor to the mistake and press Enter."
      value={source}
      marks={marksOn}
      threshold={threshold}
      extensions={extensions}
      isMain
      onCursor={(offset) => onGuess(tokenAt(source, offset))}
    />
  );
}
