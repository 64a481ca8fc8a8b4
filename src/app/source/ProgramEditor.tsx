import type { Extension } from "@codemirror/state";
import { placeholder } from "@codemirror/view";
import { type ReactNode, useMemo, useState } from "react";
import { spansOf } from "../../analysis/presentation.ts";
import type { Span } from "../../syntax/span.ts";
import { blanks } from "../editor/blanks.ts";
import { factsOnHover } from "../editor/hover.ts";
import { NO_MARKS } from "../editor/marks.ts";
import { typeAt } from "../engine/live.ts";
import { hasVerdict, isSameCode, sourceOf, subjectOf } from "../engine/subject.ts";
import { isCode } from "../formats/paths.ts";
import { fileAt, isReadOnly } from "../formats/project.ts";
import { useConsole, useRun } from "../running/sheet-run.ts";
import { notesOf } from "../running/wording.ts";
import { useEngine } from "../state/engine.ts";
import { moveCursor, useFocusedError, useFocusedSuspect } from "../state/focus.ts";
import { useSettings } from "../state/settings.ts";
import { useSheet } from "../state/sheet.ts";
import { editFile, subjectPath } from "../state/subject.ts";
import { CodeEditor, type MarksOn } from "./CodeEditor.tsx";
import { EditorMemory } from "./editor-memory.ts";
import { placesOf, underlines } from "./marks-of.ts";

export type Layer = "compiler" | "blame" | "reason" | "run";

interface Props {
  label?: string;
  /** The kinds of mark to show. All, by default. */
  layers?: readonly Layer[];
  isMain?: boolean;
  /** The file of a project to show. The open one, by default. */
  path?: string;
}

const ALL_LAYERS: Layer[] = ["compiler", "blame", "reason", "run"];
const extensionsFor = (path: string | undefined): Extension => [
  path === undefined || hasVerdict(path)
    ? factsOnHover((source, offset) => typeAt(source, offset, path))
    : [],
  blanks,
  path === undefined ? placeholder("Type or paste OCaml, or drop a file or a folder.") : [],
];

/** The open program, with its diagnosis marked on it. */
export function ProgramEditor(props: Props): ReactNode {
  const key = useSheet((sheet) => sheet.key);
  return <FileEditor key={key} {...props} />;
}

function FileEditor({
  label = "OCaml program",
  layers = ALL_LAYERS,
  isMain = true,
  path: wanted,
}: Props): ReactNode {
  const sheet = useSheet();
  const path = sheet.others && (wanted ?? sheet.file);
  const file = (path && fileAt(sheet, path)) || sheet;
  const { source } = file;
  const [memories] = useState(() => new Map<string | undefined, EditorMemory>());
  if (!memories.has(path)) memories.set(path, new EditorMemory());
  const threshold = useSettings((settings) => settings.threshold);
  const result = useEngine((engine) => engine.result);
  const isBlameComing = useEngine(({ isBusy }) => isBusy && result?.stage === "checked");
  const suspect = useFocusedSuspect(useFocusedError());
  const [hasCompiler, hasBlame, hasReason, hasRun] = ALL_LAYERS.map((layer) => layers.includes(layer));
  const isAsRun = useConsole(
    ({ subject }) => hasRun && subject && isSameCode(subject, subjectOf(sheet, path)),
  );
  const ran = useRun(({ entries: [program] }) =>
    isAsRun && program?.source === source ? program : undefined,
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
    const isSubject = result?.path === path;
    if (!result || sourceOf(result, { file: isSubject ? undefined : path }) !== source)
      return { text: source, marks: cleared };
    const { diagnosis } = result;
    const here = <T extends Span>(spans: readonly T[]): T[] =>
      spans.filter((span) => (span.file ?? result.path) === path);
    const fresh = {
      errors: underlines(source, here(diagnosis.errors.map(({ compiler }) => compiler))),
      warnings: here(diagnosis.warnings),
      // The old blame stays until the new one is there, so that it does not flicker.
      ...(!isBlameComing && {
        blame: here(diagnosis.tokens),
        suspects: diagnosis.errors
          .flatMap((error) => error.suspects)
          .flatMap((each) => here(spansOf(each)).map((span) => ({ ...span, p: each.p }))),
        places: here(placesOf(suspect)),
      }),
    };
    return { text: source, marks: { ...fresh, ...cleared } };
  }, [result, source, path, suspect, isBlameComing, hasCompiler, hasBlame, hasReason, ran]);

  return (
    <CodeEditor
      key={path}
      label={path ? `${label}: ${path}` : label}
      value={source}
      marks={marks}
      threshold={threshold}
      extensions={extensionsFor(path)}
      memory={memories.get(path)}
      isReadOnly={isReadOnly(file)}
      isMain={isMain}
      isPlain={path !== undefined && !isCode(path)}
      onChange={(text) => editFile(path, text)}
      onCursor={(offset) => path === subjectPath() && moveCursor(offset)}
    />
  );
}
