import type { ReactNode } from "react";
import { CopyField } from "../controls/CopyField.tsx";
import type { Link } from "../formats/link.ts";
import { useLinkAddress } from "./address.ts";
import { FileInstead } from "./FileInstead.tsx";

/** Many mail and chat programs cut off what is longer. */
const SAFE_LENGTH = 8000;

export function LinkField({ link }: { link: Link }): ReactNode {
  const { address, isTooLong } = useLinkAddress(link);
  if (isTooLong) {
    return (
      <div className="stack">
        <p role="alert">
          <strong>This is too much for a link.</strong> Browsers would not open it. Send a file instead: it
          holds the code, but not the options below.
        </p>
        <FileInstead link={link} />
      </div>
    );
  }
  const frame = address && `<iframe src="${address}" title="Culprit" width="100%" height="720"></iframe>`;
  const isLong = address.length > SAFE_LENGTH && link.view !== "compact";
  const others = "program" in link ? link.program.others?.length : undefined;
  return (
    <div className="stack">
      {link.view === "compact" ? (
        <CopyField label="HTML to embed" value={frame} />
      ) : (
        <CopyField label="Link" value={address} />
      )}
      <p className="aside">
        <strong>The link contains {others ? `the text of ${others + 1} files` : "the code itself"}.</strong>{" "}
        Anyone who has it can read the code. Nothing is uploaded.
        {isLong && " It is long enough that mail and chat programs may cut it: a file is safer."}
      </p>
      {isLong && <FileInstead link={link} />}
    </div>
  );
}
