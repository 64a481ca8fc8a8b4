import type { Span } from "../../syntax/span.ts";
import type { Code } from "./code.ts";

/** The program at one moment: `before`, `focus` and `after` read as one expression, in which `focus` is next. */
export interface Step {
  before: string;
  focus: string;
  after: string;
  /** The code that `focus` came from. A call that was made up has none. */
  span?: Span;
  /** `focus` calls one of the program's own functions. */
  isCall: boolean;
}

/** Writes what waits for a value around the code that will give it. */
export type Frame = (inner: Code) => Code;

/** No code that is shown holds this character unescaped. */
const MARK = "\0";
const MOST_CONTEXT = 60;

export class StepRecord {
  readonly steps: Step[] = [];

  add(focus: Code, frames: readonly Frame[], span: Span | undefined, isCall: boolean): void {
    let whole: Code = { text: MARK, level: focus.level };
    let isCut = false;
    for (const frame of frames.toReversed()) {
      const wider = frame(whole);
      isCut = wider.text.length > MOST_CONTEXT;
      if (isCut) break;
      whole = wider;
    }
    const [before = "", after = ""] = (isCut ? `… ${whole.text} …` : whole.text).split(MARK);
    const step = { before, focus: focus.text, after, span, isCall };
    // A parameter that does not fit goes wrong in the very call that was just shown.
    const last = this.steps.at(-1);
    if (last?.before !== before || last.focus !== step.focus || last.after !== after) this.steps.push(step);
  }
}
