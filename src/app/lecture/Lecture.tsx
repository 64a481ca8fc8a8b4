import "./lecture.css";
import { Maximize } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { isForModel } from "../../analysis/presentation.ts";
import { Button } from "../controls/Button.tsx";
import { FileTabs } from "../files/FileTabs.tsx";
import { SettingsButton } from "../settings/SettingsButton.tsx";
import { ShowBar } from "../shell/ShowBar.tsx";
import { useEngine } from "../state/engine.ts";
import { useFocusedError } from "../state/focus.ts";
import { offersFixes, useSheet } from "../state/sheet.ts";
import type { Show } from "../state/show.ts";
import { Trouble } from "../verdicts/Trouble.tsx";
import { useWitness } from "../witness/found.ts";
import { Conclusion } from "./Conclusion.tsx";
import { takeLectureKeys } from "./keys.ts";
import { Panes } from "./Panes.tsx";
import { StepAnnouncer } from "./StepAnnouncer.tsx";
import { StepBar } from "./StepBar.tsx";
import { useShownRepair } from "./shown-repair.ts";
import { stepsWith } from "./steps.ts";

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}

export function Lecture({ show }: { show: Show }): ReactNode {
  const steps = stepsWith(useSheet(offersFixes));
  const revealed = steps.slice(0, show.step + 1);
  const program = show.deck.programs[show.index];
  const repair = useShownRepair(program);
  const step = revealed.at(-1) ?? "Code";
  const result = useEngine((engine) => engine.result);
  const error = useFocusedError();
  const witness = useWitness(result, step === "Run" && error && isForModel(error) ? error : undefined);
  useEffect(takeLectureKeys, []);
  return (
    <>
      <ShowBar show={show}>
        <SettingsButton />
        {document.fullscreenEnabled && (
          <Button icon={Maximize} label="Full screen" look="quiet" isIconOnly onClick={toggleFullScreen} />
        )}
      </ShowBar>
      <main className="lecture">
        <StepAnnouncer step={step} repair={repair} witness={witness} />
        <Trouble />
        <FileTabs hidesCounts={!revealed.includes("Compiler")} />
        <Panes revealed={revealed} repair={repair} />
        <Conclusion revealed={revealed} repair={repair} witness={witness} note={program?.note} />
      </main>
      <StepBar steps={steps} current={revealed.length - 1} />
    </>
  );
}
