import { placeholder } from "@codemirror/view";
import { type ReactNode, useMemo } from "react";
import { positionOf } from "../../syntax/span.ts";
import { useEngine } from "../state/engine.ts";
import { editSheet, useSheet } from "../state/sheet.ts";
import { CodeEditor, type MarksOn } from "./CodeEditor.tsx";
import { underlines } from "./marks-of.ts";

const example = placeholder("e.g. val reverse : 'a list -> 'a list");

export function ExpectedTypes(): ReactNode {
  const expected = useSheet((sheet) => sheet.expected);
  const result = useEngine((engine) => engine.result);
  const marks = useMemo((): MarksOn => {
    const text = result?.expected ?? "";
    return { text, marks: { errors: underlines(text, result?.diagnosis.expectationProblems ?? []) } };
  }, [result]);
  const problem = result?.diagnosis.expectationProblems[0];
  return (
    <div className="drawer">
      <p className="aside">
        <strong>Expected types.</strong> Paste the <code>val</code> lines from your assignment.
      </p>
      <CodeEditor
        label="Expected types"
        value={expected}
        marks={marks}
        extensions={example}
        onChange={(text) => editSheet({ expected: text })}
      />
      <pre role="status">
        {problem && `Line ${positionOf(marks.text, problem.from).line}: ${problem.message}`}
      </pre>
    </div>
  );
}
