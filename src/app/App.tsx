import type { ReactNode } from "react";
import { Compact } from "./frame/Compact.tsx";
import { Lecture } from "./lecture/Lecture.tsx";
import { Practice } from "./practice/Practice.tsx";
import { Dialogs } from "./shell/Dialogs.tsx";
import { Playground } from "./shell/Playground.tsx";
import { useEngine } from "./state/engine.ts";
import { useView } from "./state/show.ts";

/** Marks the page with how far the diagnosis has come: a stage once it has settled, else `working`. */
function Frame({ children }: { children: ReactNode }): ReactNode {
  const stage = useEngine(({ isBusy, result }) => (isBusy ? "working" : (result?.stage ?? "stopped")));
  return (
    <div className="app" data-stage={stage}>
      {children}
    </div>
  );
}

export function App(): ReactNode {
  const { show, isCompact } = useView();
  return (
    <Frame>
      {show?.mode === "lecture" && <Lecture show={show} />}
      {show?.mode === "practice" && <Practice show={show} />}
      {!show && (isCompact ? <Compact /> : <Playground />)}
      <Dialogs />
    </Frame>
  );
}
