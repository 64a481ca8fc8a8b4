import { type ReactNode, useState } from "react";
import { Choice } from "../controls/Choice.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { Disclosure } from "../explanation/Disclosure.tsx";
import { ForbiddenFields } from "../rules/ForbiddenFields.tsx";
import { useLinkSettings } from "../state/settings.ts";
import { editSheet, useSheet } from "../state/sheet.ts";
import { useView } from "../state/show.ts";
import { linkToSheet } from "./address.ts";
import { FixesOption } from "./FixesOption.tsx";
import { LinkField } from "./LinkField.tsx";

export function ShareDialog(): ReactNode {
  const sheet = useSheet();
  const settings = useLinkSettings();
  const [view, setView] = useState<"playground" | "compact">("playground");
  const [fixes, setFixes] = useState(sheet.fixes);
  // The compact view comes here to carry its edits out, when it may not open a tab.
  const keep = useView(({ isCompact }) => (isCompact && sheet.receipt ? true : undefined));
  return (
    <Dialog title={sheet.others ? "Share this project" : "Share this program"}>
      <LinkField link={{ ...linkToSheet(sheet, settings, view, fixes), keep }} />
      <Choice
        legend="Open as"
        labels={{ playground: "The playground", compact: "A frame in course notes" }}
        value={view}
        onChange={setView}
      />
      <FixesOption fixes={fixes} isLocked={!sheet.fixes} onChange={setFixes} />
      {!sheet.isHandedOut && (
        <Disclosure label="Forbid modules or constructs" startsOpen={sheet.forbidden !== undefined}>
          <ForbiddenFields forbidden={sheet.forbidden} onChange={(forbidden) => editSheet({ forbidden })} />
        </Disclosure>
      )}
    </Dialog>
  );
}
