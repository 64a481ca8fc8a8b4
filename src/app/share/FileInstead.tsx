import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../controls/Button.tsx";
import { deckTitle } from "../formats/deck.ts";
import { writeDeckFile } from "../formats/deck-file.ts";
import type { Link } from "../formats/link.ts";
import { writeSourceFile } from "../formats/source-file.ts";
import { saveFile } from "../source/files.ts";
import { useSheet } from "../state/sheet.ts";

/** Saves what a link would have held. A program's link is always to the open one. */
export function FileInstead({ link }: { link: Link }): ReactNode {
  const sheet = useSheet();
  const program = writeSourceFile(sheet);
  const files =
    "deck" in link
      ? [{ name: `${deckTitle(link.deck)}.culprit.json`, text: writeDeckFile(link.deck) }]
      : [program];
  if ("program" in link) {
    const stem = program.name.replace(/\.\w+$/, "");
    if (sheet.expected.trim()) files.push({ name: `${stem}.mli`, text: sheet.expected });
    if (sheet.examples.trim()) files.push({ name: `${stem}.examples`, text: sheet.examples });
  }
  return (
    <div className="row">
      {files.map(({ name, text }) => (
        <Button key={name} icon={Download} label={`Save ${name}`} onClick={() => saveFile(name, text)} />
      ))}
    </div>
  );
}
