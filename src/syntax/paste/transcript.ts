import { isInCode, isToken, lexemesOf, startOfCode } from "../lexer.ts";
import { type Edit, textOf } from "../span.ts";
import { ITEM, removal } from "./lines.ts";
import { isDefinition, looksLikeCode, type ToplevelLine, toplevelLinesOf } from "./toplevel-lines.ts";

/** Where typed text begins: a line's index, and an offset in that line. */
interface Start {
  index: number;
  from: number;
  isPrompted: boolean;
}

/** What was typed at one prompt, or a stretch of code that was never at one. */
interface Phrase extends Start {
  /** The index of the line after it. */
  next: number;
  to: number;
  tokens: string[];
  lastTokenEnd: number;
}

const NESTING: Record<string, number> = { sig: 1, struct: 1, object: 1, begin: 1, end: -1 };
/** The toplevel answers these definitions by repeating them. */
const ECHO =
  /^(type|exception|module|class|external)(?: (?:type|nonrec|rec|virtual))?(?: [+-]?'\w+| \([^)]*\)| _)? ([\w']+)/;

const isEnded = ({ tokens }: Phrase): boolean => tokens.at(-1) === ";;";

/** An expression or `let () = …` may print anything at all before its answer. */
const mayPrint = (phrase: Phrase): boolean =>
  isEnded(phrase) &&
  !/^(?:let (?!\( \)|_ )|(?:type|open|exception|#) )/.test(phrase.tokens.slice(0, 3).join(" "));

function isEchoOf({ tokens }: Phrase, { text }: ToplevelLine): boolean {
  const [, keyword = "", name = ""] = ECHO.exec(text) ?? [];
  const showsOthers = tokens[0] === "#" || tokens[0] === "include";
  return keyword !== "" && (showsOthers || (tokens.includes(keyword) && tokens.includes(name)));
}

class Transcript {
  readonly #source: string;
  readonly lines: ToplevelLine[];
  /** The indentation of the whole. A selection may have missed that of the first line. */
  readonly margin: number;

  constructor(source: string) {
    this.#source = source;
    this.lines = toplevelLinesOf(source);
    this.margin = this.lines.findLast(({ prompt }) => prompt > 0)?.indent ?? 0;
  }

  phrases(): Phrase[] {
    const phrases: Phrase[] = [];
    for (let start = this.#firstStart(); start; ) {
      const phrase = this.#phraseAt(start);
      if (this.#source.slice(phrase.from, phrase.to).trim() !== "" || !phrase.isPrompted)
        phrases.push(phrase);
      start = this.#startAfter(phrase);
    }
    return phrases;
  }

  /** A `val` without `=` is a line of a signature, which is some other mistake. */
  isAnswer(index: number): boolean {
    const line = this.lines[index];
    if (!line) return false;
    if (!line.text.startsWith("val")) return line.isResult || line.isRemark;
    for (let at = index; at === index || (this.lines[at]?.indent ?? 0) > line.indent; at++)
      if (this.lines[at]?.text.includes("=")) return line.isResult;
    return false;
  }

  #startAt(index: number): Start | undefined {
    const line = this.lines[index];
    if (!line) return undefined;
    const isPrompted = line.prompt > 0;
    return { index, from: isPrompted ? line.from + line.indent + line.prompt : line.from, isPrompted };
  }

  /** A banner or the end of an answer may come first. Whatever stands above other code belongs to that. */
  #firstStart(): Start | undefined {
    const start = this.#nextTyped(0, true);
    const lead = this.lines.slice(0, start?.index);
    return start && !start.isPrompted && !lead.some(({ isResult }) => isResult) ? this.#startAt(0) : start;
  }

  /** A phrase runs to its `;;`. Notes often leave that out, and then it runs to the next answer or prompt. */
  #phraseAt(start: Start): Phrase {
    const phrase: Phrase = {
      ...start,
      next: start.index,
      to: start.from,
      tokens: [],
      lastTokenEnd: start.from,
    };
    const state = startOfCode();
    let depth = 0;
    for (let line = this.lines[start.index]; line; line = this.lines[phrase.next]) {
      const text = this.#source.slice(phrase.to, line.to);
      for (const lexeme of lexemesOf(text, state)) {
        const token = textOf(text, lexeme);
        if (!isToken(lexeme) || token.trim() === "") continue;
        if (lexeme.kind === "keyword") depth += NESTING[token] ?? 0;
        phrase.tokens.push(token);
        phrase.lastTokenEnd = phrase.to + lexeme.to;
      }
      phrase.to = line.to;
      const following = this.lines[++phrase.next];
      const isAnswered = this.isAnswer(phrase.next);
      const isPromptNext = following && following.prompt > 0 && following.indent <= this.margin;
      const isLeftEmpty = start.isPrompted && phrase.tokens.length === 0 && !following?.reachesEnd;
      // A quote that a word processor curled leaves its string open.
      const isCutOff = !isInCode(state) && start.isPrompted && line.isEnd && isAnswered;
      if (isCutOff) phrase.tokens.push(";;");
      const isOver = isEnded(phrase) || isPromptNext || isLeftEmpty || (isAnswered && depth <= 0);
      if (isCutOff || (isOver && isInCode(state))) break;
    }
    return phrase;
  }

  /** Skips what a phrase printed, and the answer to it. */
  #startAfter(phrase: Phrase): Start | undefined {
    // The first phrase may have lost its prompt to the selection.
    const isPrinting = mayPrint(phrase) && (phrase.isPrompted || phrase.index === 0);
    for (let index = phrase.next; index < this.lines.length; index++) {
      const line = this.lines[index] as ToplevelLine;
      if (this.#isResultOf(phrase, index)) return this.#nextTyped(index + 1, false, phrase);
      const mayBeOutput = isPrinting && !line.reachesEnd && index < this.lines.length - 1;
      if (line.prompt > 0 && (!mayBeOutput || isDefinition(line.text.slice(line.prompt))))
        return this.#startAt(index);
      const inline = isPrinting && line.reachesEnd && this.#promptWithin(index);
      if (inline) return inline;
      if (line.isEnd || (ITEM.test(line.text) && !isPrinting)) break;
    }
    const isRemarked = this.lines[phrase.next]?.isRemark;
    return phrase.isPrompted || isRemarked
      ? this.#nextTyped(phrase.next, !isPrinting && !isRemarked, phrase)
      : this.#startAt(phrase.next);
  }

  /** Where there was no prompt, a definition is taken for an echo only if a prompt comes next. */
  #isResultOf(phrase: Phrase, index: number): boolean {
    const line = this.lines[index] as ToplevelLine;
    if (line.isResult) return phrase.isPrompted || this.isAnswer(index);
    if (line.prompt > 0 || line.isEnd) return false;
    return (
      line.endsInResult || (isEchoOf(phrase, line) && (phrase.isPrompted || this.#isBeforePrompt(index)))
    );
  }

  #isBeforePrompt(index: number): boolean {
    let next = index + 1;
    while (/^(?:─|and )/.test(this.lines[next]?.text ?? "") || (this.lines[next]?.indent ?? 0) > this.margin)
      next++;
    return (this.lines[next]?.prompt ?? 0) > 0;
  }

  /** The prompt after output that ended in no line break. */
  #promptWithin(index: number): Start | undefined {
    const { from, indent, text } = this.lines[index] as ToplevelLine;
    const column = ITEM.test(text) ? -1 : text.indexOf("# ");
    return column < 0 ? undefined : { index, from: from + indent + column + 2, isPrompted: true };
  }

  /** Skips the rest of an answer. `isApart` says that the first line is no part of one. */
  #nextTyped(first: number, isApart: boolean, answered?: Phrase): Start | undefined {
    for (let index = first; index < this.lines.length; index++) {
      const line = this.lines[index] as ToplevelLine;
      const isAfterGap = index === first ? isApart : this.lines[index - 1]?.text === "";
      const isEcho = !isAfterGap && answered !== undefined && isEchoOf(answered, line);
      const isItem = ITEM.test(line.text) && line.indent <= this.margin && !isEcho;
      const isCode = line.text !== "" && (isItem || line.isEnd || (isAfterGap && looksLikeCode(line)));
      if (line.prompt > 0) return this.#startAt(index);
      if (isCode) return this.#startAt(isAfterGap && index > first ? index - 1 : index);
    }
    return undefined;
  }
}

/** A `#` alone may be a method call, or a comment in the manner of Python. */
function isEvident(transcript: Transcript, phrases: readonly Phrase[]): boolean {
  return phrases.some(({ index, next, isPrompted }) => {
    const { text, prompt, isEnd } = transcript.lines[index] as ToplevelLine;
    const isTyped = isEnd || text.startsWith("utop") || isDefinition(text.slice(prompt));
    return (isPrompted && isTyped) || transcript.isAnswer(next) || transcript.lines[next]?.endsInResult;
  });
}

/** Keeps what was typed at the prompts of a toplevel transcript, and any code that stands around it. */
export function transcriptEdits(source: string): Edit[] {
  const transcript = new Transcript(source);
  if (!transcript.lines.some((line) => line.prompt > 0 || line.isResult || line.endsInResult)) return [];
  const phrases = transcript.phrases();
  if (!isEvident(transcript, phrases)) return [];
  const edits = phrases.flatMap((phrase, position) => {
    const continued = phrase.isPrompted ? transcript.lines.slice(phrase.index + 1, phrase.next) : [];
    const lacksEnd =
      position < phrases.length - 1 && phrase.tokens.length > 0 && !phrase.tokens.includes(";;");
    return [
      ...removal(phrases[position - 1]?.to ?? 0, phrase.from),
      ...continued.flatMap(({ from, indent }) => removal(from, from + Math.min(indent, transcript.margin))),
      ...(lacksEnd ? [{ from: phrase.lastTokenEnd, to: phrase.lastTokenEnd, insert: ";;" }] : []),
    ];
  });
  return [...edits, ...removal(phrases.at(-1)?.to ?? 0, source.length)];
}
