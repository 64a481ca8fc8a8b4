import "./practice.css";
import { ListChecks } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../controls/Button.tsx";
import { ShowBar } from "../shell/ShowBar.tsx";
import { useSheet } from "../state/sheet.ts";
import { attemptAt, goToTally, type Show } from "../state/show.ts";
import { Guessing } from "./Guessing.tsx";
import { Repairing } from "./Repairing.tsx";
import { Tally } from "./Tally.tsx";

export function Practice({ show }: { show: Show }): ReactNode {
  const key = useSheet((sheet) => sheet.key);
  const program = show.deck.programs[show.index];
  const attempt = attemptAt(show);
  if (show.isAtTally || !program) return <Tally show={show} />;
  return (
    <>
      <ShowBar show={show}>
        <Button icon={ListChecks} label="Tally" look="quiet" isIconOnly onClick={goToTally} />
      </ShowBar>
      {attempt.stage === "repair" ? (
        <Repairing key={key} show={show} program={program} />
      ) : (
        <Guessing key={key} program={program} attempt={attempt} />
      )}
    </>
  );
}
