import type { ReactNode } from "react";
import { useConfident, useEngine } from "../state/engine.ts";
import { useFocusedError } from "../state/focus.ts";
import { Announcer } from "./Announcer.tsx";
import { verdictAloud } from "./wording.ts";

export function VerdictAnnouncer(): ReactNode {
  const result = useEngine((engine) => engine.result);
  const error = useFocusedError();
  const confident = useConfident();
  return <Announcer text={result ? verdictAloud(result, error, confident) : ""} />;
}
