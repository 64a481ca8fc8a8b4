import type { CompileError } from "../../compiler/results.ts";
import type { Problem } from "../../evidence/what-if.ts";
import type { CheckedFile } from "../../project/checked-file.ts";
import type { Definition } from "../../syntax/definition.ts";
import { applyEdits, overlaps, shifted, spanBefore } from "../../syntax/span.ts";
import { inTurn } from "../compose.ts";
import { Excerpt } from "../excerpt.ts";
import { guessesOf, type NamedGuess, repairsFrom, type TriedGuess } from "../guess.ts";
import { lowered, type Repair } from "../repair.ts";
import { pasteRepair } from "./pasting.ts";
import { SYNTAX_RULES } from "./rules.ts";
import { Stumble } from "./stumble.ts";

const MOST_PARSES = 48;
const MOST_TYPE_CHECKS = 10;
const MOST_STEPS = 4;
/** An edit helps if the parser then takes this many tokens from the one that it refused. */
const TOKENS_OF_PROGRESS = 4;

/** The definition, with the neighbours that may have a share in its error. */
function excerptAround(file: CheckedFile, definition: Definition): Excerpt {
  const { definitions, source, tokens } = file.program;
  const index = definitions.indexOf(definition);
  const [previous, next] = [definitions[index - 1], definitions[index + 1]];
  const isJoined =
    previous !== undefined &&
    file.isSound(previous) &&
    file.program.tokensIn({ from: previous.to, to: definition.from }).length === 0;
  const isRunaway = definition.tokens.some(
    ({ kind, text }) =>
      (kind === "illegal" && /^("|\(\*)/.test(text)) || (kind === "string" && text.includes("\n")),
  );
  const isLast = definition.tokens.at(-1) === tokens.at(-1);
  const goesOn =
    definition.tokens.at(-1)?.text === ";;" &&
    next !== undefined &&
    next.kind === "expression" &&
    /\n[ \t]+$/.test(source.slice(definition.to, next.from));
  const to = isRunaway || isLast ? source.length : goesOn ? next.to : definition.to;
  const alone = new Excerpt(file, definition, to);
  // `let x = 1 in x` parses alone, and fails only because a definition comes before it.
  const needsPrevious =
    isJoined && (!alone.syntaxErrorIn(alone.text) || definition.tokens[0]?.text === "let");
  return needsPrevious ? new Excerpt(file, previous, to) : alone;
}

type Step = TriedGuess & { remaining?: CompileError };

class Search {
  readonly #excerpt: Excerpt;
  #parsesLeft = MOST_PARSES;
  #checksLeft = MOST_TYPE_CHECKS;

  constructor(excerpt: Excerpt) {
    this.#excerpt = excerpt;
  }

  /** Tries every guess at a text's error, then follows up those that only got the parser further. */
  guessesAt(text: string, error: CompileError, step = 1): TriedGuess[] {
    const { file, firstLine } = this.#excerpt;
    const stumble = new Stumble(file.program.compiler, text, error, firstLine);
    const trials = guessesOf(SYNTAX_RULES, stumble).map((guess) => this.#try(stumble, guess));
    const partial = trials.find(({ remaining, title, needsTypes }) => remaining && title && !needsTypes);
    const isSettled = trials.some(({ effect }) => effect === "clears");
    if (!partial?.remaining || isSettled || step >= MOST_STEPS) return trials;
    const { title: first = "", edits: firstEdits = [] } = partial;
    const later = this.guessesAt(applyEdits(text, firstEdits), partial.remaining, step + 1).filter(
      ({ title }) => title,
    );
    const rest =
      later.find(({ effect }) => effect === "clears") ??
      later.find(
        ({ effect, needsTypes, rule }) => effect === "cures" && !needsTypes && rule === partial.rule,
      );
    if (!rest?.title) return trials;
    const title = rest.title.startsWith(first) ? rest.title : `${first}; ${lowered(rest.title)}`;
    const edits = inTurn(text, firstEdits, rest.edits ?? []);
    return trials.map((trial) =>
      trial === partial ? { ...trial, effect: rest.effect, title, edits } : trial,
    );
  }

  #try(stumble: Stumble, guess: NamedGuess): Step {
    const { edits } = guess;
    if (!edits || this.#parsesLeft-- <= 0) return { ...guess, effect: "stays" };
    const edited = applyEdits(stumble.text, edits);
    const remaining = this.#excerpt.syntaxErrorIn(edited);
    if (!remaining) {
      const isWellTyped = this.#checksLeft-- > 0 && !this.#excerpt.errorIn(edited);
      return { ...guess, effect: isWellTyped ? "clears" : "cures" };
    }
    const reached = spanBefore(remaining, edits).from;
    const isFurther =
      reached >= (stumble.token(TOKENS_OF_PROGRESS)?.from ?? stumble.text.length) &&
      stumble.token() !== undefined;
    // Of several brackets left open, closing one leaves the error where it was.
    const isOneOfSeveral = guess.rule === "unclosed-bracket" && reached >= stumble.error.from;
    const isWorthFollowing = isOneOfSeveral || reached > stumble.error.from;
    return {
      ...guess,
      effect: isFurther ? "moves" : "stays",
      remaining: isWorthFollowing ? remaining : undefined,
    };
  }
}

export function syntaxRepairs({ file, failure }: Problem): Repair[] {
  const pasted = pasteRepair(file.program, failure);
  if (pasted) return [pasted];
  const excerpt = excerptAround(file, failure.definition);
  const error = excerpt.syntaxErrorIn(excerpt.text);
  const tried = error ? new Search(excerpt).guessesAt(excerpt.text, error) : [];
  const placed = tried.map((guess) => ({
    ...guess,
    edits: guess.edits?.map((edit) => shifted(edit, excerpt.offset)),
  }));
  const place =
    failure.from < failure.to && overlaps(failure, failure.definition)
      ? failure
      : failure.definition.tokens.at(-1);
  return repairsFrom(file.program, placed, place ?? failure);
}
