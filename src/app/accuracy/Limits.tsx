import type { ReactNode } from "react";
import { RESULTS } from "../../../study/committed.ts";
import { count } from "./wording.ts";

export function Limits(): ReactNode {
  return (
    <section className="card padded stack" aria-label="Limits">
      <h2>What the study does not show</h2>
      <ul className="limits stack">
        <li>
          The figures in “Novice Type Error Diagnosis with Natural Language Models”, whose experiments it
          repeats, are left out. They count other tokens and cut long programs short, so they are on another
          scale.
        </li>
        <li>
          The students solved the same homework as an earlier class that the model learned from. On your own
          course it may do worse.
        </li>
        <li>
          For homework, a suspect counts as right if the student changed that expression next. Students often
          rewrote more than the mistake.
        </li>
        <li>The everyday programs are short, and have one or two clear mistakes. Real ones are messier.</li>
        <li>
          The Bi-LSTM and the text-only BERT were shown only {count(RESULTS.examples)} examples, far fewer
          than Culprit's network, and would gain from more. Nate's classifiers are our reimplementation.
        </li>
      </ul>
      <p className="aside">
        The homework, and SHErrLoc's and Mycroft's answers, are from “Learning to Blame” (Seidel, Sibghat,
        Chaudhuri, Weimer and Jhala, 2017).
      </p>
    </section>
  );
}
