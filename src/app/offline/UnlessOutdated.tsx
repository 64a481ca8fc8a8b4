import "./outdated.css";
import { type ReactNode, useEffect, useState } from "react";
import { Button } from "../controls/Button.tsx";
import { Callout } from "../verdicts/Callout.tsx";
import { isOutdated, reloadAdvice, useHasUnsavedWork } from "./updates.ts";

interface Props {
  children: ReactNode;
}

/** Wraps the report of a failed download. If a new deployment is the cause, it offers to reload instead. */
export function UnlessOutdated({ children }: Props): ReactNode {
  const [isOld, setIsOld] = useState(false);
  const { text, action } = reloadAdvice(useHasUnsavedWork());
  useEffect(() => void isOutdated().then(setIsOld), []);
  if (!isOld) return children;
  return (
    <Callout title="Culprit has been updated" action={<Button label={action.label} onClick={action.run} />}>
      This tab runs an older version, and needs a reload. {text}
    </Callout>
  );
}
