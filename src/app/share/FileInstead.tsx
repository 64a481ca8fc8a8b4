import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../controls/Button.tsx";
import { deckTitle } from "../formats/deck.ts";
import { writeDeckFile } from "../formats/deck-file.ts";
import type { Link } from "../formats/link.ts";
import { baseName } from "../formats/paths.ts";
import { pathOf } from "../formats/project.ts";
import { savedNameOf } from "../formats/source-file.ts";
import { saveFile, saveProgram } from "../source/files.ts";
import { useSheet } from "../state/sheet.ts";

/** Saves what a link would have held. A program's link is always to the open one. */
export function FileInstead({ link }: { link: Link }): ReactNode {
  const sheet = useSheet();
  const withText = (name: string, text: string) =>
    text.trim() ? [{ name, save: () => saveFile(name, text) }] : [];
  const stem = (sheet.others ? baseName(pathOf(sheet)) : savedNameOf(sheet)).replace(/\.\w+$/, "");
  const files =
    "deck" in link
      ? withText(`${deckTitle(link.deck)}.culprit.json`, writeDeckFile(link.deck))
      : [
          { name: savedNameOf(sheet), save: saveProgram },
          ...withText(`${stem}.mli`, sheet.expected),
          ...withText(`${stem}.examples`, sheet.examples),
        ];
  return (
    <div className="row">
      {files.map(({ name, save }) => (
        <Button key={name} icon={Download} label={`Save ${name}`} onClick={save} />
      ))}
    </div>
  );
}
