import type { CompileError } from "../../compiler/compiler.ts";
import type { Definition } from "../../project/program.ts";
import type { Workbench } from "../../project/workbench.ts";
import { editsBetween } from "../../syntax/edits.ts";
import { applyEdits, spanBefore } from "../../syntax/span.ts";
import { Excerpt } from "../hints/excerpt.ts";
import { guessesOf, type NamedGuess } from "../hints/guess.ts";
import { type Advice, adviceFrom, type Verdict } from "../hints/verdict.ts";
import { lowered } from "../search.ts";
import { adviseOnPaste } from "./pasting.ts";
import { SYNTAX_RULES } from "./rules.ts";
import { Stumble } from "./stumble.ts";

const MOST_PARSES = 48;
const MOST_TYPE_CHECKS = 10;
const MOST_STEPS = 4;
/** An edit helps if the parser then takes this many tokens from the one that it refused. */
const TOKENS_OF_PROGRESS = 4;

/** The definition, with the neighbours that may have a share in its error. */
function excerptAround(bench: Workbench, definition: Definition): Excerpt {
  const { definitions, source, tokens } = bench.program;
  const index = definitions.indexOf(definition);
  const [previous, next] = [definitions[index - 1], definitions[index + 1]];
  const isJoined =
    previous !== undefined &&
    !bench.standIns.has(previous) &&
    bench.program.tokensIn({ from: previous.to, to: definition.from }).length === 0;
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
  const alone = new Excerpt(bench, definition, to);
  // `let x = 1 in x` parses alone, and fails only because a definition comes before it.
  const needsPrevious =
    isJoined && (!alone.syntaxErrorIn(alone.text) || definition.tokens[0]?.text === "let");
  return needsPrevious ? new Excerpt(bench, previous, to) : alone;
}

class Search {
  readonly #excerpt: Excerpt;
  #parsesLeft = MOST_PARSES;
  #checksLeft = MOST_TYPE_CHECKS;

  constructor(excerpt: Excerpt) {
    this.#excerpt = excerpt;
  }

  /** Tries every guess at a text's error, then follows up those that only got the parser further. */
  verdictsOn(text: string, error: CompileError, step = 1): Verdict[] {
    const { bench, firstLine } = this.#excerpt;
    const stumble = new Stumble(bench.program.compiler, text, error, firstLine);
    const trials = guessesOf(SYNTAX_RULES, stumble).map((guess) => this.#try(stumble, guess));
    const partial = trials.find(({ guess, remaining }) => remaining && guess.title && !guess.needsTypes);
    const isSettled = trials.some(({ support }) => support === "type-checks");
    if (!partial?.remaining || isSettled || step >= MOST_STEPS) return trials;
    const edited = applyEdits(text, partial.guess.edits ?? []);
    const [rest] = this.verdictsOn(edited, partial.remaining, step + 1)
      .filter(
        ({ guess, fix, support }) =>
          fix && (support === "type-checks" || (!guess.needsTypes && guess.rule === partial.guess.rule)),
      )
      .sort((a, b) => Number(b.support === "type-checks") - Number(a.support === "type-checks"));
    if (!rest?.fix) return trials;
    const first = partial.guess.title ?? "";
    const title = rest.fix.title.startsWith(first) ? rest.fix.title : `${first}; ${lowered(rest.fix.title)}`;
    const fix = { title, edits: editsBetween(text, applyEdits(edited, rest.fix.edits)) };
    return trials.map((trial) =>
      trial === partial ? { guess: trial.guess, support: rest.support, fix } : trial,
    );
  }

  #try(stumble: Stumble, guess: NamedGuess): Verdict & { remaining?: CompileError } {
    const { edits, title } = guess;
    if (!edits || this.#parsesLeft-- <= 0) return { guess, support: "none" };
    const edited = applyEdits(stumble.text, edits);
    const remaining = this.#excerpt.syntaxErrorIn(edited);
    if (remaining) {
      const reached = spanBefore(remaining, edits).from;
      const isFurther =
        reached >= (stumble.token(TOKENS_OF_PROGRESS)?.from ?? stumble.text.length) &&
        stumble.token() !== undefined;
      // Of several brackets left open, closing one leaves the error where it was.
      const isOneOfSeveral = guess.rule === "unclosed-bracket" && reached >= stumble.error.from;
      const isWorthFollowing = isOneOfSeveral || reached > stumble.error.from;
      return {
        guess,
        support: isFurther ? "helps" : "none",
        remaining: isWorthFollowing ? remaining : undefined,
      };
    }
    const isWellTyped = this.#checksLeft-- > 0 && !this.#excerpt.errorIn(edited);
    return {
      guess,
      support: isWellTyped ? "type-checks" : "cures",
      fix: title ? { title, edits } : undefined,
    };
  }
}

export function adviseOnSyntax(bench: Workbench, definition: Definition): Advice {
  const pasted = adviseOnPaste(bench.program, definition);
  if (pasted) return pasted;
  const excerpt = excerptAround(bench, definition);
  const error = excerpt.syntaxErrorIn(excerpt.text);
  return adviceFrom(error ? new Search(excerpt).verdictsOn(excerpt.text, error) : [], excerpt.offset);
}
