import { type ReactNode, useLayoutEffect, useRef } from "react";
import { Button } from "../controls/Button.tsx";
import { saveFile } from "../source/files.ts";
import { type Chunk, tailOf } from "./transcript.ts";

interface Props {
  output: readonly Chunk[];
  /** Set while the program reads. No line means the end of the input. */
  onInput?(line?: string): void;
}

/** Laying out more would make the page stutter under a program that prints without end. */
const MOST_LINES = 200;
const MOST_CHARACTERS = 10_000;

const textIn = (output: readonly Chunk[]): string => output.map(({ text }) => text).join("");
const lengthOf = (output: readonly Chunk[]): number => output.reduce((sum, { text }) => sum + text.length, 0);

function InputLine({ onInput }: Required<Pick<Props, "onInput">>): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const [before, own] = [document.activeElement, field.current];
    own?.focus();
    return () => {
      if (own?.parentElement?.contains(document.activeElement) && before instanceof HTMLElement)
        before.focus({ preventScroll: true });
    };
  }, []);
  return (
    <span className="input-line">
      <input
        ref={field}
        aria-label="Standard input"
        placeholder="Type a line, then Enter"
        autoCapitalize="off"
        autoComplete="off"
        spellCheck={false}
        enterKeyHint="send"
        onKeyDown={(event) => {
          const { currentTarget, key, ctrlKey, nativeEvent } = event;
          const isEnd = key === "d" && ctrlKey && currentTarget.value === "";
          if (!isEnd && (key !== "Enter" || nativeEvent.isComposing)) return;
          event.preventDefault();
          onInput(isEnd ? undefined : currentTarget.value);
          currentTarget.value = "";
        }}
        onPaste={(event) => {
          // A field would run several lines together.
          const lines = (event.currentTarget.value + event.clipboardData.getData("text/plain")).split(
            /\r\n?|\n/,
          );
          if (lines.length === 1) return;
          event.preventDefault();
          event.currentTarget.value = "";
          onInput((lines.at(-1) ? lines : lines.slice(0, -1)).join("\n"));
        }}
      />
      <Button label="End the input" look="quiet" title="Ctrl+D" onClick={() => onInput()} />
    </span>
  );
}

/** What a phrase printed and read, as a terminal would show it. */
export function Output({ output, onInput }: Props): ReactNode {
  if (output.length === 0 && !onInput) return null;
  const tail = tailOf(output, MOST_LINES, MOST_CHARACTERS);
  return (
    <div className="output">
      {lengthOf(tail) < lengthOf(output) && (
        <p className="aside row">
          Only the end is shown.
          <Button
            label="Save all the output"
            look="quiet"
            onClick={() => saveFile("output.txt", textIn(output))}
          />
        </p>
      )}
      <pre>
        {tail.map(({ stream, text }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the chunks have no identity but their order.
          <span key={index} className={stream}>
            {text}
          </span>
        ))}
        {onInput && <InputLine onInput={onInput} />}
      </pre>
    </div>
  );
}
