import type { Grammar, ParserState, Terminal } from "../../compiler/bundle.ts";
import { memoised } from "../../syntax/lazy.ts";
import type { Token } from "../../syntax/tokens.ts";
import { BLANK } from "../repair.ts";
import { isCloser, KEYWORDS } from "./constructs.ts";
import { breaksOf, isJoint, surpriseOf, symbolOf, withBreak } from "./fluency.ts";
import { arePaired, type Move, movesAt } from "./moves.ts";
import type { Stumble } from "./stumble.ts";

// Searches for the few token edits after which OCaml's own parser accepts a text.

/** A move, at the index of a token. */
export type Change = Move & { at: number };

export interface Mending {
  changes: Change[];
  /** The sum of its moves' priors. */
  cost: number;
  /** The same, with how much less usual the tokens become. It orders the search. */
  doubt: number;
  /** Without it, the parser only gets further. */
  isComplete: boolean;
}

/** A way through the text, as far as the parser gets. */
interface Path extends Mending {
  /** The first token after its last change. */
  resume: number;
  /** The parser before each token from there, up to the one that it refuses. */
  states: ParserState[];
}

/** Tokens fed to the parser: for the first change, and in all. */
const [FEEDS_FOR_ONE, MOST_FEEDS] = [25_000, 45_000];
const FARTHEST = 600;
/** How many ways are followed after the first change, the second, and so on. */
const BEAM = [8, 4, 3, 2, 2, 1, 1, 1];
const MOST_BLANKS = 2;
const MOST_DIFFERENT_SLIPS = 3;
/** Ways that are this much more doubtful than the best are left untried. */
const WIDEST_GAP = 7;
const LEAST_COST_OF_MORE = 2;
const COST_OF_CLASSIC = 1.5;
/** A classic slip whose repair gets the parser this many tokens further is worth telling, though others remain. */
const LEAST_HEADWAY = 3;
export const WEIGHT_OF_SURPRISE = 0.35;

const stuckAt = ({ resume, states }: Path): number => resume + states.length - 1;

export const nameOfMove = ({ kind, words }: Move): string => [kind, ...words].join(" ");

/** Whether a new word goes to the end of the line before, when it falls between two lines. */
export const trails = ([word = "", ...rest]: readonly string[]): boolean =>
  word === BLANK ||
  rest.at(-1) === "with" ||
  (isJoint(word) ? !/^(\||else|and)$/.test(word) : /^(->|=|;|,|of|struct|sig|function)$/.test(word));

const wordOf = (text: string): Pick<Token, "kind" | "text"> => ({
  kind: text === BLANK || (/^[a-z]/.test(text) && !KEYWORDS.has(text)) ? "name" : "symbol",
  text,
});

class Search {
  readonly #grammar: Grammar;
  readonly #tokens: readonly Token[];
  readonly #breaks: (string | undefined)[];
  /** One for each token, and the end of the text. */
  readonly #terminals: (Terminal | undefined)[];
  readonly #terminalsOf: (word: string) => (Terminal | undefined)[];
  readonly #found: Path[] = [];
  #best = Infinity;
  #feeds = 0;

  constructor(grammar: Grammar, { text, tokens }: Stumble) {
    this.#grammar = grammar;
    this.#tokens = tokens;
    this.#breaks = breaksOf(text, tokens);
    const terminalOf = memoised(grammar.terminal);
    this.#terminalsOf = memoised((word) =>
      (word === BLANK ? ["(", "assert", "false", ")"] : [word]).map(terminalOf),
    );
    this.#terminals = [
      ...tokens.map(({ kind, text }) => (kind === "illegal" ? undefined : terminalOf(text))),
      terminalOf(""),
    ];
  }

  run(): Mending[] {
    const root = this.#walk({ changes: [], cost: 0, doubt: 0 }, this.#grammar.start(), 0);
    let open = root.isComplete ? [] : this.#branch(root, FEEDS_FOR_ONE);
    const byOutlook = (a: Path, b: Path): number => this.#outlook(a) - this.#outlook(b);
    const start = open
      .sort(byOutlook)
      .find((path) => stuckAt(path) >= stuckAt(root) + LEAST_HEADWAY && path.cost <= COST_OF_CLASSIC);
    for (const width of BEAM) {
      const followed = open.sort(byOutlook).slice(0, width);
      open = followed.flatMap((path) =>
        this.#feeds < MOST_FEEDS && path.doubt + 1 < this.#best + WIDEST_GAP
          ? this.#branch(path, this.#feeds + (MOST_FEEDS - this.#feeds) / 6)
          : [],
      );
    }
    const isOneSlip = this.#found.some(
      ({ changes, doubt }) => changes.length === 1 && doubt < (start?.doubt ?? 0) + LEAST_COST_OF_MORE,
    );
    const ways = start && !isOneSlip ? [...this.#found, start] : this.#found;
    return ways.map(({ changes, cost, doubt, isComplete }) => ({ changes, cost, doubt, isComplete }));
  }

  /** A path that is stuck again at once is likelier to be a wrong turn than one of two mistakes. */
  #outlook(path: Path): number {
    const { doubt, states, changes } = path;
    const last = changes.at(-1) as Change;
    const isOpening =
      /^[([]$/.test(last.words[0] ?? "") || (last.kind === "confused" && last.words[0] === "match");
    const left = this.#tokens.length - stuckAt(path);
    return doubt + (isOpening ? 0 : LEAST_COST_OF_MORE + 2 / states.length) + 0.5 * Math.log1p(left);
  }

  #feed(state: ParserState | undefined, terminal: Terminal | undefined): ParserState | undefined {
    this.#feeds++;
    return state === undefined || terminal === undefined ? undefined : this.#grammar.after(state, terminal);
  }

  #walk(mending: Omit<Mending, "isComplete">, start: ParserState, resume: number): Path {
    const states = [start];
    for (let index = resume; index < this.#terminals.length; index++) {
      const state = this.#feed(states.at(-1), this.#terminals[index]);
      if (state === undefined) return { ...mending, resume, states, isComplete: false };
      states.push(state);
    }
    return { ...mending, resume, states: [], isComplete: true };
  }

  /** How many tokens are on the line that a token begins, or 0 if it begins none. */
  #lineFrom(at: number): number {
    if (this.#breaks[at] === undefined) return 0;
    let end = at + 1;
    while (end < this.#tokens.length && this.#breaks[end] === undefined && this.#tokens[end]?.text !== ";;")
      end++;
    return end - at;
  }

  #symbols(from: number, to: number): string[] {
    const own = this.#tokens.slice(Math.max(0, from), Math.max(0, to));
    return own.flatMap((token, index) => withBreak(token, this.#breaks[Math.max(0, from) + index]));
  }

  #surprise({ at, drops, words }: Change): number {
    const before = [";;", ";;", ...this.#symbols(at - 2, at)].slice(-2);
    const end = at + drops;
    const tail = end + 2 > this.#tokens.length ? ["¶", "let"] : [];
    const [first, ...others] = words.map(wordOf);
    const next = this.#tokens[end];
    // The line break goes to whatever now begins the line.
    const takesBreak = first !== undefined && (drops > 0 || !trails(words));
    const nextBreak =
      drops === 0 && takesBreak ? undefined : (this.#breaks[end] ?? (first ? undefined : this.#breaks[at]));
    const made = [
      ...(first ? withBreak(first, takesBreak ? this.#breaks[at] : undefined) : []),
      ...others.map(symbolOf),
      ...(next ? withBreak(next, nextBreak) : []),
      ...this.#symbols(end + 1, end + 2),
    ];
    return (
      surpriseOf([...before, ...made, ...tail]) -
      surpriseOf([...before, ...this.#symbols(at, end + 2), ...tail])
    );
  }

  #costAfter({ changes }: Path, change: Change): number | undefined {
    if (changes.length === 0) return change.cost;
    const blanks = changes.filter(({ words }) => words.includes(BLANK));
    if (change.words.includes(BLANK) && (blanks.length >= MOST_BLANKS || blanks.at(-1)?.at === change.at))
      return undefined;
    const slips = new Set(changes.map(nameOfMove));
    const isRepeat = slips.has(nameOfMove(change)) && change.kind !== "delete" && change.kind !== "replace";
    const [dropped, first] = [change, changes[0]].map(
      (each) => each?.kind === "delete" && this.#tokens[each.at]?.text,
    );
    if (
      isRepeat ||
      (first === "(" && dropped === ")") ||
      changes.some((earlier) => arePaired(earlier, change))
    )
      return isRepeat ? 1 : 0.5;
    const isClassic = [...changes, change].every(({ cost }) => cost <= 2);
    return slips.size < MOST_DIFFERENT_SLIPS + (isClassic ? 2 : 0) && change.cost < 4
      ? change.cost + LEAST_COST_OF_MORE
      : undefined;
  }

  /** The changes that the parser takes, with the token after them, the likeliest first. */
  #openings(path: Path): (Omit<Mending, "isComplete"> & { state: ParserState; change: Change })[] {
    const stuck = stuckAt(path);
    const openings = [];
    for (let at = stuck; at >= Math.max(path.resume, stuck - FARTHEST); at--) {
      const before = path.states[at - path.resume];
      const afterWord = memoised((word: string) =>
        this.#terminalsOf(word).reduce((state, terminal) => this.#feed(state, terminal), before),
      );
      for (const move of movesAt(this.#tokens, at, stuck - at, this.#lineFrom(at))) {
        const change = { ...move, at };
        const cost = this.#costAfter(path, change);
        if (cost === undefined || path.doubt + cost > this.#best + WIDEST_GAP) continue;
        const [first, ...others] = move.words;
        let state = first === undefined ? before : afterWord(first);
        for (const terminal of state ? others.flatMap(this.#terminalsOf) : [])
          state = this.#feed(state, terminal);
        if (state === undefined) continue;
        const doubt = cost + WEIGHT_OF_SURPRISE * this.#surprise(change) + 0.3 * Math.log1p(stuck - at);
        const changes = [...path.changes, change];
        openings.push({ changes, cost: path.cost + cost, doubt: path.doubt + doubt, state, change });
      }
    }
    return openings.sort((a, b) => a.doubt - b.doubt);
  }

  /** Tries each change at a path's error. Gives those that get further, but not to the end. */
  #branch(path: Path, limit: number): Path[] {
    const stuck = stuckAt(path);
    const further: Path[] = [];
    const openings = this.#openings(path);
    for (const { state, change, ...mending } of openings) {
      if (this.#feeds > limit || mending.doubt > this.#best + WIDEST_GAP) break;
      const next = this.#walk(mending, state, change.at + change.drops);
      // One of several lacking closers, or the first half of another language's form, leaves the error where it is.
      const [word = ""] = change.words;
      const isHalf =
        change.kind === "insert"
          ? isCloser(word) || /^(in|do)$/.test(word) || (change.at === stuck && change.words.includes(BLANK))
          : change.kind === "confused" &&
            (this.#tokens[change.at]?.kind === "name" ||
              (word === ";;" && this.#breaks[change.at + 1] === "¶"));
      if (next.isComplete) {
        this.#found.push(next);
        this.#best = Math.min(this.#best, next.doubt);
      } else if (stuckAt(next) > stuck || (isHalf && stuckAt(next) === stuck)) further.push(next);
    }
    return further;
  }
}

export const mendingsOf = (grammar: Grammar, stumble: Stumble): Mending[] =>
  new Search(grammar, stumble).run();
