import { ExternalLink } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import { linkToSheet, useLinkAddress } from "../share/address.ts";
import { notify } from "../state/notices.ts";
import { openDialog } from "../state/screen.ts";
import { useLinkSettings } from "../state/settings.ts";
import { useSheet } from "../state/sheet.ts";

/** A frame on another site has storage of its own, or none, so its edits travel in the link. */
export function OpenInFull(): ReactNode {
  const sheet = useSheet();
  const link = linkToSheet(sheet, useLinkSettings(), "playground", sheet.fixes);
  const { address, isTooLong } = useLinkAddress(sheet.receipt ? { ...link, keep: true } : link);

  function open(event: MouseEvent): void {
    event.preventDefault();
    // Unlike following the link, this tells when a sandbox forbids it.
    if (!isTooLong && (!address || window.open(address))) return;
    openDialog("share");
    if (address)
      notify({ id: "no-tab", text: "This frame may not open a tab. Copy the link into a new one." });
  }

  return (
    <a className="button quiet" href={address || undefined} onClick={open}>
      <ExternalLink size="1.1em" aria-hidden /> Open in full
    </a>
  );
}
