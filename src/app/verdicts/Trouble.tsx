import { RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../controls/Button.tsx";
import { diagnoseNow } from "../engine/live.ts";
import { UnlessOutdated } from "../offline/UnlessOutdated.tsx";
import { useEngine } from "../state/engine.ts";
import { Callout } from "./Callout.tsx";

/** Says why there is no diagnosis, or only part of one. */
export function Trouble(): ReactNode {
  const trouble = useEngine((engine) => engine.trouble);
  const refusal = useEngine(({ result }) => result?.diagnosis.refusal);
  if (refusal) return <Callout title="Not checked">{refusal}</Callout>;
  return (
    trouble && (
      <UnlessOutdated>
        <Callout
          title="The diagnosis did not finish"
          action={<Button icon={RotateCw} label="Try again" onClick={diagnoseNow} />}
        >
          {trouble}
        </Callout>
      </UnlessOutdated>
    )
  );
}
