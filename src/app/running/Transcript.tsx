import { Fragment, memo, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { textOf } from "../../syntax/span.ts";
import { Button } from "../controls/Button.tsx";
import { Coloured } from "../controls/Coloured.tsx";
import { selectInEditor } from "../source/editor-commands.ts";
import { visible } from "../source/marks-of.ts";
import { moveCursor } from "../state/focus.ts";
import { useScreen } from "../state/screen.ts";
import { chooseFile } from "../state/subject.ts";
import { LineLink } from "../verdicts/LineLink.tsx";
import { PhraseResult } from "./PhraseResult.tsx";
import { PromptDiagnosis } from "./PromptDiagnosis.tsx";
import { toplevel, useConsole } from "./sheet-run.ts";
import type { RunState } from "./toplevel.ts";
import type { Entry, Phrase } from "./transcript.ts";

interface RowProps {
  source: string;
  phrase: Phrase;
  isWaiting: boolean;
}

const giveInput = (line?: string): void => toplevel.giveInput(line);

const ProgramRow = memo(({ source, phrase, isWaiting }: RowProps): ReactNode => {
  const { outcome, output, trace } = phrase;
  const isSilent = outcome?.kind === "done" && !outcome.text.trim() && output.length === 0 && !trace;
  if (isSilent) return null;
  const at = outcome?.kind === "rejected" ? outcome.at : undefined;
  function showVerdict(): void {
    useScreen.setState({ panel: "verdicts" });
    const path = useConsole.getState().subject?.path;
    if (path) flushSync(() => chooseFile(path));
    selectInEditor(source, at ?? phrase);
    moveCursor((at ?? phrase).from);
  }
  return (
    <li>
      {phrase.to > 0 ? <LineLink source={source} span={phrase} /> : <span className="aside">first</span>}
      <div>
        {!outcome && output.length === 0 && !isWaiting && (
          <pre className="outcome skipped">{textOf(source, phrase).split("\n", 1)}</pre>
        )}
        <PhraseResult phrase={phrase} isWaiting={isWaiting} onInput={giveInput} />
        {at && <Button label="Find the cause" className="find-cause" onClick={showVerdict} />}
      </div>
    </li>
  );
});

/** An entry from the prompt, underlined where the compiler gave up. */
function Typed({ source, phrases }: Entry): ReactNode {
  const [at] = phrases.flatMap(({ outcome }) =>
    outcome?.kind === "rejected" ? visible(source, outcome.at) : [],
  );
  return (
    <pre>
      <Coloured code={source.slice(0, at?.from)} />
      {at && <span className="as-compiler">{textOf(source, at)}</span>}
      {at && <Coloured code={source.slice(at.to)} />}
    </pre>
  );
}

/** The program's phrases by their lines, then what was typed at the prompt. */
export function Transcript({ entries, status }: Pick<RunState, "entries" | "status">): ReactNode {
  const waits = ({ outcome }: Phrase): boolean => status === "waiting" && !outcome;
  return (
    <ol className="transcript">
      {entries.map(({ source, phrases }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: entries are only ever added at the end.
        <Fragment key={index}>
          {index === 0 ? (
            phrases.map((phrase) => (
              <ProgramRow key={phrase.from} source={source} phrase={phrase} isWaiting={waits(phrase)} />
            ))
          ) : (
            <li className="typed">
              <span aria-hidden>#</span>
              <div>
                <Typed source={source} phrases={phrases} />
                {phrases.map((phrase) => (
                  <PhraseResult
                    key={phrase.from}
                    phrase={phrase}
                    isWaiting={waits(phrase)}
                    onInput={giveInput}
                  />
                ))}
                {index === entries.length - 1 &&
                  phrases.some(({ outcome }) => outcome?.kind === "rejected") && (
                    <PromptDiagnosis entries={entries} />
                  )}
              </div>
            </li>
          )}
        </Fragment>
      ))}
    </ol>
  );
}
