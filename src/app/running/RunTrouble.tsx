import type { ReactNode } from "react";
import { UnlessOutdated } from "../offline/UnlessOutdated.tsx";
import { Callout } from "../verdicts/Callout.tsx";

export function RunTrouble({ trouble }: { trouble: string }): ReactNode {
  return (
    <UnlessOutdated>
      <Callout title="The runner stopped working">{trouble} Run the program to try again.</Callout>
    </UnlessOutdated>
  );
}
