import type { ReactNode } from "react";
import { CONFIDENT } from "../../analysis/verdict.ts";
import { useEngine, useRest } from "../state/engine.ts";
import { useFocusedError } from "../state/focus.ts";
import { Announcer } from "./Announcer.tsx";
import { verdictAloud } from "./wording.ts";

export function VerdictAnnouncer(): ReactNode {
  const result = useEngine((engine) => engine.result);
  const error = useFocusedError();
  const rest = useRest();
  return <Announcer text={result ? verdictAloud(result, error, CONFIDENT, rest) : ""} />;
}
