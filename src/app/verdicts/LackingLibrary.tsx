import { RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../controls/Button.tsx";
import { diagnoseNow } from "../engine/live.ts";
import { UnlessOutdated } from "../offline/UnlessOutdated.tsx";
import { useEngine } from "../state/engine.ts";
import { Callout } from "./Callout.tsx";

/** Otherwise the student would take an unknown module for their own mistake. */
export function LackingLibrary(): ReactNode {
  const isLacking = useEngine(({ lacksLibrary }) => lacksLibrary);
  return (
    isLacking && (
      <UnlessOutdated>
        <Callout
          title="A library could not be downloaded"
          action={<Button icon={RotateCw} label="Try again" onClick={diagnoseNow} />}
        >
          Its modules are unknown until it has been. Connect once, and it is kept for use offline.
        </Callout>
      </UnlessOutdated>
    )
  );
}
