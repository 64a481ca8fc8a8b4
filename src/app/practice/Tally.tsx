import { Check } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { Button } from "../controls/Button.tsx";
import { deckTitle } from "../formats/deck.ts";
import { withPlainBreaks } from "../formats/draft.ts";
import { causesOf, titleOf } from "../formats/program.ts";
import { attemptAt, endShow, goToProgram, type Show } from "../state/show.ts";
import { findsCause } from "./judging.ts";

const scoresOf = (show: Show) =>
  show.deck.programs.map((program, index) => {
    const { guesses, outcome } = attemptAt(show, index);
    const source = withPlainBreaks(program.source);
    const causes = causesOf(program);
    const found = causes.filter((cause) => guesses.some((guess) => findsCause(source, guess, cause))).length;
    return {
      index,
      title: titleOf(program),
      isTried: guesses.length > 0,
      marked: causes.length,
      found,
      outcome,
    };
  });

type Score = ReturnType<typeof scoresOf>[number];

function summaryOf(scores: readonly Score[]): string {
  const sum = (count: (score: Score) => number | boolean): number =>
    scores.reduce((total, score) => total + Number(count(score)), 0);
  const outOf = (some: number, all: number, noun: string): string =>
    `${some} of ${all} ${noun}${all === 1 ? "" : "s"}`;
  const [tried, marked] = [sum(({ isTried }) => isTried), sum((each) => each.isTried && each.marked)];
  const broken = sum(({ isTried, outcome }) => isTried && outcome !== "sound");
  const feats = [
    marked > 0 &&
      `found ${outOf(
        sum(({ found }) => found),
        marked,
        "mistake",
      )}`,
    broken > 0 &&
      `repaired ${outOf(
        sum(({ outcome }) => outcome === "repaired"),
        broken,
        "program",
      )}`,
  ].filter(Boolean);
  return `You ${feats.join(", and ") || `tried ${outOf(tried, scores.length, "program")}`}.`;
}

function Cell({ text, isGood }: { text: string; isGood: boolean }): ReactNode {
  return (
    <td className={isGood ? "found" : "aside"}>
      {isGood && <Check size="1.1em" aria-hidden />}
      {text}
    </td>
  );
}

function Results({ score: { isTried, marked, found, outcome } }: { score: Score }): ReactNode {
  if (!isTried) {
    return (
      <td className="aside" colSpan={2}>
        Not tried
      </td>
    );
  }
  const finding = marked === 1 ? (found ? "Found" : "Missed") : `${found} of ${marked} found`;
  const repair = outcome === "sound" ? "No error" : "Not repaired";
  return (
    <>
      <Cell text={marked > 0 ? finding : "Not marked"} isGood={marked > 0 && found === marked} />
      <Cell text={outcome === "repaired" ? "Repaired" : repair} isGood={outcome === "repaired"} />
    </>
  );
}

/** How practice went, with a way back to each program. */
export function Tally({ show }: { show: Show }): ReactNode {
  const scores = scoresOf(show);
  const untried = scores.filter(({ isTried }) => !isTried).length;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <>
      <header className="show-bar">
        <h1>{deckTitle(show.deck)}</h1>
        <Button label="Leave" aria-label="Leave the practice" onClick={endShow} />
      </header>
      <main className="tally">
        <section className="task card padded stack" aria-label="Tally">
          <div>
            <h2 ref={heading} tabIndex={-1}>
              {summaryOf(scores)}
            </h2>
            <p className="aside">
              {untried > 0 && `${untried} not tried yet. `}Choose a program to go back to it.
            </p>
          </div>
          <table className="answers">
            <tbody>
              {scores.map((score) => (
                <tr key={score.index}>
                  <th scope="row">
                    <button type="button" onClick={() => goToProgram(score.index)}>
                      {score.title}
                    </button>
                  </th>
                  <Results score={score} />
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      </main>
    </>
  );
}
