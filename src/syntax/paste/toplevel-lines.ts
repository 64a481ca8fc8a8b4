import { ITEM, type Line, linesOf } from "./lines.ts";

/** What a line of a transcript looks like, taken alone. */
export interface ToplevelLine extends Line {
  /** The length of the prompt that it begins with, or 0. */
  prompt: number;
  /** The toplevel's last word on a phrase: a value, an error or an exception. */
  isResult: boolean;
  /** Something that the phrase printed, and then its result. */
  endsInResult: boolean;
  /** A warning, or the place of a warning or error. */
  isRemark: boolean;
  /** It ends in `;;`. */
  isEnd: boolean;
  /** It or a later line ends in `;;`, with no prompt or answer in between. */
  reachesEnd: boolean;
}

const PROMPT = /^(?:utop(?:\[\d+\])? ?[#>] *|#(?: +|$))/;
/** A space may follow the `#` of a directive. */
const DIRECTIVE = /^# +(?:(?:use|mod_use|require|load|directory) +"|\d+ +")/;
const VALUE = String.raw`(?:val +(?:[\w']+|\([^)]*\))|-) *:(?![:=])`;
const RESULT = new RegExp(`^(?:${VALUE}|(?:Error|Exception)(?: \\([^)]*\\))?: |Stack overflow during)`);
const REMARK = /^(?:Warning(?: \d+|:)|Alert \w+:|(?:Lines? [\d-]+|File "[^"]*"), |Characters \d|\d+ \| )/;
const END = /;;(?: *\(\*.*\*\))?$/;
const LONGEST_COMMENT = 200;
const SHELL = /^(?:[\w.~/:-]*[$%❯➜]|(?:\(\S+\) )?\[?[\w.-]+@[\w.-]+[: ][^$%#]*[$%#])(?: |$)/;
/** Output with no line break of its own is followed at once by the result or the next prompt. */
const RESULT_AFTER_OUTPUT = /^[^"]*?(?:- : \S|val [\w']{1,80} : \S|Exception: [A-Z])/;

/** Prose and banners begin with a capital or a rule. */
export const looksLikeCode = (line: ToplevelLine): boolean =>
  line.reachesEnd ||
  (/^(?:[a-z_(]|[A-Z]\w*\.[a-z]|#[a-z])/.test(line.text) &&
    !(line.isResult || SHELL.test(line.text) || /^(?:rlwrap |dune )?(?:ocaml|utop)$/.test(line.text)));

/** Surely OCaml, and no comment in the manner of Python. */
export const isDefinition = (text: string): boolean => ITEM.test(text) && /=|^[a-z]+ +[A-Z]/.test(text);

export function toplevelLinesOf(source: string): ToplevelLine[] {
  let goesOnToEnd = false;
  return linesOf(source)
    .reverse()
    .map((line) => {
      const shown = DIRECTIVE.test(line.text) ? 0 : (PROMPT.exec(line.text)?.[0].length ?? 0);
      // When several phrases are pasted in at once, their answers follow the prompts.
      const isResult = RESULT.test(line.text.slice(shown));
      const isRemark = REMARK.test(line.text);
      const isAnswer = isResult || isRemark;
      const isEnd = !isAnswer && END.test(line.text.slice(-LONGEST_COMMENT));
      const reachesEnd = !isAnswer && (isEnd || goesOnToEnd);
      goesOnToEnd = reachesEnd && shown === 0;
      const endsInResult =
        !isResult && !isEnd && !ITEM.test(line.text) && RESULT_AFTER_OUTPUT.test(line.text);
      return { ...line, prompt: isResult ? 0 : shown, isResult, endsInResult, isRemark, isEnd, reachesEnd };
    })
    .reverse();
}
