import type { CompileError } from "../../compiler/results.ts";
import type { Problem } from "../../evidence/what-if.ts";
import type { CheckedFile } from "../../project/checked-file.ts";
import { type Definition, editedText } from "../../syntax/definition.ts";
import { overwrite } from "../../syntax/place.ts";
import { applyEdits, type Edit, overlaps, shifted, spanBefore } from "../../syntax/span.ts";

import { FILLED, filled } from "../blanks.ts";
import { inTurn } from "../compose.ts";
import { Excerpt } from "../excerpt.ts";
import { guessesOf, type NamedGuess, relative, repairsFrom, type TriedGuess } from "../guess.ts";
import { BLANK, lowered, type Repair } from "../repair.ts";
import { isJoint, surpriseOf, symbolsOf } from "./fluency.ts";
import { type Mending, mendingsOf, WEIGHT_OF_SURPRISE } from "./grammar.ts";
import { misfitsOf, shapeOf } from "./layout.ts";
import { lastResort } from "./missing.ts";
import { pasteRepair } from "./pasting.ts";
import { SYNTAX_RULES } from "./rules.ts";
import { Stumble } from "./stumble.ts";
import { guessFrom } from "./wording.ts";

const MOST_STEPS = 4;
const COST_OF_IGNORING = 5;
/** An evident guess up to the first cost has seen the cause. From the second on, it says only where the parser stopped. */
const [COST_OF_SURE, COST_OF_VAGUE] = [0.3, 2];
/** How many guesses are parsed, to compare their layout, and how many are type-checked. */
const [MOST_PARSES, MOST_CHECKS] = [40, 16];
/** In an excerpt with more characters than this, they are fewer in proportion. */
const USUAL_LENGTH = 1200;
const FEWEST_TRIED = 3;
/** A guess that costs this much more than the cheapest is a long shot. */
const WIDTH_OF_LIKELY = 2;

/** The definition, with the neighbours that may have a share in its error. */
function excerptAround(file: CheckedFile, definition: Definition): Excerpt {
  const { definitions, source, tokens } = file.program;
  const index = definitions.indexOf(definition);
  const [previous, next] = [definitions[index - 1], definitions[index + 1]];
  const isJoined =
    previous !== undefined &&
    file.isSound(previous) &&
    file.program.tokensIn({ from: previous.to, to: definition.from }).length === 0;
  const isLast = definition.tokens.at(-1) === tokens.at(-1);
  const goesOn =
    definition.tokens.at(-1)?.text === ";;" &&
    next !== undefined &&
    next.kind === "expression" &&
    /\n[ \t]+$/.test(source.slice(definition.to, next.from));
  const to = isLast ? source.length : goesOn ? next.to : definition.to;
  const alone = new Excerpt(file, definition, to);
  // `let x = 1 in x` parses alone, and fails only because a definition comes before it.
  const needsPrevious =
    (previous !== undefined && isJoint(definition.tokens[0]?.text ?? "")) ||
    (isJoined && (!alone.syntaxErrorIn(alone.text) || definition.tokens[0]?.text === "let"));
  return needsPrevious ? new Excerpt(file, previous, to) : alone;
}

/** What the rules and the grammar make of a text's error. Where a rule only gets the parser further, the search goes on. */
function guessesAt(excerpt: Excerpt, text: string, error: CompileError, step = 1): NamedGuess[] {
  const { compiler } = excerpt.file.program;
  const stumble = new Stumble(excerpt, text, error);
  const ruled = guessesOf(SYNTAX_RULES, stumble).map((guess) => ({ ...guess, traits: ["by-rule"] }));
  // A rule that has seen the cause leaves no room for long shots.
  const evident = ruled.find(({ isEvident, cost }) => isEvident && cost < COST_OF_VAGUE);
  const isSure = evident !== undefined && evident.cost <= COST_OF_SURE;
  const isPlain = ({ changes }: Mending): boolean =>
    changes.every(({ cost, words }) => cost <= 2.5 && !words.includes(BLANK));
  const mendings =
    isSure && !evident.edits ? [] : compiler.withGrammar((grammar) => mendingsOf(grammar, stumble));
  const found = mendings
    .filter((each) => !isSure || (each.isComplete && isPlain(each)))
    .map((each) => (isSure ? { ...each, cost: each.cost + COST_OF_IGNORING } : each))
    .sort((a, b) => a.doubt - b.doubt)
    .slice(0, MOST_PARSES / step);
  const guesses = [...ruled, ...found.map((mending) => guessFrom(stumble, mending, evident?.hint))];
  if (!guesses.some(({ isEvident }) => isEvident)) guesses.push(lastResort(stumble));
  const start = ruled.find(({ edits, title, needsTypes }) => edits && title && !needsTypes);
  if (!start?.edits || step >= MOST_STEPS) return guesses;
  const { edits, title: first = "" } = start;
  const edited = applyEdits(text, edits);
  const remaining = excerpt.syntaxErrorIn(edited);
  if (!remaining || spanBefore(remaining, edits).from <= error.from) return guesses;
  const continued = guessesAt(excerpt, edited, remaining, step + 1).flatMap(({ title, ...next }) =>
    title && next.edits
      ? {
          ...start,
          title: title.startsWith(first) ? title : `${first}; ${lowered(title)}`,
          edits: inTurn(text, edits, next.edits),
          cost: start.cost + (next.rule === start.rule ? 0 : next.cost + 1),
          traits: next.rule === start.rule ? next.traits : ["continued", ...(next.traits ?? [])],
        }
      : [],
  );
  return [...continued.slice(0, MOST_PARSES / 4), ...guesses];
}

/** The guesses after which the excerpt parses, one for each tree, the likeliest first. */
function thatParse(excerpt: Excerpt, guesses: readonly NamedGuess[]): NamedGuess[] {
  const { compiler } = excerpt.file.program;
  const before = surpriseOf(symbolsOf(excerpt.text, compiler.tokens(excerpt.text)));
  const parses = guesses.flatMap((guess) => {
    const text = applyEdits(excerpt.text, filled(guess.edits ?? []));
    const parsed = compiler.nodes(text);
    if (parsed.error || !excerpt.fitsBetweenNeighbours(text)) return [];
    const tokens = compiler.tokens(text);

    const read = text.replaceAll(FILLED, "x");
    const surprise = surpriseOf(symbolsOf(read, read === text ? tokens : compiler.tokens(read))) - before;
    return {
      guess,
      surprise,
      shape: shapeOf(tokens, parsed.items),
      misfits: misfitsOf(text, tokens, parsed.items),
    };
  });
  const misfits = relative(parses.map((each) => each.misfits));
  // A long shot that deletes code is always fluent, and says nothing against the others.
  const cheapest = Math.min(...parses.map(({ guess }) => guess.cost));
  const likely = parses.filter(({ guess }) => guess.cost <= cheapest + WIDTH_OF_LIKELY);
  const least = Math.min(...likely.map(({ surprise }) => surprise));
  const judged = parses.map(({ guess, surprise, shape }, index) => {
    const own = misfits[index] ?? {};
    const misfit = Object.values(own).reduce((total, count) => total + count, 0);
    const fluency = {
      surprise: Math.min(3, Math.max(0, surprise - least) / 4),
      gain: Math.tanh(-surprise / 10),
    };
    // A rule knows what it adds, however many tokens that takes.
    const measures = { ...guess.measures, ...own, ...(guess.traits?.includes("by-rule") ? {} : fluency) };
    return {
      guess: { ...guess, measures, cost: guess.cost + Math.min(6, misfit) },
      shape,
      doubt:
        guess.cost + WEIGHT_OF_SURPRISE * (guess.traits?.includes("by-rule") ? least : surprise) + misfit,
    };
  });
  judged.sort((a, b) => a.doubt - b.doubt);
  return judged
    .filter(({ shape }, index) => judged.findIndex((other) => other.shape === shape) === index)
    .map(({ guess }) => guess);
}

/** A `_` that was put in for a lacking name, renamed to one that the code goes on to use. */
function named(excerpt: Excerpt, guess: TriedGuess): TriedGuess[] {
  const [name] = guess.outcome?.lacking ?? [];
  const wildcard = /(?<![\w'])_(?![\w'])/;
  if (!name || !guess.edits?.some(({ insert }) => wildcard.test(insert))) return [];
  const edits = guess.edits.map((edit) => ({ ...edit, insert: edit.insert.replace(wildcard, name) }));
  const traits = [...(guess.traits ?? []), "names-lacking"];
  return [
    {
      ...guess,
      edits,
      traits,
      title: guess.title?.replace(wildcard, name),
      outcome: excerpt.outcomeOf(edits),
    },
  ];
}

/** A name that cannot be one breaks the later definitions that use it, too. */
function renamingsBeyond({ file, offset, text }: Excerpt, { rule, edits = [] }: NamedGuess): Edit[] {
  if (rule !== "keyword-as-name" && rule !== "wrong-case") return [];
  const { program } = file;
  const renamed = new Map(edits.map((edit) => [program.textOf(edit), edit.insert]));
  const isRenaming = (old: string, name = ""): boolean =>
    name.replace(/_$/, "").toLowerCase() === old.toLowerCase();
  return program.definitions.flatMap((definition) => {
    if (definition.from < offset + text.length || file.isSound(definition)) return [];
    const uses = definition.tokens.filter((token) => isRenaming(token.text, renamed.get(token.text)));
    const more = uses.map((use) => overwrite(use, renamed.get(use.text) ?? ""));
    return more.length === 0 || program.compiler.outline(editedText(definition, more)).error ? [] : more;
  });
}

export function syntaxRepairs({ file, failure }: Problem): Repair[] {
  const pasted = pasteRepair(file.program, failure);
  if (pasted) return [pasted];
  const excerpt = excerptAround(file, failure.definition);
  const error = excerpt.syntaxErrorIn(excerpt.text);
  const guesses = error ? guessesAt(excerpt, excerpt.text, error) : [];
  const scaled = (most: number): number =>
    Math.max(FEWEST_TRIED, most * Math.min(1, USUAL_LENGTH / excerpt.text.length));
  const editing = guesses.filter(({ edits, title }) => edits && title).slice(0, scaled(MOST_PARSES + 10));
  const checked = thatParse(excerpt, editing)
    .slice(0, scaled(MOST_CHECKS))
    .map((guess) => ({ ...guess, outcome: excerpt.outcomeOf(guess.edits ?? []) }));
  const isMended = checked.some(({ outcome, cost }) => outcome && !outcome.error && cost < COST_OF_IGNORING);
  const others = guesses.filter(({ rule }) => !isMended || rule !== "unfinished");
  const placed = [...checked, ...checked.flatMap((guess) => named(excerpt, guess)), ...others].map(
    (guess) => ({
      ...guess,
      edits: guess.edits?.map((edit) => shifted(edit, excerpt.offset)),
      place: guess.place && shifted(guess.place, excerpt.offset),
    }),
  );
  for (const guess of placed) guess.edits?.push(...renamingsBeyond(excerpt, guess));
  const place =
    failure.from < failure.to && overlaps(failure, failure.definition)
      ? failure
      : failure.definition.tokens.at(-1);
  return repairsFrom(file.program, placed, place ?? failure);
}
