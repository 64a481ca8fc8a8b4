import { EditorView, placeholder } from "@codemirror/view";
import { Copy, Highlighter, Plus, X } from "lucide-react";
import { type ReactNode, useMemo, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { type Span, spanOf } from "../../syntax/span.ts";
import { Button } from "../controls/Button.tsx";
import type { Place } from "../editor/marks.ts";
import { useTrials } from "../examples/trials.ts";
import { scoreOf } from "../examples/wording.ts";
import { draftOf, withPlainBreaks } from "../formats/draft.ts";
import { causesOf, type Program } from "../formats/program.ts";
import { CodeEditor, type MarksOn, UNMARKED } from "../source/CodeEditor.tsx";
import { useCheckedAside } from "../state/aside.ts";
import { closeDialog } from "../state/screen.ts";
import { openSheet } from "../state/sheet.ts";
import { lineOf, quoted } from "../verdicts/wording.ts";
import { marked, trimmed, unmarked, withSource } from "./marking.ts";

interface Props {
  program: Program;
  onChange(program: Program): void;
}

const valLines = placeholder("val lines, if any");
const exampleLines = placeholder("Lines such as rev [1; 2] = [2; 1], if any");
const noRepair = placeholder("None: a lecture shows Culprit's own fix");

/** What the compiler makes of a text, so that the author need not leave the deck to find out. */
function Checked({ source, expected }: { source: string; expected: string | undefined }): ReactNode {
  const verdict = useCheckedAside(source, expected);
  if (verdict === undefined) return <span className="aside">Checking…</span>;
  if (verdict === "failed" || verdict.status === "refused") return <span className="aside">Not checked</span>;
  const lines = [...new Set(verdict.errors.map(({ compiler }) => lineOf(source, compiler)))];
  const errors = `${lines.length > 1 ? "Errors on lines" : "Error on line"} ${lines.slice(0, 8).join(", ")}`;
  return <span className="aside">{verdict.status === "ok" ? "Type-checks" : errors}</span>;
}

/** Edits a deck's program where it stands: its code, its marks, its expected types, examples and repair. */
export function ProgramForm({ program, onChange }: Props): ReactNode {
  const { source, expected, examples } = draftOf(program);
  const repair = withPlainBreaks(program.repair ?? "");
  const [showsRepair, setShowsRepair] = useState(repair !== "");
  const tried = useTrials(repair || undefined, examples);
  const score = tried && !tried.trouble && scoreOf(tried);
  const repairBox = useRef<HTMLDivElement>(null);
  const [selected, setSelected] = useState<Span>();
  const [followSelection] = useState(() =>
    EditorView.updateListener.of(({ state, selectionSet, docChanged }) => {
      if (selectionSet || docChanged) setSelected(spanOf(state.selection.main));
    }),
  );
  const selection = trimmed(source, selected);
  const marks = useMemo((): MarksOn => {
    const places = causesOf(program).map((cause): Place => ({ ...cause, role: "cause" }));
    return { text: source, marks: { places } };
  }, [program, source]);

  function startRepair(): void {
    flushSync(() => {
      onChange({ ...program, repair: source });
      setShowsRepair(true);
    });
    if (repairBox.current) EditorView.findFromDOM(repairBox.current)?.focus();
  }

  function openCopy(): void {
    openSheet(draftOf(program));
    closeDialog();
  }

  return (
    <div className="program-form stack">
      <h3 className="row">
        Code <Checked source={source} expected={expected} />
      </h3>
      <CodeEditor
        label="Code"
        value={source}
        marks={marks}
        extensions={followSelection}
        onChange={(text) => onChange(withSource(program, text))}
      />
      <div className="row">
        <Button
          icon={Highlighter}
          label="Mark the selection as a mistake"
          disabled={!selection}
          onClick={() => selection && onChange(marked(program, selection))}
        />
        {causesOf(program).map((cause) => (
          <Button
            key={`${cause.from} ${cause.to}`}
            icon={X}
            label={`Unmark ${quoted(source, cause, 16)}`}
            look="quiet"
            onClick={() => onChange(unmarked(program, cause))}
          />
        ))}
      </div>
      <h3>Expected types</h3>
      <CodeEditor
        label="Its expected types"
        value={expected}
        marks={UNMARKED}
        extensions={valLines}
        onChange={(text) => onChange({ ...program, expected: text || undefined })}
      />
      <h3 className="row">Examples {score && <span className="aside">{score.text} on your repair</span>}</h3>
      <CodeEditor
        label="Its examples"
        value={examples}
        marks={UNMARKED}
        extensions={exampleLines}
        onChange={(text) => onChange({ ...program, examples: text || undefined })}
      />
      {showsRepair && (
        <div ref={repairBox} className="stack">
          <h3 className="row">Repaired code {repair && <Checked source={repair} expected={expected} />}</h3>
          <CodeEditor
            label="Repaired code"
            value={repair}
            marks={UNMARKED}
            extensions={noRepair}
            onChange={(text) => onChange({ ...program, repair: text || undefined })}
          />
        </div>
      )}
      <div className="row">
        {!showsRepair && <Button icon={Plus} label="Add your repair" onClick={startRepair} />}
        <Button
          icon={Copy}
          label="Open a copy in the editor"
          look="quiet"
          className="push"
          onClick={openCopy}
        />
      </div>
    </div>
  );
}
