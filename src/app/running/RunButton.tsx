import { Play, Square } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Button } from "../controls/Button.tsx";
import { useSheet } from "../state/sheet.ts";
import { pathToRun, runOnShortcut, runProgram, toplevel, useRun } from "./sheet-run.ts";

/** Runs the program in the editor, or stops it. Ctrl+Enter works for as long as it is shown. */
export function RunButton(): ReactNode {
  const isBusy = useRun(({ status }) => status !== "idle");
  const path = useSheet(pathToRun);
  useEffect(() => {
    addEventListener("keydown", runOnShortcut, true);
    return () => removeEventListener("keydown", runOnShortcut, true);
  }, []);
  return (
    <Button
      icon={isBusy ? Square : Play}
      label={isBusy ? "Stop" : "Run"}
      look={isBusy ? "plain" : "primary"}
      className="run-button"
      title={isBusy ? undefined : `Run ${path ?? "the program"} (Ctrl+Enter)`}
      aria-keyshortcuts={isBusy ? undefined : "Control+Enter Meta+Enter"}
      onClick={() => (isBusy ? void toplevel.stop() : runProgram())}
    />
  );
}
