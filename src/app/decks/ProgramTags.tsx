import type { ReactNode } from "react";
import { counted } from "../../analysis/verdict.ts";
import { withPlainBreaks } from "../formats/draft.ts";
import { causesOf, type Program } from "../formats/program.ts";
import { quoted } from "../verdicts/wording.ts";

/** What a deck's program carries besides its code. */
export function ProgramTags({ program }: { program: Program }): ReactNode {
  const source = withPlainBreaks(program.source);
  const causes = causesOf(program);
  const [cause] = causes;
  return (
    <p className="row program-tags">
      {cause ? (
        <span className="tag marked">
          Marked: <code>{quoted(source, cause, 20)}</code>
          {causes.length > 1 && ` and ${causes.length - 1} more`}
        </span>
      ) : (
        <span className="tag">Not marked</span>
      )}
      {program.others && <span className="tag">{counted(program.others.length + 1, "file")}</span>}
      {Boolean(program.forbidden?.length) && <span className="tag">Has rules</span>}
      {program.examples && <span className="tag">Has examples</span>}
      {program.repair !== undefined && <span className="tag">Has a repair</span>}
      {program.fixes === false && <span className="tag">Fixes off</span>}
    </p>
  );
}
