import { EditorState, type Extension } from "@codemirror/state";
import { placeholder } from "@codemirror/view";
import { type ReactNode, useMemo } from "react";
import { CodeEditor, type MarksOn } from "../source/CodeEditor.tsx";
import type { Tried } from "./trials.ts";
import { notesOf } from "./wording.ts";

interface Props {
  examples: string;
  tried: Tried | undefined;
  /** Without it, they can only be read. */
  onChange?(examples: string): void;
}

const editable: Extension = placeholder("e.g. reverse [1; 2] = [2; 1]");
const readOnly: Extension = EditorState.readOnly.of(true);

/** Examples, each green or red. */
export function ExamplesPane({ examples, tried, onChange }: Props): ReactNode {
  const marks = useMemo(
    (): MarksOn => ({ text: tried?.examples ?? examples, marks: { notes: tried ? notesOf(tried) : [] } }),
    [tried, examples],
  );
  return (
    <div className="drawer examples">
      <p className="aside">
        <strong>Examples.</strong>{" "}
        {onChange ? "Write one on each line. They are" : "These must hold, and are"} tried as you type.
      </p>
      <CodeEditor
        label="Examples"
        value={examples}
        marks={marks}
        extensions={onChange ? editable : readOnly}
        onChange={onChange}
      />
      {tried?.trouble && <pre role="alert">The examples could not be run. {tried.trouble}</pre>}
    </div>
  );
}
