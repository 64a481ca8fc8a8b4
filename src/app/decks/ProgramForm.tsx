import { EditorView, placeholder } from "@codemirror/view";
import { Copy, Highlighter, Plus, X } from "lucide-react";
import { type ReactNode, useMemo, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { type Span, spanOf } from "../../syntax/span.ts";
import { Button } from "../controls/Button.tsx";
import type { Place } from "../editor/marks.ts";
import { subjectOf } from "../engine/subject.ts";
import { useTrials } from "../examples/trials.ts";
import { scoreOf } from "../examples/wording.ts";
import { type Draft, draftOf, withPlainBreaks } from "../formats/draft.ts";
import { causesOf, type Program } from "../formats/program.ts";
import { ForbiddenFields } from "../rules/ForbiddenFields.tsx";
import { CodeEditor, type MarksOn, UNMARKED } from "../source/CodeEditor.tsx";
import { useCheckedAside, useUnsoundOthers } from "../state/aside.ts";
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
function Checked({ draft }: { draft: Draft }): ReactNode {
  const { source } = draft;
  const verdict = useCheckedAside(subjectOf(draft));
  const unsound = useUnsoundOthers(draft);
  if (!verdict || !unsound) return <span className="aside">Checking…</span>;
  if (verdict === "failed" || verdict.status === "refused") return <span className="aside">Not checked</span>;
  const lines = [...new Set(verdict.errors.map(({ compiler }) => lineOf(source, compiler)))];
  const errors = `${lines.length > 1 ? "Errors on lines" : "Error on line"} ${lines.slice(0, 8).join(", ")}`;
  const elsewhere = unsound.length > 0 ? `Errors in ${unsound.slice(0, 3).join(", ")}` : "Type-checks";
  return <span className="aside">{verdict.status === "ok" ? elsewhere : errors}</span>;
}

/** Edits a deck's program where it stands: its code, its marks, its expected types, examples and repair. */
export function ProgramForm({ program, onChange }: Props): ReactNode {
  const draft = draftOf(program);
  const { source, expected, examples } = draft;
  const repair = withPlainBreaks(program.repair ?? "");
  const repaired = { ...draft, source: repair };
  const [showsRepair, setShowsRepair] = useState(repair !== "");
  const tried = useTrials(repair ? subjectOf(repaired) : undefined, examples);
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
    openSheet({ ...draft, isHandedOut: undefined });
    closeDialog();
  }

  return (
    <div className="program-form stack">
      <h3 className="row">
        Code {program.others && <code>{program.file}</code>} <Checked draft={draft} />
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
      <h3>Forbidden</h3>
      <ForbiddenFields
        forbidden={program.forbidden}
        onChange={(forbidden) => onChange({ ...program, forbidden })}
      />
      {showsRepair && (
        <div ref={repairBox} className="stack">
          <h3 className="row">Repaired code {repair && <Checked draft={repaired} />}</h3>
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
