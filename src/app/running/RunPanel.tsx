import "./run.css";
import { type ReactNode, useEffect, useRef } from "react";
import { Button } from "../controls/Button.tsx";
import { isSameCode, subjectOf } from "../engine/subject.ts";
import { useEngine } from "../state/engine.ts";
import { useScreen } from "../state/screen.ts";
import { useSheet } from "../state/sheet.ts";
import { Prompt } from "./Prompt.tsx";
import { RunTrouble } from "./RunTrouble.tsx";
import { useConsole, useRun } from "./sheet-run.ts";
import { TraceChoice } from "./TraceChoice.tsx";
import { Transcript } from "./Transcript.tsx";
import { runAloud, statusOf } from "./wording.ts";

/** Within this many pixels of the end, the reader is taken to be following the output. */
const FOLLOWING = 40;

export function RunPanel(): ReactNode {
  const state = useRun((all) => all);
  const { entries, status, trouble } = state;
  const subject = useConsole((each) => each.subject);
  const isStale = useSheet((sheet) => subject && !isSameCode(subject, subjectOf(sheet, subject.path)));
  const isBroken = useEngine(({ result }) => Boolean(result?.diagnosis.errors.length));
  const traced = useConsole((each) => each.traced);
  const hasCalls = entries.some(({ phrases }) => phrases.some(({ trace }) => trace));
  const scroller = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  useEffect(() => {
    const box = scroller.current;
    const growth = new ResizeObserver(() => isFollowing.current && box?.scrollTo(0, box.scrollHeight));
    if (box?.firstElementChild) growth.observe(box.firstElementChild);
    return () => growth.disconnect();
  }, []);
  useEffect(() => {
    if (status !== "idle") isFollowing.current = true;
    // On a phone the results are below the editor.
    if (status === "loading") scroller.current?.scrollIntoView({ block: "nearest" });
  }, [status]);
  return (
    <section className="run card" aria-label="Results" data-status={status}>
      <div className="run-bar row">
        <h2>{statusOf(state)}</h2>
        {subject?.path && <code className="aside">{subject.path}</code>}
        {isStale && !isBroken && <span className="tag">The program has changed since</span>}
        {isStale && isBroken && (
          <Button
            label="The program now has an error"
            look="quiet"
            className="now-broken"
            onClick={() => useScreen.setState({ panel: "verdicts" })}
          />
        )}
        <TraceChoice />
      </div>
      <div
        ref={scroller}
        className="run-scroller"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else to focus.
        tabIndex={0}
        onPointerDown={() => {
          // A tree that is unfolded must stay under the pointer.
          isFollowing.current = false;
        }}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          isFollowing.current = scrollHeight - scrollTop - clientHeight < FOLLOWING;
        }}
      >
        <div className="stack">
          {entries.length === 0 && (
            <p className="waiting">
              Press <strong>Run</strong> or <kbd>Ctrl</kbd>+<kbd>Enter</kbd> to see what each phrase gives, or
              try an expression below.
            </p>
          )}
          <Transcript entries={entries} status={status} />
          {traced && !hasCalls && status === "idle" && entries.length > 0 && (
            <p className="aside">
              Nothing has called <code>{traced.name}</code> yet. Call it at the prompt.
            </p>
          )}
          {trouble && <RunTrouble trouble={trouble} />}
        </div>
      </div>
      <Prompt />
      <p className="unseen" role="status">
        {runAloud(state)}
      </p>
    </section>
  );
}
