import { clsx } from "clsx";
import { FileCheck2, ListChecks } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../controls/Button.tsx";
import { subjectOf } from "../engine/subject.ts";
import { ExamplesPane } from "../examples/ExamplesPane.tsx";
import { useTrials } from "../examples/trials.ts";
import { scoreOf, trialsAloud } from "../examples/wording.ts";
import { isImplementation } from "../formats/paths.ts";
import { pathOf } from "../formats/project.ts";
import { editSheet, useSheet } from "../state/sheet.ts";
import { Announcer } from "../verdicts/Announcer.tsx";
import { ExpectedTypes } from "./ExpectedTypes.tsx";

interface Props {
  /** Leaves out the buttons. */
  isBare?: boolean;
}

/** A drawer opens by itself when it comes to hold something, and stays open when it is emptied. */
function useDrawer(isUsed: boolean): { isOpen: boolean; toggle(): void } {
  const [drawer, setDrawer] = useState({ isUsed, isOpen: isUsed });
  if (drawer.isUsed !== isUsed) setDrawer({ isUsed, isOpen: isUsed || drawer.isOpen });
  return { isOpen: drawer.isOpen, toggle: () => setDrawer({ isUsed, isOpen: !drawer.isOpen }) };
}

/** What the program is meant to do: its expected types and its examples. */
export function Drawers({ isBare }: Props): ReactNode {
  const key = useSheet(({ key, file }) => `${key} ${file}`);
  const canHave = useSheet((sheet) => isImplementation(pathOf(sheet)));
  return canHave && <FileDrawers key={key} isBare={isBare} />;
}

function FileDrawers({ isBare }: Props): ReactNode {
  const sheet = useSheet();
  const examples = sheet.examples;
  const hasExpected = sheet.expected !== "";
  const [types, trials] = [useDrawer(hasExpected), useDrawer(examples !== "")];
  const tried = useTrials(subjectOf(sheet), examples);
  const score = tried && !tried.trouble && scoreOf(tried);
  return (
    <>
      {!isBare && (
        <div className="drawer-bar">
          <Button
            icon={FileCheck2}
            label="Expected types"
            look="quiet"
            className={clsx(hasExpected && "in-use")}
            aria-expanded={types.isOpen}
            onClick={types.toggle}
          />
          <Button
            icon={ListChecks}
            label="Examples"
            look="quiet"
            aria-expanded={trials.isOpen}
            onClick={trials.toggle}
          />
          {score && <span className={clsx("tag score", score.tone)}>{score.text}</span>}
        </div>
      )}
      {types.isOpen && <ExpectedTypes />}
      {trials.isOpen && (
        <ExamplesPane examples={examples} tried={tried} onChange={(text) => editSheet({ examples: text })} />
      )}
      {examples && <Announcer text={trialsAloud(tried)} />}
    </>
  );
}
