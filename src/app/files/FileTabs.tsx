import "./files.css";
import { ChevronsLeft, ChevronsRight, Lock } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { counted } from "../../analysis/verdict.ts";
import { Button } from "../controls/Button.tsx";
import type { ProjectFile } from "../formats/draft.ts";
import { baseName, folderOf, isCode } from "../formats/paths.ts";
import { filesOf, isReadOnly } from "../formats/project.ts";
import { useEngine } from "../state/engine.ts";
import { useSheet } from "../state/sheet.ts";
import { chooseFile } from "../state/subject.ts";

interface Props {
  /** Where the errors are must not be given away yet. */
  hidesCounts?: boolean;
  onChoose?(path: string): void;
}

const isFolded = ({ file, given }: ProjectFile): boolean => Boolean(given) || !isCode(file);

function foldLabel(folded: readonly ProjectFile[]): string {
  return `${folded.length} ${folded.every(({ given }) => given) ? "given" : "more"}`;
}

/** A tab for each of a project's own files of code. The rest are folded away. A single program has none. */
export function FileTabs({ hidesCounts, onChoose = chooseFile }: Props): ReactNode {
  const sheet = useSheet();
  const counts = useEngine((engine) => engine.errorCounts);
  const [isUnfolded, setUnfolded] = useState(false);
  const list = useRef<HTMLDivElement>(null);
  const open = sheet.others && sheet.file;
  useEffect(() => {
    const tab = open && list.current?.querySelector<HTMLElement>("[aria-selected=true]");
    // Unlike `scrollIntoView`, this leaves the page where it is.
    if (tab)
      list.current?.scrollTo({ left: tab.offsetLeft - (list.current.clientWidth - tab.offsetWidth) / 2 });
  }, [open]);
  if (!open) return null;

  const files = filesOf(sheet);
  const errorsIn = (path: string): number => (hidesCounts ? 0 : counts[path] || 0);
  const folded = files.filter(isFolded);
  const shown = [
    ...files.filter((each) => !isFolded(each)),
    ...folded.filter(({ file }) => isUnfolded || file === open || errorsIn(file) > 0),
  ];
  const hidden = folded.filter((each) => !shown.includes(each));
  const names = shown.map(({ file }) => baseName(file));
  const isAmbiguous = (path: string): boolean =>
    names.indexOf(baseName(path)) !== names.lastIndexOf(baseName(path));

  function onKeyDown(event: KeyboardEvent, index: number): void {
    const moves: Record<string, number> = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 };
    const target = moves[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const tab = [...(list.current?.children ?? [])].at(target % shown.length) as HTMLElement;
    tab.focus();
    tab.click();
  }

  return (
    <div className="file-tabs">
      <div ref={list} role="tablist" aria-label="Files">
        {shown.map((each, index) => {
          const { file, given } = each;
          const errors = errorsIn(file);
          return (
            <button
              key={file}
              type="button"
              role="tab"
              title={file}
              aria-label={[file, given && "given", errors > 0 && counted(errors, "error")]
                .filter(Boolean)
                .join(", ")}
              aria-selected={file === open}
              tabIndex={file === open ? 0 : -1}
              onClick={() => onChoose(file)}
              onKeyDown={(event) => onKeyDown(event, index)}
            >
              {isReadOnly(each) && <Lock size="0.9em" aria-hidden />}
              <span className="tab-name">
                {isAmbiguous(file) && <span>{folderOf(file)}</span>}
                {baseName(file)}
              </span>
              {errors > 0 && <span className="error-count">{errors}</span>}
            </button>
          );
        })}
      </div>
      {(hidden.length > 0 || (isUnfolded && folded.length > 0)) && (
        <Button
          icon={isUnfolded ? ChevronsLeft : ChevronsRight}
          label={isUnfolded ? "Fewer" : foldLabel(hidden)}
          look="quiet"
          aria-expanded={isUnfolded}
          onClick={() => setUnfolded(!isUnfolded)}
        />
      )}
    </div>
  );
}
