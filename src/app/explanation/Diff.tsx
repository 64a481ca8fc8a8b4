import { Fragment, type ReactNode } from "react";
import { blanksIn } from "../../syntax/blanks.ts";
import { hunksOf, type Row } from "../../syntax/hunks.ts";
import type { Edit } from "../../syntax/span.ts";
import { useSourceOf } from "../state/engine.ts";

interface Props {
  source: string;
  edits: readonly Edit[];
}

/** Cleaning up a long paste changes more lines than anyone reads. */
const MOST_HUNKS = 12;

/** Unframed, a blank reads as a type in parentheses. */
function withBlanksFramed(text: string): ReactNode {
  const blanks = blanksIn(text);
  const framed = blanks.flatMap(({ from, to }, index) => [
    text.slice(blanks[index - 1]?.to ?? 0, from),
    <span key={from} className="blank">
      {text.slice(from, to)}
    </span>,
  ]);
  return [...framed, text.slice(blanks.at(-1)?.to ?? 0)];
}

const marked = ({ pieces }: Row, Changed: "del" | "ins"): ReactNode =>
  pieces.map(({ text, isChanged }, index) =>
    // biome-ignore lint/suspicious/noArrayIndexKey: the pieces have no identity but their order.
    isChanged ? <Changed key={index}>{withBlanksFramed(text)}</Changed> : text,
  );

/** What edits change, under the name of each file if any is not the diagnosed one. */
export function Diff({ source, edits }: Props): ReactNode {
  const sourceOf = useSourceOf(source);
  const files = [...new Set(edits.map(({ file }) => file))];
  return files.map((file) => (
    <Fragment key={file ?? ""}>
      {files.some(Boolean) && <p className="aside">In {file ? <code>{file}</code> : "this file"}</p>}
      <Hunks source={sourceOf({ file })} edits={edits.filter((edit) => edit.file === file)} />
    </Fragment>
  ));
}

function Hunks({ source, edits }: Props): ReactNode {
  const hunks = hunksOf(source, edits);
  return (
    <>
      {hunks.slice(0, MOST_HUNKS).map(({ before, after }) => (
        <div key={`${before[0]?.number}-${after[0]?.number}`} className="diff">
          {before.map((row) => (
            <div key={row.number} className="before">
              <span aria-hidden>{row.number} −</span>
              <span className="unseen">Line {row.number} before:</span>
              <code>{marked(row, "del")}</code>
            </div>
          ))}
          {after.map((row) => (
            <div key={row.number} className="after">
              <span aria-hidden>{before.length === 0 && row.number} +</span>
              <span className="unseen">After:</span>
              <code>{marked(row, "ins")}</code>
            </div>
          ))}
        </div>
      ))}
      {hunks.length > MOST_HUNKS && <p className="aside">And {hunks.length - MOST_HUNKS} more changes.</p>}
    </>
  );
}
