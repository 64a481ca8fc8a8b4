import type { ReactNode } from "react";
import { CopyField } from "../controls/CopyField.tsx";
import type { Link } from "../formats/link.ts";
import { useLinkAddress } from "./address.ts";

/** Many mail and chat programs cut off what is longer. */
const SAFE_LENGTH = 8000;

export function LinkField({ link }: { link: Link }): ReactNode {
  const address = useLinkAddress(link);
  const frame = address && `<iframe src="${address}" title="Culprit" width="100%" height="720"></iframe>`;
  return (
    <div className="stack">
      {link.view === "compact" ? (
        <CopyField label="HTML to embed" value={frame} />
      ) : (
        <CopyField label="Link" value={address} />
      )}
      <p className="aside">
        <strong>The link contains the code itself.</strong> Anyone who has it can read the code. Nothing is
        uploaded.
        {address.length > SAFE_LENGTH &&
          " It is long enough that mail and chat programs may cut it: a file is safer."}
      </p>
    </div>
  );
}
