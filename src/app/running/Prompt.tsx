import { insertNewlineAndIndent } from "@codemirror/commands";
import type { Extension } from "@codemirror/state";
import { type Command, EditorView, keymap, placeholder } from "@codemirror/view";
import { CornerDownLeft } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../controls/Button.tsx";
import { CodeEditor, UNMARKED } from "../source/CodeEditor.tsx";
import { enter, toplevel, useConsole, useRun } from "./sheet-run.ts";

/** How far back in the history the prompt is, and what it held before it went there. */
let recalled = { back: 0, unfinished: "" };

function submit(): boolean {
  const typed = useConsole.getState().typed.trim();
  if (typed && toplevel.store.getState().status === "idle") {
    recalled = { back: 0, unfinished: "" };
    enter(typed);
  }
  return true;
}

/** From the first line the up arrow goes back in the history, and from the last line the down arrow goes on. */
const recall =
  (by: 1 | -1): Command =>
  (view) => {
    const { doc, selection } = view.state;
    const { history } = useConsole.getState();
    const back = recalled.back + by;
    const isAtEdge = doc.lineAt(selection.main.head).number === (by === 1 ? 1 : doc.lines);
    if (!isAtEdge || back < 0 || back > history.length) return false;
    recalled = { back, unfinished: recalled.back === 0 ? doc.toString() : recalled.unfinished };
    const insert = back === 0 ? recalled.unfinished : (history.at(-back) ?? "");
    view.dispatch({ changes: { from: 0, to: doc.length, insert }, selection: { anchor: insert.length } });
    return true;
  };

const extensions: Extension = [
  keymap.of([
    { key: "Enter", run: submit, shift: insertNewlineAndIndent },
    { key: "ArrowUp", run: recall(1) },
    { key: "ArrowDown", run: recall(-1) },
  ]),
  placeholder("Try an expression"),
  EditorView.contentAttributes.of({ enterkeyhint: "go" }),
];

export function Prompt(): ReactNode {
  const typed = useConsole((state) => state.typed);
  const isIdle = useRun(({ status }) => status === "idle");
  return (
    <div className="prompt">
      <span aria-hidden>#</span>
      <CodeEditor
        label="Prompt"
        value={typed}
        marks={UNMARKED}
        extensions={extensions}
        onChange={(text) => useConsole.setState({ typed: text })}
      />
      <Button
        icon={CornerDownLeft}
        label="Evaluate"
        look="quiet"
        isIconOnly
        disabled={!isIdle || !typed.trim()}
        onClick={submit}
      />
    </div>
  );
}
