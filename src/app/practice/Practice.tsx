import "./practice.css";
import { type ReactNode, useState } from "react";
import { ShowBar } from "../shell/ShowBar.tsx";
import { useSheet } from "../state/sheet.ts";
import type { Show } from "../state/show.ts";
import { Guessing } from "./Guessing.tsx";
import { Repairing } from "./Repairing.tsx";

export function Practice({ show }: { show: Show }): ReactNode {
  const key = useSheet((sheet) => sheet.key);
  const [keyInRepair, setKeyInRepair] = useState<number>();
  const program = show.deck.programs[show.index];
  return (
    <>
      <ShowBar show={show} />
      {keyInRepair === key ? (
        <Repairing show={show} />
      ) : (
        program && <Guessing key={key} program={program} onRepair={() => setKeyInRepair(key)} />
      )}
    </>
  );
}
