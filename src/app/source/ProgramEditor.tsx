import type { Extension } from "@codemirror/state";
import { placeholder } from "@codemirror/view";
import { type ReactNode, useMemo } from "react";
import { spansOf } from "../../analysis/presentation.ts";
import { blanks } from "../editor/blanks.ts";
import { factsOnHover } from "../editor/hover.ts";
import { NO_MARKS } from "../editor/marks.ts";
import { typeAt } from "../engine/live.ts";
import { useRun } from "../running/sheet-run.ts";
import { notesOf } from "../running/wording.ts";
import { useEngine } from "../state/engine.ts";
import { moveCursor, useFocusedError, useFocusedSuspect } from "../state/focus.ts";
import { useSettings } from "../state/settings.ts";
import { editSheet, useSheet } from "../state/sheet.ts";
import { CodeEditor, type MarksOn } from "./CodeEditor.tsx";
import { placesOf, underlines } from "./marks-of.ts";

export type Layer = "compiler" | "blame" | "reason" | "run";

interface Props {
  label?: string;
  /** The kinds of mark to show. All, by default. */
  layers?: readonly Layer[];
  isMain?: boolean;
}

const ALL_LAYERS: Layer[] = ["compiler", "blame", "reason", "run"];
const extensions: Extension = [
  factsOnHover(typeAt),
  blanks,
  placeholder("Type or paste OCaml, or drop an .ml file."),
];

/** The open program, with its diagnosis marked on it. */
export function ProgramEditor({
  label = "OCaml program",
  layers = ALL_LAYERS,
  isMain = true,
}: Props): ReactNode {
  const key = useSheet((sheet) => sheet.key);
  const source = useSheet((sheet) => sheet.source);
  const threshold = useSettings((settings) => settings.threshold);
  const result = useEngine((engine) => engine.result);
  const isBlameComing = useEngine(({ isBusy }) => isBusy && result?.stage === "checked");
  const suspect = useFocusedSuspect(useFocusedError());
  const [hasCompiler, hasBlame, hasReason, hasRun] = ALL_LAYERS.map((layer) => layers.includes(layer));
  const ran = useRun(({ entries: [program] }) =>
    hasRun && program?.source === source ? program : undefined,
  );

  const marks = useMemo((): MarksOn => {
    const { errors, warnings, blame, suspects, places } = NO_MARKS;
    // A layer that is hidden, or has nothing to show, is cleared whatever the text.
    const cleared = {
      // Any edit may change any value.
      notes: ran ? notesOf(ran) : [],
      ...(!(result && hasCompiler) && { errors, warnings }),
      ...(!(result && hasBlame) && { blame, suspects }),
      ...(!(result && hasReason) && { places }),
    };
    if (result?.source !== source) return { text: source, marks: cleared };
    const { diagnosis } = result;
    const fresh = {
      errors: underlines(
        source,
        diagnosis.errors.map(({ compiler }) => compiler),
      ),
      warnings: diagnosis.warnings,
      // The old blame stays until the new one is there, so that it does not flicker.
      ...(!isBlameComing && {
        blame: diagnosis.tokens,
        suspects: diagnosis.errors
          .flatMap((error) => error.suspects)
          .flatMap((each) => spansOf(each).map((span) => ({ ...span, p: each.p }))),
        places: placesOf(suspect),
      }),
    };
    return { text: source, marks: { ...fresh, ...cleared } };
  }, [result, source, suspect, isBlameComing, hasCompiler, hasBlame, hasReason, ran]);

  return (
    <CodeEditor
      key={key}
      label={label}
      value={source}
      marks={marks}
      threshold={threshold}
      extensions={extensions}
      isMain={isMain}
      onChange={(text) => editSheet({ source: text })}
      onCursor={moveCursor}
    />
  );
}
